//! What the player is told of broken rules, and what they can do about one.

use super::mode::Mode;
use super::{Cue, Help, Misstep, Session, Source};
use crate::engine::puzzle::Count;
use crate::engine::{Clue, Pos};
use crate::play::board::marks::Change;
use crate::play::progress::game::Game;
use crate::play::progress::settings::Checking;

impl Session {
    pub fn was_checked(&self) -> bool {
        self.checked
    }

    /// The missteps that the player has chosen to be told of, oldest first.
    pub fn told_missteps(&self, checking: Checking) -> &[Misstep] {
        let told = match &self.mode {
            Mode::Lesson(lesson) => !lesson.is_half_way(&self.position.board),
            Mode::Puzzle { .. } | Mode::Visit => checking == Checking::Live || self.checked,
            Mode::Drill(_) | Mode::Review(_) => false,
        };
        // A hint's wrong marks have the same colour, and must not be confused with these.
        let upstaged = matches!(self.help, Help::Mistakes { revealed: true, .. });
        let mended_by_stroke = self.position.faults.is_empty();
        if told && !upstaged && !mended_by_stroke {
            &self.missteps
        } else {
            &[]
        }
    }

    /// The clue at `at`, and what it counts.
    pub fn counted(&self, at: Pos) -> Option<(Clue, Count)> {
        let clue = self.game.puzzle.clue(at)?;
        Some((clue, self.genre().count(&self.position.board, at)))
    }

    pub fn shows_evidence(&self) -> bool {
        self.shows_evidence
    }

    pub fn is_full_but_wrong(&self) -> bool {
        self.is_settled() && self.position.board.is_full() && !self.position.faults.is_empty()
    }

    pub(super) fn toggle_evidence(&mut self) {
        self.shows_evidence ^= true;
        if let Some(newest) = self.missteps.last() {
            let cells = newest.marks.iter().filter_map(Change::cell);
            self.camera.look_at(cells.chain(newest.fault.clue()));
        }
    }

    pub(super) fn take_back(&mut self, index: usize) -> Option<Cue> {
        let misstep = self.missteps.get(index)?;
        let changed = if misstep.source == Source::LastMove {
            self.edit(Game::undo)
        } else {
            let mut marks = self.game.marks.clone();
            (misstep.marks.iter()).for_each(|mark| marks.apply(mark.reversed()));
            self.edit(|game| game.play(marks))
        };
        changed.then_some(Cue::Undone)
    }
}
