//! The page, played with no browser.

mod coaching;
mod gestures;
mod keyboard;
mod navigation;
mod rig;
mod simulation;
mod worker;
