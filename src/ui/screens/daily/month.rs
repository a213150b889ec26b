//! A month of the calendar. Days in a row that were won are joined, and under each day is a pip
//! for each of its boards.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use chrono::{Datelike, Months, NaiveDate, WeekdaySet};

use crate::play::content::daily::{FIRST_DAY, Series};
use crate::play::progress::dailies::Dailies;
use crate::text::{calendar, say};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP, MARGIN};
use crate::ui::widgets::{Control, Label, TOUCH_SIZE, icon_button, label, text};

const WEEK_HEIGHT: f32 = 48.0;

/// Gives a day that was pressed.
pub fn show(
    ui: &mut Ui,
    months_back: &mut u32,
    shown: NaiveDate,
    today: NaiveDate,
    dailies: &Dailies,
) -> Option<NaiveDate> {
    let palette = palette(ui);
    let this_month = today.with_day(1)?;
    let first = this_month.checked_sub_months(Months::new(*months_back))?;
    // Days before the first could once be played, and those that were stay in reach.
    let played = Series::ALL.map(|series| [dailies.won(series), dailies.under_way(series)]);
    let played = played.as_flattened();
    let earliest = *played
        .iter()
        .filter_map(|days| days.first())
        .fold(&FIRST_DAY, Ord::min);
    let first_weekday = calendar::first_weekday();
    let lead = first.weekday().days_since(first_weekday) as usize;
    let weeks = (lead + usize::from(first.num_days_in_month())).div_ceil(7);

    let slot = layout::strip(ui, 94.0 + weeks as f32 * WEEK_HEIGHT);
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

    turner(
        ui,
        row(8.0, TOUCH_SIZE),
        first,
        first > earliest,
        months_back,
    );
    // Each day's name has its weekday in full.
    let style = text::TOOL.reported_as(None);
    let week = WeekdaySet::ALL.iter(first_weekday);
    for (day, rect) in week.zip(layout::columns(row(54.0, 28.0), 7, 0.0)) {
        style.centred(ui, rect, &calendar::weekday_initial(day), palette.soft_ink);
    }

    let mut pressed = None;
    for (place, date) in (lead..).zip(first.iter_days().take(first.num_days_in_month().into())) {
        let week = row(84.0 + (place / 7) as f32 * WEEK_HEIGHT, WEEK_HEIGHT);
        let is_played = played.iter().any(|days| days.contains(&date));
        let day = Day {
            date,
            dailies,
            is_open: date == today || (FIRST_DAY..today).contains(&date) || is_played,
            is_today: date == today,
            is_shown: date == shown,
        };
        let rect = layout::columns(week, 7, 0.0)[place % 7];
        pressed = pressed.or(day.show(ui, rect).then_some(date));
    }
    pressed
}

/// The month's name, between the arrows that turn it.
fn turner(ui: &Ui, bar: Rect, first: NaiveDate, has_earlier: bool, months_back: &mut u32) {
    let (palette, room) = (palette(ui), bar.shrink2(vec2(TOUCH_SIZE, 0.0)));
    text::HEADING.centred(ui, room, &calendar::month_and_year(first), palette.ink);
    let inset = vec2(TOUCH_SIZE / 2.0 + 2.0, 0.0);
    let (left, right) = (bar.left_center() + inset, bar.right_center() - inset);
    let ink = has_earlier.then_some(palette.ink);
    if icon_button(ui, left, icons::CARET_LEFT, label!("daily-earlier"), ink) {
        *months_back += 1;
    }
    let ink = (*months_back > 0).then_some(palette.ink);
    if icon_button(ui, right, icons::CARET_RIGHT, label!("daily-later"), ink) {
        *months_back = months_back.saturating_sub(1);
    }
}

struct Day<'a> {
    date: NaiveDate,
    dailies: &'a Dailies,
    is_open: bool,
    is_today: bool,
    is_shown: bool,
}

impl Day<'_> {
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let (palette, date, dailies) = (palette(ui), self.date, self.dailies);
        let won = Series::ALL.map(|series| dailies.won(series).contains(&date));
        let begun = Series::ALL.map(|series| dailies.under_way(series).contains(&date));
        let solved = won.iter().filter(|&&is_won| is_won).count();
        let state = match solved {
            1.. => "solved",
            _ if begun.contains(&true) => "under-way",
            _ => "unplayed",
        };
        let name = say!(
            "daily-day",
            date = calendar::full_date(date),
            state,
            solved,
            total = won.len()
        );
        let control = Control::new(ui, rect, Label::coded(date, name), self.is_open);
        control.report_state(Role::RadioButton, self.is_shown);

        let face = Rect::from_center_size(rect.center(), Vec2::splat(40.0));
        if solved > 0 {
            self.paint_run(ui, rect, face);
        }
        let (fill, ink) = match self.is_open {
            _ if self.is_shown => (palette.accent, palette.on_accent),
            true => (Color32::TRANSPARENT, palette.ink),
            false => (Color32::TRANSPARENT, palette.faint_ink),
        };
        control.paint(ui, face, 13.0, fill);
        if self.is_today && !self.is_shown {
            ui.painter()
                .rect_stroke(face, 13.0, (2.0, palette.accent), StrokeKind::Inside);
        }
        let number = rect.translate(Vec2::UP * 4.0);
        text::LABEL.centred(ui, number, &date.day().to_string(), ink);
        if state != "unplayed" {
            for (index, (is_won, is_begun)) in won.into_iter().zip(begun).enumerate() {
                let across = 8.0 * (index as f32 - (won.len() - 1) as f32 / 2.0);
                pip(
                    ui,
                    rect.center() + vec2(across, 11.5),
                    is_won,
                    is_begun,
                    ink,
                );
            }
        }
        control.clicked()
    }

    /// A warm ground, which runs on into each neighbour in the row that was won too.
    fn paint_run(&self, ui: &Ui, rect: Rect, face: Rect) {
        let palette = palette(ui);
        let fill = palette.card.lerp_to_gamma(palette.hint, 0.28);
        ui.painter().rect_filled(face, 13.0, fill);
        for (neighbour, edge) in [
            (self.date.pred_opt(), rect.left() - 0.5),
            (self.date.succ_opt(), rect.right() + 0.5),
        ] {
            let in_row = |day: &NaiveDate| {
                (day.month(), day.iso_week()) == (self.date.month(), self.date.iso_week())
            };
            if neighbour
                .filter(in_row)
                .is_some_and(|day| self.dailies.is_won(day))
            {
                let link = Rect::from_two_pos(face.center_top(), Pos2::new(edge, face.bottom()));
                ui.painter().rect_filled(link, 0.0, fill);
            }
        }
    }
}

/// A disc for a win, a ring for a board under way, and otherwise a speck.
fn pip(ui: &Ui, centre: Pos2, is_won: bool, is_begun: bool, ink: Color32) {
    match (is_won, is_begun) {
        (true, _) => ui.painter().circle_filled(centre, 2.8, ink),
        (_, true) => ui
            .painter()
            .circle_stroke(centre, 1.9, Stroke::new(1.1, ink)),
        _ => ui
            .painter()
            .circle_filled(centre, 1.0, ink.gamma_multiply(0.6)),
    };
}
