//! The first screen: carry on, play today's boards, or choose something else.

mod banner;
mod carry_on;
mod journeys;

use bevy::prelude::{Res, Result};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, CornerRadius, Rect, Ui, UiBuilder, Vec2, pos2, vec2};
use chrono::Local;

use self::carry_on::CarryOn;
use super::safekeeping::warning;
use super::today::{Boards, streak};
use crate::engine::Genre;
use crate::game::{Action, Library, Overview, Safekeeping, Screen};
use crate::play::progress::settings::StorageWarning;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, CARD_RADIUS, GAP, MARGIN};
use crate::ui::widgets::{Control, TOUCH_SIZE, icon_button, label, report, text};

/// From this width on, today and the journeys lie side by side.
const TWO_ABREAST: f32 = 700.0;
const GUTTER: f32 = 28.0;
/// Brings the words at the top of the second column level with the top of the first.
const RAISE: f32 = 10.0;
const DOOR_HEIGHT: f32 = 78.0;
/// The picture takes the height that the rest leaves, within these bounds.
const BANNER_HEIGHTS: (f32, f32) = (140.0, 380.0);

pub fn show(
    mut canvas: Canvas,
    overview: Res<Overview>,
    library: Res<Library>,
    safekeeping: Res<Safekeeping>,
) -> Result {
    let mut ui = canvas.ui()?;
    let (room, window) = (ui.max_rect(), ui.clip_rect());
    let width = (room.width() - 2.0 * MARGIN).min(layout::WIDE);
    let is_wide = width >= TWO_ABREAST;
    let half = if is_wide {
        (width - GUTTER) / 2.0
    } else {
        width
    };
    let carry_on = CarryOn::of(&overview, &library);
    let boards = Boards {
        date: Local::now().date_naive(),
        overview: &overview,
        library: &library,
    };
    let (skills, mut genres) = (
        &library.settings().skills,
        [overview.journey_genre].into_iter().chain(Genre::ALL),
    );
    let due = genres.find(|&genre| skills.suggestion(genre, boards.date).is_some());
    let is_at_risk =
        safekeeping.is_at_risk() && library.settings().storage_warning != StorageWarning::Read;

    let button = carry_on.as_ref().map_or(0.0, |_| carry_on::HEIGHT + GAP);
    let first = button + TOUCH_SIZE + Boards::height(&ui, half);
    let round_journeys = TOUCH_SIZE + GAP + DOOR_HEIGHT;
    let (journeys, body) = match journeys::height(&ui, half) {
        // Both columns end level, if there is a button to make the first long enough.
        _ if is_wide && carry_on.is_some() => (first - round_journeys + RAISE, first),
        height if is_wide => (height, height + round_journeys),
        height => (height, first + height + round_journeys),
    };
    let margin = if is_wide {
        (room.height() * 0.04).max(MARGIN)
    } else {
        MARGIN
    };
    let spare = room.height() - body - 2.0 * margin - 4.0;

    layout::scrolling(&mut ui, width, |ui| {
        ui.set_clip_rect(window);
        let top = layout::strip(ui, spare.clamp(BANNER_HEIGHTS.0, BANNER_HEIGHTS.1).floor());
        header(ui, &mut canvas, top, overview.journey_genre);
        ui.add_space(margin);
        let free = ui.available_rect_before_wrap();
        let mut left = ui.new_child(UiBuilder::new().max_rect(free.with_max_x(free.left() + half)));
        carry_on.inspect(|button| button.show(&mut left, &mut canvas));
        if is_at_risk {
            warn_of_erasure(&mut left, &mut canvas, &overview);
        }
        today(&mut left, &mut canvas, &boards);

        let rest = match is_wide {
            true => free
                .with_min_x(free.right() - half)
                .translate(Vec2::UP * RAISE),
            false => free.translate(Vec2::DOWN * left.min_rect().height()),
        };
        let mut right = ui.new_child(UiBuilder::new().max_rect(rest));
        let heading = layout::strip(&mut right, TOUCH_SIZE);
        section(&right, heading, &say!("home-journeys"));
        journeys::show(&mut right, &mut canvas, &overview, journeys);
        right.add_space(GAP);
        doors(
            &mut right,
            &mut canvas,
            due.unwrap_or(overview.journey_genre),
            due.is_some(),
        );
        let bottom = left.min_rect().bottom().max(right.min_rect().bottom());
        layout::strip(ui, bottom - free.top() + margin);
    });
    Ok(())
}

/// The picture, with the title and three buttons on it and the page's round corners over its foot.
fn header(ui: &Ui, canvas: &mut Canvas, rect: Rect, genre: Genre) {
    let (palette, name) = (palette(ui), say!("home-title"));
    let style = text::DISPLAY.scaled((rect.height() / 190.0).clamp(1.0, 1.7));
    let corner = rect.min + vec2(6.0, (rect.height() * 0.12 - 8.0).round());
    let size = vec2(
        style.width(ui, &name).min(rect.width() - 150.0),
        style.height(ui),
    );
    let title = Rect::from_min_size(corner, size);
    banner::paint(ui, rect, title);
    let page = Rect::from_x_y_ranges(
        ui.clip_rect().x_range(),
        rect.bottom()..=rect.bottom() + 2.0 * banner::OVERLAP,
    );
    ui.painter().rect_filled(
        page,
        CornerRadius {
            sw: 0,
            se: 0,
            ..banner::OVERLAP.into()
        },
        palette.page,
    );
    style.line(ui, title, Align2::LEFT_CENTER, &name, palette.ink);

    let (rules, statistics) = (label!("how-to-play-title"), label!("statistics-title"));
    let buttons = [
        (icons::QUESTION, rules, Screen::HowToPlay(genre)),
        (icons::CHART_BAR, statistics, Screen::Statistics),
        (icons::GEAR_SIX, label!("settings-title"), Screen::Settings),
    ];
    for ((icon, name, screen), from_right) in buttons.into_iter().zip([110.0, 64.0, 18.0]) {
        let centre = pos2(rect.right() - from_right, rect.top() + 30.0);
        let pressed = icon_button(ui, centre, icon, name, Some(palette.ink));
        canvas.send_if(pressed, Action::Go(screen));
    }
}

fn section(ui: &Ui, rect: Rect, title: &str) {
    let room = rect.with_min_x(rect.left() + 4.0);
    text::SECTION.line(ui, room, Align2::LEFT_CENTER, title, palette(ui).ink);
}

fn today(ui: &mut Ui, canvas: &mut Canvas, boards: &Boards) {
    let line = layout::strip(ui, TOUCH_SIZE).translate(Vec2::UP * 4.0);
    let (button, words) = layout::split_off(line, false, TOUCH_SIZE, 2.0);
    section(ui, words, &say!("home-today"));
    streak(ui, words, boards.overview.dailies.streak(boards.date));
    let (name, ink) = (label!("daily-title"), Some(palette(ui).accent));
    let pressed = icon_button(ui, button.center(), icons::CALENDAR_DOTS, name, ink);
    canvas.send_if(pressed, Action::Go(Screen::Daily));
    boards.show(ui, canvas);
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

/// The first leads to the techniques of `genre`, and has a badge if one of them `is_due`.
fn doors(ui: &mut Ui, canvas: &mut Canvas, genre: Genre, is_due: bool) {
    let doors = [
        (
            icons::BOOK_OPEN,
            label!("techniques-title"),
            Screen::Techniques(genre),
        ),
        (icons::INFINITY, label!("free-play-title"), Screen::FreePlay),
        (
            icons::FOLDER_OPEN,
            label!("my-puzzles-title"),
            Screen::MyPuzzles,
        ),
    ];
    let slots = layout::columns(layout::strip(ui, DOOR_HEIGHT), doors.len(), 8.0);
    let widths = doors
        .iter()
        .map(|(_, name, _)| text::LABEL.width(ui, &name.text));
    let fit = (slots[0].width() - 18.0) / widths.fold(1.0, f32::max);
    let (palette, style) = (palette(ui), text::LABEL.tightened(ui, fit.min(1.0)));
    for ((icon, name, screen), rect) in doors.into_iter().zip(slots) {
        let control = Control::new(ui, rect, name, true);
        control.paint(ui, rect, CARD_RADIUS - 2.0, palette.card);
        let (above, below) = rect.shrink(2.0).split_top_bottom_at_fraction(0.48);
        text::icon(
            ui,
            above.center() + Vec2::DOWN * 6.0,
            icon,
            25.0,
            palette.accent,
        );
        style.centred(ui, below, &control.name, palette.ink);
        if is_due && screen == Screen::Techniques(genre) {
            let badge =
                Rect::from_center_size(rect.right_top() + vec2(-17.0, 17.0), Vec2::splat(22.0));
            ui.painter()
                .circle_filled(badge.center(), 11.0, palette.hint);
            text::icon(ui, badge.center(), icons::TARGET, 15.0, palette.on_hint);
            report::node(ui, badge, Role::Image, |node| {
                node.set_label(say!("coach-due"))
            });
        }
        canvas.send_if(control.clicked(), Action::Go(screen));
    }
}
