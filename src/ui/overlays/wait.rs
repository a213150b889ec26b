//! The wait for a job.

use std::time::Duration;

use bevy::prelude::{Real, Res, Result, Time};

use super::card::{dialog, introduce};
use crate::engine::Recipe;
use crate::game::Action;
use crate::game::jobs::awaited::{Awaited, Subject};
use crate::text::{hints, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, label, layout, progress_bar};
use crate::ui::words;

/// A wait shorter than this passes without a dialog flashing up.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn show(mut canvas: Canvas, awaited: Res<Awaited>, time: Res<Time<Real>>) -> Result {
    if time.elapsed() < awaited.asked_at + PATIENCE {
        return Ok(());
    }
    let of_recipe = |title, recipe: Recipe| (title, words::recipe(recipe), Some(recipe.genre));
    let (title, note, genre) = match awaited.subject {
        Subject::Puzzle(recipe) => of_recipe(say!("making-title"), recipe),
        Subject::Clues(recipe) => of_recipe(say!("making-clues"), recipe),
        Subject::Drills(genre, it) => {
            (say!("drill-making"), hints::technique_name(it), Some(genre))
        }
        Subject::Sheet => (say!("making-sheet"), String::new(), None),
        Subject::Genre => (say!("making-out-genre"), String::new(), None),
    };
    let mut ui = canvas.overlay("wait")?;
    dialog(&mut ui, |ui| {
        introduce(ui, &title, &note);
        let bar = layout::strip(ui, 8.0);
        ui.add_space(16.0);
        let colour = genre.map_or(palette(ui).accent, |genre| accent(ui, genre));
        progress_bar(ui, bar, &title, awaited.progress().max(0.02), colour);
        let cancel = Button::quiet(label!("dialog-cancel"));
        canvas.send_if(cancel.show(ui), Action::CloseDialog);
        ui.add_space(10.0);
    });
    Ok(())
}
