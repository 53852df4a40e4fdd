//! The page, played with no browser.

mod analysis;
mod coaching;
mod editor;
mod family;
mod first_visit;
mod following;
mod gestures;
mod keyboard;
mod languages;
mod learning;
mod navigation;
mod pasting;
mod pictures;
mod records;
mod rig;
mod simulation;
mod slips;
mod winning;
mod worker;
