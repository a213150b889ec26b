//! Beginning a draft, and what can be done with a puzzle in the player's list.

use bevy::prelude::*;

use crate::engine::formats::Credits;
use crate::engine::{Genre, Puzzle, Size};
use crate::game::state::route::{Navigator, Place};
use crate::game::{Current, Library, Screen};
use crate::play::progress::draft::{Draft, DraftId};
use crate::play::progress::game::Game;
use crate::play::progress::my_puzzles::Item;
use crate::play::progress::sources::List;

pub fn begin_draft(
    In((genre, size)): In<(Genre, Size)>,
    mut library: ResMut<Library>,
    mut navigator: Navigator,
) {
    let id = add_draft(&mut library, Puzzle::without_clues(genre, size), default());
    navigator.go(Place::Screen(Screen::Editor(id)));
}

/// A puzzle that is no draft yet becomes one.
pub fn edit(In(item): In<Item>, mut library: ResMut<Library>, mut navigator: Navigator) {
    let Some(saved) = library.saved(&item) else {
        return;
    };
    let draft = saved.draft.or_else(|| library.draft_of(saved.puzzle));
    let (puzzle, credits) = (saved.puzzle.clone(), saved.credits.clone());
    let id = draft.map(|draft| draft.id);
    let id = id.unwrap_or_else(|| add_draft(&mut library, puzzle, credits));
    navigator.go(Place::Screen(Screen::Editor(id)));
}

pub fn rename(
    In((item, credits)): In<(Item, Credits)>,
    mut library: ResMut<Library>,
    mut current: Option<ResMut<Current>>,
) {
    if let Some(mut draft) = library.saved(&item).and_then(|it| it.draft.cloned()) {
        draft.credits = credits.clone();
        library.store_draft(draft);
    }
    library.merging(current.as_deref_mut(), |saves| {
        if let Some(game) = saves.saved(&item).and_then(|it| it.game.cloned()) {
            saves.put_game(Game { credits, ..game });
        }
    });
}

pub fn remove(In((list, item)): In<(List, Item)>, mut library: ResMut<Library>) {
    match item {
        Item::Draft(id) => library.remove_draft(id),
        Item::Game(puzzle) => library.remove_from(list, &puzzle),
    }
}

fn add_draft(library: &mut Library, puzzle: Puzzle, credits: Credits) -> DraftId {
    let id = library.unused_draft_id(chrono::Utc::now().timestamp_millis());
    library.put_draft(Draft::new(id, puzzle, credits));
    id
}
