//! What a lesson's page has to say, and the offer of the rules to a newcomer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, State};
use bevy_egui::egui::Ui;

use super::status::meter_reading;
use crate::engine::Mark;
use crate::game::{Action, LessonAction, Library, Route};
use crate::play::progress::game::Game;
use crate::play::progress::newcomer::needs_rules;
use crate::play::progress::teaching::RULES;
use crate::play::session::{LessonPage, Session};
use crate::text::{calendar, say};
use crate::ui::genres::accent;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Label, Panel, label};

#[derive(SystemParam)]
pub struct Teaching<'w> {
    library: Res<'w, Library>,
    route: Res<'w, State<Route>>,
}

impl Teaching<'_> {
    pub fn panel(&self, ui: &Ui, session: &Session) -> Option<Panel<Action>> {
        if let Some(lesson) = &session.lesson() {
            return Some(page(ui, session, lesson, self.onward(lesson)));
        }
        let is_due = !session.help().is_showing() && needs_rules(&self.library, session.game());
        is_due.then(|| offer(ui, session.game()))
    }

    /// Whether there is one to go back to, with no review of it in between.
    pub fn has_puzzle(&self) -> bool {
        self.route.puzzle().is_some() && !self.route.has_review()
    }

    fn onward(&self, lesson: &LessonPage) -> Label {
        let place = lesson.place;
        match place.level() {
            _ if place.next_page().is_some() => label!("prompt-next"),
            Some(level) if level.chapter == place.chapter => label!("prompt-play-level"),
            Some(_) => label!("board-carry-on"),
            None if self.has_puzzle() => label!("prompt-back-to-puzzle"),
            None => label!("board-done"),
        }
    }
}

fn offer(ui: &Ui, game: &Game) -> Panel<Action> {
    let genre = game.puzzle.genre();
    let accent = accent(ui, genre);
    let decline = Button::quiet(label!("newcomer-decline"));
    let accept = Button::primary(ui, label!("newcomer-accept"), accent);
    let title = say!("newcomer-title", genre);
    let text = match game.to_beat.map(calendar::clock) {
        Some(time) => say!("newcomer-text-with-time", time),
        None => say!("newcomer-text"),
    };
    Panel {
        buttons: vec![
            (decline, Action::Lesson(LessonAction::KnowRules(genre))),
            (accept, Action::Lesson(LessonAction::Take(genre, RULES))),
        ],
        ..Panel::new(icons::GRADUATION_CAP, accent, title, text)
    }
}

fn page(ui: &Ui, session: &Session, lesson: &LessonPage, onward: Label) -> Panel<Action> {
    let accent = accent(ui, session.genre());
    let (page, place) = (lesson.page, lesson.place);
    let panel = if lesson.passed {
        Panel {
            buttons: vec![(Button::primary(ui, onward, accent), Action::Next)],
            ..Panel::new(icons::CHECK_CIRCLE, accent, page.title(), page.praise())
        }
    } else {
        Panel {
            prompt: prompt(session, lesson),
            ..Panel::new(icons::GRADUATION_CAP, accent, page.title(), page.text())
        }
    };
    let (number, count) = (place.page + 1, place.pages());
    let back = Action::Lesson(LessonAction::PreviousPage);
    Panel {
        badge: say!("board-page-of", number, count),
        previous: place.previous_page().map(|_| back),
        ..panel
    }
}

fn prompt(session: &Session, lesson: &LessonPage) -> String {
    let genre = session.genre();
    let wrong = lesson.wrong_mark(&session.position().board);
    let taps = match wrong.filter(|_| session.is_settled()) {
        Some(Mark::Shaded) => say!("prompt-wrongly-shaded", genre),
        Some(_) => say!("prompt-wrongly-open", genre),
        None if !lesson.page.notes.is_empty() => say!("prompt-fences"),
        None => say!("prompt-taps", genre),
    };
    Vec::from_iter(meter_reading(session).into_iter().chain([taps])).join("\n")
}
