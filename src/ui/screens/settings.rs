//! The player's choices, and their progress as a file.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::Ui;

use crate::game::{Action, DeviceRequest, Library};
use crate::platform::app::IS_DESKTOP;
use crate::play::progress::settings::{Checking, Motion, Settings, TextSize, Theme};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{choice, layout, link_row, stepper_row, switch_row, text};

pub fn show(mut canvas: Canvas, library: Res<Library>) -> Result {
    let mut ui = canvas.ui()?;
    let mut settings = library.settings().clone();
    let back = layout::page(&mut ui, "Settings", "", 860.0, |ui| {
        layout::grid(ui, 2, 350.0, |ui, column| {
            if column == 0 {
                layout::card(ui, |ui| look(ui, &mut settings));
                layout::card(ui, |ui| sound(ui, &mut settings));
            } else {
                layout::card(ui, |ui| playing(ui, &mut settings));
                layout::card(ui, |ui| progress(ui, &mut canvas));
            }
        });
        let credits = "Set in Inter by Rasmus Andersson, with Phosphor icons.";
        layout::note(
            ui,
            &format!("Karst {}. {credits}", env!("CARGO_PKG_VERSION")),
        );
        ui.add_space(layout::GAP);
    });
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn labelled_choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    options: [(T, &str); 3],
) {
    ui.add_space(4.0);
    text::LABEL.paragraph(ui, title, palette(ui).ink);
    ui.add_space(6.0);
    choice(ui, title, value, &options, palette(ui).accent);
    ui.add_space(6.0);
}

fn look(ui: &mut Ui, settings: &mut Settings) {
    labelled_choice(
        ui,
        "Theme",
        &mut settings.theme,
        [
            (Theme::System, "System"),
            (Theme::Light, "Light"),
            (Theme::Dark, "Dark"),
        ],
    );
    labelled_choice(
        ui,
        "Text size",
        &mut settings.text_size,
        [
            (TextSize::Normal, "Normal"),
            (TextSize::Large, "Large"),
            (TextSize::Largest, "Largest"),
        ],
    );
    labelled_choice(
        ui,
        "Motion",
        &mut settings.motion,
        [
            (Motion::System, "System"),
            (Motion::Full, "Full"),
            (Motion::Reduced, "Reduced"),
        ],
    );
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    switch_row(ui, "Sound", "", &mut settings.sound);
    if !IS_DESKTOP {
        switch_row(ui, "Vibration", "", &mut settings.haptics);
    }
}

fn playing(ui: &mut Ui, settings: &mut Settings) {
    let checking = [
        (Checking::Live, "Live"),
        (Checking::OnRequest, "On request"),
        (Checking::Off, "Off"),
    ];
    labelled_choice(ui, "Show broken rules", &mut settings.checking, checking);
    switch_row(ui, "Clock", "", &mut settings.show_clock);
    switch_row(
        ui,
        "Left hand",
        "Mirrors the board's controls",
        &mut settings.left_hand,
    );
    let (shortest, longest) = Settings::LONG_PRESS_MS.into_inner();
    let mut wait = settings.long_press().as_millis() as usize;
    stepper_row(
        ui,
        "Hold to erase",
        &format!("{wait} ms"),
        &mut wait,
        shortest as usize..=longest as usize,
        50,
    );
    settings.long_press_ms = wait as u64;
}

fn progress(ui: &mut Ui, canvas: &mut Canvas) {
    let export = link_row(
        ui,
        icons::UPLOAD_SIMPLE,
        "Export progress",
        "One file, to take to another device",
    );
    canvas.send_if(export, Action::Device(DeviceRequest::ExportProgress));
    let import = link_row(
        ui,
        icons::DOWNLOAD_SIMPLE,
        "Import progress",
        "Adds to what is here; nothing is lost",
    );
    canvas.send_if(import, Action::Device(DeviceRequest::ImportProgress));
}
