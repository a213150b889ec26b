//! Choosing a new puzzle, or going back to one.

mod wishes;

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Color32, Ui, UiBuilder, vec2};

use super::game_list::game_list;
use crate::engine::{Difficulty, Genre, Recipe, Rung, Tier};
use crate::game::{Action, Dialog, Library, Overview, Sheet};
use crate::play::progress::sources::List;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, genre_choice, look};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, TWO_COLUMNS};
use crate::ui::widgets::{Button, Label, choice, label, size_rows, switch_row};
use crate::ui::{notice, words};

pub fn show(mut canvas: Canvas, library: Res<Library>, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let mut settings = library.settings().clone();
    let mut recipe = settings.recipe;
    let accent = accent(&ui, recipe.genre);

    let (above, button) = layout::above_main_button(&ui);
    let body = above.with_min_y(above.top() + layout::HEADER_HEIGHT);
    notice::keep_in(&ui, body.shrink2(vec2(8.0, 0.0)));
    let mut page = ui.new_child(UiBuilder::new().max_rect(above));
    let back = layout::page(&mut page, &say!("free-play-title"), "", TWO_COLUMNS, |ui| {
        recipe.genre = genre_choice(ui, recipe.genre).unwrap_or(recipe.genre);
        let (theme, technique) = (wishes::choose_theme, wishes::choose_technique);
        let cards = [choose_size, choose_difficulty, theme, technique];
        layout::grid(ui, cards.len(), 350.0, |ui, index| {
            layout::card(ui, |ui| cards[index](ui, &mut recipe, accent));
        });
        game_list(ui, &mut canvas, &library, &overview, List::FreePlay);
    });
    let (button, second) = layout::with_second_button(&ui, button);
    let print = Button::filled(
        label!("free-play-print"),
        palette(&ui).card,
        palette(&ui).ink,
    );
    let print = print.icon(icons::PRINTER).at(&ui, second);
    let play = Button::primary(&ui, label!("free-play-play"), accent);
    let play = play.icon(icons::PLAY).at(&ui, button);

    if let Difficulty::Rung(rung) = recipe.difficulty
        && !recipe.genre.techniques().rungs().contains(&rung)
    {
        recipe.difficulty = Difficulty::Rung(recipe.genre.techniques().rungs()[1]);
    }
    settings.recipe = recipe;
    canvas.send_if(settings != *library.settings(), Action::Configure(settings));
    canvas.send_if(play, Action::Generate(wishes::granted(recipe)));
    let sheet = Sheet::Fresh(wishes::granted(recipe));
    canvas.send_if(print, Action::Open(Dialog::Print(sheet)));
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn choose_size(ui: &mut Ui, recipe: &mut Recipe, accent: Color32) {
    layout::heading(ui, &say!("free-play-size"));
    size_rows(ui, &mut recipe.size, Recipe::SIDES, accent);
}

fn choose_difficulty(ui: &mut Ui, recipe: &mut Recipe, accent: Color32) {
    let was_by_rung = matches!(recipe.difficulty, Difficulty::Rung(_));
    let option = |it| (it, Label::keyed(it, words::difficulty(it)));
    let options = if was_by_rung {
        let rungs = recipe.genre.techniques().rungs();
        Vec::from_iter(rungs.iter().map(|&rung| option(Difficulty::Rung(rung))))
    } else {
        Tier::ALL.map(Difficulty::Tier).map(option).to_vec()
    };
    let name = label!("free-play-difficulty");
    layout::heading(ui, &name.text);
    choice(ui, name, &mut recipe.difficulty, &options, accent);
    ui.add_space(8.0);
    layout::note(ui, &asks_for(recipe.genre, recipe.difficulty));
    ui.add_space(4.0);
    switch_row(ui, label!("free-play-symmetric"), "", &mut recipe.symmetric);
    let mut by_rung = was_by_rung;
    let note = say!("free-play-by-rung-note");
    switch_row(ui, label!("free-play-by-rung"), &note, &mut by_rung);
    if by_rung != was_by_rung {
        recipe.difficulty = counterpart(recipe.genre, recipe.difficulty);
    }
}

/// The rung that is most like a tier, or the other way round.
fn counterpart(genre: Genre, difficulty: Difficulty) -> Difficulty {
    match difficulty {
        Difficulty::Tier(tier) => Difficulty::Rung(match tier {
            Tier::Easy => Rung::Count,
            Tier::Medium => look(genre).medium_rung(),
            Tier::Hard | Tier::Expert => Rung::Connect,
            Tier::Master => Rung::Probe,
        }),
        Difficulty::Rung(rung) => Difficulty::Tier(match rung {
            Rung::Count => Tier::Easy,
            Rung::Checker | Rung::Linear | Rung::Pair => Tier::Medium,
            Rung::Connect => Tier::Hard,
            Rung::Probe => Tier::Master,
        }),
    }
}

fn asks_for(genre: Genre, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Rung(rung) => say!("free-play-rung-note", rung),
        Difficulty::Tier(Tier::Expert) => say!("free-play-expert-note"),
        Difficulty::Tier(_) => asks_for(genre, counterpart(genre, difficulty)),
    }
}
