//! What a hint, a lesson or a win has to say.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::Ui;
use chrono::Local;

use super::hint_panel::{self, gold, quiet};
use super::lesson_panel::Teaching;
use crate::game::{Action, Overview, Safekeeping, Screen};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::session::Command::{CloseHint, Hint, Rewind, ShowKeyStep};
use crate::play::session::{Help, NoHint, Session};
use crate::text::{calendar, hints, say};
use crate::ui::genres::accent;
use crate::ui::screens::safekeeping::warning;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Panel, label};
use crate::ui::words;

/// What the panels need to know besides the session.
#[derive(SystemParam)]
pub struct Panels<'w> {
    overview: Option<Res<'w, Overview>>,
    safekeeping: Res<'w, Safekeeping>,
    teaching: Teaching<'w>,
}

impl Panels<'_> {
    pub fn of(&self, ui: &Ui, session: &Session) -> Option<Panel<Action>> {
        let teaching = self.teaching.panel(ui, session);
        teaching.or_else(|| panel(ui, session, self.overview.as_deref(), &self.safekeeping))
    }
}

fn panel(
    ui: &Ui,
    session: &Session,
    overview: Option<&Overview>,
    safekeeping: &Safekeeping,
) -> Option<Panel<Action>> {
    let (palette, genre) = (palette(ui), session.genre());
    let hint = |title, text| hint_panel::plain(ui, title, text);
    Some(match session.help() {
        Help::None | Help::Searching if session.game().solved => Panel {
            aside: (safekeeping.warns_on_this_win)
                .then(|| (warning(), Action::Go(Screen::Safekeeping))),
            ..win_panel(ui, session, overview)
        },
        Help::None | Help::Searching => return None,
        Help::Unavailable(reason) => {
            let text = match reason {
                NoHint::NoAnswer => say!("hint-none-no-answer"),
                NoHint::Finished => say!("hint-none-finished"),
                NoHint::NothingForced => say!("hint-none-nothing-forced"),
                NoHint::GaveUp => say!("hint-none-gave-up"),
            };
            Panel {
                buttons: vec![quiet(label!("hint-close"), CloseHint)],
                ..hint(say!("hint-none-title"), text)
            }
        }
        Help::KeyStep(_, step) => Panel {
            badge: say!("win-key-step"),
            buttons: vec![quiet(label!("win-close-key-step"), CloseHint)],
            ..hint(
                hints::technique_name(step.technique),
                hints::step(genre, step),
            )
        },
        Help::Step(step, stage) => hint_panel::of_stage(ui, genre, step, *stage),
        Help::Mistakes {
            cells,
            lines,
            revealed,
        } => {
            let (text, look) = if *revealed {
                let fix = quiet(label!("mistakes-fix"), CloseHint);
                (say!("mistakes-shown"), fix)
            } else {
                let text = say!("mistakes-found", count = cells.len() + lines.len());
                (text, quiet(label!("mistakes-show"), Hint))
            };
            Panel {
                buttons: vec![look, gold(ui, label!("mistakes-rewind"), Rewind)],
                ..Panel::new(icons::WARNING, palette.error, say!("mistakes-title"), text)
            }
        }
    })
}

/// A replay is set beside the first solve, which is the one that counts.
fn figures(game: &Game) -> String {
    let start = |head_start| if head_start { "file" } else { "clean" };
    let time = calendar::clock(game.elapsed);
    let (hints, from) = (game.hints, start(game.head_start));
    let Some(first) = game.earlier_win() else {
        return say!("win-time", time, hints, from);
    };
    let best = game.record.as_ref().and_then(|record| record.best);
    let best = best.filter(|&best| best < game.elapsed && best != first.time);
    let replay = match best.map(calendar::clock) {
        Some(best) => say!("win-replay-and-best", time, hints, from, best),
        None => say!("win-replay", time, hints, from),
    };
    let time = calendar::clock(first.time);
    let (hints, from) = (first.hints, start(first.head_start));
    [replay, say!("win-first-solve", time, hints, from)].join("\n")
}

fn win_panel(ui: &Ui, session: &Session, overview: Option<&Overview>) -> Panel<Action> {
    let (game, accent) = (session.game(), accent(ui, session.genre()));
    let mut lines = vec![figures(game)];
    let mut buttons = Vec::new();
    if let Some((_, step)) = session.key_step() {
        let technique = hints::technique_name(step.technique);
        lines.push(say!("win-key-deduction", technique));
        buttons.push(quiet(label!("win-show-key-step"), ShowKeyStep));
    }
    let next = match game.role() {
        Role::Level(_) => label!("win-next-level"),
        Role::FreePlay(_) => label!("win-next-puzzle"),
        Role::Daily(_) | Role::Opened => label!("board-done"),
    };
    buttons.push((Button::primary(ui, next, accent), Action::Next));
    let today = Local::now().date_naive();
    let streak = overview.map_or(0, |it| it.dailies.streak(today));
    Panel {
        badge: match game.sources.daily {
            Some(_) if streak > 0 => words::streak(streak),
            _ => String::new(),
        },
        buttons,
        ..Panel::new(icons::SPARKLE, accent, say!("win-title"), lines.join("\n"))
    }
}
