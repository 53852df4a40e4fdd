use std::{cmp::Reverse, collections::BinaryHeap};

use fastrand::Rng;
use freecell_rules::Variant;

use crate::{
    cards::each,
    feedback::Digraph,
    lanes::LANES,
    network::sharing,
    queue::Queue,
    rules::PackedRules,
    table::Table,
    tree::{self, Edge, Tree},
    tuned,
};

#[test]
fn the_queue_orders_as_a_heap_does() {
    let mut rng = Rng::with_seed(1);
    let (mut queue, mut heap) = (Queue::default(), BinaryHeap::new());
    for item in 0..50_000 {
        if item % 1_000 == 0 {
            let listed: Vec<_> = heap
                .into_sorted_vec()
                .iter()
                .rev()
                .map(|&(_, item)| item)
                .collect();
            assert_eq!(queue.iter().collect::<Vec<_>>(), listed);
            queue.clear();
            heap = BinaryHeap::new();
        } else if rng.u8(..5) < 2 {
            assert_eq!(queue.pop(), heap.pop().map(|(_, item)| item));
        } else {
            let score = rng.i32(-200..200);
            queue.push(score, item);
            heap.push((Reverse(score), item));
        }
    }
}

#[test]
fn keys_with_the_same_hash_stay_apart() {
    let keys: Vec<u128> = (0..2_000u64)
        .map(|high| u128::from(high) << 64 | u128::from(high.wrapping_mul(tree::FOLD)))
        .collect();
    assert!(
        keys.iter()
            .all(|&key| tree::hash(key) == tree::hash(keys[0]))
    );
    let mut tree = Tree::default();
    tree.reset(keys[0]);
    for (number, &key) in (1..).zip(&keys[1..]) {
        assert_eq!(tree.insert(key, Edge::default()), Some(number));
    }
    assert!(
        keys.iter()
            .all(|&key| tree.insert(key, Edge::default()).is_none())
    );
}

#[test]
fn the_table_never_takes_one_key_for_another() {
    // Keys whose stored parts have one hash, with every value of the bits that are not stored.
    let alike =
        |high: u64| (u128::from(high) << 64 | u128::from(high.wrapping_mul(tree::FOLD))) << 6;
    let colliding = (0..40).flat_map(|high| (0..64).map(move |low| alike(high) | low));
    let mut rng = Rng::with_seed(1);
    let random: Vec<u128> = (0..50_000).map(|_| rng.u128(..1 << 126)).collect();
    for bytes in [0, 1 << 24] {
        let mut table = Table::new(bytes);
        for key in colliding.clone().chain(random.iter().copied()) {
            assert!(table.raise(key, 9), "a new key was taken for an old one");
            assert!(!table.raise(key, 9) && !table.raise(key, 8) && table.raise(key, 10));
        }
        let kept = random.iter().filter(|&&key| !table.raise(key, 10)).count();
        assert_eq!(kept > 40_000, bytes > 0, "{kept} kept in {bytes} bytes");
    }
}

#[test]
fn the_smallest_feedback_set_is_the_smallest_of_all_subsets_that_leave_no_cycle() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let (count, density) = (rng.u32(1..=10), rng.u8(20..140));
        let vertices = (1 << count) - 1;
        let mut random_set = || {
            (0..count)
                .map(|vertex| u64::from(rng.u8(..) < density) << vertex)
                .sum::<u64>()
        };
        let arrows = std::array::from_fn(|vertex| random_set() & !(1 << vertex));
        let breaks_cycles = |set: &u64| {
            let mut left: u64 = vertices & !set;
            while let Some(sink) =
                each(left).find(|&vertex| arrows[usize::from(vertex)] & left == 0)
            {
                left ^= 1 << sink;
            }
            left == 0
        };
        let size = (0..=vertices)
            .filter(breaks_cycles)
            .map(u64::count_ones)
            .min()
            .unwrap();
        let graph = Digraph { vertices, arrows };
        for (least, most) in [(0, 52), (size, 52), (size, size)] {
            let set = graph.smallest_set(least, most).unwrap();
            assert!(
                set.count_ones() == size && breaks_cycles(&set),
                "{arrows:?}"
            );
        }
        assert!(size == 0 || graph.smallest_set(0, size - 1).is_none());
    }
}

#[test]
fn the_weights_fit_the_network() {
    for &game in Variant::ALL {
        let rules = PackedRules::new(game.into());
        let rows = sharing(rules).into_iter().max().unwrap() + 1;
        assert_eq!(tuned::guidance(rules).weights.len(), rows * LANES, "{game}");
    }
}
