//! A hint, from the asking to the move.

use super::mode::Mode;
use super::position::{Fault, Position};
use super::stages::HintStage;
use super::{Cue, Session};
use crate::engine::deducer::Step;
use crate::engine::hints::Hint;
use crate::engine::solver::Solutions;
use crate::engine::{Board, Edge, Mark, Pos};
use crate::play::board::corral;
use crate::play::board::marks::Marks;
use crate::play::progress::game::Hinted;
use crate::play::progress::skills::Encounter;

/// Why there is no move to show.
#[derive(Clone, Copy, Debug)]
pub enum NoHint {
    NoAnswer,
    /// Every cell is right, but in a trial.
    Finished,
    NothingForced,
    GaveUp,
}

#[derive(Clone, Debug, Default)]
pub enum Help {
    #[default]
    None,
    Searching,
    Step(Box<Step>, HintStage),
    Mistakes {
        cells: Vec<Pos>,
        lines: Vec<Edge>,
        revealed: bool,
    },
    Unavailable(NoHint),
}

impl Help {
    pub fn is_showing(&self) -> bool {
        !matches!(self, Self::None)
    }

    /// A hint stays up while the player works on its cells, until they are all right, and the
    /// mistakes that were shown stay until each is changed.
    pub(super) fn after_change(mut self, marks_before: &Marks, now: &Position) -> Self {
        let (before, after) = (&corral::read(marks_before).board, &now.board);
        let stays = match &mut self {
            Self::Step(step, stage) => {
                let is_stray = |(cell, mark)| mark != before[cell] && !step.decides(cell);
                let done = step.marks.iter().all(|&(cell, mark)| after[cell] == mark);
                !after.iter().any(is_stray) && !done && *stage != HintStage::Move
            }
            Self::Mistakes {
                cells,
                lines,
                revealed,
            } => {
                cells.retain(|&cell| after[cell] == before[cell]);
                lines.retain(|&edge| now.marks.line(edge) == marks_before.line(edge));
                *revealed && !(cells.is_empty() && lines.is_empty())
            }
            _ => false,
        };
        if stays { self } else { Self::None }
    }

    /// The cells that it would have the player change, and the corners that such lines begin at.
    fn subject(&self) -> Vec<Pos> {
        match self {
            Self::Step(step, _) => step.marks.iter().map(|&(cell, _)| cell).collect(),
            Self::Mistakes { cells, lines, .. } => {
                let corners = lines.iter().map(|line| line.corner);
                cells.iter().copied().chain(corners).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Session {
    /// Whether a hint is wanted and can be looked for. Lines are judged against the answer, since
    /// one among blanks says nothing of any cell.
    pub fn wants_hint(&self) -> bool {
        if let Some(playback) = self.playback() {
            return playback.way_on.is_none() && playback.turn().is_some();
        }
        matches!(self.help, Help::Searching)
            && self.stroke.is_none()
            && (self.solutions().is_some() || self.game.marks.lines.is_empty())
    }

    pub fn receive_hint(&mut self, hint: Hint) -> Option<Cue> {
        if let Mode::Review(playback) = &mut self.mode {
            playback.way_on = Some(hint);
            return None;
        }
        let lines = self.wrong_lines();
        let mistakes = |cells, lines| Help::Mistakes {
            cells,
            lines,
            revealed: false,
        };
        self.help = match hint {
            Hint::Mistakes(cells) => mistakes(self.marked_among(cells, &lines), lines),
            Hint::NoAnswer => Help::Unavailable(NoHint::NoAnswer),
            _ if !lines.is_empty() => mistakes(Vec::new(), lines),
            Hint::Step(step) => Help::Step(Box::new(step), HintStage::Where),
            Hint::Finished => Help::Unavailable(NoHint::Finished),
            Hint::NothingForced => Help::Unavailable(NoHint::NothingForced),
            Hint::GaveUp => Help::Unavailable(NoHint::GaveUp),
        };
        self.count_hint();
        self.mode.note_change();
        self.focus.inspected = None;
        self.look_at_help();
        Some(Cue::Hint)
    }

    fn count_hint(&mut self) {
        let game = &mut self.game;
        let counts = game.count_hint(Hinted {
            mistakes: matches!(self.help, Help::Mistakes { .. }),
            places: self.help.subject(),
        });
        if counts {
            let technique = match &self.help {
                Help::Step(step, _) => Some(step.technique),
                _ => None,
            };
            (game.replay).record_hint(&game.puzzle, game.elapsed, &self.position.board, technique);
            (self.encounters).extend(technique.map(|it| (it, Encounter::Hinted)));
        }
    }

    /// Brings whatever the hint is about into sight.
    pub(super) fn look_at_help(&mut self) {
        match &self.help {
            Help::Step(step, stage) => self.camera.look_closely_at(&stage.places(step)),
            Help::Mistakes { revealed: true, .. } => self.camera.look_at(self.help.subject()),
            _ => self.camera.stop(),
        }
    }

    pub(super) fn advance_hint(&mut self) -> Option<Cue> {
        let hints_again = self.has_tools();
        match &mut self.help {
            _ if self.game.solved => self.help = Help::None,
            Help::Searching => {}
            Help::Mistakes { revealed, .. } => *revealed = true,
            Help::Step(step, stage) => match stage.next(step) {
                Some(HintStage::Move) => {
                    let step = step.clone();
                    return self.make_hinted_move(step);
                }
                Some(next) => *stage = next,
                None if hints_again => self.help = Help::Searching,
                None => self.close_hint(),
            },
            _ => self.help = Help::Searching,
        }
        self.look_at_help();
        None
    }

    /// A review goes back to its own board, where the hint's move was not made.
    pub(super) fn close_hint(&mut self) {
        match self.playback() {
            Some(playback) => self.seek(playback.index),
            None => self.help = Help::None,
        }
    }

    /// Turns to another stage short of the move, if `choose` has one.
    pub(super) fn turn_hint(&mut self, choose: fn(HintStage, &Step) -> Option<HintStage>) {
        if let Help::Step(step, stage) = &mut self.help
            && let Some(chosen) = choose(*stage, step)
        {
            *stage = chosen;
            self.look_at_help();
        }
    }

    pub(super) fn rewind(&mut self) {
        let Help::Mistakes { cells, lines, .. } = &self.help else {
            return;
        };
        // With several answers, all that is known is that these marks are wrong.
        let answer = self.answer().cloned().unwrap_or_else(|| {
            let mut known = Board::blank(self.game.puzzle.size());
            for &cell in cells {
                known[cell] = self.position.board[cell].opposite();
            }
            known
        });
        let as_drawn = |&edge: &Edge| (edge, self.game.marks.line(edge));
        let lines: Vec<_> = lines.iter().map(as_drawn).collect();
        let is_wrong =
            |(cell, mark): (Pos, Mark)| mark != Mark::Blank && answer[cell] == mark.opposite();
        let wrong = |marks: &Marks| {
            corral::read(marks).board.iter().any(is_wrong)
                || corral::wrong_lines(marks, &answer).count() > 0
                || lines.iter().any(|&(edge, line)| marks.line(edge) == line)
        };
        self.edit(|game| game.rewind(wrong));
    }

    fn answer(&self) -> Option<&Board> {
        match self.solutions()? {
            Solutions::Unique(answer) => Some(answer),
            _ => None,
        }
    }

    /// A cell that only takes its colour from a wrong line or mark is not a second mistake.
    fn marked_among(&self, wrong_cells: Vec<Pos>, wrong_lines: &[Edge]) -> Vec<Pos> {
        let is_marked = |cell: &Pos| self.game.marks.board[*cell] != Mark::Blank;
        let marked: Vec<Pos> = wrong_cells.iter().copied().filter(is_marked).collect();
        if marked.is_empty() && wrong_lines.is_empty() {
            wrong_cells
        } else {
            marked
        }
    }

    fn wrong_lines(&self) -> Vec<Edge> {
        if let Some(answer) = self.answer() {
            return corral::wrong_lines(&self.game.marks, answer).collect();
        }
        let clashes = self.position.faults.iter().filter_map(|fault| match fault {
            Fault::Clash(edge) => Some(*edge),
            Fault::Broken(_) => None,
        });
        clashes.collect()
    }

    pub(super) fn make_hinted_move(&mut self, step: Box<Step>) -> Option<Cue> {
        let mut marks = self.game.marks.clone();
        step.apply(&mut marks.board);
        let cue = self.commit(marks, step.marks.first().map(|&(cell, _)| cell));
        self.help = Help::Step(step, HintStage::Move);
        self.look_at_help();
        cue
    }
}
