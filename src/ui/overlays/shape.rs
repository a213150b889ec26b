//! The genre and size of a new draft, or another size for the one in the editor.

use std::ops::RangeInclusive;

use bevy::prelude::{Res, Result};

use super::card::{conclude, dialog, introduce};
use crate::engine::{Genre, Puzzle, Size};
use crate::game::{Action, Dialog, Editing};
use crate::play::editor::Edit;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, genre_choice};
use crate::ui::widgets::{Button, label, size_rows};

const SIDES: RangeInclusive<usize> = 2..=Puzzle::MAX_SIDE;

pub fn show(canvas: Canvas, editing: Option<Res<Editing>>) -> Result {
    match (canvas.dialog(), editing) {
        (Some(Dialog::NewDraft(genre, size)), _) => new_draft(canvas, genre, size),
        (Some(Dialog::Resize(size)), Some(editing)) => resize(canvas, editing.genre(), size),
        _ => Ok(()),
    }
}

fn new_draft(mut canvas: Canvas, genre: Genre, size: Size) -> Result {
    let mut ui = canvas.overlay("new draft")?;
    let (mut chosen, mut outcome) = ((genre, size), None);
    let dismissed = dialog(&mut ui, |ui| {
        introduce(ui, &say!("new-draft-title"), &say!("new-draft-note"));
        chosen.0 = genre_choice(ui, genre).unwrap_or(genre);
        size_rows(ui, &mut chosen.1, SIDES, accent(ui, genre));
        outcome = conclude(
            ui,
            Button::primary(ui, label!("new-draft-begin"), accent(ui, genre)),
        );
    });
    canvas.send_if(
        chosen != (genre, size),
        Action::Open(Dialog::NewDraft(chosen.0, chosen.1)),
    );
    canvas.send_if(outcome.is_some() || dismissed, Action::CloseDialog);
    canvas.send_if(outcome == Some(true), Action::BeginDraft(genre, size));
    Ok(())
}

fn resize(mut canvas: Canvas, genre: Genre, size: Size) -> Result {
    let mut ui = canvas.overlay("resize")?;
    let (mut chosen, mut outcome) = (size, None);
    let dismissed = dialog(&mut ui, |ui| {
        introduce(ui, &say!("resize-title"), &say!("resize-note"));
        size_rows(ui, &mut chosen, SIDES, accent(ui, genre));
        outcome = conclude(
            ui,
            Button::primary(ui, label!("resize-confirm"), accent(ui, genre)),
        );
    });
    canvas.send_if(chosen != size, Action::Open(Dialog::Resize(chosen)));
    canvas.send_if(outcome.is_some() || dismissed, Action::CloseDialog);
    canvas.send_if(outcome == Some(true), Action::Edit(Edit::Resize(size)));
    Ok(())
}
