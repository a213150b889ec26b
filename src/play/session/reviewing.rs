//! A won game, played back.

use super::mode::Mode;
use super::{Help, Session};
use crate::engine::Direction;
use crate::engine::hints::Hint;
use crate::play::progress::game::Game;
use crate::play::progress::review::{Review, Turn};

#[derive(Clone, Debug)]
pub struct Playback {
    pub review: Review,
    /// The board is as it was before this turn. Past the last, it is as it was won.
    pub index: usize,
    /// What a hint would have said there, once it has been found.
    pub way_on: Option<Hint>,
}

impl Playback {
    pub fn turn(&self) -> Option<&Turn> {
        self.review.turns().get(self.index)
    }

    /// The moment before this turn, or else the start, unless it is there.
    pub fn earlier(&self) -> Option<usize> {
        let mut stops = [0].into_iter().chain(self.review.moments());
        stops.rfind(|&index| index < self.index)
    }

    /// The moment after it, or else the end.
    pub fn later(&self) -> Option<usize> {
        let mut stops = self.review.moments().chain([self.review.turns().len()]);
        stops.find(|&index| index > self.index)
    }
}

impl Session {
    /// It opens at `index`, or else on the longest pause. `None` if the game has no review.
    pub fn for_review(game: &Game, index: Option<usize>) -> Option<Self> {
        let review = Review::of(game)?;
        let index = index.or(review.longest_pause()).or(review.moments().next());
        let playback = Playback {
            review,
            index: 0,
            way_on: None,
        };
        let unsolved = Game {
            solved: false,
            ..game.clone()
        };
        let mut session = Self::new(unsolved, Mode::Review(Box::new(playback)));
        session.seek(index.unwrap_or(0));
        Some(session)
    }

    pub fn playback(&self) -> Option<&Playback> {
        match &self.mode {
            Mode::Review(playback) => Some(playback),
            _ => None,
        }
    }

    pub(super) fn seek(&mut self, index: usize) {
        let Mode::Review(playback) = &mut self.mode else {
            return;
        };
        let index = index.min(playback.review.turns().len());
        if std::mem::replace(&mut playback.index, index) != index {
            playback.way_on = None;
        }
        let board = playback.review.board_before(index);
        // Of several ways on, the one that was taken is the one to show.
        let next = playback.turn().and_then(|turn| turn.marks.first());
        self.focus.last_cell = next.map(|&(cell, _)| cell);
        self.help = Help::None;
        self.set_board(board);
        self.camera.look_at(self.focus.last_cell);
    }

    /// Left and right go by turns, and up and down by moments.
    pub(super) fn seek_by_key(&mut self, direction: Direction) {
        let index = self.playback().and_then(|playback| match direction {
            Direction::Left => playback.index.checked_sub(1),
            Direction::Right => Some(playback.index + 1),
            Direction::Up => playback.earlier(),
            Direction::Down => playback.later(),
        });
        index.into_iter().for_each(|index| self.seek(index));
    }

    pub(super) fn explain_way_on(&mut self) {
        if let Some(playback) = self.playback()
            && let Some(Hint::Step(step)) = &playback.way_on
        {
            self.argue(playback.review.board_before(playback.index), step.clone());
        }
    }
}
