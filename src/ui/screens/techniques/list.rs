//! A genre's techniques by tier, under the one that is most worth practising.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use chrono::Local;

use super::{DOTS_WIDTH, dots, standing};
use crate::engine::Genre;
use crate::engine::deducer::Technique;
use crate::engine::generator::drill::Drill;
use crate::game::jobs::examples::Examples;
use crate::game::{Action, Library, Screen};
use crate::play::progress::skills::{Need, Skill};
use crate::text::{hints, names, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, genre_choice, look};
use crate::ui::painter::BoardPainter;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP, TWO_COLUMNS};
use crate::ui::widgets::{Aside, Label, card_button, label, text};

const PICTURE: f32 = 48.0;
const PADDING: f32 = 10.0;

pub fn show(mut canvas: Canvas, library: Res<Library>, examples: Res<Examples>) -> Result {
    let Screen::Techniques(genre) = canvas.screen() else {
        return Ok(());
    };
    let (mut ui, skills) = (canvas.ui()?, &library.settings().skills);
    let back = layout::page(&mut ui, &say!("techniques-title"), "", TWO_COLUMNS, |ui| {
        if let Some(other) = genre_choice(ui, genre) {
            canvas.send(Action::Go(Screen::Techniques(other)));
        }
        if let Some((technique, need)) = skills.suggestion(genre, Local::now().date_naive()) {
            let pressed = aside(ui, suggestion(technique, need));
            canvas.send_if(pressed, Action::Practise(genre, technique));
        }
        canvas.send_if(aside(ui, field_notes()), Action::Go(Screen::Notes));
        for tier in (genre.techniques().all()).chunk_by(|a, b| a.tier() == b.tier()) {
            let heading = layout::strip(ui, text::SECTION.height(ui) + GAP).shrink2(vec2(4.0, 0.0));
            let name = names::tier(tier[0].tier());
            text::SECTION.line(ui, heading, Align2::LEFT_CENTER, &name, palette(ui).ink);
            layout::grid(ui, tier.len().max(2), 330.0, |ui, index| {
                if let Some(&technique) = tier.get(index) {
                    let (skill, example) =
                        (skills.of(genre, technique), examples.of(genre, technique));
                    let pressed = row(ui, genre, technique, skill, example);
                    canvas.send_if(pressed, Action::Go(Screen::Technique(genre, technique)));
                }
            });
        }
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn aside(ui: &mut Ui, aside: Aside) -> bool {
    let rect = layout::strip(ui, aside.height(ui, ui.available_width()) + 6.0);
    ui.add_space(GAP);
    aside.at(ui, rect, palette(ui).card)
}

fn suggestion(technique: Technique, need: Need) -> Aside {
    Aside {
        icon: icons::TARGET,
        label: label!(
            "coach-practise-named",
            technique = hints::technique_name(technique)
        ),
        note: match need {
            Need::Weak { found, tried } => say!("coach-weak", found, tried),
            Need::Hinted(hints) => say!("coach-hinted", hints),
        },
    }
}

fn field_notes() -> Aside {
    Aside {
        icon: icons::BOOK_OPEN,
        label: label!("notes-title"),
        note: say!("notes-subtitle"),
    }
}

fn row(
    ui: &mut Ui,
    genre: Genre,
    technique: Technique,
    skill: Option<&Skill>,
    example: Option<&Drill>,
) -> bool {
    let (palette, name) = (palette(ui), hints::technique_name(technique));
    let dots_room = skill.map_or(0.0, |skill| {
        DOTS_WIDTH * f32::from(!skill.recent.is_empty())
    });
    let width = ui.available_width() - PICTURE - dots_room - 4.0 * PADDING;
    let title = text::LABEL.wrapped(ui, &name, palette.ink, width);
    let note = text::CAPTION.wrapped(ui, &standing(skill), palette.soft_ink, width);
    let height = title.size().y + note.size().y;
    let label = Label::keyed(technique, name);
    let (rect, control) = card_button(ui, label, height.max(PICTURE) + 2.0 * PADDING, palette.card);
    let inner = rect.shrink(PADDING).translate(vec2(2.0, 0.0));
    let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(PICTURE), inner);
    picture(ui, square, genre, example);
    let top = square.right_center() + vec2(PADDING + 2.0, -height / 2.0);
    let below = top + vec2(0.0, title.size().y);
    text::paint(ui, top, title, palette.ink);
    text::paint(ui, below, note, palette.soft_ink);
    if dots_room > 0.0 {
        dots(
            ui,
            inner.right_center() - vec2(6.0, 0.0),
            skill,
            accent(ui, genre),
        );
    }
    control.clicked()
}

/// The example's marks, with its move in gold.
fn picture(ui: &Ui, rect: Rect, genre: Genre, example: Option<&Drill>) {
    let Some(drill) = example.filter(|_| ui.is_rect_visible(rect)) else {
        ui.painter().rect_filled(rect, 8.0, palette(ui).page);
        return;
    };
    let painter = BoardPainter::bare(ui, rect, look(genre), drill.board.size());
    for (cell, mark) in drill.board.iter() {
        let fill = match drill.hint().decides(cell) {
            true => painter.palette.hint,
            false => painter.terrain.fill(mark),
        };
        let tile = painter.rect(cell).shrink(0.5);
        ui.painter().rect_filled(tile, 2.0, fill);
    }
}
