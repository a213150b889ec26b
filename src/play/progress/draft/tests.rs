use super::*;

/// A draft of Cave that has been through these clues.
pub fn drafted(id: i64, clues: &[&str]) -> Draft {
    let puzzle = |rows| Puzzle::from_rows(Genre::CAVE, rows);
    let mut draft = Draft::new(DraftId(id), puzzle(clues[0]), Credits::default());
    for rows in &clues[1..] {
        draft.change(Version::of(puzzle(rows)));
        draft.edited_at += 1;
    }
    draft
}

#[test]
fn a_smaller_board_keeps_what_fits_and_may_not_be_playable_until_that_is_undone() {
    let mut draft = drafted(1, &["5--/---/--2"]);
    draft.change(draft.version().resized(Size::new(2, 3)));
    assert_eq!(*draft.puzzle(), Puzzle::from_rows(Genre::CAVE, "5-/--/--"));
    assert!(!draft.is_playable());
    assert!(draft.undo() && draft.is_playable() && !draft.undo());
    assert_eq!(draft.puzzle().clues().count(), 2);
}

#[test]
fn the_later_copy_is_shown_and_undo_reaches_one_that_parted_from_it() {
    let (begun, went_on) = (drafted(1, &["--", "2-"]), drafted(1, &["--", "2-", "22"]));
    assert_eq!(begun.merged_with(&went_on), went_on);
    let parted = drafted(1, &["--", "-1"]);
    let mut merged = went_on.merged_with(&parted);
    assert_eq!(merged, parted.merged_with(&went_on));
    assert_eq!(merged.puzzle(), went_on.puzzle());
    assert!(merged.undo() && merged.puzzle() == parted.puzzle());
}

#[test]
fn the_oldest_versions_give_way() {
    let mut draft = drafted(1, &["1-", "2-"].repeat(VERSIONS));
    assert_eq!(
        std::iter::from_fn(|| draft.undo().then_some(())).count(),
        VERSIONS - 1
    );
}
