//! The editor: a draft's board, what Karst makes of it, and the keys and tools.

mod arrangement;
mod controls;
mod picture;
mod verdict;

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::egui::{Id, Rect, Ui, vec2};

use self::arrangement::Arrangement;
use super::board::{keep_arrows_for_the_board, offer_fit};
use crate::engine::Tier;
use crate::game::{Action, Dialog, Editing, Library, PressAreas};
use crate::play::editor::Editor;
use crate::play::input::view::Viewport;
use crate::play::progress::my_puzzles::Item;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{TOUCH_SIZE, icon_button, label, layout};
use crate::ui::{notice, targets, words};

pub fn show(
    mut canvas: Canvas,
    editing: Res<Editing>,
    library: Res<Library>,
    mut areas: ResMut<PressAreas>,
    mut tier: Local<Option<Tier>>,
) -> Result {
    let (ui, editor): (_, &Editor) = (canvas.ui()?, &editing);
    let (genre, size) = (editor.genre(), editor.puzzle().size());
    let places = Arrangement::new(&ui, canvas.swipe_margin(), controls::pad_rows(editor));
    let area = targets::area(places.board);
    let rest = area.centre();
    let viewport = Viewport {
        area,
        rest,
        genre,
        size,
    };
    let placement = editor.camera().place(&viewport);

    header(&ui, &mut canvas, places.header, editor);
    picture::paint(&ui, places.board, placement, editor);
    if !canvas.has_dialog() {
        let id = Id::new((editor.draft().id, size, editor.drawing().is_some()));
        targets::declare(&ui, id, places.board, Some(placement));
        areas.board = Some(viewport);
        keep_arrows_for_the_board(&ui);
    }
    let foot = places.board.shrink(6.0);
    offer_fit(
        &ui,
        &mut canvas,
        foot.with_min_y(foot.bottom() - TOUCH_SIZE),
        editor.camera(),
    );
    notice::keep_in(&ui, places.board);

    let is_losing = library.is_losing(editor.puzzle());
    verdict::show(&ui, &mut canvas, places.verdict, editor, is_losing);
    match editor.drawing() {
        Some(drawing) => {
            let tier = tier.get_or_insert(Tier::Medium);
            controls::setting(&ui, &mut canvas, places.pad, (genre, drawing), tier);
        }
        None => controls::pad(&ui, &mut canvas, places.pad, editor),
    }
    controls::tools(&ui, &mut canvas, places.tools, editor);
    Ok(())
}

fn header(ui: &Ui, canvas: &mut Canvas, rect: Rect, editor: &Editor) {
    let (draft, corner) = (editor.draft(), rect.right_center() - vec2(26.0, 0.0));
    let (title, kind) = words::of_draft(draft.puzzle(), &draft.credits);
    let clues = say!("editor-clue-count", clues = draft.puzzle().clues().count());
    let back = layout::header(ui, rect, &title, &words::joined(&[kind, clues]));
    canvas.send_if(back, Action::Leave);
    let (name, ink) = (label!("board-menu"), Some(palette(ui).ink));
    let pressed = icon_button(ui, corner, icons::DOTS_THREE, name, ink);
    canvas.send_if(pressed, Action::Open(Dialog::Item(Item::Draft(draft.id))));
}
