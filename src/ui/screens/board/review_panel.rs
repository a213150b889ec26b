//! What a review says of one position. It knows what was on offer there, not what was thought.

use bevy_egui::egui::{Color32, Ui};

use super::hint_panel::{self, gold, quiet};
use crate::engine::deducer::Technique;
use crate::engine::hints::Hint;
use crate::game::Action;
use crate::play::progress::replay::Manner;
use crate::play::progress::review::{Moment, Turn};
use crate::play::session::{Command, Help, Playback, Session};
use crate::text::calendar::clock;
use crate::text::{hints, say};
use crate::ui::genres::accent;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Panel, label};

pub fn of(ui: &Ui, session: &Session, playback: &Playback) -> Panel<Action> {
    let (genre, accent) = (session.genre(), accent(ui, session.genre()));
    if let Help::Step(step, stage) = session.help() {
        let close = quiet(label!("hint-see-it"), Command::CloseHint);
        let back = gold(ui, label!("review-back"), Command::CloseHint);
        return hint_panel::of_stage(ui, genre, step, *stage, close, vec![back]);
    }
    let (review, longest) = (&playback.review, say!("review-after-wrong-marks"));
    let Some(turn) = playback.turn() else {
        let count =
            |wanted: fn(&Turn) -> bool| review.turns().iter().filter(|it| wanted(it)).count();
        let (moves, slips) = (review.turns().len(), count(|it| !it.slips.is_empty()));
        let text = match review.is_whole() {
            true => say!("review-totals", moves, slips),
            false => say!("review-partial"),
        };
        let title = say!("win-solved-in", time = clock(session.game().elapsed));
        return Panel {
            other_texts: vec![longest],
            buttons: vec![(Button::quiet(label!("board-done")), Action::Leave)],
            ..Panel::new(icons::FLAG_CHECKERED, accent, title, text)
        };
    };
    let way_on = match &playback.way_on {
        Some(Hint::Step(step)) if step.technique != Technique::SEARCH => Some(step.technique),
        _ => None,
    };
    let text = match (&playback.way_on, way_on) {
        (_, Some(it)) => say!("review-way-on", technique = hints::technique_name(it)),
        (None, _) => say!("status-searching"),
        (Some(Hint::Mistakes(_)), _) => longest.clone(),
        (Some(_), _) => say!("review-no-way-on"),
    };
    let buttons = way_on.map(|technique| {
        let practise = Button::primary(ui, label!("review-practise"), accent);
        vec![
            quiet(label!("review-why"), Command::Hint),
            (practise, Action::Practise(genre, technique)),
        ]
    });
    let (icon, tint) = sign(ui, turn.moment()).unwrap_or((icons::CLOCK_COUNTER_CLOCKWISE, accent));
    Panel {
        badge: clock(turn.pause),
        other_texts: vec![longest],
        buttons: buttons.unwrap_or_default(),
        ..Panel::new(icon, tint, title(turn, playback.index + 1), text)
    }
}

/// The icon of a moment, and its colour.
pub fn sign(ui: &Ui, moment: Option<Moment>) -> Option<(&'static str, Color32)> {
    Some(match moment? {
        Moment::Slip => (icons::X, palette(ui).error),
        Moment::Hint => (icons::LIGHTBULB, palette(ui).hint_ink),
        Moment::LongPause => (icons::TIMER, palette(ui).accent),
    })
}

fn title(turn: &Turn, number: usize) -> String {
    match (turn.moment(), turn.manner) {
        (_, Manner::Unrecorded) => say!("review-unrecorded"),
        (Some(Moment::Slip), _) => say!("review-slip"),
        (Some(Moment::Hint), _) => say!("review-hint"),
        (Some(Moment::LongPause), _) => say!("review-pause"),
        (None, Manner::InTrial) => say!("review-trial-move", number),
        (None, Manner::Sure) => say!("review-move", number),
    }
}
