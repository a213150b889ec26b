//! puzz.link links: `PREFIX?GENRE/WIDTH/HEIGHT/BODY`.

pub mod challenge;
pub mod shared;

mod body;
mod ending;
mod find;
mod sealed;
#[cfg(test)]
mod tests;

pub(super) use ending::mark_breaks;
pub use find::read;

use crate::engine::puzzle::Puzzle;

const PUZZ_LINK: &str = "https://puzz.link/p";

pub fn write(puzzle: &Puzzle) -> String {
    format!("{PUZZ_LINK}?{}", key(puzzle))
}

/// The part of the link after the `?`. Equal puzzles have equal keys.
pub fn key(puzzle: &Puzzle) -> String {
    let (genre, size) = (puzzle.genre().id(), puzzle.size());
    let body = body::write(puzzle);
    // Chat programs leave a final full stop out of a link.
    let guard = if body.ends_with('.') { "/" } else { "" };
    format!("{genre}/{}/{}/{body}{guard}", size.width, size.height)
}
