//! Errors on the live board: the moves that made them and, if asked for, all the evidence.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Query;

use crate::engine::Pos;
use crate::game::board::errors::ErrorHighlight;
use crate::game::motion::Tween;
use crate::play::session::Session;
use crate::play::session::position::Fault;
use crate::ui::painter::BoardPainter;

const PULSES: f32 = 3.0;

#[derive(SystemParam)]
pub struct Errors<'w, 's> {
    highlights: Query<'w, 's, (&'static ErrorHighlight, &'static Tween)>,
}

impl Errors<'_, '_> {
    /// The newest, which has the message.
    pub fn told(&self) -> Option<&ErrorHighlight> {
        let highlights = self.highlights.iter().map(|(highlight, _)| highlight);
        highlights.max_by_key(|highlight| highlight.index)
    }

    /// Whether the number at `at` shows as broken.
    pub fn marks_number(&self, session: &Session, at: Pos) -> bool {
        let is_its = |fault: &Fault| fault.clue() == Some(at);
        self.told().is_some_and(|told| {
            is_its(&told.misstep.fault)
                || session.shows_evidence() && session.position().faults.iter().any(is_its)
        })
    }

    pub fn paint(&self, painter: &BoardPainter, session: &Session) {
        let Some(told) = self.told() else {
            return;
        };
        let fault = &told.misstep.fault;
        if session.shows_evidence() {
            evidence(painter, &session.position().faults, fault);
        } else {
            painter.harm(fault);
        }
        for (ErrorHighlight { misstep, .. }, tween) in &self.highlights {
            let swell = (tween.share() * PULSES * PI).sin().powi(2);
            painter.culprits(&misstep.marks, 1.0 + 0.6 * swell);
        }
        painter.alarm(&told.misstep.marks);
    }
}

/// Faults drawn over each other are a tangle, so the `told` one hides those that it overlaps, and
/// the outlines of other numbers. Every broken number still shows as a diamond.
fn evidence(painter: &BoardPainter, faults: &[Fault], told: &Fault) {
    let stands_clear = |fault: &&Fault| fault.clue().is_none() && !fault.overlaps(told);
    for fault in faults.iter().filter(stands_clear).chain([told]) {
        painter.fault(fault, 1.0);
    }
}
