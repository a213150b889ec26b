//! What comes with the game: levels, lessons, dailies and field notes.

pub mod daily;
pub mod lessons;
pub mod levels;
pub mod notes;

use crate::engine::Genre;

/// A genre's files in `assets`.
struct GenreAssets {
    levels: &'static str,
    lessons: &'static str,
    dailies: &'static str,
}

macro_rules! assets {
    ($id:literal) => {
        GenreAssets {
            levels: include_str!(concat!("../../../assets/levels/", $id, ".ron")),
            lessons: include_str!(concat!("../../../assets/lessons/", $id, ".ron")),
            dailies: include_str!(concat!("../../../assets/daily/", $id, ".txt")),
        }
    };
}

fn assets(genre: Genre) -> &'static GenreAssets {
    static ASSETS: [GenreAssets; Genre::ALL.len()] = [assets!("cave"), assets!("creek")];
    &ASSETS[genre.index()]
}

/// The ids in a Fluent file, in its order.
#[cfg(test)]
fn message_ids(source: &str) -> Vec<&str> {
    let starts = source.lines().filter(|line| !line.starts_with(['#', ' ']));
    let ids = starts.filter_map(|line| line.split_whitespace().next());
    ids.collect()
}
