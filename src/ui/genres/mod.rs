//! Each genre's looks. This is the one place in `ui` that knows which genres there are.

mod cave;
mod creek;
#[cfg(test)]
mod tests;

use super::painter::BoardLook;
use super::palette::{Palette, Terrain};
use crate::engine::{Genre, Pos, Rung};

/// In the order of [`Genre::ALL`].
const LOOKS: [&dyn GenreLook; Genre::ALL.len()] = [&cave::CaveLook, &creek::CreekLook];

pub fn look(genre: Genre) -> &'static dyn GenreLook {
    LOOKS[genre.index()]
}

/// What the screens show of a genre, besides its boards.
pub trait GenreLook: BoardLook {
    fn motto(&self) -> String;
    /// The board on its card on the home screen.
    fn emblem(&self) -> &'static str;
    fn rules(&self) -> Vec<RulePicture>;
    /// The controls that are its own: what each is called, and what it does.
    fn gestures(&self) -> Vec<[String; 2]>;
    /// The rung that is most like the Medium tier.
    fn medium_rung(&self) -> Rung;
}

/// A picture's numbers are worked out from its board, and its errors found by the real checker.
pub struct RulePicture {
    pub title: String,
    pub text: String,
    pub board: &'static str,
    /// Where a number is shown, with its meter.
    pub number: Option<Pos>,
}

impl Palette {
    pub fn terrain(&self, genre: Genre) -> &'static Terrain {
        look(genre).terrain(self.is_dark)
    }
}
