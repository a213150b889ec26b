//! The genres, and the one place that lists them.

#[cfg(test)]
pub mod brute_force;
pub mod cave;
pub mod creek;
mod technique_ids;

use super::puzzle::{Definition, Genre};

impl std::ops::Deref for Genre {
    type Target = dyn Definition;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Cave => &cave::Cave,
            Self::Creek => &creek::Creek,
        }
    }
}

impl Genre {
    pub const CAVE: Self = Self::Cave;
    pub const CREEK: Self = Self::Creek;
    pub const ALL: [Self; 2] = [Self::CAVE, Self::CREEK];

    /// Its place in [`Self::ALL`], and in any table with a row for each genre.
    pub fn index(self) -> usize {
        self as usize
    }
}
