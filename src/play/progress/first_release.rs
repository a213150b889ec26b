//! How much of the map the first release had opened. Chapters and places have been added since,
//! which must not come between a player and where they had got to.

use super::game::Game;
use crate::engine::Genre;
use crate::play::content::levels::{self, Level};

const CHAPTER_LENGTH: usize = 10;
const OPEN_AT_ONCE: usize = 3;

/// The furthest place, on today's map, of a level that wins in that release had opened.
pub fn furthest_open<'a>(
    genre: Genre,
    game_of: impl Fn(&Level) -> Option<&'a Game>,
) -> Option<(usize, usize)> {
    let mut levels = Vec::from_iter(levels::released(genre).filter(|it| it.id.edition() == 1));
    levels.sort_by_key(|level| level.id);
    // Only that release left a win undated.
    let was_won = |level: &&Level| {
        let record = game_of(level).and_then(|game| game.record.as_ref());
        record.is_some_and(|record| record.first.at == 0)
    };
    if !levels.iter().any(was_won) {
        return None;
    }
    let mut chapters = levels.chunks(CHAPTER_LENGTH);
    let last_passed = chapters.rposition(|chapter| chapter.last().is_some_and(was_won));
    let (passed, ahead) = levels.split_at(last_passed.map_or(0, |it| (it + 1) * CHAPTER_LENGTH));
    let open = ahead.iter().filter(|it| !was_won(it)).take(OPEN_AT_ONCE);
    passed.iter().chain(open).map(|level| level.place()).max()
}
