//! What is drawn over a screen: the board's menu, a pause, a question, the wait for a puzzle.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::canvas::Canvas;
use super::genres::accent;
use super::theme::{icons, palette};
use super::widgets::layout::{self, CARD_RADIUS, MARGIN};
use super::widgets::{Button, Label, label, link_row, progress_bar, switch_row, text};
use super::{Layer, targets, words};
use crate::engine::Genre;
use crate::game::jobs::drills::DrillOrder;
use crate::game::jobs::puzzle_maker::{PuzzleMaker, Waiting};
use crate::game::{Action, Current, DeviceRequest, Dialog, Library, Notice, Route, Screen};
use crate::play::progress::game::Game;
use crate::play::progress::sources::{List, Role};
use crate::play::session::Command;
use crate::text::{hints, names, say};

const DIALOG_WIDTH: f32 = 380.0;
/// A wait shorter than this passes without a dialog flashing up.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let is_open = |wanted| move |route: Res<State<Route>>| route.dialog.as_ref() == Some(wanted);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            menu.run_if(is_open(&Dialog::Menu).and_then(resource_exists::<Current>)),
            pause.run_if(is_open(&Dialog::Pause).and_then(resource_exists::<Current>)),
            confirm_removal,
            wait_for_puzzle.run_if(in_state(Waiting)),
            wait_for_drills.run_if(resource_exists::<DrillOrder>),
        )
            .chain()
            .in_set(Layer::Overlay),
    );
}

/// A card over a dimmed screen: at the bottom of a phone, under the thumb. Says whether the
/// player pressed outside it.
fn dialog(ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> bool {
    let (window, room) = (ui.clip_rect(), ui.max_rect().shrink(8.0));
    ui.painter()
        .rect_filled(window, 0.0, Color32::from_black_alpha(115));
    let outside = targets::interact(ui, window, label!("dialog-dismiss"), Sense::CLICK);

    // The body's height is known only once it has been laid out, so a new height takes two passes.
    let height_id = ui.id().with("height");
    let height = ui.data(|data| data.get_temp(height_id)).unwrap_or(0.0_f32);
    let size = vec2(DIALOG_WIDTH, height + MARGIN).min(room.size());
    let align = if room.width() < 1.4 * DIALOG_WIDTH {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_CENTER
    };
    let card = align.align_size_within_rect(size, room);
    ui.painter()
        .rect_filled(card, CARD_RADIUS + 4.0, palette(ui).card);
    targets::interact(ui, card, Label::keyed("card", ""), Sense::CLICK);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(card.shrink(MARGIN / 2.0)));
    let shown = ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(&mut inner, |ui| {
            egui::Frame::new()
                .inner_margin(vec2(MARGIN - 4.0, 0.0))
                .show(ui, body);
        });
    if (shown.content_size.y - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(height_id, shown.content_size.y));
        ui.ctx().request_discard("a dialog's height changed");
    }
    targets::is_clicked(&outside)
}

fn menu(mut canvas: Canvas, current: Res<Current>, library: Res<Library>) -> Result {
    let mut ui = canvas.overlay("menu")?;
    let mut settings = library.settings().clone();
    let dismissed = dialog(&mut ui, |ui| {
        menu_links(ui, &mut canvas, current.game());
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

fn menu_links(ui: &mut Ui, canvas: &mut Canvas, game: &Game) {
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
    let copy = Action::Device(DeviceRequest::CopyLink);
    link(icons::LINK, label!("menu-copy-link"), "", copy);
    let rules = Action::Go(Screen::HowToPlay(game.puzzle.genre()));
    link(icons::QUESTION, label!("menu-how-to-play"), "", rules);
    let settings = Action::Go(Screen::Settings);
    link(icons::GEAR_SIX, label!("menu-settings"), "", settings);
}

/// A dialog's heading and what it has to say.
fn introduce(ui: &mut Ui, heading: &str, note: &str) {
    ui.add_space(12.0);
    text::HEADING.paragraph(ui, heading, palette(ui).ink);
    layout::note(ui, note);
    ui.add_space(16.0);
}

fn pause(mut canvas: Canvas, current: Res<Current>) -> Result {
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

fn confirm_removal(mut canvas: Canvas, route: Res<State<Route>>, library: Res<Library>) -> Result {
    let Some(Dialog::Remove(list, puzzle)) = &route.dialog else {
        return Ok(());
    };
    let game = library.game(puzzle).cloned();
    let outcome = match game.and_then(|game| game.without(*list)) {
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
    canvas.send_if(removed, Action::Remove(*list, puzzle.clone()));
    canvas.send_if(removed || kept || dismissed, Action::CloseDialog);
    Ok(())
}

fn wait_for_puzzle(canvas: Canvas, maker: Res<PuzzleMaker>, time: Res<Time<Real>>) -> Result {
    let Some((recipe, since, progress)) = maker.wait() else {
        return Ok(());
    };
    let difficulty = words::difficulty(recipe.difficulty);
    let (genre, size) = (recipe.genre, names::size(recipe.size));
    let words = [
        say!("making-title"),
        say!("making-recipe", genre, size, difficulty),
    ];
    wait(
        canvas,
        time.elapsed().saturating_sub(since),
        words,
        genre,
        progress,
    )
}

fn wait_for_drills(canvas: Canvas, order: Res<DrillOrder>, time: Res<Time<Real>>) -> Result {
    let words = [say!("drill-making"), hints::technique_name(order.technique)];
    let waited = time.elapsed().saturating_sub(order.asked_at);
    wait(canvas, waited, words, order.genre, order.progress())
}

fn wait(
    mut canvas: Canvas,
    waited: Duration,
    [title, note]: [String; 2],
    genre: Genre,
    progress: f32,
) -> Result {
    if waited < PATIENCE {
        return Ok(());
    }
    let mut ui = canvas.overlay("wait")?;
    dialog(&mut ui, |ui| {
        introduce(ui, &title, &note);
        let bar = layout::strip(ui, 8.0);
        ui.add_space(16.0);
        progress_bar(ui, bar, &title, progress.max(0.02), accent(ui, genre));
        let cancel = Button::quiet(label!("making-cancel"));
        canvas.send_if(cancel.show(ui), Action::CloseDialog);
        ui.add_space(10.0);
    });
    Ok(())
}
