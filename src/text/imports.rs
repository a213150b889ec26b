//! What there is to say of a puzzle that was opened.

use super::say;
use crate::engine::formats::import::{Caveat, GenreFrom, Imported};

/// Which genre was taken and why, where nobody stated one.
pub fn genre_taken(imported: &Imported) -> Option<String> {
    let genre = imported.puzzle.genre();
    match imported.genre_from {
        GenreFrom::Stated => None,
        GenreFrom::OnlyFit => Some(say!("import-only-fit", genre)),
        GenreFrom::OnlyUnique => Some(say!("import-only-unique", genre)),
    }
}

pub fn caveat(imported: &Imported) -> Option<String> {
    let (genre, size) = (imported.puzzle.genre(), imported.puzzle.size());
    imported.caveat.map(|caveat| match caveat {
        Caveat::DamagedMarks => say!("import-damaged-marks"),
        Caveat::MaybeVariant => say!("import-maybe-variant", genre),
        Caveat::MarginsDropped => say!("import-margins-dropped", size),
        Caveat::MarginsKept => say!("import-margins-kept", size),
    })
}
