//! What each stage of a hint is called, and what it says.

use crate::engine::Genre;
use crate::engine::deducer::{Step, Technique};
use crate::play::session::HintStage;
use crate::text::{hints, say};

/// A step within a what-if goes by its own technique.
pub fn technique(step: &Step, stage: HintStage) -> Technique {
    let within = match stage {
        HintStage::WhatIf(index) | HintStage::FrameCase(index, _) => step.what_if[index].technique,
        _ => None,
    };
    within.unwrap_or(step.technique)
}

pub fn text(genre: Genre, step: &Step, stage: HintStage) -> String {
    let look = || hints::technique_look(genre, step.technique);
    match stage {
        HintStage::Where if step.what_if.is_empty() => look(),
        HintStage::Where => say!("hint-where-to-suppose", look = look()),
        HintStage::Why => hints::reason(genre, step),
        HintStage::Case(index) => hints::case(genre, step, &step.cases[index]),
        HintStage::WhatIf(index) => hints::frame(genre, &step.what_if[index]),
        HintStage::FrameCase(index, case) => {
            hints::case(genre, step, &step.what_if[index].cases[case])
        }
        HintStage::Move => hints::step(genre, step),
    }
}

pub fn move_in_short(genre: Genre, step: &Step) -> String {
    let reason = hints::technique_summary(genre, step.technique);
    let conclusion = hints::conclusion(genre, &step.marks);
    say!("why-and-so", reason, conclusion)
}

pub fn badge(step: &Step, stage: HintStage) -> String {
    let of_three = |number: usize| say!("board-page-of", number, count = 3);
    // As in the reason, the supposition and the contradiction are not counted as steps.
    let steps = step.what_if.len().saturating_sub(2);
    let case_of = |index: usize, count: usize| say!("hint-case-of", number = index + 1, count);
    match stage {
        HintStage::Where => of_three(1),
        HintStage::Why => of_three(2),
        HintStage::Case(index) => case_of(index, step.cases.len()),
        HintStage::FrameCase(index, case) => case_of(case, step.what_if[index].cases.len()),
        HintStage::WhatIf(0) => say!("hint-first-frame"),
        HintStage::WhatIf(index) if index > steps => say!("hint-last-frame"),
        HintStage::WhatIf(number) => say!("hint-frame-of", number, count = steps),
        HintStage::Move => of_three(3),
    }
}
