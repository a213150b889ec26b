//! Home's large button: the game in progress, or else the next level of the journey played last.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::engine::Genre;
use crate::game::{Action, Library, Overview, Start};
use crate::play::content::levels::chapter_of;
use crate::play::progress::sources::Role;
use crate::text::{calendar, say};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::MARGIN;
use crate::ui::widgets::{Label, card_button, label, text};
use crate::ui::words;

pub const HEIGHT: f32 = 72.0;

pub struct CarryOn {
    title: Label,
    note: String,
    start: Start,
}

impl CarryOn {
    pub fn of(overview: &Overview, library: &Library) -> Option<Self> {
        let unfinished = overview.unfinished.as_ref();
        let unfinished = unfinished.and_then(|puzzle| library.game(puzzle));
        let mut genres = Genre::ALL;
        genres.sort_by_key(|&genre| genre != overview.journey_genre);
        let journeys = genres.map(|genre| &overview.genre(genre).journey);
        let begun = journeys.iter().any(|journey| journey.solved() > 0);
        let next = journeys
            .into_iter()
            .filter(|journey| !begun || journey.solved() > 0)
            .find_map(|journey| journey.next());
        let (title, note, start) = match (unfinished, next) {
            (Some(game), _) => {
                let (name, kind) = words::title_and_kind(game);
                let show_clock = library.settings().show_clock;
                let clock = show_clock.then(|| calendar::clock(game.elapsed));
                let note = words::joined(&[name, clock.unwrap_or(kind)]);
                let start = match game.role() {
                    Role::Level(level) => Start::Level(level),
                    _ => Start::Resume(game.puzzle.clone()),
                };
                (label!("home-continue"), note, start)
            }
            (None, Some(level)) if begun => {
                let note = words::joined(&[words::level_title(level), chapter_of(level).title()]);
                (label!("home-next-level"), note, Start::Level(level.id))
            }
            (None, Some(level)) => {
                let note = say!("home-start-note", genre = level.id.genre);
                (label!("home-start"), note, Start::Level(level.id))
            }
            (None, None) => return None,
        };
        Some(Self { title, note, start })
    }

    pub fn show(&self, ui: &mut Ui, canvas: &mut Canvas) {
        let palette = palette(ui);
        let (rect, control) = card_button(ui, self.title.clone(), HEIGHT, palette.accent);
        let (centre, ink) = (rect.left_center() + vec2(34.0, 0.0), palette.on_accent);
        text::icon(ui, centre, icons::PLAY, 27.0, ink);
        let (above, below) = rect
            .with_min_x(rect.left() + 64.0)
            .with_max_x(rect.right() - MARGIN)
            .split_top_bottom_at_fraction(0.5);
        text::HEADING.line(ui, above, Align2::LEFT_BOTTOM, &control.name, ink);
        let below = below.with_min_y(below.top() + 3.0);
        text::CAPTION.line(ui, below, Align2::LEFT_TOP, &self.note, ink);
        canvas.send_if(control.clicked(), Action::Start(self.start.clone()));
    }
}
