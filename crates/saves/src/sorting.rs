//! The page's one sort.

use std::collections::BinaryHeap;

/// Pairs in ascending order. A heap sort takes far less code than `sort_unstable`.
pub(crate) fn sorted(pairs: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    BinaryHeap::from(pairs).into_sorted_vec()
}
