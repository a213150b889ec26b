//! The one list of the player's own puzzles: drafts, and whatever came by a link or a file.

use std::cmp::Reverse;

use super::draft::{Draft, DraftId};
use super::game::Game;
use super::profile::Profile;
use super::sources::List;
use crate::engine::Puzzle;
use crate::engine::formats::Credits;

/// A row of a list of puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Draft(DraftId),
    Game(Puzzle),
}

/// What is saved of an [`Item`]: a draft, a game, or a draft and the game of its present clues.
#[derive(Clone, Copy)]
pub struct Saved<'a> {
    pub puzzle: &'a Puzzle,
    pub credits: &'a Credits,
    pub draft: Option<&'a Draft>,
    pub game: Option<&'a Game>,
}

impl Saved<'_> {
    pub fn is_playable(&self) -> bool {
        self.draft.is_none_or(Draft::is_playable)
    }
}

impl Profile {
    pub fn saved(&self, item: &Item) -> Option<Saved<'_>> {
        let (draft, game, puzzle, credits) = match item {
            &Item::Draft(id) => {
                let draft = self.draft(id)?;
                (
                    Some(draft),
                    self.game(draft.puzzle()),
                    draft.puzzle(),
                    &draft.credits,
                )
            }
            Item::Game(puzzle) => {
                let game = self.game(puzzle)?;
                (None, Some(game), &game.puzzle, &game.credits)
            }
        };
        Some(Saved {
            puzzle,
            credits,
            draft,
            game,
        })
    }

    /// The row that stands for `puzzle`.
    pub fn item_of(&self, puzzle: &Puzzle) -> Item {
        let draft = self.draft_of(puzzle);
        draft.map_or_else(|| Item::Game(puzzle.clone()), |draft| Item::Draft(draft.id))
    }

    /// Latest first.
    pub fn my_puzzles(&self) -> Vec<Item> {
        let drafts = self.drafts().map(|draft| {
            let played_at = self.game(draft.puzzle()).map_or(0, |game| game.played_at);
            (draft.edited_at.max(played_at), Item::Draft(draft.id))
        });
        let is_own_row = |it: &&Game| it.is_in(List::Mine) && self.draft_of(&it.puzzle).is_none();
        let games = self.games().filter(is_own_row);
        let games = games.map(|game| (game.played_at, Item::Game(game.puzzle.clone())));
        let mut dated = Vec::from_iter(drafts.chain(games));
        dated.sort_by_key(|&(time, _)| Reverse(time));
        dated.into_iter().map(|(_, item)| item).collect()
    }
}
