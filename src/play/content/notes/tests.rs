use proptest::prelude::*;

use super::*;
use crate::engine::genres::brute_force;
use crate::engine::genres::creek::twins::without_border;
use crate::engine::puzzle::rules;
use crate::engine::{Mark, Puzzle};

/// Does the figure's slow work, and lets it move until it stops.
fn settle(figure: &mut dyn Live) {
    if let Some(job) = figure.take_job() {
        figure.receive(job.finish());
    }
    while figure.beat().is_some() {
        figure.tick();
    }
}

#[test]
fn every_note_has_its_prose() {
    for note in Note::ALL {
        let parts = [note.title(), note.gist(), note.body()];
        assert!(parts.iter().all(|it| !it.starts_with("note-")), "{note:?}");
        assert_eq!(note.body().split("\n\n").count(), 2, "{note:?}");
    }
}

#[test]
fn the_fence_follows_the_shading_and_the_counts_follow_the_size() {
    let mut figure = loops::Loops::new();
    figure.apply(Input::Resize(Size::square(3)));
    figure.apply(Input::Clear);
    let caption = figure.caption();
    assert!(caption.contains("length 12 and area 9. The board is valid"));
    figure.apply(Input::Touch(Pos::new(1, 1)));
    assert!(figure.caption().contains("2 loops. A wall has no way"));
    figure.apply(Input::Drag(Pos::new(0, 0)));
    assert!(figure.caption().contains("touches itself"));
    assert_eq!(figure.counts, None);
    settle(&mut figure);
    let counts = figure.counts.unwrap();
    assert_eq!([counts.boards, counts.loops], [213; 2]);
}

#[test]
fn a_stroke_round_either_wall_cuts_that_one_off() {
    for (which, mirror) in [("upper", false), ("lower", true)] {
        let mut figure = chequer::Chequer::new();
        figure.apply(Input::Touch(Pos::new(2, 2)));
        for (row, col) in [(1, 2), (1, 3), (1, 4), (2, 4), (3, 4)] {
            assert_eq!(figure.cut_off(), None);
            let (row, col) = if mirror { (col, row) } else { (row, col) };
            figure.apply(Input::Drag(Pos::new(row, col)));
        }
        assert!(figure.caption().contains(which), "{}", figure.caption());
        figure.apply(Input::Shuffle);
        assert!(figure.cut_off().is_some());
    }
}

#[test]
fn the_stamp_grows_a_valid_cave_and_a_touch_pauses_it() {
    let mut figure = stamp::Stamp::new(0, true);
    assert_eq!(figure.board().count(Mark::Open), 1);
    settle(&mut figure);
    let no_clues = Puzzle::without_clues(Genre::CAVE, figure.size());
    assert_eq!(rules::violations(&no_clues, figure.board()), []);
    assert!(figure.board().count(Mark::Open) > 15);
    figure.apply(Input::PlayOrPause);
    figure.apply(Input::Touch(figure.last_flip.unwrap()));
    assert_eq!(figure.beat(), None);
    assert!(figure.caption().starts_with("Allowed"));
}

#[test]
fn the_stamp_says_what_a_flip_would_break() {
    for (board, expected) in [
        ("###/#.#/###", "the last cell"),
        (".##/###/###", "new cave would be cut off"),
        ("#../.../...", "new wall would be sealed in"),
        ("###/.../###", "4 times, so the flip would cut the cave"),
        (".#./.#./.#./...", "cut a wall off"),
        (".#./.#./...", "Allowed"),
    ] {
        let reason = stamp::reason(&board.parse().unwrap(), Pos::new(1, 1));
        assert!(reason.contains(expected), "{board}: {reason}");
    }
}

#[test]
fn the_scan_ends_on_the_answer() {
    let mut figure = closed_form::ClosedForm::new(0, true);
    settle(&mut figure);
    assert!(figure.board().is_full());
    assert_eq!(rules::violations(&figure.puzzle, &figure.board()), []);
    for (cell, mark) in figure.board().iter() {
        figure.apply(Input::Touch(cell));
        let ending = match mark {
            Mark::Shaded => "= 1, so the outlined cell is bank.\nTouch",
            _ => "= 0, so the outlined cell is water.\nTouch",
        };
        assert!(figure.caption().contains(ending), "{}", figure.caption());
    }
}

#[test]
fn a_flip_changes_the_board_and_no_number() {
    let mut figure = twins::TwinFinder::new();
    let first = figure.twin().unwrap();
    assert!(first.rows.len() > 1 && first.columns.len() > 1);
    for _ in 0..5 {
        let before = figure.board().clone();
        figure.apply(Input::Step);
        assert_ne!(figure.board(), &before);
        assert_eq!(without_border(figure.board()), without_border(&before));
        figure.apply(Input::Shuffle);
    }
}

#[test]
fn a_board_that_is_no_answer_has_a_reason_in_place_of_twins() {
    let mut figure = twins::TwinFinder::new();
    figure.apply(Input::Touch(Pos::new(0, 1)));
    for cell in figure.size().positions() {
        figure.apply(Input::Drag(cell));
    }
    assert!(figure.caption().starts_with("There must be some water, so"));
    figure.apply(Input::Touch(Pos::new(0, 0)));
    figure.apply(Input::Touch(Pos::new(2, 2)));
    assert!(figure.caption().starts_with("Part of the water is cut off"));
}

#[test]
fn count_stalls_and_the_whole_ladder_finishes() {
    for genre in Genre::ALL {
        let mut figure = ladder::Ladder::new();
        figure.apply(Input::Genre(genre));
        settle(&mut figure);
        assert!(figure.caption().ends_with("and then stall."));
        figure.apply(Input::Rung(Rung::Probe));
        settle(&mut figure);
        let puzzle = &figure.ascent.as_ref().unwrap().puzzle;
        let board = figure.board();
        assert_eq!(rules::completed(puzzle, &board), Some(board));
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    use Input::{Clear, PlayOrPause, Shuffle, Step};
    let cell = || (0..9usize, 0..9usize).prop_map(|(row, col)| Pos::new(row, col));
    prop_oneof![
        cell().prop_map(Input::Touch),
        cell().prop_map(Input::Drag),
        prop::sample::select(vec![PlayOrPause, Step, Shuffle, Clear]),
        (0..8usize).prop_map(|side| Input::Resize(Size::square(side))),
        prop::sample::select(&Genre::ALL[..]).prop_map(Input::Genre),
        prop::sample::select(Genre::CREEK.techniques().rungs()).prop_map(Input::Rung),
    ]
}

proptest! {
    #![proptest_config(brute_force::seeded(40))]

    /// A figure that kept moving would keep the device awake.
    #[test]
    fn after_any_inputs_a_figure_comes_to_rest(
        note in prop::sample::select(&Note::ALL[..]),
        inputs in prop::collection::vec(any_input(), 0..30),
    ) {
        let mut figure = Figure::new(note, true);
        for input in inputs {
            figure.handle(input);
            figure.live().tick();
        }
        let live = figure.live();
        if let Some(job) = live.take_job() {
            live.receive(job.finish());
        }
        let ticks = (0..1_000).take_while(|_| live.beat().inspect(|_| live.tick()).is_some());
        prop_assert!(ticks.count() < 1_000);
        prop_assert!(live.take_job().is_none());
    }
}
