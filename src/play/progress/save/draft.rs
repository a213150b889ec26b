//! A draft as it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{SaveError, VERSION, credits, from_ron, to_ron};
use crate::engine::{Board, Clue, Genre, Mark, Pos, Puzzle, Size};
use crate::play::progress::draft::{Draft, DraftId, Version};

/// Undo and Redo each keep as many versions as have this many cells together, and at least one.
const CELLS_KEPT: usize = 3_000;
const MOST_KEPT: usize = 30;

#[derive(Serialize, Deserialize)]
struct SavedDraft {
    version: u32,
    id: DraftId,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    versions: Vec<SavedVersion>,
    shown: usize,
    edited_at: i64,
}

/// Not a link, which cannot hold an impossible number.
#[derive(Serialize, Deserialize)]
struct SavedVersion {
    genre: Genre,
    /// Rows joined by `/`, and places by commas.
    clues: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    drawing: String,
}

pub fn write_draft(draft: &Draft) -> String {
    let reach = (CELLS_KEPT / draft.puzzle().size().area()).clamp(1, MOST_KEPT);
    let first = draft.shown.saturating_sub(reach);
    let kept = draft
        .versions
        .iter()
        .take(draft.shown + reach + 1)
        .skip(first);
    let [title, author] = credits::write(&draft.credits);
    to_ron(&SavedDraft {
        version: VERSION,
        id: draft.id,
        title,
        author,
        versions: kept.map(|version| write_version(version)).collect(),
        shown: draft.shown - first,
        edited_at: draft.edited_at,
    })
}

pub fn read_draft(text: &str) -> Result<Draft, SaveError> {
    let saved = from_ron(text, |saved: &SavedDraft| saved.version)?;
    let versions = saved
        .versions
        .iter()
        .map(|it| read_version(it).map(Arc::new));
    let versions = versions.collect::<Option<Vec<_>>>();
    Ok(Draft {
        id: saved.id,
        credits: credits::read(&saved.title, &saved.author),
        edited_at: saved.edited_at,
        versions: (versions.filter(|all| saved.shown < all.len())).ok_or(SaveError::Impossible)?,
        shown: saved.shown,
    })
}

fn write_version(version: &Version) -> SavedVersion {
    let puzzle = &version.puzzle;
    let places = puzzle.genre().clue_lattice(puzzle.size());
    let clue = |at| puzzle.clue(at).map(|it| it.to_string()).unwrap_or_default();
    let row = |row| Vec::from_iter((0..places.width).map(|col| clue(Pos::new(row, col)))).join(",");
    let drawing = version.has_drawing().then(|| version.drawing.to_string());
    SavedVersion {
        genre: puzzle.genre(),
        clues: Vec::from_iter((0..places.height).map(row)).join("/"),
        drawing: drawing.unwrap_or_default(),
    }
}

fn read_version(saved: &SavedVersion) -> Option<Version> {
    let rows = Vec::from_iter(
        saved
            .clues
            .split('/')
            .map(|it| Vec::from_iter(it.split(','))),
    );
    let places = Size::new(rows[0].len(), rows.len());
    let extra = saved.genre.clue_lattice(Size::square(0)).width;
    let size = Size::new(places.width - extra, places.height - extra);
    let is_side = |side| (1..=Puzzle::MAX_SIDE).contains(&side);
    let is_even = rows.iter().all(|row| row.len() == places.width);
    let mut version = (is_side(size.width) && is_side(size.height) && is_even)
        .then(|| Version::empty(saved.genre, size))?;
    for at in places.positions() {
        let clue = match rows[at.row][at.col] {
            "" => None,
            "?" => Some(Clue::Unknown),
            number => Some(Clue::Number(number.parse().ok()?)),
        };
        version.puzzle.set_clue(at, clue);
    }
    if !saved.drawing.is_empty() {
        let fits = |it: &Board| it.size() == size && it.count(Mark::Open) == 0;
        version.drawing = saved.drawing.parse().ok().filter(fits)?;
    }
    Some(version)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::formats::Credits;
    use crate::play::progress::draft::tests::drafted;

    #[test]
    fn a_draft_comes_back_with_its_name_an_impossible_number_and_both_ways_through_its_history() {
        let mut draft = drafted(7, &["--/--", "?-/--", "?-/-z"]);
        let mut drawn = Version::empty(Genre::CREEK, Size::new(1, 2));
        drawn.drawing[Pos::new(1, 0)] = Mark::Shaded;
        draft.change(drawn);
        draft.undo();
        draft.credits = Credits::new("洞窟 – \"100%\" >", "Zoë");
        assert!(write_draft(&draft).is_ascii());
        assert_eq!(read_draft(&write_draft(&draft)), Ok(draft));
    }

    #[test]
    fn a_long_history_is_stored_in_part() {
        let rows = ["2", "3"].map(|first| vec![first.repeat(10); 10].join("/"));
        let draft = drafted(7, &[&*rows[0], &*rows[1]].repeat(100));
        let read = read_draft(&write_draft(&draft)).unwrap();
        assert_eq!((read.shown, read.puzzle()), (MOST_KEPT, draft.puzzle()));
    }

    #[test]
    fn a_record_that_no_editing_could_have_left_is_refused() {
        let whole = write_draft(&drafted(7, &["2-/--"]));
        for (old, new) in [
            ("shown:0", "shown:1"),
            ("2,/,", "2,/,,"),
            ("2,/,", "999,/,"),
            ("Cave,clues:\"2,/,", "Creek,clues:\"2"),
            ("2,/,\"", "2,/,\",drawing:\"#?\""),
        ] {
            assert_eq!(
                read_draft(&whole.replace(old, new)),
                Err(SaveError::Impossible),
                "{new}"
            );
        }
    }
}
