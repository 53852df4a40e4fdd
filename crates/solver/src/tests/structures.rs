use std::{cmp::Reverse, collections::BinaryHeap};

use fastrand::Rng;

use crate::{
    lanes::LANES,
    network::sharing,
    queue::Queue,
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
fn the_weights_fit_the_network() {
    let rows = sharing().into_iter().max().unwrap() + 1;
    assert_eq!(tuned::WEIGHTS.len(), rows * LANES);
}
