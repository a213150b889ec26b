//! The board's menu, and a pause.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::Ui;

use super::card::{dialog, introduce};
use super::print::sheet_of;
use crate::game::{Action, Current, DeviceRequest, Dialog, Library, Notice, Screen};
use crate::play::board::corral;
use crate::play::progress::game::Game;
use crate::play::progress::sources::{List, Role};
use crate::play::session::Command;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::share;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, label, layout, link_row, switch_row};

pub fn menu(mut canvas: Canvas, current: Res<Current>, library: Res<Library>) -> Result {
    let mut ui = canvas.overlay("menu")?;
    let mut settings = library.settings().clone();
    let dismissed = dialog(&mut ui, |ui| {
        menu_links(ui, &mut canvas, current.game(), &library);
        layout::rule(ui, 13.0);
        let note = say!("menu-tint-note");
        switch_row(ui, label!("menu-tint"), &note, &mut settings.tint_pieces);
        let note = say!("menu-notes-note");
        switch_row(ui, label!("menu-notes"), &note, &mut settings.notes);
        if current.genre().has_boundary() {
            let note = say!("menu-corral-note");
            switch_row(ui, label!("menu-corral"), &note, &mut settings.corral);
        }
    });
    if settings.corral && !library.settings().corral {
        canvas.send(Action::Tell(Notice::CorralTip));
    }
    canvas.send_if(dismissed, Action::CloseDialog);
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    Ok(())
}

fn menu_links(ui: &mut Ui, canvas: &mut Canvas, game: &Game, library: &Library) {
    let mut link = |icon, name, note: &str, action| {
        canvas.send_if(link_row(ui, icon, name, note), action);
    };
    if !game.solved {
        let pause = Action::Open(Dialog::Pause);
        link(icons::PAUSE, label!("menu-pause"), "", pause);
    }
    let (name, note) = if game.solved {
        (label!("menu-replay"), say!("menu-replay-note"))
    } else {
        (label!("menu-restart"), say!("menu-restart-note"))
    };
    let restart = Action::Play(Command::Restart);
    link(icons::ARROW_COUNTER_CLOCKWISE, name, &note, restart);
    if let Role::FreePlay(recipe) = game.role() {
        let waits = game.is_in(List::FreePlay);
        let note = waits.then(|| say!("menu-new-puzzle-note"));
        let (name, note) = (label!("menu-new-puzzle"), note.unwrap_or_default());
        link(icons::SHUFFLE, name, &note, Action::Generate(recipe));
    }
    if !game.solved && corral::read(&game.marks).board != game.puzzle.start() {
        let (name, note) = (
            label!("menu-share-position"),
            say!("menu-share-position-note"),
        );
        link(icons::SHARE_NETWORK, name, &note, share::position(game));
    }
    let copy = Action::Device(DeviceRequest::CopyLink);
    link(icons::LINK, label!("menu-copy-link"), "", copy);
    let sheet = Action::Open(Dialog::Print(sheet_of(game)));
    link(icons::PRINTER, label!("menu-print"), "", sheet);
    if game.role() == Role::Opened {
        let edit = Action::OpenEditor(library.item_of(&game.puzzle));
        link(icons::PENCIL_SIMPLE, label!("item-edit"), "", edit);
    }
    let rules = Action::Go(Screen::HowToPlay(game.puzzle.genre()));
    link(icons::QUESTION, label!("menu-how-to-play"), "", rules);
    let settings = Action::Go(Screen::Settings);
    link(icons::GEAR_SIX, label!("menu-settings"), "", settings);
}

pub fn pause(mut canvas: Canvas, current: Res<Current>) -> Result {
    let mut ui = canvas.overlay("pause")?;
    let mut resumed = false;
    let dismissed = dialog(&mut ui, |ui| {
        introduce(ui, &say!("pause-title"), &say!("pause-note"));
        let resume = Button::primary(ui, label!("pause-resume"), accent(ui, current.genre()));
        resumed = resume.icon(icons::PLAY).show(ui);
        ui.add_space(10.0);
    });
    canvas.send_if(resumed || dismissed, Action::CloseDialog);
    Ok(())
}
