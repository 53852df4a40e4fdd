//! The coach as the page meets it: requests in, answers out.

mod analysis;
mod common;
mod dealing;
mod family;
mod goals;
mod hints;
mod par;
mod puzzles;
mod rating;
mod review;
mod scheduler;
mod way_back;
