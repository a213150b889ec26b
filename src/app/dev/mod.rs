//! Developer tools, behind the `dev` feature.

pub mod frame_cost;
pub mod gallery;
pub mod staged;

mod beats;
mod coach;
mod examples;
mod film;
mod map_cost;
mod my_puzzles;
mod scenes;
mod wins;
