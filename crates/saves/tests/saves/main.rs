//! Saves with no browser. Tests named `fault_…` each answer a fault that players report elsewhere.

mod format1;
mod format2;
mod lines;
mod merging;
mod slips;
mod statistics;
mod storage;
mod support;
mod transfer;
