//! The map of a genre's levels.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align, Align2, Color32, Rect, Ui, style::ScrollAnimation, vec2};

use crate::game::{Action, LessonAction, Notice, Overview, Screen, Start};
use crate::play::content::lessons::lesson;
use crate::play::content::levels::{self, Chapter, Level};
use crate::play::progress::journey::Access;
use crate::play::progress::summary::GenreProgress;
use crate::text::{names, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::look;
use crate::ui::painter::BoardPainter;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Control, Label, TOUCH_SIZE, icon_button, layout, text, under_way_mark};

const ACROSS: usize = 5;
const TILE_GAP: f32 = 8.0;

pub fn show(mut canvas: Canvas, overview: Res<Overview>) -> Result {
    let Screen::Journey(genre) = canvas.screen() else {
        return Ok(());
    };
    let mut ui = canvas.ui()?;
    let progress = overview.genre(genre);
    let chapters = levels::chapters(genre);
    let (solved, total) = (progress.journey.solved(), progress.journey.total());
    let tally = say!("journey-tally", solved, total);
    let next = progress.journey.next().map(|level| level.chapter);
    // The map goes to the next level's chapter once, and again when that or the layout changes.
    let seen_id = ui.id().with("chapter in view");
    let seen = (next, ui.max_rect().size().round());
    let moved_on = ui.data(|data| data.get_temp(seen_id)) != Some(seen);
    ui.data_mut(|data| data.insert_temp(seen_id, seen));
    let back = layout::page(&mut ui, &genre.to_string(), &tally, layout::WIDE, |ui| {
        layout::grid(ui, chapters.len(), 300.0, |ui, index| {
            let chapter = &chapters[index];
            layout::card(ui, |ui| chapter_card(ui, &mut canvas, chapter, progress));
            if moved_on && next == Some(chapter.number) {
                let at_once = ScrollAnimation::none();
                ui.scroll_to_rect_animation(ui.min_rect(), Some(Align::Center), at_once);
            }
        });
        layout::note(ui, &say!("journey-note"));
        ui.add_space(layout::GAP);
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn chapter_card(ui: &mut Ui, canvas: &mut Canvas, chapter: &Chapter, progress: &GenreProgress) {
    let palette = palette(ui);
    let in_chapter = |(level, _): &(&Level, Access)| level.chapter == chapter.number;
    let stops = Vec::from_iter(progress.journey.stops().filter(in_chapter));
    let Some(&(first, _)) = stops.first() else {
        return;
    };
    let genre = first.id.genre;

    let top = layout::strip(ui, text::HEADING.height(ui) + 2.0);
    let has_lesson = !lesson(genre, chapter.number).is_empty();
    let room = top.with_max_x(top.right() - if has_lesson { TOUCH_SIZE - 6.0 } else { 0.0 });
    let tier = names::tier(chapter.tier);
    let tier = text::CAPTION.line(ui, room, Align2::RIGHT_CENTER, &tier, palette.soft_ink);
    let number = chapter.number;
    let title = say!("journey-chapter", number, title = chapter.title());
    let room = room.with_max_x(tier.left() - 8.0);
    text::HEADING.line(ui, room, Align2::LEFT_CENTER, &title, palette.ink);
    if has_lesson {
        let centre = top.right_center() - vec2(13.0, 0.0);
        let name = Label::keyed(("lesson", number), say!("journey-lesson", number));
        let accent = palette.terrain(genre).accent;
        let pressed = icon_button(ui, centre, icons::GRADUATION_CAP, name, Some(accent));
        canvas.send_if(pressed, Action::Lesson(LessonAction::Take(genre, number)));
    }
    ui.add_space(3.0);
    text::CAPTION.paragraph(ui, &chapter.blurb(), palette.soft_ink);
    ui.add_space(3.0);

    level_rows(ui, canvas, &stops, progress);
    let extras = Vec::from_iter(progress.journey.extras().filter(in_chapter));
    if !extras.is_empty() {
        ui.add_space(layout::GAP);
        layout::note(ui, &say!("journey-other-versions"));
        level_rows(ui, canvas, &extras, progress);
    }
}

fn level_rows(
    ui: &mut Ui,
    canvas: &mut Canvas,
    levels: &[(&Level, Access)],
    progress: &GenreProgress,
) {
    let side = ((ui.available_width() + TILE_GAP) / ACROSS as f32 - TILE_GAP).min(72.0);
    for row in levels.chunks(ACROSS) {
        ui.add_space(TILE_GAP);
        let slots = layout::columns(layout::strip(ui, side), ACROSS, TILE_GAP);
        for (&(level, access), rect) in row.iter().zip(slots) {
            let action = match access {
                Access::Locked => Action::Tell(Notice::LevelLocked),
                _ => Action::Start(Start::Level(level.id)),
            };
            canvas.send_if(level_tile(ui, rect, level, access, progress), action);
        }
    }
}

fn level_label(level: &Level, access: Access, under_way: bool, is_extra: bool) -> Label {
    let state = match access {
        Access::Solved => "solved",
        Access::Locked => "locked",
        _ if under_way => "under-way",
        Access::Next => "next",
        Access::Shortcut => "shortcut",
        Access::Open => "open",
    };
    let (id, (chapter, number)) = (level.id, level.place());
    let text = match say!("journey-level", chapter, number, state) {
        level if is_extra => say!("journey-other-version", level),
        level => level,
    };
    match access {
        Access::Locked => Label::coded(format!("{id}, {state}"), text),
        _ => Label::coded(id, text),
    }
}

fn level_tile(
    ui: &Ui,
    rect: Rect,
    level: &Level,
    access: Access,
    progress: &GenreProgress,
) -> bool {
    let (palette, id) = (palette(ui), level.id);
    let under_way = access != Access::Solved && progress.levels_under_way.contains(&id);
    let is_extra = progress.journey.extras().any(|(level, _)| level.id == id);
    let label = level_label(level, access, under_way, is_extra);
    let control = Control::new(ui, rect, label, true);
    let accent = palette.terrain(id.genre).accent;
    let number = level.number.to_string();
    match access {
        Access::Solved => {
            if let Some(shape) = progress.shapes.get(&id) {
                BoardPainter::thumbnail(ui, rect.shrink(1.0), look(id.genre), shape);
            }
            control.paint(ui, rect, 4.0, Color32::TRANSPARENT);
        }
        Access::Next => {
            control.paint(ui, rect, 12.0, accent);
            text::HEADING.centred(ui, rect, &number, palette.on_accent);
        }
        Access::Open => {
            control.paint(ui, rect, 12.0, palette.well);
            text::HEADING.centred(ui, rect, &number, palette.ink);
        }
        Access::Shortcut => {
            control.paint(ui, rect, 12.0, palette.page);
            let (above, below) = rect.split_top_bottom_at_fraction(0.56);
            text::LABEL.line(ui, above, Align2::CENTER_BOTTOM, &number, accent);
            let centre = below.center_top() + vec2(0.0, 8.0);
            text::icon(ui, centre, icons::FAST_FORWARD, 15.0, accent);
        }
        Access::Locked => {
            control.paint(ui, rect, 12.0, palette.page);
            let ink = palette.faint_ink;
            text::icon(ui, rect.center(), icons::LOCK_SIMPLE, 18.0, ink);
        }
    }
    if under_way {
        let is_next = access == Access::Next;
        let ink = if is_next { palette.on_accent } else { accent };
        under_way_mark(ui, rect.center_bottom() - vec2(0.0, 6.0), ink);
    }
    control.clicked()
}
