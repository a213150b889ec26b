//! What is drawn over a screen: the board's menu, a pause, a question, the wait for a puzzle.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::canvas::Canvas;
use super::theme::{icons, palette};
use super::widgets::layout::{self, CARD_RADIUS, MARGIN};
use super::widgets::{Button, Label, label, link_row, progress_bar, switch_row, text};
use super::{Layer, targets, words};
use crate::game::Notice;
use crate::game::jobs::puzzle_maker::PuzzleMaker;
use crate::game::{Action, Current, DeviceRequest, Library, Screen};
use crate::game::{Dialog, Route};
use crate::play::progress::sources::{List, Role};
use crate::play::session::Command;
use crate::text::{names, say};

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
            wait,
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
        .rect_filled(window, 0.0, Color32::from_black_alpha(170));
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
        if !current.game().solved {
            canvas.send_if(
                link_row(ui, icons::PAUSE, label!("menu-pause"), ""),
                Action::Open(Dialog::Pause),
            );
        }
        let (restart, note) = if current.game().solved {
            (label!("menu-replay"), say!("menu-replay-note"))
        } else {
            (label!("menu-restart"), say!("menu-restart-note"))
        };
        canvas.send_if(
            link_row(ui, icons::ARROW_COUNTER_CLOCKWISE, restart, &note),
            Action::Play(Command::Restart),
        );
        if let Role::FreePlay(recipe) = current.game().role() {
            let waits = current.game().is_in(List::FreePlay);
            let note = if waits {
                say!("menu-new-puzzle-note")
            } else {
                String::new()
            };
            canvas.send_if(
                link_row(ui, icons::SHUFFLE, label!("menu-new-puzzle"), &note),
                Action::Generate(recipe),
            );
        }
        canvas.send_if(
            link_row(ui, icons::SHARE_NETWORK, label!("menu-share"), ""),
            Action::Device(DeviceRequest::ShareLink),
        );
        canvas.send_if(
            link_row(ui, icons::QUESTION, label!("menu-how-to-play"), ""),
            Action::Go(Screen::HowToPlay(current.genre())),
        );
        canvas.send_if(
            link_row(ui, icons::GEAR_SIX, label!("menu-settings"), ""),
            Action::Go(Screen::Settings),
        );
        let rule = layout::strip(ui, 13.0);
        ui.painter()
            .hline(rule.x_range(), rule.center().y, (1.0, palette(ui).well));
        switch_row(
            ui,
            label!("menu-tint"),
            &say!("menu-tint-note"),
            &mut settings.tint_pieces,
        );
        if current.genre().has_boundary() {
            switch_row(
                ui,
                label!("menu-corral"),
                &say!("menu-corral-note"),
                &mut settings.corral,
            );
        }
    });
    if settings.corral && !library.settings().corral {
        canvas.send(Action::Tell(Notice::CorralTip));
    }
    canvas.send_if(dismissed, Action::CloseDialog);
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    Ok(())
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
        let palette = palette(ui);
        introduce(ui, &say!("pause-title"), &say!("pause-note"));
        let accent = palette.terrain(current.genre()).accent;
        resumed = Button::filled(label!("pause-resume"), accent, palette.on_accent)
            .icon(icons::PLAY)
            .show(ui);
        ui.add_space(10.0);
    });
    canvas.send_if(resumed || dismissed, Action::CloseDialog);
    Ok(())
}

fn confirm_removal(mut canvas: Canvas, route: Res<State<Route>>, library: Res<Library>) -> Result {
    let Some(Dialog::Remove(list, puzzle)) = &route.dialog else {
        return Ok(());
    };
    let outcome = match library
        .game(puzzle)
        .cloned()
        .and_then(|game| game.without(*list))
    {
        Some(game) if game.is_reachable() => say!("removal-keeps-marks"),
        Some(_) => say!("removal-keeps-win"),
        None => say!("removal-loses-marks"),
    };
    let mut ui = canvas.overlay("removal")?;
    let (mut removed, mut kept) = (false, false);
    let dismissed = dialog(&mut ui, |ui| {
        let palette = palette(ui);
        introduce(ui, &say!("removal-title"), &outcome);
        removed = Button::filled(label!("removal-confirm"), palette.accent, palette.on_accent)
            .icon(icons::TRASH)
            .show(ui);
        ui.add_space(8.0);
        kept = Button::quiet(label!("removal-cancel")).show(ui);
        ui.add_space(10.0);
    });
    canvas.send_if(removed, Action::Remove(*list, puzzle.clone()));
    canvas.send_if(removed || kept || dismissed, Action::CloseDialog);
    Ok(())
}

fn wait(mut canvas: Canvas, maker: Res<PuzzleMaker>, time: Res<Time<Real>>) -> Result {
    let Some((recipe, _, progress)) = maker
        .wait()
        .filter(|&(_, since, _)| time.elapsed() >= since + PATIENCE)
    else {
        return Ok(());
    };
    let mut ui = canvas.overlay("wait")?;
    dialog(&mut ui, |ui| {
        let palette = palette(ui);
        let difficulty = words::difficulty(recipe.difficulty);
        let (genre, size) = (recipe.genre, names::size(recipe.size));
        introduce(
            ui,
            &say!("making-title"),
            &say!("making-recipe", genre, size, difficulty),
        );
        let bar = layout::strip(ui, 8.0);
        ui.add_space(16.0);
        progress_bar(
            ui,
            bar,
            progress.max(0.02),
            palette.terrain(recipe.genre).accent,
        );
        canvas.send_if(
            Button::quiet(label!("making-cancel")).show(ui),
            Action::CloseDialog,
        );
        ui.add_space(10.0);
    });
    Ok(())
}
