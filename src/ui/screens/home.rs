//! The first screen: carry on, or choose what to play.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use chrono::Local;

use crate::engine::{Board, Genre};
use crate::game::{Action, Library, Overview, Screen, Start};
use crate::play::progress::sources::Role;
use crate::play::progress::summary::GenreProgress;
use crate::text::{calendar, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::look;
use crate::ui::painter::BoardPainter;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, CARD_RADIUS, GAP, MARGIN};
use crate::ui::widgets::{Control, Label, icon_button, label, progress_bar, text};
use crate::ui::words;

const WIDTH: f32 = 800.0;

pub fn show(mut canvas: Canvas, overview: Res<Overview>, library: Res<Library>) -> Result {
    let mut ui = canvas.ui()?;
    let room = ui.max_rect();
    layout::scrolling(
        &mut ui,
        if room.width() > 1.1 * room.height() {
            WIDTH
        } else {
            layout::COLUMN
        },
        |ui| {
            // On a tall screen the page sits in the middle rather than hanging from the top.
            let natural = if ui.available_width() > 2.0 * 300.0 + GAP {
                500.0
            } else {
                700.0
            };
            ui.add_space(((room.height() - natural) * 0.42).max(0.0).round());
            title(ui, &mut canvas, overview.journey_genre);
            carry_on(ui, &mut canvas, &overview, &library);
            layout::grid(ui, Genre::ALL.len(), 300.0, |ui, index| {
                let genre = Genre::ALL[index];
                canvas.send_if(
                    genre_card(ui, genre, overview.genre(genre)),
                    Action::Go(Screen::Journey(genre)),
                );
            });
            let today = Local::now().date_naive();
            let daily = match Genre::ALL
                .map(|genre| overview.genre(genre).streak(today))
                .into_iter()
                .max()
            {
                Some(days @ 1..) => words::streak(days),
                _ => say!("home-daily-note"),
            };
            let tiles = [
                (
                    icons::CALENDAR_DOTS,
                    label!("daily-title"),
                    daily,
                    Screen::Daily,
                ),
                (
                    icons::INFINITY,
                    label!("free-play-title"),
                    say!("home-free-play-note"),
                    Screen::FreePlay,
                ),
                (
                    icons::LINK,
                    label!("opened-title"),
                    say!("home-opened-note"),
                    Screen::Opened,
                ),
                (
                    icons::BOOK_OPEN,
                    label!("home-notes"),
                    say!("home-notes-note"),
                    Screen::Notes,
                ),
            ];
            let least_width = if ui.available_width() > 2.0 * 300.0 + GAP {
                130.0
            } else {
                ui.available_width() * 0.4
            };
            layout::grid(ui, tiles.len(), least_width, |ui, index| {
                let (icon, title, note, screen) = tiles[index].clone();
                canvas.send_if(tile(ui, icon, title, &note), Action::Go(screen));
            });
        },
    );
    Ok(())
}

fn title(ui: &mut Ui, canvas: &mut Canvas, genre: Genre) {
    let (rect, ink) = (layout::strip(ui, 76.0), palette(ui).ink);
    text::DISPLAY.line(
        ui,
        rect.shrink2(vec2(6.0, 0.0)),
        Align2::LEFT_CENTER,
        &say!("home-title"),
        ink,
    );
    let buttons = [
        (
            icons::QUESTION,
            label!("how-to-play-title"),
            Screen::HowToPlay(genre),
        ),
        (
            icons::CHART_BAR,
            label!("statistics-title"),
            Screen::Statistics,
        ),
        (icons::GEAR_SIX, label!("settings-title"), Screen::Settings),
    ];
    for ((icon, name, screen), from_right) in buttons.into_iter().zip([114.0, 68.0, 22.0]) {
        let centre = rect.right_center() - vec2(from_right, 0.0);
        canvas.send_if(
            icon_button(ui, centre, icon, name, Some(ink)),
            Action::Go(screen),
        );
    }
}

/// The game in progress, or else the next level of the journey that was played last.
fn carry_on(ui: &mut Ui, canvas: &mut Canvas, overview: &Overview, library: &Library) {
    let unfinished = overview
        .unfinished
        .as_ref()
        .and_then(|puzzle| library.game(puzzle));
    let mut genres = Genre::ALL;
    genres.sort_by_key(|&genre| genre != overview.journey_genre);
    let journeys = genres.map(|genre| &overview.genre(genre).journey);
    let begun = journeys.iter().any(|journey| journey.solved() > 0);
    let next = journeys
        .into_iter()
        .filter(|journey| !begun || journey.solved() > 0)
        .filter_map(|journey| journey.next())
        .next();
    let (title, note, start) = match (unfinished, next) {
        (Some(game), _) => {
            let (name, kind) = words::title_and_kind(game);
            let detail = if library.settings().show_clock {
                calendar::clock(game.elapsed)
            } else {
                kind
            };
            (
                label!("home-continue"),
                words::joined(&[&name, &detail]),
                match game.role() {
                    Role::Level(level) => Start::Level(level),
                    _ => Start::Resume(game.puzzle.clone()),
                },
            )
        }
        (None, Some(level)) if begun => (
            label!("home-next-level"),
            words::level_title(level.id),
            Start::Level(level.id),
        ),
        (None, Some(level)) => (
            label!("home-start"),
            say!("home-start-note", genre = level.id.genre),
            Start::Level(level.id),
        ),
        (None, None) => return,
    };
    let palette = palette(ui);
    let (rect, control) = big_button(ui, title, 76.0, palette.accent);
    text::icon(
        ui,
        rect.left_center() + vec2(36.0, 0.0),
        icons::PLAY,
        27.0,
        palette.on_accent,
    );
    let (above, below) = rect
        .with_min_x(rect.left() + 68.0)
        .with_max_x(rect.right() - MARGIN)
        .split_top_bottom_at_fraction(0.5);
    let title = &control.name;
    text::HEADING.line(ui, above, Align2::LEFT_BOTTOM, title, palette.on_accent);
    text::CAPTION.line(
        ui,
        below.translate(vec2(0.0, 4.0)),
        Align2::LEFT_TOP,
        &note,
        palette.on_accent,
    );
    canvas.send_if(control.clicked(), Action::Start(start));
}

fn genre_card(ui: &mut Ui, genre: Genre, progress: &GenreProgress) -> bool {
    const BAR_ROOM: f32 = 20.0;
    let palette = palette(ui);
    let side = (ui.available_width() * 0.28).clamp(76.0, 100.0).round();
    let width = ui.available_width() - side - 3.0 * MARGIN;
    let (solved, total) = (progress.journey.solved(), progress.journey.stops().count());
    let name = text::TITLE.wrapped(ui, &genre.to_string(), palette.ink, width);
    let motto = |genre| text::CAPTION.wrapped(ui, &look(genre).motto(), palette.soft_ink, width);
    // Side by side, the cards are of one height.
    let tallest = Genre::ALL
        .map(|genre| motto(genre).size().y)
        .into_iter()
        .fold(0.0, f32::max);
    let motto = motto(genre);
    let tally = say!("journey-tally", solved, total);
    let tally = text::CAPTION.wrapped(ui, &tally, palette.soft_ink, width);
    let height = name.size().y + motto.size().y + BAR_ROOM + tally.size().y;

    let (rect, control) = big_button(
        ui,
        words::genre(genre),
        side.max(height + tallest - motto.size().y) + 2.0 * MARGIN,
        palette.card,
    );
    let picture =
        Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), rect.shrink(MARGIN));
    if let Ok(board) = look(genre).emblem().parse::<Board>() {
        BoardPainter::thumbnail(ui, picture, genre, &board);
    }
    let mut pen = picture.right_center() + vec2(MARGIN, -height / 2.0);
    for words in [name, motto] {
        text::paint(ui, pen, words.clone(), palette.ink);
        pen.y += words.size().y;
    }
    let bar = Rect::from_min_size(pen + vec2(0.0, 8.0), vec2(width, 6.0));
    progress_bar(
        ui,
        bar,
        solved as f32 / total.max(1) as f32,
        palette.terrain(genre).accent,
    );
    text::paint(ui, pen + vec2(0.0, BAR_ROOM), tally, palette.ink);
    control.clicked()
}

fn tile(ui: &mut Ui, icon: &str, title: Label, note: &str) -> bool {
    let palette = palette(ui);
    let (title_height, note_height) = (text::LABEL.height(ui), text::CAPTION.height(ui));
    let (rect, control) = big_button(ui, title, 70.0 + title_height + note_height, palette.card);
    let inner = rect.shrink(MARGIN).with_max_x(rect.right() - 10.0);
    text::icon(
        ui,
        inner.min + Vec2::splat(13.0),
        icon,
        26.0,
        palette.accent,
    );
    text::LABEL.line(
        ui,
        inner.with_max_y(inner.bottom() - note_height),
        Align2::LEFT_BOTTOM,
        &control.name,
        palette.ink,
    );
    text::CAPTION.line(ui, inner, Align2::LEFT_BOTTOM, note, palette.soft_ink);
    control.clicked()
}

fn big_button(ui: &mut Ui, name: Label, height: f32, fill: Color32) -> (Rect, Control) {
    let rect = layout::strip(ui, height);
    ui.add_space(GAP);
    let control = Control::new(ui, rect, name, true);
    control.paint(ui, rect, CARD_RADIUS, fill);
    (rect, control)
}
