//! Today's puzzle, the streak and the calendar.

use bevy::prelude::{Local, Res, Result};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};
use chrono::{Datelike, Months, NaiveDate, Weekday, WeekdaySet};

use crate::engine::Genre;
use crate::game::{Action, Overview, Start};
use crate::play::content::daily::{FIRST_DAY, daily};
use crate::play::progress::dailies::Dailies;
use crate::text::{calendar, names, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, genre_choice};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP, MARGIN, TWO_COLUMNS};
use crate::ui::widgets::{
    Button, Control, Label, TOUCH_SIZE, icon_button, label, report, text, under_way_mark,
};
use crate::ui::words;

/// What the player is looking at.
#[derive(Default)]
pub struct CalendarPage {
    /// Until they choose, the genre that they play.
    genre: Option<Genre>,
    months_back: u32,
}

pub fn show(mut canvas: Canvas, overview: Res<Overview>, mut page: Local<CalendarPage>) -> Result {
    let mut ui = canvas.ui()?;
    let today = chrono::Local::now().date_naive();
    let back = layout::page(&mut ui, &say!("daily-title"), "", TWO_COLUMNS, |ui| {
        layout::grid(ui, 2, 350.0, |ui, index| {
            let genre = page.genre.unwrap_or(overview.daily_genre);
            let chosen = if index == 0 {
                page.genre = genre_choice(ui, genre).or(page.genre);
                today_card(ui, genre, today, &overview.dailies).then_some(today)
            } else {
                let progress = &overview.dailies;
                month_card(ui, genre, &mut page.months_back, today, progress)
            };
            if let Some(date) = chosen {
                canvas.send(Action::Start(Start::Daily(genre.into(), date)));
            }
        });
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn today_card(ui: &mut Ui, genre: Genre, today: NaiveDate, progress: &Dailies) -> bool {
    let palette = palette(ui);
    let mut pressed = false;
    layout::card(ui, |ui| {
        let top = layout::strip(ui, text::TITLE.height(ui));
        let streak = progress.streak(today);
        let (style, days) = (text::HEADING.reported_as(None), streak.to_string());
        let tally = style.line(ui, top, Align2::RIGHT_CENTER, &days, palette.ink);
        report::text(ui, tally, Role::Label, &words::streak(streak));
        let flame = if streak > 0 {
            palette.hint_ink
        } else {
            palette.faint_ink
        };
        let centre = tally.left_center() - vec2(15.0, 0.0);
        text::icon(ui, centre, icons::FIRE, 23.0, flame);
        let room = top.with_max_x(tally.left() - 34.0);
        let weekday = calendar::weekday(today.weekday());
        text::TITLE.line(ui, room, Align2::LEFT_CENTER, &weekday, palette.ink);
        if let Some(puzzle) = daily(genre, today) {
            let (size, tier) = (names::size(puzzle.puzzle.size()), names::tier(puzzle.tier));
            let date = calendar::day_and_month(today);
            layout::note(ui, &words::joined(&[&date, &size, &tier]));
        }
        ui.add_space(GAP);
        let play = |label| Button::primary(ui, label, accent(ui, genre)).icon(icons::PLAY);
        let button = if progress.won(genre).contains(&today) {
            Button::quiet(label!("daily-solved")).icon(icons::CHECK_CIRCLE)
        } else if progress.under_way(genre).contains(&today) {
            play(label!("daily-carry-on"))
        } else {
            play(label!("daily-play"))
        };
        pressed = button.show(ui);
        ui.add_space(GAP);
        layout::note(ui, &say!("daily-note"));
    });
    pressed
}

fn month_card(
    ui: &mut Ui,
    genre: Genre,
    months_back: &mut u32,
    today: NaiveDate,
    progress: &Dailies,
) -> Option<NaiveDate> {
    let (palette, accent) = (palette(ui), accent(ui, genre));
    let this_month = today.with_day(1)?;
    let first = this_month.checked_sub_months(Months::new(*months_back))?;
    // Days before the first could once be played, and those that were stay in reach.
    let is_played =
        |date| progress.won(genre).contains(&date) || progress.under_way(genre).contains(&date);
    let played = [
        progress.won(genre).first(),
        progress.under_way(genre).first(),
    ];
    let earliest = *played.into_iter().flatten().fold(&FIRST_DAY, Ord::min);
    let lead = first.weekday().num_days_from_monday() as usize;
    let weeks = (lead + usize::from(first.num_days_in_month())).div_ceil(7);

    let slot = layout::strip(ui, 96.0 + weeks as f32 * TOUCH_SIZE);
    ui.add_space(GAP);
    // Seven days of a thumb's width need all of the narrowest phone.
    let days_width = (slot.width() - MARGIN).max(7.0 * TOUCH_SIZE);
    let size = vec2(slot.width().max(days_width), slot.height());
    let card = Rect::from_center_size(slot.center(), size);
    ui.painter()
        .rect_filled(card, layout::CARD_RADIUS, palette.card);
    let row = |top: f32, height| {
        let centre = card.center_top() + vec2(0.0, top + height / 2.0);
        Rect::from_center_size(centre, vec2(days_width, height))
    };

    let bar = row(8.0, TOUCH_SIZE);
    let room = bar.shrink2(vec2(TOUCH_SIZE, 0.0));
    text::HEADING.centred(ui, room, &calendar::month_and_year(first), palette.ink);
    let inset = vec2(TOUCH_SIZE / 2.0 + 2.0, 0.0);
    let (left, right) = (bar.left_center() + inset, bar.right_center() - inset);
    let ink = (first > earliest).then_some(palette.ink);
    if icon_button(ui, left, icons::CARET_LEFT, label!("daily-earlier"), ink) {
        *months_back += 1;
    }
    let ink = (*months_back > 0).then_some(palette.ink);
    if icon_button(ui, right, icons::CARET_RIGHT, label!("daily-later"), ink) {
        *months_back = months_back.saturating_sub(1);
    }
    // Each day's name has its weekday in full.
    let style = text::TOOL.reported_as(None);
    let week = WeekdaySet::ALL.iter(Weekday::Mon);
    for (day, rect) in week.zip(layout::columns(row(56.0, 28.0), 7, 0.0)) {
        style.centred(ui, rect, &calendar::weekday_initial(day), palette.soft_ink);
    }

    let mut chosen = None;
    for (place, date) in (lead..).zip(first.iter_days().take(first.num_days_in_month().into())) {
        let week = row(86.0 + (place / 7) as f32 * TOUCH_SIZE, TOUCH_SIZE);
        let rect = layout::columns(week, 7, 0.0)[place % 7];
        let is_open = date == today || (FIRST_DAY..today).contains(&date) || is_played(date);
        let state = match date {
            _ if progress.won(genre).contains(&date) => "solved",
            _ if progress.under_way(genre).contains(&date) => "under-way",
            _ => "unplayed",
        };
        let name = say!("daily-day", date = calendar::full_date(date), state);
        let control = Control::new(ui, rect, Label::coded(date, name), is_open);
        let (fill, ink) = match date {
            _ if progress.won(genre).contains(&date) => (accent, palette.on_accent),
            _ if is_open => (Color32::TRANSPARENT, palette.ink),
            _ => (Color32::TRANSPARENT, palette.faint_ink),
        };
        let disc = Rect::from_center_size(rect.center(), Vec2::splat(36.0));
        control.paint(ui, disc, 18.0, fill);
        if date == today {
            ui.painter()
                .circle_stroke(rect.center(), 19.5, Stroke::new(2.0, accent));
        }
        text::LABEL.centred(ui, rect, &date.day().to_string(), ink);
        if progress.under_way(genre).contains(&date) {
            under_way_mark(ui, rect.center() + vec2(0.0, 13.0), ink);
        }
        chosen = chosen.or(control.clicked().then_some(date));
    }
    if *months_back > 0 {
        if Button::quiet(label!("daily-back-to-today")).show(ui) {
            *months_back = 0;
        }
        ui.add_space(GAP);
    }
    chosen
}
