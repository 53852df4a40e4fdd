//! A priority queue for small integer scores.

use crate::memory::{self, OutOfMemory};

const BUCKETS: usize = 4096;
const END: u32 = u32::MAX;

/// Gives back the item of lowest score, and of those the newest.
pub struct Queue<T> {
    /// Each item, and the one before it in its bucket.
    items: Vec<(T, u32)>,
    /// The newest item of each bucket whose bit is set in `filled`.
    heads: Box<[u32; BUCKETS]>,
    filled: [u64; BUCKETS / 64],
    /// Which words of `filled` are not zero.
    words: u64,
}

impl<T> Default for Queue<T> {
    fn default() -> Queue<T> {
        Queue {
            items: Vec::new(),
            heads: Box::new([END; BUCKETS]),
            filled: [0; BUCKETS / 64],
            words: 0,
        }
    }
}

impl<T: Copy> Queue<T> {
    /// Empties it.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.items.clear();
        for word in crate::cards::each(std::mem::take(&mut self.words)) {
            let word = usize::from(word);
            for index in crate::cards::each(std::mem::take(&mut self.filled[word])) {
                self.heads[word * 64 + usize::from(index)] = END;
            }
        }
    }

    /// Makes room for `more` items, so that pushing them cannot abort the program.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, more: usize) -> Result<(), OutOfMemory> {
        memory::reserve(&mut self.items, more)
    }

    /// Adds an item. Scores beyond either end of the range count as that end.
    #[inline(always)]
    pub fn push(&mut self, score: i32, item: T) {
        let bucket = score
            .wrapping_add(BUCKETS as i32 / 2)
            .clamp(0, BUCKETS as i32 - 1) as usize;
        let previous = std::mem::replace(&mut self.heads[bucket], self.items.len() as u32);
        self.items.push((item, previous));
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.words |= 1 << (bucket / 64);
    }

    /// The items, in the order in which they would be taken.
    #[cfg(any(test, feature = "tune"))]
    pub fn iter(&self) -> impl Iterator<Item = T> {
        let item = |index: u32| self.items.get(index as usize);
        crate::cards::each(self.words)
            .map(usize::from)
            .flat_map(|word| {
                crate::cards::each(self.filled[word])
                    .map(move |index| word * 64 + usize::from(index))
            })
            .flat_map(move |bucket| {
                std::iter::successors(item(self.heads[bucket]), move |(_, previous)| {
                    item(*previous)
                })
            })
            .map(|&(item, _)| item)
    }

    /// Takes the best item.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let word = self.words.trailing_zeros() as usize;
        let filled = self.filled.get_mut(word)?;
        let head = &mut self.heads[(word * 64 + filled.trailing_zeros() as usize) % BUCKETS];
        let (item, previous) = self.items[*head as usize];
        *head = previous;
        *filled &= *filled - u64::from(previous == END);
        self.words &= self.words - u64::from(*filled == 0);
        Some(item)
    }
}
