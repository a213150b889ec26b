//! What-ifs are true frame by frame.

use super::for_each_step;
use crate::engine::deducer::{FrameRole, Outcome, Technique, TechniqueSet, Tier};
use crate::engine::grid::{Board, Mark, Pos};
use crate::engine::puzzle::{Genre, Puzzle, rules};

fn with(board: &Board, marks: &[(Pos, Mark)]) -> Board {
    let mut board = board.clone();
    for &(cell, mark) in marks {
        board[cell] = mark;
    }
    board
}

fn has_unmet_number(puzzle: &Puzzle, board: &Board) -> bool {
    let unmet = |(at, _)| {
        let mut alone = Puzzle::without_clues(puzzle.genre(), puzzle.size());
        alone.set_clue(at, puzzle.clue(at));
        let easy = puzzle.genre().techniques().up_to_tier(Tier::Easy);
        alone.deducer().run(easy, &mut board.clone()) == Outcome::Broken
    };
    puzzle.numbers().any(unmet)
}

fn is_broken(puzzle: &Puzzle, board: &Board) -> bool {
    !rules::violations(puzzle, board).is_empty() || has_unmet_number(puzzle, board)
}

#[test]
fn each_frame_follows_by_the_technique_that_it_names() {
    for genre in Genre::ALL {
        let [expert, master] =
            [Tier::Expert, Tier::Master].map(|it| genre.techniques().up_to_tier(it));
        let mut expert_steps = 0;
        for_each_step(genre, master, 60, |puzzle, board, step| {
            let [first, middle @ .., last] = &step.what_if[..] else {
                return;
            };
            let (cell, supposed) = first.marks[0];
            assert_eq!(step.marks, [(cell, supposed.opposite())]);
            let mut deducer = puzzle.deducer();
            let mut boards = vec![with(board, &first.ghosts)];
            for frame in middle {
                let technique = frame.technique.unwrap();
                expert_steps += usize::from(technique.tier() == Tier::Expert);
                // One step can spoil the pattern for another that was on offer beside it.
                let is_offered = boards.iter().any(|earlier| {
                    // A broken board can force a cell both ways, which then shows as open.
                    let after = deducer.forced(TechniqueSet::EMPTY.with(technique), earlier);
                    let mut marks = frame.marks.iter();
                    marks.all(|&(cell, mark)| after[cell] == mark || after[cell] == Mark::Open)
                });
                assert!(is_offered, "{frame:?} on {board}");
                boards.push(with(board, &frame.ghosts));
            }
            assert_eq!(last.role, FrameRole::Contradiction);
            let outcome = deducer.run(expert, &mut with(board, &last.ghosts));
            assert_eq!(outcome, Outcome::Broken, "{step:?}");
        });
        assert!(expert_steps > 0);
    }
}

#[test]
fn the_contradiction_needs_every_mark_of_the_last_step() {
    for genre in Genre::ALL {
        let probe = (genre.techniques().up_to_tier(Tier::Hard)).with(Technique::WHAT_IF);
        let mut what_ifs = 0;
        for_each_step(genre, probe, 30, |puzzle, board, step| {
            let [.., before, last] = &step.what_if[..] else {
                return;
            };
            what_ifs += 1;
            let end = with(board, &last.ghosts);
            assert!(is_broken(puzzle, &end), "{step:?}");
            for &(cell, _) in &before.marks {
                let fewer = with(&end, &[(cell, Mark::Blank)]);
                // A mark may stay so that a number shows the contradiction, which is easier.
                let is_spare = match last.evidence.clues.is_empty() {
                    true => is_broken(puzzle, &fewer) && before.marks.len() == 1,
                    false => has_unmet_number(puzzle, &fewer),
                };
                assert!(!is_spare, "{cell:?} of {step:?}");
            }
        });
        assert!(what_ifs >= 10, "{what_ifs}");
    }
}

#[test]
fn the_last_move_draws_the_what_if_towards_it() {
    let master = Genre::CAVE.techniques().up_to_tier(Tier::Master);
    let corners = [Pos::new(0, 0), Pos::new(6, 6)];
    let mut drawn = 0;
    for_each_step(Genre::CAVE, master, 20, |puzzle, board, step| {
        if step.technique == Technique::WHAT_IF {
            let supposed = |near| {
                let step = puzzle.deducer().next_step(master, board, Some(near));
                step.unwrap().marks[0].0
            };
            let [first, last] = corners.map(|near| supposed(near).distance(corners[0]));
            drawn += isize::from(first < last) - isize::from(first > last);
        }
    });
    assert!(drawn >= 3, "{drawn}");
}
