//! The genres, and the one place that lists them.

#[cfg(test)]
pub mod brute_force;
pub mod cave;
pub mod creek;
mod technique_ids;
#[cfg(test)]
mod toy;

use std::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::Genre;

/// The names in saves, in the order of [`Genre::ALL`].
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Genre")]
enum Saved {
    Cave,
    Creek,
}

impl Genre {
    pub const CAVE: Self = Self(&cave::Cave);
    pub const CREEK: Self = Self(&creek::Creek);
    pub const ALL: [Self; 2] = [Self::CAVE, Self::CREEK];
    const SAVED: [Saved; Self::ALL.len()] = [Saved::Cave, Saved::Creek];

    /// Its place in [`Self::ALL`], and in any table with a row for each genre.
    pub fn index(self) -> usize {
        let index = Self::ALL.iter().position(|&genre| genre == self);
        index.expect("every genre is listed")
    }

    /// The genre with this id or alias, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
        let mut genres = Self::ALL.into_iter();
        genres.find(|genre| is_it(&genre.id()) || genre.aliases().iter().any(is_it))
    }
}

impl Ord for Genre {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Genre {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Genre {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::SAVED[self.index()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Genre {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer).map(|saved| Self::ALL[saved as usize])
    }
}

#[test]
fn each_genre_is_saved_under_its_own_name() {
    let text = ron::to_string(&Genre::ALL).unwrap();
    let ids = Genre::ALL.map(|genre| genre.id()).join(",");
    assert_eq!(text.to_lowercase(), format!("({ids})"));
    assert_eq!(ron::from_str(&text), Ok(Genre::ALL));
}
