//! A hint's stages, played on a session with no screen.

use super::stages::HintStage::{Case, FrameCase, Move, WhatIf, Where, Why};
use super::*;
use crate::engine::deducer::{FrameRole, Reason, Step, Technique, why};
use crate::engine::hints::Hint;
use crate::engine::hints::explain::Explain;
use crate::engine::job::Job;
use crate::engine::{Puzzle, Size};
use crate::play::content::levels::levels;
use crate::play::input::stroke::Brush;

const MOVE: [(Pos, Mark); 2] = [(Pos::new(0, 0), Mark::Open), (Pos::new(0, 1), Mark::Open)];

fn showing(step: Step) -> Session {
    let puzzle = Puzzle::without_clues(Genre::CREEK, Size::square(12));
    let mut session = Session::for_puzzle(Game::new(puzzle, None), Brush::Cycle);
    session.receive_hint(Hint::Step(step));
    session
}

fn step(reason: Reason) -> Step {
    Step::new(Technique::ONLY_EXIT, MOVE.to_vec(), reason)
}

fn with_two_cases() -> Step {
    let case = |row| why::only_exit().tint([Pos::new(row, 3)]);
    step(why::only_exit().cases([case(1), case(2)]))
}

/// The first in the levels with a step between its supposition and its contradiction.
fn what_if() -> Step {
    let path = |puzzle: &Puzzle| Explain::new(puzzle.clone(), puzzle.start()).finish().steps;
    let levels = levels(Genre::CREEK).filter(|level| level.technique == Technique::WHAT_IF);
    let mut steps = levels.flat_map(|level| path(&level.puzzle));
    steps.find(|step| step.what_if.len() > 2).unwrap()
}

/// The stage after each command, or `None` if no step is showing.
fn stages<const N: usize>(session: &mut Session, commands: [Command; N]) -> [Option<HintStage>; N] {
    commands.map(|command| {
        session.apply(command);
        match session.help() {
            Help::Step(_, stage) => Some(*stage),
            _ => None,
        }
    })
}

#[test]
fn cases_come_between_the_reason_and_the_move_and_can_be_paged_back() {
    use Command::{Hint, HintBack, SkipWhatIf};
    let mut session = showing(with_two_cases());
    let commands = [HintBack, Hint, Hint, HintBack, HintBack, SkipWhatIf];
    let expected = [Where, Why, Case(0), Why, Why, Why];
    assert_eq!(stages(&mut session, commands), expected.map(Some));
    let onward = stages(&mut session, [Hint, Hint]);
    assert_eq!(onward, [Case(0), Case(1)].map(Some));
    assert_eq!(session.position().board.count(Mark::Open), 0);

    let ending = stages(&mut session, [Hint, HintBack, Hint]);
    assert_eq!(ending, [Some(Move), Some(Move), None]);
    assert_eq!(session.position().board.count(Mark::Open), MOVE.len());
    assert!(session.wants_hint() && session.game().hints == 1);
}

#[test]
fn a_what_if_is_skipped_to_its_end_and_no_further() {
    use Command::{Hint, HintBack, SkipWhatIf as Skip};
    let step = what_if();
    let last = step.what_if.len() - 1;
    let (end, before) = (WhatIf(last), WhatIf(last - 1));
    let commands = [Skip, Hint, Skip, Skip, HintBack, Skip, Hint, Skip];
    let expected = [Where, Why, end, end, before, end, Move, Move];
    assert_eq!(stages(&mut showing(step), commands), expected.map(Some));
}

#[test]
fn a_frames_cases_follow_it_and_leave_out_its_marks() {
    let mut step = what_if();
    step.what_if[1].cases = with_two_cases().cases;
    let stages = Vec::from_iter(HintStage::all(&step).skip(3).take(4));
    let expected = [WhatIf(1), FrameCase(1, 0), FrameCase(1, 1), WhatIf(2)];
    assert_eq!(stages, expected);
    let ghosts = FrameCase(1, 1).diagram(&step).evidence.ghosts;
    assert_eq!(ghosts, step.what_if[0].ghosts);
}

#[test]
fn a_hint_outlasts_a_mark_of_its_own_but_not_a_stray_one_or_an_undone_move() {
    use Command::{Hint, MarkAtCursor, MoveCursor, PutCursor, Undo};
    let (mark, down) = (
        MarkAtCursor(Mark::Open),
        MoveCursor(crate::engine::Direction::Down),
    );
    let mut session = showing(with_two_cases());
    let marking = stages(
        &mut session,
        [Hint, PutCursor(Pos::default()), mark, Undo, down],
    );
    assert_eq!(marking, [Some(Why); 5]);
    assert_eq!(stages(&mut session, [mark]), [None]);

    let undone = stages(&mut showing(step(why::only_exit())), [Hint, Hint, Undo]);
    assert_eq!(undone, [Some(Why), Some(Move), None]);
}

#[test]
fn the_first_stage_lights_the_numbers_or_else_the_tinted_cells() {
    let (clue, cell) = (Pos::new(2, 2), Pos::new(3, 3));
    let tinted = || {
        why::only_exit()
            .tint([cell])
            .supposing(MOVE[0].0, Mark::Shaded)
    };
    let first = |reason| Where.diagram(&step(reason)).evidence;
    assert_eq!(
        first(tinted().clues([clue])),
        why::only_exit().clues([clue]).evidence
    );
    assert_eq!(first(tinted()), why::only_exit().tint([cell]).evidence);
}

#[test]
fn only_the_last_stage_outlines_the_move() {
    let step = with_two_cases();
    for stage in HintStage::all(&step) {
        assert_eq!(stage.diagram(&step).outlined.is_empty(), stage != Move);
    }
    assert_eq!(Case(1).diagram(&step).evidence, step.cases[1].evidence);
}

#[test]
fn a_what_if_rings_its_cell_first_and_shows_the_supposed_mark_only_with_the_reason() {
    let step = what_if();
    let [(cell, mark)] = step.marks[..] else {
        panic!("a what-if settles one cell")
    };
    let supposed = (cell, mark.opposite());
    let pointing = why::only_exit().supposing(supposed.0, supposed.1).evidence;
    assert_eq!(Where.diagram(&step).evidence, pointing);

    let (ghosts, end) = (Why.diagram(&step).evidence.ghosts, step.what_if.last());
    assert_eq!(end.map(|frame| frame.role), Some(FrameRole::Contradiction));
    assert!(ghosts.contains(&supposed) && ghosts.ends_with(&end.unwrap().ghosts));
}
