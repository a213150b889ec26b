//! A third genre, to show that shared code needs no change for one. A number counts the shaded
//! cells beside it, and no 2x2 block is all shaded.

use std::ops::RangeInclusive;

use super::brute_force::flipped;
use crate::engine::deducer::{
    BitBoard, Bits, ClueBits, Findings, MarkBits, Repertoire, Technique, Tier, connect, techniques,
};
use crate::engine::generator::{Generated, Generator, Recipe};
use crate::engine::grid::ring::Ring;
use crate::engine::grid::{Board, Clue, ClueSite, Mark, Pos, Size};
use crate::engine::hints::{Hint, HintSearch};
use crate::engine::job::Job;
use crate::engine::puzzle::notation::Notation;
use crate::engine::puzzle::rules::{self, Rule, Violation};
use crate::engine::puzzle::{Count, Definition, Generation, Genre, Puzzle};
use crate::engine::solver::{Model, Solutions, Solver};

const TOY: Genre = Genre(&Toy);

struct Toy;

/// Both rules: groups of cells, and how many of each group may be shaded.
fn limits(puzzle: &Puzzle) -> impl Iterator<Item = (Technique, Vec<Pos>, RangeInclusive<usize>)> {
    let size = puzzle.size();
    let number = move |(at, n)| (NUMBER, size.neighbours(at).collect(), n..=n);
    let block = move |at| (NO_BLOCK, size.cells_at_corner(at).collect(), 0..=3);
    let numbers = puzzle.numbers().map(number);
    numbers.chain(size.positions().map(block))
}

fn shaded(board: &Board, cells: &[Pos]) -> Count {
    let count = |mark| cells.iter().filter(|&&cell| board[cell] == mark).count();
    let least = count(Mark::Shaded);
    let most = least + count(Mark::Blank);
    Count { least, most }
}

impl Definition for Toy {
    fn id(&self) -> &'static str {
        "toy"
    }

    fn clue_site(&self) -> ClueSite {
        ClueSite::Cell
    }

    fn count(&self, board: &Board, at: Pos) -> Count {
        shaded(board, &Vec::from_iter(board.size().neighbours(at)))
    }

    fn violations(&self, puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
        let broken = limits(puzzle).filter_map(|(technique, cells, allowed)| {
            let Count { least, most } = shaded(board, &cells);
            (least > *allowed.end() || most < *allowed.start())
                .then(|| Violation::of_cells(Rule::Own(technique.id()), cells))
        });
        broken.collect()
    }

    /// Rules out each wrong way to shade a group.
    fn constrain(&self, model: &mut Model, puzzle: &Puzzle) {
        let layout = model.layout;
        for (_, cells, allowed) in limits(puzzle) {
            let is_wrong = |way: &u8| !allowed.contains(&(way.count_ones() as usize));
            for way in (0..1 << cells.len()).filter(is_wrong) {
                let open = cells.iter().map(|&cell| layout.open(cell)).enumerate();
                model.require(open.map(|(bit, open)| [!open, open][usize::from(way >> bit & 1)]));
            }
        }
    }

    fn techniques(&self) -> &'static Repertoire {
        &REPERTOIRE
    }
}

impl Notation for Toy {}

impl Generation for Toy {
    fn proposals_per_cell(&self) -> usize {
        10
    }

    fn board_allows(&self, board: &Board, cell: Pos, _: Ring) -> bool {
        let no_clues = Puzzle::without_clues(TOY, board.size());
        rules::violations(&no_clues, &flipped(board, cell)).is_empty()
    }
}

techniques! {
    clues: ToyClues;
    arguments: why;
    rungs: Count = tier Easy;

    NUMBER   = "number",   Easy   => find;
    NO_BLOCK = "no-block", Medium => find;
    ONLY_EXIT                     => connect::open;
    SEALED_POCKET                 => connect::open;
    NECK                          => connect::open;
    WHAT_IF;
}

mod why {
    crate::engine::deducer::arguments! { "why-toy-limit" = limit(); }
}

fn find<const N: usize>(
    clues: &ToyClues<N>,
    board: &BitBoard<N>,
    _: Bits<N>,
    out: &mut Findings<N>,
) {
    for (technique, cells, allowed) in limits(&clues.0) {
        let cells = Bits::from_iter(cells);
        let least = (cells & board.marks.shaded).len();
        let most = (cells - board.marks.open).len();
        if least > *allowed.end() || most < *allowed.start() {
            return out.refute(why::limit);
        } else if least == *allowed.end() {
            out.force(technique, MarkBits::open(cells), why::limit);
        } else if most == *allowed.start() {
            out.force(technique, MarkBits::shaded(cells), why::limit);
        }
    }
}

#[derive(Clone)]
struct ToyClues<const N: usize>(Puzzle);

impl<const N: usize> ClueBits<N> for ToyClues<N> {
    fn new(size: Size) -> Self {
        Self(Puzzle::without_clues(TOY, size))
    }

    fn clue(&self, at: Pos) -> Option<Clue> {
        self.0.clue(at)
    }

    fn set_clue(&mut self, at: Pos, clue: Option<Clue>) {
        self.0.set_clue(at, clue);
    }

    fn support(&self, at: Pos, _: MarkBits<N>) -> Bits<N> {
        self.0.size().neighbours(at).chain([at]).collect()
    }

    fn givens(&self) -> Bits<N> {
        self.0.clues().map(|(at, _)| at).collect()
    }
}

#[test]
fn it_is_generated_solved_and_hinted_to_the_end() {
    for (tier, needed) in [
        (Tier::Easy, NUMBER),
        (Tier::Medium, NO_BLOCK),
        (Tier::Master, WHAT_IF),
    ] {
        let recipe = Recipe::plain(TOY, Size::new(6, 5), tier);
        let Generated { puzzle, answer, .. } = Generator::new(recipe, 1).finish().unwrap();
        let solutions = Solver::new(&puzzle).finish();
        assert_eq!(solutions, Solutions::Unique(answer.clone()));

        let (mut board, mut used) = (puzzle.start(), Vec::new());
        while let Hint::Step(step) = HintSearch::new(puzzle.clone(), board.clone(), None).finish() {
            step.apply(&mut board);
            used.push(step.technique);
        }
        assert_eq!(rules::completed(&puzzle, &board), Some(answer));
        assert!(board.is_full());
        assert_eq!(used.into_iter().max(), Some(needed));
    }
}

#[test]
fn its_own_rule_is_reported() {
    let puzzle = Puzzle::without_clues(TOY, Size::new(3, 2));
    let found = rules::violations(&puzzle, &"##./##?".parse().unwrap());
    let ids: Vec<_> = found.iter().map(|it| it.rule.id()).collect();
    assert_eq!(ids, ["no-block"]);
}
