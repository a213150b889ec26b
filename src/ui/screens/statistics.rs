//! Wins by genre and tier.

use std::time::Duration;

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Color32, Ui};

use crate::engine::{Genre, Tier};
use crate::game::{Action, Overview};
use crate::play::progress::summary::GenreProgress;
use crate::ui::canvas::Canvas;
use crate::ui::theme::palette;
use crate::ui::widgets::layout;
use crate::ui::widgets::text::{self, Style};
use crate::ui::words;

const NONE: &str = "–";
/// The least room between two columns.
const GUTTER: f32 = 10.0;

pub fn show(mut canvas: Canvas, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let back = layout::page(&mut ui, "Statistics", "", 860.0, |ui| {
        layout::grid(ui, Genre::ALL.len(), 350.0, |ui, index| {
            let genre = Genre::ALL[index];
            layout::card(ui, |ui| genre_table(ui, genre, overview.genre(genre)));
        });
        let method = "Only a puzzle's first solve counts. Best is the quickest without a hint.";
        layout::note(ui, method);
        ui.add_space(layout::GAP);
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn genre_table(ui: &mut Ui, genre: Genre, progress: &GenreProgress) {
    let palette = palette(ui);
    text::TITLE.paragraph(ui, &genre.to_string(), palette.terrain(genre).accent);
    let solved = progress
        .tallies
        .values()
        .map(|tally| tally.solved as usize)
        .sum();
    let (levels, days) = (
        words::count(progress.journey.solved(), "level"),
        words::count(progress.days.len(), "daily puzzle"),
    );
    layout::note(
        ui,
        &match solved {
            0 => "Nothing solved yet".to_owned(),
            _ => format!(
                "{} solved: {levels}, {days}",
                words::count(solved, "puzzle")
            ),
        },
    );
    ui.add_space(8.0);
    let time = |time: Option<Duration>| time.map_or(NONE.to_owned(), words::clock);
    let ungraded = progress.tallies.contains_key(&None).then_some(None);
    let rows = Tier::ALL.map(Some).into_iter().chain(ungraded).map(|tier| {
        let name = words::capitalised(tier.map_or("other", Tier::id));
        let figures = progress.tallies.get(&tier).map(|tally| {
            [
                tally.solved.to_string(),
                tally.unaided.to_string(),
                time(tally.best),
                time(tally.mean()),
            ]
        });
        (name, figures.unwrap_or_else(|| [NONE; 4].map(String::from)))
    });
    table(
        ui,
        ["Solved", "No hints", "Best", "Mean"],
        &Vec::from_iter(rows),
    );
}

/// Columns are as wide as their words. If the names do not fit beside them, each goes above its row.
fn table(ui: &mut Ui, headings: [&str; 4], rows: &[(String, [String; 4])]) {
    let palette = palette(ui);
    let width =
        |style: Style, words: &str| style.fitted(ui, words, palette.ink, f32::INFINITY).size().x;
    let widths: [f32; 4] = std::array::from_fn(|column| {
        let figures = rows.iter().map(|(_, row)| width(text::BODY, &row[column]));
        figures.fold(width(text::TOOL, headings[column]), f32::max) + GUTTER
    });
    let names = rows.iter().map(|(name, _)| width(text::LABEL, name));
    let (names, figures) = (names.fold(0.0, f32::max), widths.iter().sum::<f32>());
    let stacked = names + figures > ui.available_width();
    let indent = if stacked { -GUTTER } else { names };
    let stretch = (ui.available_width() - indent) / figures;
    let line = |ui: &mut Ui, row: [&str; 4], style: Style, ink: Color32| {
        let rect = layout::strip(ui, style.height(ui));
        let mut left = rect.left() + indent;
        for (figure, width) in row.into_iter().zip(widths.map(|width| width * stretch)) {
            let slot = rect
                .with_min_x(left + GUTTER)
                .with_max_x(left + width + 0.5);
            style.line(ui, slot, Align2::RIGHT_CENTER, figure, ink);
            left += width;
        }
        rect
    };
    line(ui, headings, text::TOOL, palette.soft_ink);
    for (name, row) in rows {
        let rule = layout::strip(ui, 16.0);
        ui.painter()
            .hline(rule.x_range(), rule.center().y, (1.0, palette.well));
        let above = stacked.then(|| layout::strip(ui, text::LABEL.height(ui)));
        let ink = if row[0] == NONE {
            palette.soft_ink
        } else {
            palette.ink
        };
        let beside = line(ui, row.each_ref().map(String::as_str), text::BODY, ink);
        text::LABEL.line(
            ui,
            above.unwrap_or(beside),
            Align2::LEFT_CENTER,
            name,
            palette.ink,
        );
    }
}
