//! Techniques, and the reasons that they give.

use crate::engine::Genre;
use crate::engine::deducer::{Frame, Step, Technique};

pub fn technique_name(technique: Technique) -> String {
    technique.name().to_owned()
}

/// The idea in one line, for any board.
pub fn technique_summary(genre: Genre, technique: Technique) -> String {
    technique.summary(genre).to_owned()
}

pub fn step(_genre: Genre, step: &Step) -> String {
    step.text.clone()
}

pub fn frame(_genre: Genre, frame: &Frame) -> String {
    frame.text.clone()
}
