//! A won game's replay, read as moves: the time before each, and which are worth a second look.

use std::cmp::Reverse;
use std::time::Duration;

use super::game::{Game, Verdict};
use super::replay::{Event, Manner};
use crate::engine::deducer::Technique;
use crate::engine::{Board, Mark, Pos};

/// Taps on one cell that come closer than this are one move, which cycled through a mark.
const CYCLING: Duration = Duration::from_millis(1500);
/// A long pause is one of this many longest, at least this long, and twice the median.
const LONG_PAUSES: (usize, Duration) = (3, Duration::from_secs(5));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub marks: Vec<(Pos, Mark)>,
    pub manner: Manner,
    /// Since the move before.
    pub pause: Duration,
    pub is_long_pause: bool,
    /// The technique of each hint taken before it, or `None` for one that told of wrong marks.
    pub hints: Vec<Option<Technique>>,
    /// Its sure marks that are not in the answer.
    pub slips: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Hint,
    Slip,
    LongPause,
}

impl Turn {
    pub fn moment(&self) -> Option<Moment> {
        let moments = [
            (Moment::Slip, !self.slips.is_empty()),
            (Moment::Hint, !self.hints.is_empty()),
            (Moment::LongPause, self.is_long_pause),
        ];
        (moments.into_iter()).find_map(|(moment, holds)| holds.then_some(moment))
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.marks.iter().map(|&(cell, _)| cell)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    start: Board,
    /// Never empty.
    turns: Vec<Turn>,
}

impl Review {
    /// `None` unless the game is won, and some of the moves were recorded.
    pub fn of(game: &Game) -> Option<Self> {
        let mut turns = turns(game.replay.events(&game.puzzle));
        // With several answers, a mark that is not in this one need not have been wrong.
        let has_one_answer = game.verdict.is_none_or(|it| it == Verdict::Unique);
        let sure = turns.iter_mut().filter(|it| it.manner == Manner::Sure);
        for turn in sure.filter(|_| has_one_answer) {
            let is_wrong = |&&(cell, mark): &&_| mark == game.marks.board[cell].opposite();
            turn.slips = turn.marks.iter().filter(is_wrong).map(|it| it.0).collect();
        }
        mark_long_pauses(&mut turns);
        let has_moves = turns.iter().any(|turn| turn.manner != Manner::Unrecorded);
        (game.solved && has_moves).then(|| Self {
            start: game.puzzle.start(),
            turns,
        })
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether every mark was recorded as it was made.
    pub fn is_whole(&self) -> bool {
        self.turns.iter().all(|it| it.manner != Manner::Unrecorded)
    }

    pub fn board_before(&self, index: usize) -> Board {
        let mut board = self.start.clone();
        for &(cell, mark) in self.turns.iter().take(index).flat_map(|turn| &turn.marks) {
            board[cell] = mark;
        }
        board
    }

    /// The indices of the turns that have one.
    pub fn moments(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.turns.len()).filter(|&index| self.turns[index].moment().is_some())
    }

    pub fn longest_pause(&self) -> Option<usize> {
        let long = (0..self.turns.len()).filter(|&index| self.turns[index].is_long_pause);
        long.min_by_key(|&index| Reverse(self.turns[index].pause))
    }

    /// The technique that most hints showed, or of several the hardest, and how many did.
    pub fn most_hinted(&self) -> Option<(Technique, usize)> {
        let hinted = self.turns.iter().flat_map(|turn| &turn.hints).flatten();
        let count = |technique| hinted.clone().filter(|&&other| other == technique).count();
        let named = hinted.clone().filter(|&&it| it != Technique::SEARCH);
        let (count, technique) = named.map(|&it| (count(it), it)).max()?;
        Some((technique, count))
    }
}

fn turns(events: Vec<(Duration, Event)>) -> Vec<Turn> {
    let (mut turns, mut hints, mut last) = (Vec::<Turn>::new(), Vec::new(), Duration::ZERO);
    for (clock, event) in events {
        let (manner, marks) = match event {
            Event::Move(manner, marks) => (manner, marks),
            Event::Hint(technique) => {
                hints.push(technique);
                continue;
            }
        };
        let pause = clock.saturating_sub(std::mem::replace(&mut last, clock));
        let turn = Turn {
            pause: pause * u32::from(manner != Manner::Unrecorded),
            hints: std::mem::take(&mut hints),
            is_long_pause: false,
            slips: Vec::new(),
            marks,
            manner,
        };
        match turns.last_mut() {
            Some(earlier) if goes_on_cycling(earlier, &turn) => earlier.marks = turn.marks,
            _ => turns.push(turn),
        }
    }
    turns
}

fn goes_on_cycling(earlier: &Turn, later: &Turn) -> bool {
    later.pause < CYCLING
        && later.hints.is_empty()
        && later.manner == earlier.manner
        && later.cells().eq(earlier.cells())
}

fn mark_long_pauses(turns: &mut [Turn]) {
    let mut by_pause = Vec::from_iter(turns);
    by_pause.sort_by_key(|turn| Reverse(turn.pause));
    let median = by_pause.get(by_pause.len() / 2).map(|turn| turn.pause);
    let (most, least) = LONG_PAUSES;
    for turn in by_pause.into_iter().take(most) {
        turn.is_long_pause = turn.pause >= least.max(2 * median.unwrap_or_default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::progress::replay::Replay;
    use crate::play::progress::save::tests::won;

    fn game(replay: &str) -> Game {
        Game {
            replay: Replay::from_text(replay.into()),
            ..won("cave/3/2/3k", ".../###", 90)
        }
    }

    fn moments(game: &Game) -> Vec<Option<Moment>> {
        let turns = Review::of(game).unwrap().turns;
        turns.iter().map(Turn::moment).collect()
    }

    #[test]
    fn a_slip_is_a_sure_wrong_mark_that_was_not_just_cycled_through() {
        let mut game = game("10:1# 13:1. 30:2# 50:2? 70(3. 90:3#4#5#");
        let slip = Some(Moment::Slip);
        assert_eq!(moments(&game), [None, slip, None, None, None]);
        let review = Review::of(&game).unwrap();
        assert_eq!(review.board_before(2).to_string(), "..#/???");
        game.verdict = Some(Verdict::Multiple);
        assert_eq!(moments(&game), [None; 5]);
    }

    #[test]
    fn long_pauses_and_hints_are_moments() {
        let game = game("20:1. 670:2. 680!neck 690:3# 710:4# 730:5#");
        let [pause, hint] = [Moment::LongPause, Moment::Hint].map(Some);
        assert_eq!(moments(&game), [None, pause, hint, None, None]);
        let review = Review::of(&game).unwrap();
        assert_eq!(review.longest_pause(), Some(1));
        assert_eq!(review.turns[1].pause, Duration::from_secs(65));
        assert_eq!(review.most_hinted(), Some((Technique::NECK, 1)));
    }

    #[test]
    fn nothing_is_said_of_moves_that_were_not_recorded() {
        assert_eq!(
            [game(""), game("90~3#4#5#")].map(|it| Review::of(&it)),
            [None, None]
        );
        let partly = game("800~1#3# 800:1. 820:4#5#");
        assert_eq!(moments(&partly), [None; 3]);
        assert!(!Review::of(&partly).unwrap().is_whole());
    }
}
