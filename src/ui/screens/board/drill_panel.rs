//! What a drill asks, and what it says of the answer.

use bevy_egui::egui::Ui;

use super::hint_panel::{self, gold, quiet};
use crate::game::{Action, Screen};
use crate::play::session::Command::{Check, Hint, NextDrill};
use crate::play::session::{Help, Round, Session, Standing};
use crate::text::{hints, say};
use crate::ui::genres::accent;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Label, Panel, label};

/// `has_puzzle` is whether there is one to go back to.
pub fn of(ui: &Ui, session: &Session, round: &Round, has_puzzle: bool) -> Panel<Action> {
    let (genre, technique, accent) = (
        session.genre(),
        round.technique,
        accent(ui, session.genre()),
    );
    let primary = |label: Label, action| (Button::primary(ui, label, accent), action);
    let next = || primary(label!("drill-next"), Action::Play(NextDrill));
    let (icon, tint, title) = match &round.standing {
        Standing::Over => return summary(ui, session, round, has_puzzle),
        Standing::Found => (icons::CHECK_CIRCLE, accent, say!("drill-found")),
        Standing::Missed(wrong) if wrong.is_empty() => {
            (icons::LIGHTBULB, palette(ui).hint_ink, say!("drill-shown"))
        }
        Standing::Missed(_) => (icons::WARNING, palette(ui).error, say!("drill-missed")),
        _ => (icons::TARGET, accent, say!("drill-title")),
    };
    if let Help::Step(step, stage) = session.help() {
        let (skip, ending) = (quiet(label!("drill-skip"), NextDrill), vec![next()]);
        let panel = hint_panel::of_stage(ui, genre, step, *stage, skip, ending);
        return Panel {
            icon,
            tint,
            title,
            badge: count(round),
            link: None,
            ..panel
        };
    }
    let task = say!("drill-task", look = hints::technique_look(genre, technique));
    let otherwise = say!(
        "drill-right-otherwise",
        technique = hints::technique_name(technique)
    );
    let text = match round.standing {
        Standing::Asked => task.clone(),
        Standing::Unmarked => say!("drill-unmarked", genre),
        Standing::RightOtherwise => otherwise.clone(),
        _ => hints::technique_summary(genre, technique),
    };
    Panel {
        badge: count(round),
        other_texts: vec![task, otherwise],
        buttons: match round.is_asking() {
            true => vec![
                quiet(label!("drill-give-up"), Hint),
                primary(label!("drill-check"), Action::Play(Check)),
            ],
            false => vec![gold(ui, label!("review-why"), Hint), next()],
        },
        ..Panel::new(icon, tint, title, text)
    }
}

fn count(round: &Round) -> String {
    say!(
        "board-page-of",
        number = round.index + 1,
        count = Round::LENGTH
    )
}

fn summary(ui: &Ui, session: &Session, round: &Round, has_puzzle: bool) -> Panel<Action> {
    let (genre, found, count) = (session.genre(), round.found, Round::LENGTH);
    let (accent, missed) = (accent(ui, genre), count - found);
    let again = Button::quiet(label!("drill-again"));
    let (leave, action) = match has_puzzle {
        true => (label!("prompt-back-to-puzzle"), Action::Go(Screen::Board)),
        false => (label!("board-done"), Action::Leave),
    };
    let (title, text) = (
        say!("drill-score", found, count),
        say!("drill-verdict", missed),
    );
    Panel {
        buttons: vec![
            (again, Action::Practise(genre, round.technique)),
            (Button::primary(ui, leave, accent), action),
        ],
        ..Panel::new(icons::TARGET, accent, title, text)
    }
}
