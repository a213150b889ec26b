//! A card of saved games to go back to.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::engine::formats::link;
use crate::game::{Action, Dialog, Library, Overview, Start};
use crate::play::board::corral;
use crate::play::progress::game::{Game, Verdict};
use crate::play::progress::sources::List;
use crate::text::{calendar, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::look;
use crate::ui::painter::BoardPainter;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Label, TOUCH_SIZE, icon_button, layout, report, row_control, text};
use crate::ui::words;

const ROW_HEIGHT: f32 = 68.0;

pub fn game_list(
    ui: &mut Ui,
    canvas: &mut Canvas,
    library: &Library,
    overview: &Overview,
    list: List,
) {
    let title = match list {
        List::FreePlay => say!("list-under-way"),
        List::Opened => say!("list-opened"),
    };
    let puzzles = overview.list(list);
    if puzzles.is_empty() {
        return;
    }
    layout::card(ui, |ui| {
        layout::heading(ui, &title);
        let rows = layout::strip(ui, ROW_HEIGHT * puzzles.len() as f32);
        // One row beyond each end of the clip, so that Tab can scroll on through a long list.
        let reach = ui.clip_rect().expand(ROW_HEIGHT);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let corner = rows.min + vec2(0.0, index as f32 * ROW_HEIGHT);
            let rect = Rect::from_min_size(corner, vec2(rows.width(), ROW_HEIGHT));
            let in_reach = reach.intersects(rect).then_some(puzzle);
            let Some(game) = in_reach.and_then(|puzzle| library.game(puzzle)) else {
                continue;
            };
            let (rect, end) = rect.split_left_right_at_x(rect.right() - TOUCH_SIZE + 8.0);
            let (key, (title, kind)) = (link::key(puzzle), words::title_and_kind(game));
            let remove = Label::coded(format!("Remove {key}"), say!("list-remove", title = &title));
            let name = Label::coded(key, title);
            if row(ui, rect, game, name, kind, library.settings().show_clock) {
                canvas.send(Action::Start(Start::Resume(puzzle.clone())));
            }
            let centre = end.left_center() + vec2(TOUCH_SIZE / 2.0, 0.0);
            if icon_button(ui, centre, icons::TRASH, remove, Some(palette(ui).soft_ink)) {
                canvas.send(Action::Open(Dialog::Remove(list, puzzle.clone())));
            }
        }
    });
}

fn row(ui: &Ui, rect: Rect, game: &Game, name: Label, kind: String, show_clock: bool) -> bool {
    let palette = palette(ui);
    let control = row_control(ui, rect, name);
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(52.0), rect);
    let board = corral::read(&game.marks).board;
    BoardPainter::thumbnail(ui, picture, look(game.puzzle.genre()), &board);

    let kind = match game.verdict {
        Some(Verdict::NoAnswer) => say!("list-no-answer"),
        Some(Verdict::Multiple) => say!("list-several-answers"),
        _ => kind,
    };
    let clock = show_clock.then(|| calendar::clock(game.elapsed));
    let note = words::joined(&[kind, clock.unwrap_or_default()]);
    let (above, below) = rect
        .with_min_x(picture.right() + 14.0)
        .with_max_x(rect.right() - if game.solved { 26.0 } else { 0.0 })
        .split_top_bottom_at_fraction(0.5);
    text::LABEL.line(ui, above, Align2::LEFT_BOTTOM, &control.name, palette.ink);
    let below = below.translate(vec2(0.0, 2.0));
    text::CAPTION.line(ui, below, Align2::LEFT_TOP, &note, palette.soft_ink);
    if game.solved {
        let centre = rect.right_center() - vec2(13.0, 0.0);
        text::icon(ui, centre, icons::CHECK_CIRCLE, 21.0, palette.accent);
        report::text(ui, rect, Role::Label, &say!("list-solved"));
    }
    control.clicked()
}
