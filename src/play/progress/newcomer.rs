//! Whether a player who has not come by way of the journey should be offered the rules.

use super::game::Game;
use super::profile::Profile;
use super::teaching::RULES;

/// On a daily or an opened puzzle, until the first move, if nothing shows that they know the genre.
pub fn needs_rules(profile: &Profile, game: &Game) -> bool {
    let genre = game.puzzle.genre();
    let is_a_win = |game: &Game| game.puzzle.genre() == genre && game.record.is_some();
    let has_arrived = game.sources.opened || game.sources.daily.is_some();
    let may_know = || {
        profile.settings().lessons_taken.contains(&(genre, RULES))
            || profile.is_reading()
            || profile.games().chain([game]).any(is_a_win)
    };
    has_arrived && !game.is_under_way() && !may_know()
}
