//! How long first solves took, by tier and size.

use std::collections::BTreeMap;
use std::time::Duration;

use super::game::Game;
use super::record::Solve;
use crate::engine::{Size, Tier};

/// The solves of one tier and size.
#[derive(Debug)]
pub struct Group {
    pub tier: Option<Tier>,
    pub size: Size,
    /// Oldest first, and never none.
    pub solves: Vec<Solve>,
    pub median: Duration,
}

/// By tier, with ungraded puzzles last, and then by area.
#[derive(Debug)]
pub struct Times(Vec<Group>);

impl Times {
    /// Leaves out solves that had a head start, whose times say nothing.
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>) -> Self {
        let mut groups: BTreeMap<_, Vec<Solve>> = BTreeMap::new();
        for game in games {
            let first = game.record.as_ref().map(|record| record.first);
            if let Some(solve) = first.filter(|solve| !solve.head_start) {
                let (tier, Size { width, height }) = (game.tier, game.puzzle.size());
                let key = (tier.is_none(), tier, width * height, width, height);
                groups.entry(key).or_default().push(solve);
            }
        }
        let group = |((_, tier, _, width, height), mut solves): (_, Vec<Solve>)| {
            solves.sort_by_key(|solve| solve.time);
            let middle = [(solves.len() - 1) / 2, solves.len() / 2];
            let median = middle.map(|index| solves[index].time / 2).iter().sum();
            solves.sort();
            let size = Size { width, height };
            Group {
                tier,
                size,
                solves,
                median,
            }
        };
        Self(groups.into_iter().map(group).collect())
    }

    pub fn groups(&self) -> &[Group] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Genre, Puzzle};

    fn won(side: usize, tier: Option<Tier>, seconds: u64) -> Game {
        let mut game = Game::new(Puzzle::without_clues(Genre::CAVE, Size::square(side)), tier);
        game.elapsed = Duration::from_secs(seconds);
        game.win(game.puzzle.start());
        game
    }

    #[test]
    fn solves_are_grouped_by_tier_then_size_and_a_head_start_is_left_out() {
        let (easy, hard) = (Some(Tier::Easy), Some(Tier::Hard));
        let mut games = [
            won(5, easy, 1),
            won(4, None, 9),
            won(4, hard, 70),
            won(7, easy, 60),
            won(5, easy, 100),
            won(5, easy, 10),
            won(7, easy, 80),
            won(5, easy, 20),
        ];
        games[0].record.as_mut().unwrap().first.head_start = true;
        let times = Times::of(games.iter());
        let row = |it: &Group| (it.tier, it.size.width, it.solves.len(), it.median.as_secs());
        let rows = Vec::from_iter(times.groups().iter().map(row));
        assert_eq!(
            rows,
            [
                (easy, 5, 3, 20),
                (easy, 7, 2, 70),
                (hard, 4, 1, 70),
                (None, 4, 1, 9)
            ]
        );
    }
}
