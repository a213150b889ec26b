//! The Notes brush by keyboard, and the fences that a hint can leave.

use super::{Cue, Help, HintStage, Session};
use crate::engine::{Direction, Pos};
use crate::play::board::annotations::Annotation;
use crate::play::input::stroke::NoteTool;

impl Session {
    /// A game that has notes needs the brush to erase them, whatever the setting.
    pub fn offers_notes(&self) -> bool {
        self.tools.has_notes || self.tools.note.is_some() || !self.game.marks.notes.is_empty()
    }

    /// The hint's fences that are not yet notes. A what-if's may rest on its supposition.
    pub fn fences_on_offer(&self) -> Vec<Annotation> {
        let has_tool = self.has_tools() && NoteTool::of(self.genre()).contains(&NoteTool::Fence);
        let fences = match &self.help {
            Help::Step(step, HintStage::Why | HintStage::Move) if step.what_if.is_empty() => {
                &step.evidence.fences[..]
            }
            _ => &[],
        };
        let notes = fences.iter().map(|&edge| Annotation::Fence(edge));
        Vec::from_iter(notes.filter(|note| has_tool && !self.game.marks.notes.contains(note)))
    }

    pub(super) fn keep_fences(&mut self) -> Option<Cue> {
        let mut marks = self.game.marks.clone();
        marks.notes.extend(self.fences_on_offer());
        let help = self.help.clone();
        let cue = self.play(marks, None);
        self.help = help;
        cue
    }

    /// With no tool named, it takes the next after the one in hand.
    pub(super) fn take_note_tool(&mut self, tool: Option<NoteTool>) {
        let all = NoteTool::of(self.genre());
        let held = all.iter().position(|&it| Some(it) == self.tools.note);
        let next = all[held.map_or(0, |index| (index + 1) % all.len())];
        if self.offers_notes() {
            (self.tools.note, self.tools.inspecting) = (tool.or(Some(next)), false);
        }
    }

    pub(super) fn note_by_key(&mut self, cell: Pos, side: Option<Direction>) -> Option<Cue> {
        let (puzzle, mut marks) = (&self.game.puzzle, self.game.marks.clone());
        let note = self.tools.note?.at(cell, side, puzzle.size());
        marks.toggle_notes(&[note.filter(|note| !note.hides_a_number(puzzle))?]);
        self.play(marks, Some(cell))
    }
}
