use proptest::collection::vec;
use proptest::prelude::*;

use super::Source::{EarlierMove, LastMove, Unknown};
use super::*;
use crate::engine::genres::brute_force;
use crate::engine::puzzle::rules::Rule;
use crate::engine::{Board, Edge, Genre, Mark, Pos};
use crate::play::board::marks::Line;
use crate::play::input::stroke::Brush;
use crate::play::session::{Command, Session};

/// A wall in the middle cuts the cave and blinds the 3 and the 5.
const NECK: &str = "-3-/---/-5-";
const ZEROS: &str = "0---0/-----/-----";

fn game_after(genre: Genre, clues: &str, boards: &[&str]) -> Game {
    let mut game = Game::new(Puzzle::from_rows(genre, clues), None);
    for board in boards {
        assert!(game.play(Marks::from(board.parse::<Board>().unwrap())));
    }
    game
}

fn after(genre: Genre, clues: &str, boards: &[&str]) -> Session {
    Session::for_puzzle(game_after(genre, clues, boards), Brush::Cycle)
}

/// Each misstep's cells and source.
fn blamed(session: &Session) -> Vec<(Vec<(usize, usize)>, Source)> {
    let cells = |misstep: &Misstep| {
        let cells = misstep.marks.iter().filter_map(Change::cell);
        Vec::from_iter(cells.map(|cell| (cell.row, cell.col)))
    };
    Vec::from_iter(session.missteps.iter().map(|it| (cells(it), it.source)))
}

fn board(session: &Session) -> String {
    session.position().board.to_string()
}

#[test]
fn a_wall_that_breaks_three_rules_is_one_misstep_and_the_older_walls_are_not_blamed() {
    let session = after(
        Genre::CAVE,
        NECK,
        &["#.?/#??/?.?", "#.?/#?#/?.?", "#.?/###/?.?"],
    );
    assert_eq!(session.position().faults.len(), 3);
    assert_eq!(blamed(&session), [(vec![(1, 1)], LastMove)]);
    let told = &session.missteps[0].fault;
    assert!(matches!(told, Fault::Broken(it) if it.rule == Rule::Stranded));
}

#[test]
fn what_follows_from_a_misstep_is_no_second_one() {
    let session = after(
        Genre::CAVE,
        NECK,
        &["?.?/?#?/?.?", "?.?/##?/?.?", "?.?/###/?.?"],
    );
    assert!(session.position().faults.len() > 1);
    assert_eq!(blamed(&session), [(vec![(1, 1)], EarlierMove)]);
}

#[test]
fn filling_in_a_part_that_is_cut_off_is_one_misstep() {
    let boards = ["??#?/??#.", ".?#?/??#.", "..#?/??#.", "..#?/.?#."];
    let session = after(Genre::CREEK, "-----/-----/-----", &boards);
    assert_eq!(blamed(&session), [(vec![(0, 0)], EarlierMove)]);
}

#[test]
fn a_stroke_is_pointed_at_where_it_does_harm_and_undone_whole() {
    let mut session = after(Genre::CREEK, ZEROS, &["###?/????"]);
    assert_eq!(blamed(&session), [(vec![(0, 0)], LastMove)]);
    session.apply(Command::TakeBack(0));
    assert_eq!((&*board(&session), blamed(&session)), ("????/????", vec![]));
    session.apply(Command::Redo);
    assert_eq!(blamed(&session), [(vec![(0, 0)], LastMove)]);
}

#[test]
fn two_missteps_are_taken_back_one_by_one_and_the_moves_between_them_stay() {
    let mut session = after(
        Genre::CREEK,
        ZEROS,
        &["#???/????", "#???/?.??", "#??#/?.??"],
    );
    let (first, second) = (vec![(0, 0)], vec![(0, 3)]);
    let both = [(first.clone(), EarlierMove), (second, LastMove)];
    assert_eq!(blamed(&session), both);
    session.apply(Command::TakeBack(1));
    assert_eq!(blamed(&session), [(first, EarlierMove)]);
    for _ in 0..2 {
        session.apply(Command::TakeBack(0));
        assert_eq!((&*board(&session), blamed(&session)), ("????/?.??", vec![]));
    }
    session.apply(Command::Undo);
    assert_eq!(board(&session), "#???/?.??");
}

#[test]
fn taking_back_neither_ends_a_trial_nor_reopens_one() {
    for (ending, in_trial) in [(Command::Check, true), (Command::KeepTrial, false)] {
        let mut session = after(Genre::CREEK, ZEROS, &[]);
        let shade = Command::MarkAtCursor(Mark::Shaded);
        for command in [Command::BeginTrial, shade, ending, Command::TakeBack(0)] {
            session.apply(command);
        }
        assert_eq!(board(&session), "????/????");
        assert_eq!(session.game().is_in_trial(), in_trial);
    }
}

#[test]
fn with_no_history_the_mark_that_does_most_harm_is_erased_alone() {
    let mut session = after(Genre::CAVE, NECK, &["#.?/###/..?"]);
    assert_eq!(blamed(&session), [(vec![(1, 1)], Unknown)]);
    session.apply(Command::TakeBack(0));
    assert_eq!(board(&session), "#.?/#?#/..?");

    let scattered = after(Genre::CREEK, ZEROS, &["#???/??#?"]);
    assert_eq!(blamed(&scattered), [(vec![(0, 0)], Unknown)]);
}

#[test]
fn clues_that_break_a_rule_blame_no_move() {
    let session = after(Genre::CAVE, "222/---/---", &[".../???/#??"]);
    assert_eq!(blamed(&session), [(vec![], Unknown)]);
}

#[test]
fn a_line_is_blamed_like_a_mark() {
    let mut game = game_after(Genre::CAVE, NECK, &[]);
    let (corner, vertical) = (Pos::new(2, 1), false);
    let (at, from, to) = (Edge { corner, vertical }, Line::Blank, Line::Fence);
    let mut marks = game.marks.clone();
    marks.set_line(at, to);
    game.play(marks);
    let missteps = Session::for_puzzle(game, Brush::Cycle).missteps;
    let marks = Vec::from_iter(missteps.into_iter().map(|misstep| misstep.marks));
    assert_eq!(marks, [[Change::Line { at, from, to }]]);
}

proptest! {
    #![proptest_config(brute_force::seeded(300))]

    #[test]
    fn taking_back_misstep_after_misstep_mends_any_position(
        (puzzle, _) in brute_force::small_position(),
        taps in vec((0..64usize, 0..3usize), 0..10),
    ) {
        prop_assume!(faults(&puzzle, &Marks::start(&puzzle)).is_empty());
        let (mut game, most_turns) = (Game::new(puzzle.clone(), None), taps.len());
        for (cell, mark) in taps {
            let (mut marks, size) = (game.marks.clone(), puzzle.size());
            marks.board[size.pos(cell % size.area())] = [Mark::Blank, Mark::Shaded, Mark::Open][mark];
            game.play(marks);
        }
        let mut session = Session::for_puzzle(game, Brush::Cycle);
        for _ in 0..most_turns {
            prop_assert_eq!(session.missteps.is_empty(), session.position().faults.is_empty());
            session.apply(Command::TakeBack(session.missteps.len().saturating_sub(1)));
        }
        prop_assert_eq!(&session.position().faults, &[]);
    }
}
