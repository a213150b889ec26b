//! A page of a lesson, played on the same board as a puzzle.

use super::Cue;
use crate::engine::{Board, Mark, Pos};
use crate::play::board::marks::Marks;
use crate::play::content::lessons::Page;
use crate::play::progress::teaching::{Lesson, RULES};

#[derive(Clone, Copy, Debug)]
pub struct LessonPage {
    pub place: Lesson,
    pub page: &'static Page,
    pub passed: bool,
}

impl LessonPage {
    /// The first lesson teaches the rules, to someone who may never have tapped a cell.
    pub fn teaches_rules(&self) -> bool {
        self.place.chapter == RULES
    }

    /// The rules are taught with the sight meter on the page's number. A number on a corner has
    /// its cells outlined already.
    pub fn metered(&self) -> Option<Pos> {
        let lit = self.page.evidence.clues.first().copied();
        lit.filter(|&at| self.teaches_rules() && self.page.puzzle.is_given(at))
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

    /// Only the cells and notes that the page asks about can change.
    pub(super) fn confine(&self, marks: &Marks) -> Marks {
        let mut board = self.page.board.clone();
        for &(cell, _) in &self.page.goal {
            board[cell] = marks.board[cell];
        }
        Marks {
            notes: &marks.notes & &self.page.notes,
            ..Marks::from(board)
        }
    }

    pub(super) fn judge(&mut self, marks: &Marks) -> Option<Cue> {
        let mut goals = self.page.goal.iter();
        let is_marked = goals.all(|&(cell, mark)| marks.board[cell] == mark);
        let passes = !self.passed && is_marked && marks.notes == self.page.notes;
        self.passed |= passes;
        passes.then_some(Cue::Praise)
    }
}
