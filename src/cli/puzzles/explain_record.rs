//! What `explain` prints as JSON.

use serde::Serialize;

use crate::engine::deducer::{Along, Bound, Evidence, Frame, Reason, Step, Technique};
use crate::engine::formats::link;
use crate::engine::hints::explain::Explanation;
use crate::engine::{Direction, Genre, Mark, Pos, Puzzle};
use crate::text::hints;

#[derive(Serialize)]
pub struct Record<'a> {
    url: String,
    tier: Option<&'static str>,
    finished: bool,
    mistakes: &'a [Pos],
    steps: Vec<StepRecord<'a>>,
}

impl<'a> Record<'a> {
    pub fn new(puzzle: &Puzzle, explanation: &'a Explanation) -> Self {
        let step = |step| StepRecord::new(puzzle.genre(), step);
        Self {
            url: link::write(puzzle),
            tier: explanation.tier.map(|tier| tier.id()),
            finished: explanation.finished,
            mistakes: &explanation.mistakes,
            steps: explanation.steps.iter().map(step).collect(),
        }
    }
}

#[derive(Serialize)]
struct StepRecord<'a> {
    technique: &'static str,
    #[serde(flatten)]
    reason: ReasonRecord<'a>,
    bounds: Vec<BoundRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    what_if: Vec<FrameRecord<'a>>,
}

impl<'a> StepRecord<'a> {
    fn new(genre: Genre, step: &'a Step) -> Self {
        let cases = |cases: &'a [Reason]| {
            let text = |case| hints::case(genre, step, case);
            Vec::from_iter(
                cases
                    .iter()
                    .map(|it| ReasonRecord::new(text(it), &[], &it.evidence)),
            )
        };
        let frame = |frame: &'a Frame| FrameRecord {
            technique: frame.technique.map(Technique::id),
            reason: ReasonRecord {
                cases: cases(&frame.cases),
                ..ReasonRecord::new(hints::frame(genre, frame), &frame.marks, &frame.evidence)
            },
        };
        // A what-if's figures belong to its supposition, and do not hold in the answer.
        let bounds = (step.evidence.bounds.iter()).filter(|_| step.what_if.is_empty());
        Self {
            technique: step.technique.id(),
            reason: ReasonRecord {
                cases: cases(&step.cases),
                ..ReasonRecord::new(hints::step(genre, step), &step.marks, &step.evidence)
            },
            bounds: bounds.map(BoundRecord::new).collect(),
            what_if: step.what_if.iter().map(frame).collect(),
        }
    }
}

#[derive(Serialize)]
struct FrameRecord<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    #[serde(flatten)]
    reason: ReasonRecord<'a>,
}

#[derive(Serialize)]
struct ReasonRecord<'a> {
    text: String,
    cells: Vec<Cell>,
    clues: &'a [Pos],
    tinted: &'a [Pos],
    fences: Vec<[Pos; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ringed: Option<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ghosts: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cases: Vec<Self>,
}

impl<'a> ReasonRecord<'a> {
    fn new(text: String, marks: &[(Pos, Mark)], evidence: &'a Evidence) -> Self {
        Self {
            text,
            cells: marks.iter().map(Cell::new).collect(),
            clues: &evidence.clues,
            tinted: &evidence.cells,
            fences: evidence.fences.iter().map(|fence| fence.ends()).collect(),
            ringed: evidence.supposed.as_ref().map(Cell::new),
            ghosts: evidence.ghosts.iter().map(Cell::new).collect(),
            cases: Vec::new(),
        }
    }
}

#[derive(Serialize)]
pub struct Cell {
    #[serde(flatten)]
    at: Pos,
    mark: char,
}

impl Cell {
    pub fn new(&(at, mark): &(Pos, Mark)) -> Self {
        let mark = mark.symbol();
        Self { at, mark }
    }
}

#[derive(Serialize)]
struct BoundRecord {
    #[serde(flatten)]
    at: Pos,
    along: &'static str,
    least: usize,
    most: usize,
}

impl BoundRecord {
    fn new(bound: &Bound) -> Self {
        Self {
            at: bound.at,
            along: match bound.along {
                Along::Arm(Direction::Up) => "up",
                Along::Arm(Direction::Down) => "down",
                Along::Arm(Direction::Left) => "left",
                Along::Arm(Direction::Right) => "right",
                Along::Row => "row",
                Along::Column => "column",
            },
            least: bound.least,
            most: bound.most,
        }
    }
}
