//! What is drawn over a screen: the board's menu, the wait for a puzzle, and notices.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Color32, Id, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::canvas::Canvas;
use super::theme::{icons, palette};
use super::widgets::layout::{self, CARD_RADIUS, MARGIN};
use super::widgets::{Button, link_row, progress_bar, switch_row, text};
use super::{Layer, words};
use crate::engine::Genre;
use crate::game::navigation::Trail;
use crate::game::notices::Notices;
use crate::game::workshop::Workshop;
use crate::game::{Action, Current, Errand, Library, Screen};
use crate::play::game::Origin;
use crate::play::session::Command;

const CORRAL_TIP: &str = "Tap or drag along the grid lines to draw one closed fence round the \
    cave. A cross rules a line out.";
const DIALOG_WIDTH: f32 = 380.0;
/// A wait shorter than this passes without a dialog flashing up.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let menu_is_open = |trail: Res<Trail>| trail.menu_open;
    app.add_systems(
        EguiPrimaryContextPass,
        (
            menu.run_if(menu_is_open.and_then(resource_exists::<Current>)),
            wait,
            notice,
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
    let outside = ui.interact(window, ui.id().with("outside"), Sense::CLICK);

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
    ui.interact(card, ui.id().with("card"), Sense::CLICK);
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
    outside.clicked()
}

fn menu(mut canvas: Canvas, current: Res<Current>, library: Res<Library>) -> Result {
    let mut ui = canvas.overlay("menu")?;
    let mut settings = library.settings().clone();
    let dismissed = dialog(&mut ui, |ui| {
        let (restart, note) = if current.game.solved {
            ("Play again", "Your best time is kept")
        } else {
            ("Restart", "Undo takes it back")
        };
        canvas.send_if(
            link_row(ui, icons::ARROW_COUNTER_CLOCKWISE, restart, note),
            Action::Play(Command::Restart),
        );
        if let Origin::FreePlay(recipe) = current.game.origin {
            canvas.send_if(
                link_row(
                    ui,
                    icons::SHUFFLE,
                    "New puzzle",
                    "This one waits in Free play",
                ),
                Action::Generate(recipe),
            );
        }
        canvas.send_if(
            link_row(ui, icons::SHARE_NETWORK, "Share a link", ""),
            Action::Errand(Errand::ShareLink),
        );
        canvas.send_if(
            link_row(ui, icons::QUESTION, "How to play", ""),
            Action::Go(Screen::HowToPlay(current.genre())),
        );
        canvas.send_if(
            link_row(ui, icons::GEAR_SIX, "Settings", ""),
            Action::Go(Screen::Settings),
        );
        let rule = layout::strip(ui, 13.0);
        ui.painter()
            .hline(rule.x_range(), rule.center().y, (1.0, palette(ui).well));
        switch_row(
            ui,
            "Tint the pieces",
            "See what is not yet joined",
            &mut settings.tint_pieces,
        );
        if current.genre() == Genre::Cave {
            switch_row(
                ui,
                "Corral",
                "Draw the fence instead of shading",
                &mut settings.corral,
            );
        }
    });
    if settings.corral && !library.settings().corral {
        canvas.send(Action::Tell(CORRAL_TIP));
    }
    canvas.send_if(dismissed, Action::Back);
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    Ok(())
}

fn wait(mut canvas: Canvas, workshop: Res<Workshop>, time: Res<Time<Real>>) -> Result {
    let Some((recipe, _, progress)) = workshop
        .wait()
        .filter(|&(_, since, _)| time.elapsed() >= since + PATIENCE)
    else {
        return Ok(());
    };
    let mut ui = canvas.overlay("wait")?;
    dialog(&mut ui, |ui| {
        let palette = palette(ui);
        ui.add_space(12.0);
        text::HEADING.paragraph(ui, "Making your puzzle", palette.ink);
        let difficulty = words::capitalised(&recipe.difficulty.to_string());
        layout::note(
            ui,
            &words::joined(&[
                &recipe.genre.to_string(),
                &words::size(recipe.size),
                &difficulty,
            ]),
        );
        let bar = layout::strip(ui, 40.0).shrink2(vec2(0.0, 16.0));
        progress_bar(
            ui,
            bar,
            progress.max(0.02),
            palette.terrain(recipe.genre).accent,
        );
        canvas.send_if(Button::quiet("Cancel").show(ui), Action::Back);
        ui.add_space(10.0);
    });
    Ok(())
}

fn notice(mut canvas: Canvas, notices: Res<Notices>) -> Result {
    let Some(sentence) = notices.showing() else {
        return Ok(());
    };
    let ui = canvas.overlay("notice")?;
    let (palette, room) = (palette(&ui), ui.max_rect().shrink(6.0));
    // Painted on a layer that holds no widget, so presses pass through it.
    let painter = ui
        .ctx()
        .layer_painter(egui::LayerId::new(egui::Order::Tooltip, Id::new("notice")));
    let padding = vec2(16.0, 11.0);
    let words = text::BODY.aligned(
        &ui,
        sentence,
        palette.page,
        room.width().min(480.0) - 2.0 * padding.x,
        Align::Center,
    );
    let pill = Align2::CENTER_TOP.align_size_within_rect(words.size() + 2.0 * padding, room);
    painter.rect_filled(pill, 16.0, palette.ink);
    painter.galley(
        pill.center_top() + vec2(0.0, padding.y),
        words,
        palette.page,
    );
    Ok(())
}
