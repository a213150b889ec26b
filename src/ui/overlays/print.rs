//! The choices for a printed sheet.

use bevy::prelude::{Res, Result};

use super::card::{conclude, dialog, introduce};
use crate::game::{Action, Dialog, Library, Sheet};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::print::{Entry, Paper, PerPage};
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Label, choice, label, layout, switch_row};
use crate::ui::words;

/// A level or a daily goes by the name that the game gives it.
pub fn sheet_of(game: &Game) -> Sheet {
    let title = match game.role() {
        Role::Level(_) | Role::Daily(_) => words::title_and_kind(game).0,
        Role::FreePlay(_) | Role::Opened => game.credits.title.clone(),
    };
    Sheet::Of(Box::new(Entry {
        puzzle: game.puzzle.clone(),
        title,
        author: game.credits.author.clone(),
        tier: game.tier,
        answer: None,
    }))
}

pub fn show(mut canvas: Canvas, library: Res<Library>) -> Result {
    let Some(Dialog::Print(sheet)) = canvas.dialog() else {
        return Ok(());
    };
    let mut ui = canvas.overlay("print")?;
    let (mut settings, mut outcome) = (library.settings().clone(), None);
    let (options, accent) = (&mut settings.print, accent(&ui, sheet.shape().0));
    let dismissed = dialog(&mut ui, |ui| {
        if let Sheet::Fresh(recipe) = sheet {
            introduce(ui, &say!("sheet-fresh-title"), &words::recipe(recipe));
            let named = |it: PerPage| (it, Label::keyed(it, it.count().to_string()));
            let name = label!("sheet-per-page");
            layout::note(ui, &name.text);
            ui.add_space(4.0);
            choice(
                ui,
                name,
                &mut options.per_page,
                &PerPage::ALL.map(named),
                accent,
            );
            ui.add_space(layout::GAP);
        } else {
            introduce(ui, &say!("sheet-title"), &say!("sheet-note"));
        }
        let papers = [
            (Paper::A4, label!("sheet-a4")),
            (Paper::Letter, label!("sheet-letter")),
        ];
        choice(
            ui,
            label!("sheet-paper"),
            &mut options.paper,
            &papers,
            accent,
        );
        ui.add_space(4.0);
        let note = say!("sheet-answers-note");
        switch_row(ui, label!("sheet-answers"), &note, &mut options.answers);
        let save = Button::primary(ui, label!("sheet-save"), accent);
        outcome = conclude(ui, save.icon(icons::DOWNLOAD_SIMPLE));
    });
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    canvas.send_if(outcome.is_some() || dismissed, Action::CloseDialog);
    canvas.send_if(outcome == Some(true), Action::Print(sheet));
    Ok(())
}
