//! The first screen: carry on, or choose what to play.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use chrono::Local;

use super::safekeeping::warning;
use crate::engine::Genre;
use crate::game::{Action, Library, Overview, Safekeeping, Screen, Start};
use crate::play::progress::settings::StorageWarning;
use crate::play::progress::sources::Role;
use crate::play::progress::summary::GenreProgress;
use crate::text::{calendar, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, emblem, look};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP, MARGIN};
use crate::ui::widgets::{Label, card_button, icon_button, label, progress_bar, text};
use crate::ui::words;

const WIDTH: f32 = 800.0;
const CARD_WIDTH: f32 = 300.0;

pub fn show(
    mut canvas: Canvas,
    overview: Res<Overview>,
    library: Res<Library>,
    safekeeping: Res<Safekeeping>,
) -> Result {
    let mut ui = canvas.ui()?;
    let room = ui.max_rect();
    let is_wide = room.width() > 1.1 * room.height();
    let width = if is_wide { WIDTH } else { layout::COLUMN };
    layout::scrolling(&mut ui, width, |ui| {
        let two_abreast = ui.available_width() > 2.0 * CARD_WIDTH + GAP;
        // On a tall screen the page sits in the middle rather than hanging from the top.
        let natural = if two_abreast { 500.0 } else { 700.0 };
        ui.add_space(((room.height() - natural) * 0.42).max(0.0).round());
        title(ui, &mut canvas, overview.journey_genre);
        carry_on(ui, &mut canvas, &overview, &library);
        if safekeeping.is_at_risk() && library.settings().storage_warning != StorageWarning::Read {
            warn_of_erasure(ui, &mut canvas, &overview);
        }
        layout::grid(ui, Genre::ALL.len(), CARD_WIDTH, |ui, index| {
            let genre = Genre::ALL[index];
            let pressed = genre_card(ui, genre, overview.genre(genre));
            canvas.send_if(pressed, Action::Go(Screen::Journey(genre)));
        });
        let narrow = ui.available_width() * 0.4;
        let least_width = if two_abreast { 130.0 } else { narrow };
        tiles(ui, &mut canvas, &overview, least_width);
    });
    Ok(())
}

fn tiles(ui: &mut Ui, canvas: &mut Canvas, overview: &Overview, least_width: f32) {
    let today = Local::now().date_naive();
    let daily = match overview.dailies.streak(today) {
        days @ 1.. => words::streak(days),
        _ => say!("home-daily-note"),
    };
    let tiles = [
        (icons::CALENDAR_DOTS, Screen::Daily),
        (icons::INFINITY, Screen::FreePlay),
        (icons::LINK, Screen::Opened),
        (icons::BOOK_OPEN, Screen::Notes),
    ];
    let words = [
        (label!("daily-title"), daily),
        (label!("free-play-title"), say!("home-free-play-note")),
        (label!("opened-title"), say!("home-opened-note")),
        (label!("home-notes"), say!("home-notes-note")),
    ];
    layout::grid(ui, tiles.len(), least_width, |ui, index| {
        let ((icon, screen), (title, note)) = (tiles[index], &words[index]);
        canvas.send_if(tile(ui, icon, title.clone(), note), Action::Go(screen));
    });
}

fn title(ui: &mut Ui, canvas: &mut Canvas, genre: Genre) {
    let (rect, ink) = (layout::strip(ui, 76.0), palette(ui).ink);
    let room = rect.shrink2(vec2(6.0, 0.0));
    text::DISPLAY.line(ui, room, Align2::LEFT_CENTER, &say!("home-title"), ink);
    let (rules, statistics) = (label!("how-to-play-title"), label!("statistics-title"));
    let buttons = [
        (icons::QUESTION, rules, Screen::HowToPlay(genre)),
        (icons::CHART_BAR, statistics, Screen::Statistics),
        (icons::GEAR_SIX, label!("settings-title"), Screen::Settings),
    ];
    for ((icon, name, screen), from_right) in buttons.into_iter().zip([114.0, 68.0, 22.0]) {
        let centre = rect.right_center() - vec2(from_right, 0.0);
        let pressed = icon_button(ui, centre, icon, name, Some(ink));
        canvas.send_if(pressed, Action::Go(screen));
    }
}

/// The game in progress, or else the next level of the journey that was played last.
fn carry_on(ui: &mut Ui, canvas: &mut Canvas, overview: &Overview, library: &Library) {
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
            let note = words::level_title(level);
            (label!("home-next-level"), note, Start::Level(level.id))
        }
        (None, Some(level)) => {
            let note = say!("home-start-note", genre = level.id.genre);
            (label!("home-start"), note, Start::Level(level.id))
        }
        (None, None) => return,
    };
    let palette = palette(ui);
    let (rect, control) = card_button(ui, title, 76.0, palette.accent);
    let (centre, ink) = (rect.left_center() + vec2(36.0, 0.0), palette.on_accent);
    text::icon(ui, centre, icons::PLAY, 27.0, ink);
    let (above, below) = rect
        .with_min_x(rect.left() + 68.0)
        .with_max_x(rect.right() - MARGIN)
        .split_top_bottom_at_fraction(0.5);
    text::HEADING.line(ui, above, Align2::LEFT_BOTTOM, &control.name, ink);
    let below = below.translate(vec2(0.0, 4.0));
    text::CAPTION.line(ui, below, Align2::LEFT_TOP, &note, ink);
    canvas.send_if(control.clicked(), Action::Start(start));
}

/// Only once there is a win to lose.
fn warn_of_erasure(ui: &mut Ui, canvas: &mut Canvas, overview: &Overview) {
    let has_won = |genre| !overview.genre(genre).tallies.is_empty();
    if Genre::ALL.into_iter().any(has_won) {
        let warning = warning();
        let rect = layout::strip(ui, warning.height(ui, ui.available_width()) + GAP);
        ui.add_space(GAP);
        let pressed = warning.at(ui, rect, palette(ui).card);
        canvas.send_if(pressed, Action::Go(Screen::Safekeeping));
    }
}

fn genre_card(ui: &mut Ui, genre: Genre, progress: &GenreProgress) -> bool {
    const BAR_ROOM: f32 = 20.0;
    let palette = palette(ui);
    let side = (ui.available_width() * 0.28).clamp(76.0, 100.0).round();
    let width = ui.available_width() - side - 3.0 * MARGIN;
    let (solved, total) = (progress.journey.solved(), progress.journey.total());
    let name = text::TITLE.wrapped(ui, &genre.to_string(), palette.ink, width);
    let motto = |genre| text::CAPTION.wrapped(ui, &look(genre).motto(), palette.soft_ink, width);
    // Side by side, the cards are of one height.
    let heights = Genre::ALL.map(|genre| motto(genre).size().y);
    let tallest = heights.into_iter().fold(0.0, f32::max);
    let motto = motto(genre);
    let tally = say!("journey-tally", solved, total);
    let tally = text::CAPTION.wrapped(ui, &tally, palette.soft_ink, width);
    let height = name.size().y + motto.size().y + BAR_ROOM + tally.size().y;

    let card_height = side.max(height + tallest - motto.size().y) + 2.0 * MARGIN;
    let (rect, control) = card_button(ui, words::genre(genre), card_height, palette.card);
    let picture = emblem(ui, rect, side, genre, look(genre).emblem());
    let mut pen = picture.right_center() + vec2(MARGIN, -height / 2.0);
    for words in [name, motto] {
        text::paint(ui, pen, words.clone(), palette.ink);
        pen.y += words.size().y;
    }
    let bar = Rect::from_min_size(pen + vec2(0.0, 8.0), vec2(width, 6.0));
    let share = solved as f32 / total.max(1) as f32;
    progress_bar(ui, bar, &control.name, share, accent(ui, genre));
    text::paint(ui, pen + vec2(0.0, BAR_ROOM), tally, palette.ink);
    control.clicked()
}

fn tile(ui: &mut Ui, icon: &str, title: Label, note: &str) -> bool {
    let palette = palette(ui);
    let (title_height, note_height) = (text::LABEL.height(ui), text::CAPTION.height(ui));
    let (rect, control) = card_button(ui, title, 70.0 + title_height + note_height, palette.card);
    let inner = rect.shrink(MARGIN).with_max_x(rect.right() - 10.0);
    let centre = inner.min + Vec2::splat(13.0);
    text::icon(ui, centre, icon, 26.0, palette.accent);
    let above = inner.with_max_y(inner.bottom() - note_height);
    text::LABEL.line(ui, above, Align2::LEFT_BOTTOM, &control.name, palette.ink);
    text::CAPTION.line(ui, inner, Align2::LEFT_BOTTOM, note, palette.soft_ink);
    control.clicked()
}
