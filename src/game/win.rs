//! What there is to say of the solved puzzle on the board.

use bevy::prelude::*;

use super::jobs::background::Background;
use super::{Current, Library, Phase};
use crate::engine::deducer::Technique;
use crate::engine::hints::{Hint, HintSearch};
use crate::play::progress::game::Game;
use crate::play::progress::review::Review;
use crate::play::progress::win::Win;

/// Present while the puzzle on the board is solved.
#[derive(Resource, Deref)]
pub struct Outcome {
    #[deref]
    win: Win,
    pub review: Option<Review>,
    /// The easiest move that there was at the longest pause, once it has been found.
    pub way_on: Option<Technique>,
    search: Option<Background<Hint>>,
}

impl Outcome {
    fn of(game: &Game, library: &Library) -> Self {
        let review = Review::of(game);
        let board = (review.as_ref()).and_then(|it| Some(it.board_before(it.longest_pause()?)));
        let search = board.map(|board| HintSearch::new(game.puzzle.clone(), board, None));
        Self {
            win: Win::of(game, library),
            review,
            way_on: None,
            search: search.map(Background::start),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (refresh, collect_way_on).after(Phase::Advance));
}

fn refresh(
    mut commands: Commands,
    current: Option<Res<Current>>,
    library: Res<Library>,
    outcome: Option<ResMut<Outcome>>,
) {
    match (current.filter(|current| current.game().solved), outcome) {
        (Some(current), Some(mut outcome)) if !current.is_added() => {
            if library.is_changed() {
                outcome.win = Win::of(current.game(), &library);
            }
        }
        (Some(current), _) => commands.insert_resource(Outcome::of(current.game(), &library)),
        (None, Some(_)) => commands.remove_resource::<Outcome>(),
        (None, None) => {}
    }
}

fn collect_way_on(mut outcome: If<ResMut<Outcome>>) {
    if let Some(Hint::Step(step)) = outcome.search.as_mut().and_then(Background::take) {
        outcome.way_on = Some(step.technique).filter(|&it| it != Technique::SEARCH);
    }
}
