//! Which panel is up, and what a hint has to say.

use bevy_egui::egui::Ui;

use super::hint_panel::{self, gold, quiet};
use super::lesson_panel::Teaching;
use super::{drill_panel, picture, review_panel};
use crate::game::Action;
use crate::play::session::Command::{CloseHint, Hint, KeepFences, Rewind};
use crate::play::session::{Help, NoHint, Session};
use crate::text::say;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Panel, label, report};

pub fn of(ui: &Ui, session: &Session, teaching: &Teaching) -> Option<Panel<Action>> {
    let panel = choose(ui, session, teaching)?;
    let legend = report::is_on(ui).then(|| picture::legend(session));
    let legend = legend.unwrap_or_default();
    Some(Panel { legend, ..panel })
}

fn choose(ui: &Ui, session: &Session, teaching: &Teaching) -> Option<Panel<Action>> {
    if let Some(round) = session.round() {
        return Some(drill_panel::of(ui, session, round, teaching.has_puzzle()));
    }
    if let Some(playback) = session.playback() {
        return Some(review_panel::of(ui, session, playback));
    }
    (teaching.panel(ui, session)).or_else(|| help_panel(ui, session))
}

fn help_panel(ui: &Ui, session: &Session) -> Option<Panel<Action>> {
    let (palette, genre) = (palette(ui), session.genre());
    let hint = |title, text| hint_panel::plain(ui, title, text);
    Some(match session.help() {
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
        Help::Step(step, stage) => {
            let close = quiet(label!("hint-see-it"), CloseHint);
            let ending = vec![
                quiet(label!("hint-another"), Hint),
                gold(ui, label!("board-carry-on"), CloseHint),
            ];
            let mut panel = hint_panel::of_stage(ui, genre, step, *stage, close, ending);
            if !session.fences_on_offer().is_empty() {
                (panel.buttons).insert(0, quiet(label!("hint-keep-fences"), KeepFences));
            }
            panel
        }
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
