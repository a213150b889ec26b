use super::*;
use crate::engine::formats::Credits;
use crate::engine::{Clue, Direction};
use crate::play::progress::draft::DraftId;

/// With its cursor on the first place.
fn editor(genre: Genre, side: usize) -> Editor {
    let puzzle = Puzzle::without_clues(genre, Size::square(side));
    let mut editor = Editor::new(Draft::new(DraftId(1), puzzle, Credits::default()));
    editor.edit(Edit::Board(Command::PutCursor(Pos::default())));
    editor
}

fn typed(editor: &mut Editor, digits: &[u8]) -> Option<Clue> {
    for &digit in digits {
        editor.edit(Edit::Digit(digit));
    }
    editor.puzzle().clue(editor.cursor().unwrap())
}

#[test]
fn two_digits_make_a_number_only_where_it_is_possible() {
    for (side, digits, number) in [
        (10, &[1, 2][..], 12),
        (10, &[1, 0], 10),
        (10, &[2, 3], 3),
        (10, &[2, 0], 2),
        (10, &[1, 2, 5], 5),
        (20, &[2, 3], 23),
        (64, &[1, 2, 7], 127),
        (5, &[1, 2], 2),
    ] {
        let entered = typed(&mut editor(Genre::CAVE, side), digits);
        assert_eq!(entered, Some(Clue::Number(number)), "{digits:?}");
    }
}

#[test]
fn a_number_of_two_digits_is_one_step_of_undo_and_takes_no_other_with_it() {
    let mut editor = editor(Genre::CAVE, 10);
    for (before, was) in [(&[][..], None), (&[1], Some(Clue::Number(1)))] {
        typed(&mut editor, before);
        editor.edit(Edit::Board(Command::PutCursor(Pos::default())));
        assert_eq!(typed(&mut editor, &[1, 4]), Some(Clue::Number(14)));
        editor.edit(Edit::Board(Command::Undo));
        assert_eq!(typed(&mut editor, &[]), was);
    }
}

#[test]
fn a_corner_takes_only_the_numbers_that_it_can_have() {
    let mut editor = editor(Genre::CREEK, 4);
    assert_eq!(editor.digits(), [0, 1, 2, 3, 4]);
    assert_eq!(typed(&mut editor, &[2]), None);
    assert_eq!(typed(&mut editor, &[0, 1]), Some(Clue::Number(1)));
    editor.edit(Edit::Unknown);
    assert_eq!(typed(&mut editor, &[]), Some(Clue::Number(1)));
    editor.edit(Edit::Board(Command::MoveCursor(Direction::Right)));
    assert!(editor.takes_digit(2) && !editor.takes_digit(3));
}

#[test]
fn a_drawing_is_checked_against_the_rules_and_leaves_the_clues_alone() {
    let mut editor = editor(Genre::CAVE, 4);
    typed(&mut editor, &[3]);
    editor.edit(Edit::ToggleDrawing);
    for direction in [Direction::Down, Direction::Down, Direction::Right] {
        editor.edit(Edit::Board(Command::MoveCursor(direction)));
    }
    editor.edit(Edit::Board(Command::CycleAtCursor));
    assert_eq!(editor.drawing().unwrap().violations.len(), 1);
    editor.edit(Edit::Digit(2));
    editor.edit(Edit::Clear);
    assert_eq!(editor.drawing().unwrap().violations, []);
    assert_eq!(editor.puzzle().clues().count(), 1);
}
