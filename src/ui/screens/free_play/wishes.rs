//! What else a new puzzle can be asked to have: a theme, and a technique to practise.
//!
//! A wish that the other choices rule out is set aside and not forgotten, since a player who goes
//! from one square size to another passes through an oblong.

use bevy_egui::egui::{Color32, Ui};

use crate::engine::Recipe;
use crate::engine::deducer::Technique;
use crate::engine::generator::Theme;
use crate::text::{hints, names, say};
use crate::ui::widgets::{Label, chips, label, layout, switch_row};

/// `recipe` without the wishes that are not on offer for it.
pub fn granted(recipe: Recipe) -> Recipe {
    Recipe {
        theme: themes(recipe).find(|&theme| recipe.theme == Some(theme)),
        needs: techniques(recipe).find(|&technique| recipe.needs == Some(technique)),
        ..recipe
    }
}

fn themes(recipe: Recipe) -> impl Iterator<Item = Theme> {
    (Theme::ALL.into_iter()).filter(move |theme| theme.suits(recipe.genre, recipe.size))
}

/// The hardest first.
fn techniques(recipe: Recipe) -> impl Iterator<Item = Technique> {
    let repertoire = recipe.genre.techniques();
    let allowed = repertoire.up_to(recipe.difficulty);
    (repertoire.all().iter().rev().copied()).filter(move |&technique| allowed.contains(technique))
}

pub fn choose_theme(ui: &mut Ui, recipe: &mut Recipe, accent: Color32) {
    let option = |theme| (Some(theme), Label::keyed(theme, names::theme(theme)));
    let mut options = vec![(None, label!("free-play-no-theme"))];
    options.extend(themes(*recipe).map(option));
    let (name, before) = (label!("free-play-theme"), granted(*recipe).theme);
    let mut chosen = before;
    layout::heading(ui, &name.text);
    chips(ui, name, &mut chosen, &options, accent);
    if chosen != before {
        recipe.theme = chosen;
    }
    let note = match chosen {
        Some(theme) => say!("theme-summary", theme),
        None => say!("free-play-no-theme-note"),
    };
    layout::note(ui, &note);
}

pub fn choose_technique(ui: &mut Ui, recipe: &mut Recipe, accent: Color32) {
    let before = granted(*recipe).needs;
    let mut is_wished = before.is_some();
    let (name, note) = (label!("free-play-needs"), say!("free-play-needs-note"));
    switch_row(ui, name, &note, &mut is_wished);
    if is_wished != before.is_some() {
        recipe.needs = techniques(*recipe).next().filter(|_| is_wished);
    }
    let Some(mut chosen) = granted(*recipe).needs else {
        return;
    };
    let option = |it| (it, Label::keyed(it, hints::technique_name(it)));
    let options = Vec::from_iter(techniques(*recipe).map(option));
    ui.add_space(8.0);
    chips(
        ui,
        label!("free-play-technique"),
        &mut chosen,
        &options,
        accent,
    );
    recipe.needs = Some(chosen);
    layout::note(ui, &hints::technique_summary(recipe.genre, chosen));
}
