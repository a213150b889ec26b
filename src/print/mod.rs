//! Puzzles on paper, as a PDF. Pages are laid out as plain data, and only `writer` knows the format.

mod board;
mod entry;
mod font;
mod footer;
mod fresh;
mod heading;
mod layout;
mod line;
mod options;
mod page;
mod pagination;
mod printing;
mod writer;

#[cfg(test)]
mod tests;

pub use entry::*;
#[cfg(feature = "game")]
pub use fresh::FreshSheet;
pub use options::*;
pub use printing::*;
