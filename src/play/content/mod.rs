//! What comes with the game: levels, lessons, dailies and field notes.

pub mod daily;
pub mod lessons;
pub mod levels;
pub mod notes;

use crate::engine::Genre;

/// A genre's files in `assets`.
struct Files {
    levels: &'static str,
    lessons: &'static str,
    dailies: &'static str,
}

macro_rules! files {
    ($id:literal) => {
        Files {
            levels: include_str!(concat!("../../../assets/levels/", $id, ".ron")),
            lessons: include_str!(concat!("../../../assets/lessons/", $id, ".ron")),
            dailies: include_str!(concat!("../../../assets/daily/", $id, ".txt")),
        }
    };
}

fn files(genre: Genre) -> &'static Files {
    static FILES: [Files; Genre::ALL.len()] = [files!("cave"), files!("creek")];
    &FILES[genre.index()]
}
