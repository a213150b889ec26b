//! The panel for each stage of a hint.

use bevy_egui::egui::Ui;

use crate::engine::Genre;
use crate::engine::deducer::{Step, Technique};
use crate::game::{Action, Screen};
use crate::play::session::Command::{self, Hint, HintBack, SkipWhatIf};
use crate::play::session::HintStage;
use crate::text::hints;
use crate::ui::screens::stage_words;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Label, Panel, label};

pub fn plain(ui: &Ui, title: String, text: String) -> Panel<Action> {
    Panel::new(icons::LIGHTBULB, palette(ui).hint_ink, title, text)
}

pub fn quiet(label: Label, command: Command) -> (Button, Action) {
    (Button::quiet(label), Action::Play(command))
}

pub fn gold(ui: &Ui, label: Label, command: Command) -> (Button, Action) {
    let button = Button::filled(label, palette(ui).hint, palette(ui).on_hint);
    (button, Action::Play(command))
}

/// The name of the way to a technique's page.
fn about(technique: Technique) -> Label {
    label!("coach-about", technique = hints::technique_name(technique))
}

/// `close` leaves it early, and `ending` is the buttons of the last stage.
pub fn of_stage(
    ui: &Ui,
    genre: Genre,
    step: &Step,
    stage: HintStage,
    close: (Button, Action),
    ending: Vec<(Button, Action)>,
) -> Panel<Action> {
    let text = |stage| stage_words::text(genre, step, stage);
    let technique = stage_words::technique(step, stage);
    let has_page = genre.techniques().all().contains(&technique);
    let page = Action::Go(Screen::Technique(genre, technique));
    Panel {
        badge: stage_words::badge(step, stage),
        link: has_page.then(|| (about(technique), page)),
        other_texts: HintStage::all(step).map(text).collect(),
        short_text: (stage == HintStage::Move).then(|| stage_words::move_in_short(genre, step)),
        buttons: buttons(ui, step, stage, close).unwrap_or(ending),
        previous: stage.previous(step).map(|_| Action::Play(HintBack)),
        ..plain(ui, hints::technique_name(technique), text(stage))
    }
}

/// `None` at the last stage.
fn buttons(
    ui: &Ui,
    step: &Step,
    stage: HintStage,
    close: (Button, Action),
) -> Option<Vec<(Button, Action)>> {
    let onward = match stage.next(step)? {
        HintStage::Where | HintStage::Why => label!("hint-tell-why"),
        HintStage::Case(0) | HintStage::FrameCase(_, 0) => label!("hint-show-cases"),
        HintStage::Case(_) | HintStage::FrameCase(..) => label!("hint-next-case"),
        HintStage::WhatIf(0) => label!("hint-step-through"),
        HintStage::WhatIf(_) => label!("hint-next-frame"),
        HintStage::Move => label!("hint-show-move"),
    };
    let skip = (stage.end_of_what_if(step)).map(|_| quiet(label!("hint-skip"), SkipWhatIf));
    // A phone has room for three, and the arrow back is one.
    let has_room = skip.is_none() || stage.previous(step).is_none();
    let close = has_room.then_some(close);
    let buttons = [close, skip, Some(gold(ui, onward, Hint))];
    Some(buttons.into_iter().flatten().collect())
}
