//! Every move and hint of one attempt, with the clock's reading. Unlike the history, it keeps the
//! moves that were taken back, and outlives the win.
//!
//! It is held as the text that is saved, such as `31:7#8# 95!neck 102(9.`: tenths of a second, a
//! sign for the kind of event, and a move's cells or a hint's technique.

use std::time::Duration;

use super::save::moves;
use crate::engine::deducer::Technique;
use crate::engine::{Board, Mark, Pos, Puzzle};
use crate::play::board::marks::{Change, Marks};

/// In bytes, which is room for about 1,200 moves. A longer replay begins again.
const LONGEST: usize = 12_000;
const HINT: char = '!';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Sure,
    InTrial,
    /// These marks came from a file, another device or an earlier release, at an unknown time.
    Unrecorded,
}

impl Manner {
    const SIGNS: [(Self, char); 3] = [
        (Self::Sure, ':'),
        (Self::InTrial, '('),
        (Self::Unrecorded, '~'),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Manner, Vec<(Pos, Mark)>),
    /// With no technique, it told of wrong marks.
    Hint(Option<Technique>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay(String);

impl Replay {
    /// Whether the text makes sense is left to [`Self::events`], since most are never opened.
    pub fn from_text(text: String) -> Self {
        Some(Self(text))
            .filter(|replay| replay.0.len() <= LONGEST)
            .unwrap_or_default()
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each with the clock's reading. None if any of it is garbled.
    pub fn events(&self, puzzle: &Puzzle) -> Vec<(Duration, Event)> {
        self.read(puzzle).map_or(Vec::new(), |(events, _)| events)
    }

    pub fn record_move(
        &mut self,
        puzzle: &Puzzle,
        clock: Duration,
        [before, after]: [&Board; 2],
        manner: Manner,
    ) {
        if before == after {
            return;
        }
        self.catch_up(puzzle, clock, before);
        self.push_move(clock, manner, before, after);
        if self.0.len() > LONGEST {
            // The next event finds it behind the board, and says so.
            self.0.clear();
        }
    }

    pub fn record_hint(
        &mut self,
        puzzle: &Puzzle,
        clock: Duration,
        board: &Board,
        technique: Option<Technique>,
    ) {
        self.catch_up(puzzle, clock, board);
        self.push(clock, HINT, technique.map_or("", Technique::id));
        *self = Self::from_text(std::mem::take(&mut self.0));
    }

    fn catch_up(&mut self, puzzle: &Puzzle, clock: Duration, board: &Board) {
        let reached = self.read(puzzle).map(|(_, board)| board);
        let reached = reached.unwrap_or_else(|| {
            self.0.clear();
            puzzle.start()
        });
        if reached != *board {
            self.push_move(clock, Manner::Unrecorded, &reached, board);
        }
    }

    fn push_move(&mut self, clock: Duration, manner: Manner, before: &Board, after: &Board) {
        let changes = Marks::from(before.clone()).changes_to(&after.clone().into());
        let (_, sign) = Manner::SIGNS[manner as usize];
        self.push(clock, sign, &moves::write_changes(before.size(), &changes));
    }

    fn push(&mut self, clock: Duration, sign: char, rest: &str) {
        let (space, tenths) = (
            if self.is_empty() { "" } else { " " },
            clock.as_millis() / 100,
        );
        self.0 += &format!("{space}{tenths}{sign}{rest}");
    }

    /// The events, and the board that they lead to.
    fn read(&self, puzzle: &Puzzle) -> Option<(Vec<(Duration, Event)>, Board)> {
        let mut marks = Marks::start(puzzle);
        let words = self.0.split_whitespace();
        let events = words.map(|word| read_event(word, puzzle, &mut marks));
        Some((events.collect::<Option<_>>()?, marks.board))
    }
}

fn read_event(word: &str, puzzle: &Puzzle, marks: &mut Marks) -> Option<(Duration, Event)> {
    let (tenths, rest) = word.split_at(word.find(|it: char| !it.is_ascii_digit())?);
    let clock = Duration::from_millis(100) * tenths.parse().ok()?;
    if let Some(id) = rest.strip_prefix(HINT) {
        let mut table = puzzle.genre().techniques().table.iter().copied();
        let technique = table.find(|technique| technique.id() == id);
        return (technique.is_some() || id.is_empty()).then_some((clock, Event::Hint(technique)));
    }
    let mut signs = Manner::SIGNS.into_iter();
    let (manner, cells) = signs.find_map(|(it, sign)| Some((it, rest.strip_prefix(sign)?)))?;
    let changes = moves::replay(cells, puzzle, marks)?.changes.into_iter();
    let cells = changes.map(|change| match change {
        Change::Cell { at, to, .. } => Some((at, to)),
        Change::Line { .. } | Change::Note { .. } => None,
    });
    Some((clock, Event::Move(manner, cells.collect::<Option<_>>()?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Genre;

    fn puzzle() -> Puzzle {
        Puzzle::from_rows(Genre::CAVE, "3--/---")
    }

    fn record(replay: &mut Replay, seconds: u64, boards: [&str; 2]) {
        let boards = boards.map(|board| board.parse().unwrap());
        let clock = Duration::from_secs(seconds);
        replay.record_move(&puzzle(), clock, boards.each_ref(), Manner::Sure);
    }

    #[test]
    fn marks_that_it_did_not_see_being_made_are_told_apart() {
        let mut replay = Replay::default();
        record(&mut replay, 3, [".??/???", ".#?/???"]);
        record(&mut replay, 9, [".#?/.??", ".??/.??"]);
        let (clock, board) = (Duration::from_secs(12), ".??/.??".parse().unwrap());
        replay.record_hint(&puzzle(), clock, &board, Some(Technique::NECK));
        assert_eq!(replay.text(), "30:1# 90~3. 90:1? 120!neck");
        assert_eq!(replay.events(&puzzle()).len(), 4);
    }

    #[test]
    fn a_garbled_one_has_no_events_and_begins_again() {
        for text in [
            "30",
            "x",
            "30:9#",
            "30:0#",
            "30:3|",
            "30!guess",
            "99999999999:1#",
        ] {
            let mut replay = Replay::from_text(format!("10:2# {text}"));
            assert_eq!(replay.events(&puzzle()), [], "{text}");
            record(&mut replay, 5, [".?#/???", ".##/???"]);
            assert_eq!(replay.text(), "50~2# 50:1#");
        }
    }

    #[test]
    fn an_endless_one_stays_short() {
        let (mut replay, boards) = (Replay::default(), [".??/???", ".#?/???"]);
        for turn in 0..1400 {
            record(&mut replay, 1000, [boards[turn % 2], boards[1 - turn % 2]]);
            assert!(replay.text().len() <= LONGEST);
        }
        assert!((1..200).contains(&replay.events(&puzzle()).len()));
    }
}
