//! A card of saved games and drafts to go back to.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::engine::formats::link;
use crate::game::{Action, Dialog, Library, Overview, Start};
use crate::play::board::corral;
use crate::play::progress::game::Verdict;
use crate::play::progress::my_puzzles::{Item, Saved};
use crate::play::progress::sources::List;
use crate::text::{calendar, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::look;
use crate::ui::painter::{BoardPainter, ClueLook};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Label, TOUCH_SIZE, icon_button, layout, report, row_control, text};
use crate::ui::words;

const ROW_HEIGHT: f32 = 68.0;
const ROWS_FOR_A_READER: f32 = 100.0;

pub fn game_list(
    ui: &mut Ui,
    canvas: &mut Canvas,
    library: &Library,
    overview: &Overview,
    list: List,
) {
    let title = match list {
        List::FreePlay => say!("list-under-way"),
        List::Mine => say!("list-mine"),
    };
    let items = overview.list(list);
    if items.is_empty() {
        return;
    }
    layout::card(ui, |ui| {
        layout::heading(ui, &title);
        let rows = layout::strip(ui, ROW_HEIGHT * items.len() as f32);
        // One row beyond each end of the clip, so that Tab can scroll on through a long list.
        let beyond = if report::is_reader_in_use(ui) {
            ROWS_FOR_A_READER
        } else {
            1.0
        };
        let reach = ui.clip_rect().expand(beyond * ROW_HEIGHT);
        for (index, item) in items.iter().enumerate() {
            let corner = rows.min + vec2(0.0, index as f32 * ROW_HEIGHT);
            let rect = Rect::from_min_size(corner, vec2(rows.width(), ROW_HEIGHT));
            let in_reach = reach.intersects(rect).then_some(item);
            if let Some(saved) = in_reach.and_then(|item| library.saved(item)) {
                let show_clock = library.settings().show_clock;
                row(ui, canvas, rect, (list, item), saved, show_clock);
            }
        }
    });
}

fn row(
    ui: &Ui,
    canvas: &mut Canvas,
    rect: Rect,
    (list, item): (List, &Item),
    saved: Saved,
    show_clock: bool,
) {
    let palette = palette(ui);
    let (rect, end) = rect.split_left_right_at_x(rect.right() - TOUCH_SIZE + 8.0);
    let key = match item {
        Item::Draft(id) => format!("draft/{}", id.0),
        Item::Game(puzzle) => link::key(puzzle),
    };
    let (title, note) = title_and_note(saved, show_clock);
    let control = row_control(ui, rect, Label::coded(&key, title.clone()));
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(52.0), rect);
    thumbnail(ui, picture, saved);
    let is_solved = saved.game.is_some_and(|game| game.solved);
    let (above, below) = rect
        .with_min_x(picture.right() + 14.0)
        .with_max_x(rect.right() - if is_solved { 26.0 } else { 0.0 })
        .split_top_bottom_at_fraction(0.5);
    text::LABEL.line(ui, above, Align2::LEFT_BOTTOM, &control.name, palette.ink);
    let below = below.translate(vec2(0.0, 2.0));
    text::CAPTION.line(ui, below, Align2::LEFT_TOP, &note, palette.soft_ink);
    if is_solved {
        let centre = rect.right_center() - vec2(13.0, 0.0);
        text::icon(ui, centre, icons::CHECK_CIRCLE, 21.0, palette.accent);
        report::text(ui, rect, Role::Label, &say!("list-solved"));
    }
    if control.clicked() {
        canvas.send(match saved.game {
            Some(game) => Action::Start(Start::Resume(game.puzzle.clone())),
            None => Action::OpenEditor(item.clone()),
        });
    }

    let (icon, name, dialog) = match list {
        List::FreePlay => {
            let name = Label::coded(format!("Remove {key}"), say!("list-remove", title));
            (icons::TRASH, name, Dialog::Remove(list, item.clone()))
        }
        List::Mine => {
            let name = Label::coded(format!("More {key}"), say!("list-more", title));
            (icons::DOTS_THREE, name, Dialog::Item(item.clone()))
        }
    };
    let centre = end.left_center() + vec2(TOUCH_SIZE / 2.0, 0.0);
    let pressed = icon_button(ui, centre, icon, name, Some(palette.soft_ink));
    canvas.send_if(pressed, Action::Open(dialog));
}

fn title_and_note(saved: Saved, show_clock: bool) -> (String, String) {
    let Some(game) = saved.game else {
        let (title, kind) = words::of_draft(saved.puzzle, saved.credits);
        return (title, words::joined(&[say!("list-draft"), kind]));
    };
    let (title, kind) = words::title_and_kind(game);
    let kind = match game.verdict {
        Some(Verdict::NoAnswer) => say!("list-no-answer"),
        Some(Verdict::Multiple) => say!("list-several-answers"),
        _ => kind,
    };
    let clock = show_clock.then(|| calendar::clock(game.elapsed));
    let title = words::given_title(saved.credits).unwrap_or(title);
    (title, words::joined(&[kind, clock.unwrap_or_default()]))
}

/// A puzzle with no marks is told from the others by where its clues lie.
fn thumbnail(ui: &Ui, rect: Rect, saved: Saved) {
    let (puzzle, look) = (saved.puzzle, look(saved.puzzle.genre()));
    match saved.game.filter(|game| game.solved || game.is_under_way()) {
        Some(game) => BoardPainter::thumbnail(ui, rect, look, &corral::read(&game.marks).board),
        None => {
            let painter = BoardPainter::fitted(ui, rect, look, puzzle.size());
            painter.tiles(|_| Default::default());
            painter.clues(puzzle, |_| ClueLook::Waiting);
        }
    }
}
