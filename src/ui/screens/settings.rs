//! The player's choices, and their progress as a file.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::Ui;

use super::safekeeping::state;
use crate::game::{Action, DeviceRequest, Library, Safekeeping, Screen};
use crate::platform::app::IS_DESKTOP;
use crate::platform::persistence::{Install, Persistence, Prompt};
use crate::play::progress::settings::{Checking, Motion, Settings, TextSize, Theme};
use crate::text::{Language, say};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{
    Label, chips, choice, label, layout, link_row, stepper_row, switch_row, text,
};

pub fn show(mut canvas: Canvas, library: Res<Library>, safekeeping: Res<Safekeeping>) -> Result {
    let mut ui = canvas.ui()?;
    let mut settings = library.settings().clone();
    let title = say!("settings-title");
    let back = layout::page(&mut ui, &title, "", layout::TWO_COLUMNS, |ui| {
        layout::grid(ui, 2, 350.0, |ui, column| {
            if column == 0 {
                layout::card(ui, |ui| look(ui, &mut settings));
                layout::card(ui, |ui| sound(ui, &mut settings));
            } else {
                layout::card(ui, |ui| playing(ui, &mut settings));
                layout::card(ui, |ui| language(ui, &mut settings));
                layout::card(ui, |ui| {
                    if let Some(persistence) = safekeeping.persistence {
                        browser(ui, &mut canvas, persistence);
                    }
                    progress(ui, &mut canvas);
                });
            }
        });
        let version = env!("CARGO_PKG_VERSION");
        layout::note(ui, &say!("settings-credits", version));
        ui.add_space(layout::GAP);
    });
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn labelled_choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: Label,
    value: &mut T,
    options: [(T, Label); 3],
) {
    heading(ui, &title);
    choice(ui, title, value, &options, palette(ui).accent);
    ui.add_space(6.0);
}

/// Over a group of options, which reports it.
fn heading(ui: &mut Ui, title: &Label) {
    ui.add_space(4.0);
    let style = text::LABEL.reported_as(None);
    style.paragraph(ui, &title.text, palette(ui).ink);
    ui.add_space(6.0);
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    let named = |it: Language| (Some(it), Label::keyed(it.code(), it.name()));
    let mut options = vec![(None, label!("language-system"))];
    options.extend(Language::all().map(named));
    let (title, before) = (label!("language-title"), settings.language());
    let mut chosen = before;
    heading(ui, &title);
    chips(ui, title, &mut chosen, &options, palette(ui).accent);
    if chosen != before {
        settings.language = chosen.map(|language| language.code().into());
    }
}

fn look(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (Theme::System, label!("settings-theme-system")),
        (Theme::Light, label!("settings-theme-light")),
        (Theme::Dark, label!("settings-theme-dark")),
    ];
    labelled_choice(ui, label!("settings-theme"), &mut settings.theme, themes);
    let sizes = [
        (TextSize::Normal, label!("settings-text-normal")),
        (TextSize::Large, label!("settings-text-large")),
        (TextSize::Largest, label!("settings-text-largest")),
    ];
    let title = label!("settings-text-size");
    labelled_choice(ui, title, &mut settings.text_size, sizes);
    let motions = [
        (Motion::System, label!("settings-motion-system")),
        (Motion::Full, label!("settings-motion-full")),
        (Motion::Reduced, label!("settings-motion-reduced")),
    ];
    labelled_choice(ui, label!("settings-motion"), &mut settings.motion, motions);
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    switch_row(ui, label!("settings-sound"), "", &mut settings.sound);
    if !IS_DESKTOP {
        switch_row(ui, label!("settings-vibration"), "", &mut settings.haptics);
    }
}

fn playing(ui: &mut Ui, settings: &mut Settings) {
    let checking = [
        (Checking::Live, label!("settings-checking-live")),
        (Checking::OnRequest, label!("settings-checking-on-request")),
        (Checking::Off, label!("settings-checking-off")),
    ];
    let title = label!("settings-checking");
    labelled_choice(ui, title, &mut settings.checking, checking);
    switch_row(ui, label!("settings-clock"), "", &mut settings.show_clock);
    let note = say!("menu-notes-note");
    switch_row(ui, label!("menu-notes"), &note, &mut settings.notes);
    let title = label!("settings-left-hand");
    let note = say!("settings-left-hand-note");
    switch_row(ui, title, &note, &mut settings.left_hand);
    let title = label!("settings-right-button");
    let note = say!("settings-right-button-note");
    switch_row(ui, title, &note, &mut settings.right_button_opens);
    let (shortest, longest) = Settings::LONG_PRESS_MS.into_inner();
    let mut wait = settings.long_press().as_millis() as usize;
    let shown = say!("settings-long-press-time", milliseconds = wait);
    let title = label!("settings-long-press");
    let range = shortest as usize..=longest as usize;
    stepper_row(ui, title, &shown, &mut wait, range, 50);
    settings.long_press_ms = wait as u64;
}

fn browser(ui: &mut Ui, canvas: &mut Canvas, persistence: Persistence) {
    let (icon, note) = state(persistence);
    let advice = link_row(ui, icon, label!("safekeeping-title"), &note);
    canvas.send_if(advice, Action::Go(Screen::Safekeeping));
    if persistence.install == Install::Offered {
        let note = say!("safekeeping-install-note");
        let install = link_row(ui, icons::PLUS_SQUARE, label!("safekeeping-install"), &note);
        canvas.send_if(
            install,
            Action::Device(DeviceRequest::Prompt(Prompt::Install)),
        );
    }
}

fn progress(ui: &mut Ui, canvas: &mut Canvas) {
    let note = say!("settings-export-note");
    let export = link_row(ui, icons::UPLOAD_SIMPLE, label!("settings-export"), &note);
    canvas.send_if(export, Action::Device(DeviceRequest::ExportProgress));
    let note = say!("settings-import-note");
    let import = link_row(ui, icons::DOWNLOAD_SIMPLE, label!("settings-import"), &note);
    canvas.send_if(import, Action::Device(DeviceRequest::ImportProgress));
}
