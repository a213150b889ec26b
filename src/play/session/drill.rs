//! A round of drills: five positions, in each of which the player is to find one technique's move.

use std::task::{Poll, ready};

use super::mode::Mode;
use super::{Cue, Help, HintStage, Session};
use crate::engine::deducer::{Step, Technique};
use crate::engine::generator::Refusal;
use crate::engine::generator::drill::{Drill, DrillMaker};
use crate::engine::job::Job;
use crate::engine::{Board, Genre, Mark, Pos};
use crate::play::board::marks::Marks;
use crate::play::progress::game::Game;
use crate::play::progress::skills::{Encounter, RECENT};

/// How the position on the board stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Asked,
    /// Check was pressed with nothing marked.
    Unmarked,
    /// The marks were right, but none of them was the technique's. It is asked again.
    RightOtherwise,
    Found,
    /// With the wrong marks' cells. There are none if the player asked to be shown.
    Missed(Vec<Pos>),
    /// The round is finished.
    Over,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub technique: Technique,
    drills: Vec<Drill>,
    /// That of the position on the board.
    pub index: usize,
    pub standing: Standing,
    pub found: usize,
}

impl Round {
    pub const LENGTH: usize = RECENT;

    pub fn drill(&self) -> &Drill {
        &self.drills[self.index]
    }

    pub fn is_asking(&self) -> bool {
        use Standing::*;
        matches!(self.standing, Asked | Unmarked | RightOtherwise)
    }

    /// Only the blanks of the position can change.
    pub(super) fn confine(&self, marks: &Marks) -> Marks {
        let given = &self.drill().board;
        Marks::from(Board::from_fn(given.size(), |cell| match given[cell] {
            Mark::Blank => marks.board[cell],
            mark => mark,
        }))
    }

    fn judge(&self, board: &Board) -> Standing {
        let drill = self.drill();
        let marked = (drill.board.cells(Mark::Blank)).filter(|&cell| board[cell] != Mark::Blank);
        let wrong = Vec::from_iter(marked.filter(|&cell| board[cell] != drill.answer[cell]));
        match self.found_on(board) {
            _ if !wrong.is_empty() => Standing::Missed(wrong),
            Some(_) => Standing::Found,
            None if *board == drill.board => Standing::Unmarked,
            None => Standing::RightOtherwise,
        }
    }

    fn found_on(&self, board: &Board) -> Option<Pos> {
        let mut forced = self.drill().forced.iter();
        forced.find_map(|&(cell, mark)| (board[cell] == mark).then_some(cell))
    }
}

/// Its positions are those of `seed` and the four seeds after it.
pub struct RoundMaker {
    genre: Genre,
    technique: Technique,
    seed: u64,
    maker: DrillMaker,
    drills: Vec<Drill>,
}

impl RoundMaker {
    pub fn new(genre: Genre, technique: Technique, seed: u64) -> Self {
        Self {
            maker: DrillMaker::new(genre, technique, seed),
            drills: Vec::new(),
            genre,
            technique,
            seed,
        }
    }
}

impl Job for RoundMaker {
    type Output = Result<Round, Refusal>;

    fn step(&mut self) -> Poll<Self::Output> {
        self.drills.push(ready!(self.maker.step())?);
        if self.drills.len() < Round::LENGTH {
            self.seed = self.seed.wrapping_add(1);
            self.maker = DrillMaker::new(self.genre, self.technique, self.seed);
            return Poll::Pending;
        }
        Poll::Ready(Ok(Round {
            technique: self.technique,
            drills: std::mem::take(&mut self.drills),
            index: 0,
            standing: Standing::Asked,
            found: 0,
        }))
    }

    fn progress(&self) -> Option<f32> {
        Some(self.drills.len() as f32 / Round::LENGTH as f32)
    }
}

impl Session {
    pub fn for_round(round: Round) -> Self {
        Self::new(game_of(round.drill()), Mode::Drill(round))
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.mode {
            Mode::Drill(round) => Some(round),
            _ => None,
        }
    }

    /// Marks are judged only when the player asks, or tapping through both would find any move.
    pub(super) fn check_drill(&mut self) -> Option<Cue> {
        let round = self.round().filter(|round| round.is_asking())?;
        self.conclude(round.judge(&self.position.board))
    }

    /// Gives the position up, or once it is over shows its argument again.
    pub(super) fn explain_drill(&mut self) -> Option<Cue> {
        let round = self.round()?;
        if round.is_asking() {
            return self.conclude(Standing::Missed(Vec::new()));
        }
        if round.standing != Standing::Over {
            self.argue(round.drill().board.clone(), round.drill().hint().clone());
        }
        None
    }

    pub(super) fn next_drill(&mut self) {
        let Mode::Drill(round) = &mut self.mode else {
            return;
        };
        if round.is_asking() {
            return;
        }
        if round.index + 1 == Round::LENGTH {
            (round.standing, self.help) = (Standing::Over, Help::None);
            return;
        }
        (round.index, round.standing) = (round.index + 1, Standing::Asked);
        let next = game_of(round.drill());
        (self.help, self.focus) = Default::default();
        self.change(|game| *game = next);
        self.camera.fit();
    }

    fn conclude(&mut self, standing: Standing) -> Option<Cue> {
        let Mode::Drill(round) = &mut self.mode else {
            return None;
        };
        round.standing = standing.clone();
        round.found += usize::from(standing == Standing::Found);
        let (technique, drill) = (round.technique, round.drill().clone());
        let found = round.found_on(&self.position.board);
        match standing {
            Standing::Found => {
                self.encounters.push((technique, Encounter::Found));
                if let Some(step) = found.and_then(|cell| drill.step_for(cell)) {
                    self.set_board(drill.board.clone());
                    self.make_hinted_move(Box::new(step.clone()));
                }
                Some(Cue::Praise)
            }
            Standing::Missed(wrong) => {
                self.encounters.push((technique, Encounter::Missed));
                self.argue(drill.board.clone(), drill.hint().clone());
                Some(if wrong.is_empty() {
                    Cue::Hint
                } else {
                    Cue::Error
                })
            }
            _ => {
                self.set_board(drill.board);
                None
            }
        }
    }

    /// Shows the reason for a step on the board that it is taken from.
    pub(super) fn argue(&mut self, board: Board, step: Step) {
        self.set_board(board);
        self.help = Help::Step(Box::new(step), HintStage::Why);
        self.focus.inspected = None;
        self.look_at_help();
    }
}

fn game_of(drill: &Drill) -> Game {
    Game {
        marks: Marks::from(drill.board.clone()),
        ..Game::new(drill.puzzle.clone(), None)
    }
}
