//! Wins and times, by genre and tier.

mod plot;

use std::time::Duration;

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Color32, Rect, Ui};

use crate::engine::{Genre, Tier};
use crate::game::{Action, Overview};
use crate::text::calendar::clock;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::palette;
use crate::ui::widgets::layout;
use crate::ui::widgets::text::{self, Style};

const NONE: &str = "–";
/// The least room between two columns.
const GUTTER: f32 = 10.0;

pub fn show(mut canvas: Canvas, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let title = say!("statistics-title");
    let back = layout::page(&mut ui, &title, "", layout::WIDE, |ui| {
        layout::grid(ui, Genre::ALL.len(), 350.0, |ui, index| {
            let genre = Genre::ALL[index];
            layout::card(ui, |ui| genre_table(ui, genre, &overview));
        });
        layout::note(ui, &say!("statistics-note"));
        ui.add_space(layout::GAP);
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn genre_table(ui: &mut Ui, genre: Genre, overview: &Overview) {
    let (palette, progress) = (palette(ui), overview.genre(genre));
    text::TITLE.paragraph(ui, &genre.to_string(), palette.terrain(genre).accent);
    let solved: usize = progress.tallies.values().map(|it| it.solved as usize).sum();
    let (levels, days) = (progress.journey.solved(), overview.dailies.won(genre).len());
    layout::note(ui, &say!("statistics-summary", solved, levels, days));
    ui.add_space(8.0);
    let time = |time: Option<Duration>| time.map_or(NONE.to_owned(), clock);
    let ungraded = progress.tallies.contains_key(&None).then_some(None);
    let rows = Tier::ALL.map(Some).into_iter().chain(ungraded).map(|tier| {
        let name = plot::tier_name(tier);
        let figures = progress.tallies.get(&tier).map(|tally| {
            let [solved, unaided] = [tally.solved, tally.unaided].map(|count| count.to_string());
            [solved, unaided, time(tally.best), time(tally.mean())]
        });
        (name, figures.unwrap_or_else(|| [NONE; 4].map(String::from)))
    });
    let headings = [
        say!("statistics-solved"),
        say!("statistics-unaided"),
        say!("statistics-best"),
        say!("statistics-mean"),
    ];
    table(ui, &headings, &Vec::from_iter(rows));
    if !progress.times.groups().is_empty() {
        ui.add_space(2.0 * layout::GAP);
        plot::show(ui, &progress.times, palette.terrain(genre).accent);
    }
}

/// Columns are as wide as their words. If the names do not fit beside them, each goes above its row.
fn table(ui: &mut Ui, headings: &[String; 4], rows: &[(String, [String; 4])]) {
    let palette = palette(ui);
    let widths: [f32; 4] = std::array::from_fn(|column| {
        let figures = rows.iter().map(|(_, row)| &row[column]);
        let widths = figures.map(|figure| text::BODY.width(ui, figure));
        widths.fold(text::TOOL.width(ui, &headings[column]), f32::max) + GUTTER
    });
    let names = rows.iter().map(|(name, _)| text::LABEL.width(ui, name));
    let (names, figures) = (names.fold(0.0, f32::max), widths.iter().sum::<f32>());
    let stacked = names + figures > ui.available_width();
    let indent = if stacked { -GUTTER } else { names };
    let stretch = (ui.available_width() - indent) / figures;
    let line = |ui: &Ui, rect: Rect, row: &[String; 4], style: Style, ink: Color32| {
        let mut left = rect.left() + indent;
        for (figure, width) in row.iter().zip(widths.map(|width| width * stretch)) {
            let slot = Rect::from_x_y_ranges(left + GUTTER..=left + width + 0.5, rect.y_range());
            style.line(ui, slot, Align2::RIGHT_CENTER, figure, ink);
            left += width;
        }
    };
    let top = layout::strip(ui, text::TOOL.height(ui));
    line(ui, top, headings, text::TOOL, palette.soft_ink);
    for (name, row) in rows {
        layout::rule(ui, 16.0);
        let above = stacked.then(|| layout::strip(ui, text::LABEL.height(ui)));
        let ink = if row[0] == NONE {
            palette.soft_ink
        } else {
            palette.ink
        };
        let beside = layout::strip(ui, text::BODY.height(ui));
        let room = above.unwrap_or(beside);
        text::LABEL.line(ui, room, Align2::LEFT_CENTER, name, palette.ink);
        line(ui, beside, row, text::BODY, ink);
    }
}
