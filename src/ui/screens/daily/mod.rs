//! A day's boards, the streak and the calendar.

mod month;

use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::egui::{Align2, Ui, Vec2, vec2};
use chrono::{Datelike, Local, NaiveDate};

use super::today::{Boards, streak};
use crate::game::{Action, Library, Overview};
use crate::play::content::daily::Series;
use crate::text::{calendar, names, say};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP};
use crate::ui::widgets::{Button, label, text};

/// What the player is looking at.
#[derive(Resource, Default, PartialEq)]
pub struct CalendarPage {
    /// The day whose boards are on show, if it is not today.
    day: Option<NaiveDate>,
    months_back: u32,
}

pub fn turn_to_today(mut page: ResMut<CalendarPage>) {
    *page = CalendarPage::default();
}

pub fn show(
    mut canvas: Canvas,
    overview: Res<Overview>,
    library: Res<Library>,
    mut page: ResMut<CalendarPage>,
) -> Result {
    let mut ui = canvas.ui()?;
    let (today, dailies) = (Local::now().date_naive(), &overview.dailies);
    let boards = Boards {
        date: page.day.unwrap_or(today),
        overview: &overview,
        library: &library,
    };
    let back = layout::page(&mut ui, &say!("daily-title"), "", layout::WIDE, |ui| {
        let top = ui.cursor().with_max_y(ui.cursor().top() + 1.0);
        layout::grid(ui, 2, 350.0, |ui, index| {
            if index == 0 {
                return day(ui, &mut canvas, &boards, dailies.streak(today));
            }
            let shown = boards.date;
            if let Some(date) = month::show(ui, &mut page.months_back, shown, today, dailies) {
                page.day = (date != today).then_some(date);
                layout::bring_into_view(ui, top);
            }
            if *page != CalendarPage::default() {
                if Button::quiet(label!("daily-back-to-today")).show(ui) {
                    *page = CalendarPage::default();
                }
                ui.add_space(GAP);
            }
            if let days @ 1.. = dailies.longest_streak() {
                text::LABEL.paragraph(ui, &say!("daily-longest-streak", days), palette(ui).ink);
                ui.add_space(4.0);
            }
            layout::note(ui, &say!("daily-note"));
            ui.add_space(GAP);
        });
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn day(ui: &mut Ui, canvas: &mut Canvas, boards: &Boards, days: usize) {
    let (palette, inset) = (palette(ui), Vec2::X * 4.0);
    let above = layout::strip(ui, text::TITLE.height(ui)).shrink2(inset);
    let below = layout::strip(ui, text::LABEL.height(ui)).shrink2(inset);
    let (weekday, date) = (
        calendar::weekday(boards.date.weekday()),
        calendar::day_and_month(boards.date),
    );
    text::TITLE.line(ui, above, Align2::LEFT_CENTER, &weekday, palette.ink);
    let room = streak(ui, below, days);
    text::BODY.line(ui, room, Align2::LEFT_CENTER, &date, palette.soft_ink);
    ui.add_space(GAP);
    boards.show(ui, canvas);
    ui.add_space(GAP);
    for daily in Series::ALL.into_iter().filter_map(|it| boards.daily(it)) {
        let Some(theme) = daily.theme else { continue };
        layout::card(ui, |ui| {
            let line = layout::strip(ui, text::LABEL.height(ui));
            let centre = line.left_center() + vec2(9.0, 0.0);
            let (genre, room) = (daily.puzzle.genre(), line.with_min_x(line.left() + 26.0));
            text::icon(
                ui,
                centre,
                icons::SPARKLE,
                19.0,
                palette.terrain(genre).accent,
            );
            let title = say!("daily-theme", genre, name = names::theme(theme));
            text::LABEL.line(ui, room, Align2::LEFT_CENTER, &title, palette.ink);
            layout::note(ui, &say!("theme-summary", theme));
        });
    }
}
