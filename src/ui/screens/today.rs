//! A day's three boards and the streak, as Home and the daily screen show them.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use chrono::NaiveDate;

use crate::engine::Puzzle;
use crate::engine::grid::ClueSite;
use crate::game::{Action, Library, Overview, Start};
use crate::play::board::corral;
use crate::play::content::daily::{Daily, Series};
use crate::play::progress::dailies::daily_for;
use crate::play::progress::game::Game;
use crate::text::{calendar, names, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::{look, scene_thumbnail};
use crate::ui::painter::BoardPainter;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, CARD_RADIUS};
use crate::ui::widgets::{Control, Label, text};
use crate::ui::words;

const GAP: f32 = 10.0;
const PADDING: f32 = 11.0;
const PICTURE_RADIUS: f32 = 10.0;
const LARGEST_PICTURE: f32 = 150.0;

pub struct Boards<'a> {
    pub date: NaiveDate,
    pub overview: &'a Overview,
    pub library: &'a Library,
}

impl Boards<'_> {
    pub fn height(ui: &Ui, width: f32) -> f32 {
        let picture = (width + GAP) / Series::ALL.len() as f32 - GAP - 2.0 * PADDING;
        let words = text::LABEL.height(ui) + text::CAPTION.height(ui);
        (picture.min(LARGEST_PICTURE) + words + 2.0 * PADDING + 4.0).round()
    }

    pub fn show(&self, ui: &mut Ui, canvas: &mut Canvas) {
        let row = layout::strip(ui, Self::height(ui, ui.available_width()));
        let slots = layout::columns(row, Series::ALL.len(), GAP);
        for (series, rect) in Series::ALL.into_iter().zip(slots) {
            if let Some(daily) = self.daily(series) {
                let pressed = self.card(ui, rect, series, &daily);
                canvas.send_if(pressed, Action::Start(Start::Daily(series, self.date)));
            }
        }
    }

    pub fn daily(&self, series: Series) -> Option<Daily> {
        daily_for(series, self.date, |puzzle| self.library.game(puzzle))
    }

    fn card(&self, ui: &Ui, rect: Rect, series: Series, daily: &Daily) -> bool {
        let (palette, dailies) = (palette(ui), &self.overview.dailies);
        let (genre, game) = (daily.puzzle.genre(), self.library.game(&daily.puzzle));
        let is_won = dailies.won(series).contains(&self.date);
        let (code, title, kind) = match series {
            Series::Quick => ("quick", say!("daily-quick"), genre.to_string()),
            Series::Full(_) => (genre.id(), genre.to_string(), names::tier(daily.tier)),
        };
        let record = game.and_then(|game| game.record.as_ref());
        let time = record.filter(|_| self.library.settings().show_clock);
        let note = match time {
            Some(record) if is_won => {
                say!("daily-solved-in", time = calendar::clock(record.first.time))
            }
            None if is_won => say!("daily-solved"),
            _ if dailies.under_way(series).contains(&self.date) => say!("daily-under-way"),
            _ => kind,
        };
        let theme = daily.theme.map(names::theme).unwrap_or_default();
        let name = say!(
            "daily-board",
            title = &title,
            note = words::joined(&[&note, &theme])
        );
        let control = Control::new(ui, rect, Label::coded(format!("daily-{code}"), name), true);
        control.paint(ui, rect, CARD_RADIUS - 2.0, palette.card);

        let inner = rect
            .shrink(PADDING)
            .with_max_y(rect.bottom() - PADDING + 2.0);
        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - text::CAPTION.height(ui));
        let picture = above.with_max_y(above.bottom() - text::LABEL.height(ui) - 6.0);
        match game {
            Some(game) if game.solved => {
                scene_thumbnail(
                    ui,
                    picture,
                    PICTURE_RADIUS,
                    genre,
                    &corral::read(&game.marks).board,
                );
            }
            _ => preview(ui, picture, &daily.puzzle, game),
        }
        let title = text::LABEL.line(ui, above, Align2::LEFT_BOTTOM, &title, palette.ink);
        let below = below.with_max_x(rect.right() - 7.0);
        text::CAPTION.line(ui, below, Align2::LEFT_CENTER, &note, palette.soft_ink);
        let sign = is_won
            .then_some(icons::CHECK_CIRCLE)
            .or(daily.theme.map(|_| icons::SPARKLE));
        if let Some(sign) = sign.filter(|_| title.right() + 22.0 < rect.right()) {
            let centre = title.right_center() + Vec2::X * 11.0;
            text::icon(ui, centre, sign, 16.0, palette.terrain(genre).accent);
        }
        control.clicked()
    }
}

/// The marks so far, and a dot for each number, so that it gives nothing to work on off the clock.
fn preview(ui: &Ui, rect: Rect, puzzle: &Puzzle, game: Option<&Game>) {
    let board = game.map_or_else(|| puzzle.start(), |game| corral::read(&game.marks).board);
    ui.painter()
        .rect_filled(rect, PICTURE_RADIUS, palette(ui).page);
    let painter = BoardPainter::fitted(ui, rect.shrink(4.0), look(puzzle.genre()), puzzle.size());
    for cell in puzzle.size().positions() {
        let (tile, fill) = (
            painter.rect(cell).shrink(0.6),
            painter.terrain.fill(board[cell]),
        );
        ui.painter().rect_filled(tile, painter.cell * 0.18, fill);
    }
    let inks = [painter.terrain.number, painter.terrain.number_ground];
    let ink = inks[usize::from(puzzle.genre().clue_site() == ClueSite::Corner)];
    for (at, _) in puzzle.numbers() {
        ui.painter()
            .circle_filled(painter.clue_centre(at), painter.cell * 0.19, ink);
    }
}

/// Paints a flame and the streak, if there is one, at the right of `rect`. Gives the room left.
pub fn streak(ui: &Ui, rect: Rect, days: usize) -> Rect {
    if days == 0 {
        return rect;
    }
    let (ink, room) = (
        palette(ui).hint_ink,
        rect.with_min_x(rect.left() + rect.width() * 0.45),
    );
    let words = text::LABEL.line(ui, room, Align2::RIGHT_CENTER, &words::streak(days), ink);
    text::icon(
        ui,
        words.left_center() - vec2(13.0, 0.0),
        icons::FIRE,
        19.0,
        ink,
    );
    rect.with_max_x(words.left() - 26.0)
}
