//! The stages of a hint: their order, and what each shows on the board.

use crate::engine::deducer::{Evidence, FrameRole, Step};
use crate::engine::{Board, Mark, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// The technique, and where to look for it.
    Where,
    /// The reason, without the move.
    Why,
    /// One of the cases that the reason splits into.
    Case(usize),
    /// A frame of the step's what-if.
    WhatIf(usize),
    /// A frame, and one of the cases that its reason splits into.
    FrameCase(usize, usize),
    /// The marks have been made.
    Move,
}

/// What a hint draws over the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// Its `supposed` cell is only ringed: the ghost of that mark is among the `ghosts`.
    pub evidence: Evidence,
    pub outlined: Vec<Pos>,
    /// Whether the rest of the board is dimmed.
    pub dims: bool,
    /// Whether the evidence breaks a rule.
    pub is_contradiction: bool,
}

impl HintStage {
    /// In the order that they are shown.
    pub fn all(step: &Step) -> impl Iterator<Item = Self> {
        let cases = (0..step.cases.len()).map(Self::Case);
        let frames = step.what_if.iter().enumerate().flat_map(|(index, frame)| {
            let cases = (0..frame.cases.len()).map(move |case| Self::FrameCase(index, case));
            [Self::WhatIf(index)].into_iter().chain(cases)
        });
        let opening = [Self::Where, Self::Why].into_iter();
        opening.chain(cases).chain(frames).chain([Self::Move])
    }

    pub fn next(self, step: &Step) -> Option<Self> {
        Self::all(step).skip_while(|&stage| stage != self).nth(1)
    }

    /// Only cases and frames can be paged back from.
    pub fn previous(self, step: &Step) -> Option<Self> {
        let before = Self::all(step).take_while(|&stage| stage != self).last();
        before.filter(|_| !matches!(self, Self::Why | Self::Move))
    }

    /// The last frame of a what-if, from its reason or from an earlier frame.
    pub fn end_of_what_if(self, step: &Step) -> Option<Self> {
        let end = Self::WhatIf(step.what_if.len().checked_sub(1)?);
        (self != end && !matches!(self, Self::Where | Self::Move)).then_some(end)
    }

    pub fn diagram(self, step: &Step) -> Diagram {
        let last_ghosts = step.what_if.last().map_or(&[][..], |frame| &frame.ghosts);
        match self {
            Self::Where => Diagram::pointing(step),
            Self::Why => Diagram::arguing(&step.evidence, last_ghosts),
            Self::Case(index) => Diagram::arguing(&step.cases[index].evidence, &[]),
            Self::WhatIf(index) => {
                let frame = &step.what_if[index];
                let mut diagram = Diagram::arguing(&frame.evidence, &frame.ghosts);
                let ringed = &mut diagram.evidence.supposed;
                *ringed = ringed.or(step.evidence.supposed);
                diagram.is_contradiction = frame.role == FrameRole::Contradiction;
                diagram.outlining(&frame.marks)
            }
            Self::FrameCase(index, case) => {
                let frame = &step.what_if[index];
                let is_earlier = |ghost: &_| !frame.marks.contains(ghost);
                let earlier = Vec::from_iter(frame.ghosts.iter().copied().filter(is_earlier));
                Diagram::arguing(&frame.cases[case].evidence, &earlier)
            }
            Self::Move => Self::Why.diagram(step).outlining(&step.marks),
        }
    }

    /// What has to be in sight. It is the same for the three main stages, so the board stays put.
    pub fn places(self, step: &Step) -> Vec<Pos> {
        match self {
            Self::Where | Self::Why => Self::Move.diagram(step).places(),
            _ => self.diagram(step).places(),
        }
    }
}

impl Diagram {
    /// A move that is about to be made, with no reason.
    pub fn of_move(marks: &[(Pos, Mark)]) -> Self {
        let mut diagram = Self::default().outlining(marks);
        diagram.add_ghosts_over(marks);
        diagram
    }

    /// A reason's "tinted wall" takes in the walls that it supposes.
    pub fn mark_shown(&self, board: &Board, cell: Pos) -> Mark {
        let mut ghosts = self.evidence.ghosts.iter();
        let ghost = ghosts.find(|ghost| ghost.0 == cell && board[cell] == Mark::Blank);
        ghost.map_or(board[cell], |&(_, mark)| mark)
    }

    /// The least that says where to look: where to suppose, or the numbers, or else the cells.
    fn pointing(step: &Step) -> Self {
        let (all, mut evidence) = (&step.evidence, Evidence::default());
        if !step.what_if.is_empty() {
            evidence.supposed = all.supposed;
        } else if !all.clues.is_empty() {
            evidence.clues = all.clues.clone();
        } else if !all.cells.is_empty() {
            evidence.cells = all.cells.clone();
        } else {
            (evidence.fences, evidence.supposed) = (all.fences.clone(), all.supposed);
        }
        Self {
            // A tint is easily missed beside cells of full strength.
            dims: !evidence.cells.is_empty(),
            evidence,
            ..Self::default()
        }
    }

    /// `ghosts` are the marks of a what-if so far.
    fn arguing(evidence: &Evidence, ghosts: &[(Pos, Mark)]) -> Self {
        let mut diagram = Self {
            evidence: evidence.clone(),
            dims: *evidence != Evidence::default() || !ghosts.is_empty(),
            ..Self::default()
        };
        diagram.add_ghosts_over(evidence.supposed.as_slice());
        diagram.add_ghosts_over(ghosts);
        diagram
    }

    fn add_ghosts_over(&mut self, marks: &[(Pos, Mark)]) {
        let ghosts = &mut self.evidence.ghosts;
        ghosts.retain(|(cell, _)| marks.iter().all(|(marked, _)| marked != cell));
        ghosts.extend(marks);
    }

    fn outlining(mut self, marks: &[(Pos, Mark)]) -> Self {
        self.outlined = marks.iter().map(|&(cell, _)| cell).collect();
        self
    }

    fn places(&self) -> Vec<Pos> {
        let evidence = &self.evidence;
        let mut places = [&self.outlined[..], &evidence.clues, &evidence.cells].concat();
        places.extend(evidence.ghosts.iter().map(|&(cell, _)| cell));
        places.extend(evidence.fences.iter().map(|fence| fence.corner));
        places.extend(evidence.bounds.iter().flat_map(|it| it.span).flatten());
        places
    }
}
