//! A page of a lesson, played on the same board as a puzzle.

use super::{Cue, Session};
use crate::engine::{Board, Mark};
use crate::play::game::{Game, Origin};
use crate::play::lessons::{self, Page};
use crate::play::levels::LevelId;
use crate::play::marks::Marks;

#[derive(Clone, Copy, Debug)]
pub struct LessonPage {
    /// The level that the lesson leads to, in the chapter that it opens.
    pub level: LevelId,
    pub index: usize,
    pub page: &'static Page,
    pub passed: bool,
}

impl LessonPage {
    pub fn pages(&self) -> usize {
        lessons::lesson(self.level.genre, self.level.chapter).len()
    }

    /// The first lesson teaches the rules, to someone who may never have tapped a cell.
    pub fn teaches_rules(&self) -> bool {
        self.level.chapter == 1
    }

    /// The mark of a cell that the page wants the other way.
    pub fn wrong_mark(&self, board: &Board) -> Option<Mark> {
        let mut goals = self.page.goal.iter();
        let (cell, _) = goals.find(|&&(cell, mark)| board[cell] == mark.opposite())?;
        Some(board[*cell])
    }

    /// A newcomer who pauses between the two taps that open a cell has done nothing wrong.
    pub(super) fn is_half_way(&self, board: &Board) -> bool {
        self.teaches_rules() && self.wrong_mark(board) == Some(Mark::Shaded)
    }

    /// Only the cells that the page asks about can change.
    pub(super) fn confine(&self, marks: &Marks) -> Marks {
        let mut board = self.page.board.clone();
        self.page
            .goal
            .iter()
            .for_each(|&(cell, _)| board[cell] = marks.board[cell]);
        Marks::from(board)
    }

    pub(super) fn judge(&mut self, board: &Board) -> Option<Cue> {
        let met = self
            .page
            .goal
            .iter()
            .all(|&(cell, mark)| board[cell] == mark);
        let newly = met && !self.passed;
        self.passed |= met;
        newly.then_some(Cue::Praise)
    }
}

impl Session {
    /// `None` past the lesson's last page.
    pub fn lesson(level: LevelId, index: usize) -> Option<Self> {
        let page = lessons::lesson(level.genre, level.chapter).get(index)?;
        let mut game = Game::new(page.puzzle.clone(), Origin::Level, None);
        game.marks = Marks::from(page.board.clone());
        let lesson = LessonPage {
            level,
            index,
            page,
            passed: false,
        };
        Some(Self {
            lesson: Some(lesson),
            ..Self::new(game)
        })
    }
}
