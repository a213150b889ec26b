//! Which levels of a genre are open to a player.

use std::time::Duration;

use super::first_release;
use super::game::Game;
use crate::engine::Genre;
use crate::play::content::levels::{self, Level, LevelId};

/// How many unsolved levels are open at a time, so that one hard level never bars the way.
const OPEN_AT_ONCE: usize = 3;

/// A quick win takes no more than this for each point of effort: under half a newcomer's time.
const QUICK_PACE: Duration = Duration::from_millis(1250);

/// How many quick wins in a row earn the offer of a jump.
const QUICK_WINS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Solved,
    /// The level to play now.
    Next,
    Open,
    /// A chapter's last level, always open: solving it passes the chapter and all before it.
    Shortcut,
    Locked,
}

#[derive(Debug)]
pub struct Journey {
    /// One to a place. A retired level keeps its place for a player who solved or began it.
    stops: Vec<Stop>,
    /// The other levels of those places: that in use, and any that was played.
    extras: Vec<(&'static Level, Access)>,
}

#[derive(Debug)]
struct Stop {
    level: &'static Level,
    access: Access,
    /// More than one where a chapter has been shortened, and several of its levels now share a
    /// place. A level and its replacement are one win.
    wins: usize,
    was_quick: bool,
}

impl Journey {
    pub fn new<'a>(genre: Genre, game_of: impl Fn(&Level) -> Option<&'a Game>) -> Self {
        let first_win = |level: &Level| Some(game_of(level)?.record.as_ref()?.first);
        let is_solved = |level: &&Level| first_win(level).is_some();
        let is_begun = |level: &&Level| game_of(level).is_some_and(Game::is_begun);
        let chapters = levels::chapters(genre);
        let passed = (chapters.iter())
            .rfind(|it| {
                it.editions(it.finale().number)
                    .any(|level| is_solved(&level))
            })
            .map_or(0, |chapter| chapter.number);
        let open_before = first_release::furthest_open(genre, &game_of);
        let (mut stops, mut extras) = (Vec::new(), Vec::new());
        let (mut has_next, mut opened) = (false, 0);
        for in_use in levels::levels(genre) {
            let editions = levels::chapter_of(in_use).editions(in_use.number);
            let solved = editions.clone().filter(is_solved);
            let mut played = solved.clone().chain(editions.clone().filter(is_begun));
            let level = played.next().unwrap_or(in_use);
            let was_open = Some(level.place()) <= open_before;
            let access = if is_solved(&level) {
                Access::Solved
            } else if level.chapter <= passed {
                Access::Open
            } else if was_open || opened < OPEN_AT_ONCE {
                opened += usize::from(!was_open);
                match std::mem::replace(&mut has_next, true) {
                    false => Access::Next,
                    true => Access::Open,
                }
            } else if in_use.is_finale() {
                Access::Shortcut
            } else {
                Access::Locked
            };
            let quick_time = QUICK_PACE * level.planned_effort as u32;
            stops.push(Stop {
                level,
                access,
                wins: most_of_one_edition(solved),
                was_quick: first_win(level)
                    .is_some_and(|win| win.is_unaided() && win.time <= quick_time),
            });
            for other in editions.filter(|other| other.id != level.id && access != Access::Locked) {
                if is_solved(&other) {
                    extras.push((other, Access::Solved));
                } else if is_begun(&other) || other.id == in_use.id {
                    extras.push((other, Access::Open));
                }
            }
        }
        Self { stops, extras }
    }

    pub fn stops(&self) -> impl Iterator<Item = (&'static Level, Access)> {
        self.stops.iter().map(|stop| (stop.level, stop.access))
    }

    pub fn extras(&self) -> impl Iterator<Item = (&'static Level, Access)> {
        self.extras.iter().copied()
    }

    pub fn solved(&self) -> usize {
        self.stops.iter().map(|stop| stop.wins).sum()
    }

    /// What `solved` comes to once every place is.
    pub fn total(&self) -> usize {
        self.stops.iter().map(|stop| stop.wins.max(1)).sum()
    }

    pub fn is_cleared(&self, chapter: usize) -> bool {
        (self.stops()).all(|(level, access)| level.chapter != chapter || access == Access::Solved)
    }

    pub fn is_finished(&self) -> bool {
        self.solved() == self.total()
    }

    pub fn next(&self) -> Option<&'static Level> {
        let first = |wanted| self.stops().find(|&(_, access)| access == wanted);
        Some(first(Access::Next).or(first(Access::Open))?.0)
    }

    /// The first level of a chapter that is unsolved and can be played.
    pub fn way_into(&self, chapter: usize) -> Option<&'static Level> {
        let (level, _) = self.stops().find(|(level, access)| {
            level.chapter == chapter && !matches!(access, Access::Solved | Access::Locked)
        })?;
        Some(level)
    }

    /// Whether the player has come as far as a chapter, and is not just looking ahead.
    pub fn has_reached(&self, chapter: usize) -> bool {
        self.stops().any(|(level, access)| {
            level.chapter == chapter && !matches!(access, Access::Shortcut | Access::Locked)
        })
    }

    /// The level to offer after `won`: the first open one beyond it, or else one left behind.
    pub fn after(&self, won: LevelId) -> Option<&'static Level> {
        let mut beyond = self.stops().skip(self.count_through(won)?);
        let open = beyond.find(|(_, access)| matches!(access, Access::Next | Access::Open));
        open.map(|(level, _)| level).or(self.next())
    }

    /// The finale to offer beside that level, if `won` ends a run of quick wins with no hints,
    /// and the jump would pass something over.
    pub fn jump_after(&self, won: LevelId) -> Option<&'static Level> {
        let (behind, ahead) = self.stops.split_at(self.count_through(won)?);
        let run = behind.last_chunk::<QUICK_WINS>()?;
        let last = run.last().filter(|stop| stop.level.id == won)?;
        let in_chapter = |stop: &&Stop| stop.level.chapter == last.level.chapter;
        let finale = ahead.iter().take_while(in_chapter).last()?;
        let next = self.after(won)?.place();
        let is_earned = run.iter().all(|stop| stop.was_quick);
        let passes_over = (last.level.place()..finale.level.place()).contains(&next);
        let is_ahead = self
            .next()
            .is_some_and(|it| it.chapter <= last.level.chapter);
        (is_earned && passes_over && is_ahead && finale.access != Access::Solved)
            .then_some(finale.level)
    }

    /// How many places there are up to a level's, with that one.
    fn count_through(&self, id: LevelId) -> Option<usize> {
        let place = levels::level(id)?.place();
        Some(self.stops.partition_point(|it| it.level.place() <= place))
    }
}

fn most_of_one_edition<'a>(levels: impl Iterator<Item = &'a Level> + Clone) -> usize {
    let editions = levels.map(|level| level.id.edition());
    let count = |edition| editions.clone().filter(|&other| other == edition).count();
    editions.clone().map(count).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Puzzle;
    use crate::play::progress::record::{Record, Solve};

    type Place = (usize, usize);

    fn win(seconds: u64, hints: u32) -> Game {
        let solve = Solve {
            at: 1,
            hints,
            time: Duration::from_secs(seconds),
            head_start: false,
        };
        Game {
            record: Some(Record::of(solve, None)),
            ..Game::new(Puzzle::from_rows(Genre::CAVE, "2-"), None)
        }
    }

    fn at((chapter, number): Place) -> &'static Level {
        &levels::chapters(Genre::CAVE)[chapter - 1].levels[number - 1]
    }

    fn finale(chapter: usize) -> Place {
        levels::chapters(Genre::CAVE)[chapter - 1].finale().place()
    }

    fn journey(wins: &[(Place, Game)]) -> Journey {
        Journey::new(Genre::CAVE, |level| {
            let (_, game) = wins.iter().find(|&&(place, _)| at(place).id == level.id)?;
            Some(game)
        })
    }

    fn solving(places: impl IntoIterator<Item = Place>) -> Journey {
        let wins = places.into_iter().map(|place| (place, win(9, 0)));
        journey(&Vec::from_iter(wins))
    }

    fn open(journey: &Journey) -> Vec<Place> {
        journey
            .stops()
            .filter(|(_, access)| matches!(access, Access::Next | Access::Open))
            .map(|(level, _)| level.place())
            .collect()
    }

    #[test]
    fn three_unsolved_levels_are_open() {
        assert_eq!(open(&solving([])), [(1, 1), (1, 2), (1, 3)]);
        assert_eq!(open(&solving([(1, 2), (1, 3)])), [(1, 1), (1, 4), (2, 1)]);
    }

    #[test]
    fn a_finale_jumps_ahead_and_leaves_the_way_back_open() {
        let journey = solving([finale(4)]);
        assert_eq!(journey.next().unwrap().place(), (5, 1));
        let open = open(&journey);
        assert_eq!(open.len(), 12 + 3);
        assert_eq!(open.last(), Some(&(5, 3)));
        assert!(!journey.is_cleared(4));
    }

    #[test]
    fn a_chapter_is_cleared_and_the_journey_finished_by_solving_every_place() {
        let all = || levels::levels(Genre::CAVE).map(Level::place);
        let but_the_first = solving(all().skip(1));
        assert_eq!([1, 2].map(|it| but_the_first.is_cleared(it)), [false, true]);
        assert_eq!((but_the_first.solved(), but_the_first.total()), (119, 120));
        assert!(!but_the_first.is_finished() && solving(all()).is_finished());
    }

    #[test]
    fn two_quick_wins_with_no_hints_earn_a_jump_to_the_finale() {
        let jump = |first: Game, second: Game| {
            let wins = [(finale(4), win(9, 0)), ((5, 1), first), ((5, 2), second)];
            journey(&wins).jump_after(at((5, 2)).id).map(Level::place)
        };
        assert_eq!(jump(win(60, 0), win(60, 0)), Some(finale(5)));
        for (seconds, hints) in [(60, 1), (600, 0)] {
            assert_eq!(jump(win(seconds, hints), win(60, 0)), None);
            assert_eq!(jump(win(60, 0), win(seconds, hints)), None);
        }
    }

    #[test]
    fn a_jump_is_offered_only_where_it_passes_something_over() {
        let jump = |places: &[Place]| {
            let won = at(*places.last().unwrap()).id;
            let finale = solving(places.iter().copied()).jump_after(won);
            finale.map(Level::place)
        };
        assert_eq!(jump(&[(1, 1)]), None);
        assert_eq!(jump(&[(1, 1), (1, 2)]), Some(finale(1)));
        assert_eq!(jump(&[(1, 1), (1, 2), (1, 3)]), None, "the finale is next");
        assert_eq!(jump(&[(1, 3), finale(1)]), None);
        assert_eq!(jump(&[finale(1), (2, 1)]), Some(finale(2)));
        assert_eq!(jump(&[finale(1), (1, 1), (1, 2)]), None, "it is solved");
        assert_eq!(jump(&[finale(3), (1, 1), (1, 2)]), None, "it is passed");
    }
}
