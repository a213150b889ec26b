//! Wins by genre and tier.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Color32, Ui};

use crate::engine::{Genre, Tier};
use crate::game::{Action, Overview};
use crate::play::progress::GenreProgress;
use crate::ui::canvas::Canvas;
use crate::ui::theme::palette;
use crate::ui::widgets::text::Style;
use crate::ui::widgets::{layout, text};
use crate::ui::words;

pub fn show(mut canvas: Canvas, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let back = layout::page(&mut ui, "Statistics", "", 860.0, |ui| {
        layout::grid(ui, Genre::ALL.len(), 350.0, |ui, index| {
            let genre = Genre::ALL[index];
            layout::card(ui, |ui| genre_table(ui, genre, overview.genre(genre)));
        });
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
    row(
        ui,
        "",
        ["Solved", "No hints", "Best", "Mean"].map(String::from),
        text::TOOL,
        palette.soft_ink,
    );
    let ungraded = progress.tallies.contains_key(&None).then_some(None);
    for tier in Tier::ALL.map(Some).into_iter().chain(ungraded) {
        let name = words::capitalised(tier.map_or("other", Tier::id));
        match progress.tallies.get(&tier) {
            Some(tally) => {
                let figures = [
                    tally.solved.to_string(),
                    tally.without_hints.to_string(),
                    words::clock(tally.best),
                    words::clock(tally.mean()),
                ];
                row(ui, &name, figures, text::BODY, palette.ink);
            }
            None => row(
                ui,
                &name,
                ["–"; 4].map(String::from),
                text::BODY,
                palette.soft_ink,
            ),
        }
    }
}

fn row(ui: &mut Ui, name: &str, figures: [String; 4], style: Style, ink: Color32) {
    let palette = palette(ui);
    let rect = layout::strip(ui, style.height(ui) + 16.0);
    if !name.is_empty() {
        ui.painter()
            .hline(rect.x_range(), rect.top(), (1.0, palette.well));
    }
    let (label, rest) = rect.split_left_right_at_fraction(0.24);
    text::LABEL.line(ui, label, Align2::LEFT_CENTER, name, palette.ink);
    for (slot, figure) in layout::columns(rest, figures.len(), 4.0)
        .into_iter()
        .zip(figures)
    {
        style.line(ui, slot, Align2::RIGHT_CENTER, &figure, ink);
    }
}
