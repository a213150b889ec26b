//! A puzzle's title and author. Only a desktop types them here: elsewhere the system's form is up.

use bevy::prelude::{Local, MessageReader, Res, Result};
use bevy_egui::egui::{Event, Key, Ui};

use super::card::{conclude, dialog, dim, introduce};
use crate::engine::formats::Credits;
use crate::game::input::device::Pasted;
use crate::game::{Action, Dialog, Library};
use crate::platform::app::IS_DESKTOP;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, label, text_field};

pub fn show(
    mut canvas: Canvas,
    library: Res<Library>,
    mut pasted: MessageReader<Pasted>,
    mut typed: Local<Option<Credits>>,
) -> Result {
    let Some(Dialog::Rename(item)) = canvas.dialog() else {
        *typed = None;
        return Ok(());
    };
    let mut ui = canvas.overlay("rename")?;
    if !IS_DESKTOP {
        canvas.send_if(dim(&ui), Action::CloseDialog);
        return Ok(());
    }
    let pastes = pasted.read().map(|Pasted(text)| Event::Paste(text.clone()));
    ui.input_mut(|input| input.events.extend(pastes));
    let is_new = typed.is_none();
    let saved = || {
        library
            .saved(&item)
            .map(|it| it.credits.clone())
            .unwrap_or_default()
    };
    let (typed, mut outcome) = (typed.get_or_insert_with(saved), None);
    let dismissed = dialog(&mut ui, |ui| outcome = form(ui, typed, is_new));
    let rename = Action::Rename(item, Credits::new(&typed.title, &typed.author));
    canvas.send_if(outcome == Some(true), rename);
    canvas.send_if(outcome.is_some() || dismissed, Action::CloseDialog);
    Ok(())
}

/// Says whether it was saved or cancelled, if either.
fn form(ui: &mut Ui, typed: &mut Credits, is_new: bool) -> Option<bool> {
    introduce(ui, &say!("rename-heading"), "");
    let title = text_field(
        ui,
        label!("rename-title"),
        &mut typed.title,
        Credits::LONGEST,
    );
    let author = text_field(
        ui,
        label!("rename-author"),
        &mut typed.author,
        Credits::LONGEST,
    );
    if is_new {
        title.request_focus();
    }
    let has_left_a_field = title.lost_focus() || author.lost_focus();
    let entered = has_left_a_field && ui.input(|input| input.key_pressed(Key::Enter));
    let save = Button::primary(ui, label!("rename-save"), palette(ui).accent);
    conclude(ui, save).or(entered.then_some(true))
}
