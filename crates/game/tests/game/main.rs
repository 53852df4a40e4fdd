//! Play with no screen. Tests named `fault_…` each answer a fault that players report elsewhere.

mod family;
mod geometry;
mod gestures;
mod history;
mod keys;
mod learning;
mod lessons;
mod links;
mod support;
