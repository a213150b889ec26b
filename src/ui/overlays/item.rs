//! What can be done with one of the player's own puzzles, from its row or from the editor.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::Ui;

use super::card::{dialog, introduce};
use crate::game::{Action, Dialog, Editing, Library, Notice, Sheet, Start};
use crate::play::editor::{Edit, Editor};
use crate::play::progress::my_puzzles::{Item, Saved};
use crate::play::progress::sources::List;
use crate::print::Entry;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, label, layout, link_row, switch_row};
use crate::ui::{share, words};

pub fn menu(mut canvas: Canvas, library: Res<Library>, editing: Option<Res<Editing>>) -> Result {
    let Some(Dialog::Item(item)) = canvas.dialog() else {
        return Ok(());
    };
    let Some(saved) = library.saved(&item) else {
        canvas.send(Action::CloseDialog);
        return Ok(());
    };
    let mut ui = canvas.overlay("item")?;
    let dismissed = dialog(&mut ui, |ui| {
        let (title, note) = words::in_full(saved.puzzle, saved.credits);
        introduce(ui, &title, &note);
        match &editing {
            Some(editing) => editor_rows(ui, &mut canvas, editing),
            None => ways_in(ui, &mut canvas, &item),
        }
        layout::rule(ui, 13.0);
        common_rows(ui, &mut canvas, &item, saved);
    });
    canvas.send_if(dismissed, Action::CloseDialog);
    Ok(())
}

fn ways_in(ui: &mut Ui, canvas: &mut Canvas, item: &Item) {
    let start = match item.clone() {
        Item::Draft(id) => Start::Draft(id),
        Item::Game(puzzle) => Start::Resume(puzzle),
    };
    let play = link_row(ui, icons::PLAY, label!("item-play"), "");
    canvas.send_if(play, Action::Start(start));
    let edit = link_row(ui, icons::PENCIL_SIMPLE, label!("item-edit"), "");
    canvas.send_if(edit, Action::OpenEditor(item.clone()));
}

fn editor_rows(ui: &mut Ui, canvas: &mut Canvas, editor: &Editor) {
    let (mut shows_answer, note) = (editor.wants_answer(), say!("editor-show-answer-note"));
    switch_row(ui, label!("editor-show-answer"), &note, &mut shows_answer);
    canvas.send_if(
        shows_answer != editor.wants_answer(),
        Action::Edit(Edit::ToggleAnswer),
    );
    let name = match editor.drawing() {
        Some(_) => label!("editor-clear-drawing"),
        None => label!("editor-clear-clues"),
    };
    let clear = link_row(ui, icons::ERASER, name, &say!("menu-restart-note"));
    canvas.send_if(clear, Action::Edit(Edit::Clear));
    canvas.send_if(clear, Action::CloseDialog);
}

fn common_rows(ui: &mut Ui, canvas: &mut Canvas, item: &Item, saved: Saved) {
    let rename = link_row(ui, icons::TEXT_AA, label!("item-rename"), "");
    canvas.send_if(rename, Action::Open(Dialog::Rename(item.clone())));
    if link_row(ui, icons::SHARE_NETWORK, label!("item-share"), "") {
        canvas.send(match saved.is_playable() {
            true => share::puzzle(saved.puzzle, saved.credits),
            false => Action::Tell(Notice::DraftUnplayable),
        });
    }
    if link_row(ui, icons::PRINTER, label!("menu-print"), "") {
        let entry = Entry {
            puzzle: saved.puzzle.clone(),
            title: saved.credits.title.clone(),
            author: saved.credits.author.clone(),
            tier: saved.game.and_then(|game| game.tier),
            answer: None,
        };
        canvas.send(Action::Open(Dialog::Print(Sheet::Of(entry.into()))));
    }
    let remove = link_row(ui, icons::TRASH, label!("item-remove"), "");
    canvas.send_if(
        remove,
        Action::Open(Dialog::Remove(List::Mine, item.clone())),
    );
    ui.add_space(4.0);
}

pub fn confirm_removal(
    mut canvas: Canvas,
    library: Res<Library>,
    editing: Option<Res<Editing>>,
) -> Result {
    let Some(Dialog::Remove(list, item)) = canvas.dialog() else {
        return Ok(());
    };
    let game = library.saved(&item).and_then(|saved| saved.game.cloned());
    let outcome = match game.and_then(|game| game.without(list)) {
        _ if matches!(item, Item::Draft(_)) => say!("removal-loses-draft"),
        Some(game) if game.is_reachable() => say!("removal-keeps-marks"),
        Some(_) => say!("removal-keeps-win"),
        None => say!("removal-loses-marks"),
    };
    let mut ui = canvas.overlay("removal")?;
    let (mut removed, mut kept) = (false, false);
    let dismissed = dialog(&mut ui, |ui| {
        introduce(ui, &say!("removal-title"), &outcome);
        let remove = Button::primary(ui, label!("removal-confirm"), palette(ui).accent);
        removed = remove.icon(icons::TRASH).show(ui);
        ui.add_space(8.0);
        kept = Button::quiet(label!("removal-cancel")).show(ui);
        ui.add_space(10.0);
    });
    canvas.send_if(removed && editing.is_some(), Action::Leave);
    canvas.send_if(removed, Action::Remove(list, item));
    canvas.send_if(removed || kept || dismissed, Action::CloseDialog);
    Ok(())
}
