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

#[derive(Clone, Debug, Default, Eq)]
pub struct Replay {
    text: String,
    /// Where the text leads, once it has been read, so that recording reads only what it adds.
    reached: Option<Box<Marks>>,
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Replay {
    /// Whether the text makes sense is left to [`Self::events`], since most are never opened.
    pub fn from_text(text: String) -> Self {
        let mut replay = Self {
            text,
            reached: None,
        };
        replay.keep_short();
        replay
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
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
        self.push_move(puzzle, clock, manner, [before, after]);
        self.keep_short();
    }

    pub fn record_hint(
        &mut self,
        puzzle: &Puzzle,
        clock: Duration,
        board: &Board,
        technique: Option<Technique>,
    ) {
        self.catch_up(puzzle, clock, board);
        self.push(puzzle, clock, HINT, technique.map_or("", Technique::id));
        self.keep_short();
    }

    fn keep_short(&mut self) {
        if self.text.len() > LONGEST {
            // The next event finds it behind the board, and says so.
            *self = Self::default();
        }
    }

    fn catch_up(&mut self, puzzle: &Puzzle, clock: Duration, board: &Board) {
        let known = self.reached.take();
        let marks = known.or_else(|| Some(Box::new(self.read(puzzle)?.1)));
        let marks = marks.unwrap_or_else(|| {
            self.text.clear();
            Box::new(Marks::start(puzzle))
        });
        let reached = self.reached.insert(marks).board.clone();
        if reached != *board {
            self.push_move(puzzle, clock, Manner::Unrecorded, [&reached, board]);
        }
    }

    fn push_move(&mut self, puzzle: &Puzzle, clock: Duration, manner: Manner, boards: [&Board; 2]) {
        let [before, after] = boards.map(|board| Marks::from(board.clone()));
        let changes = moves::write_changes(before.board.size(), &before.changes_to(&after));
        let (_, sign) = Manner::SIGNS[manner as usize];
        self.push(puzzle, clock, sign, &changes);
    }

    fn push(&mut self, puzzle: &Puzzle, clock: Duration, sign: char, rest: &str) {
        let word = format!("{}{sign}{rest}", clock.as_millis() / 100);
        if !self.is_empty() {
            self.text.push(' ');
        }
        self.text += &word;
        // If the word cannot be read back, the next event finds the text garbled.
        (self.reached).take_if(|marks| read_event(&word, puzzle, marks).is_none());
    }

    /// The events, and the marks that they lead to.
    fn read(&self, puzzle: &Puzzle) -> Option<(Vec<(Duration, Event)>, Marks)> {
        let mut marks = Marks::start(puzzle);
        let words = self.text.split_whitespace();
        let events = words.map(|word| read_event(word, puzzle, &mut marks));
        Some((events.collect::<Option<_>>()?, marks))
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
    fn it_records_the_same_whether_or_not_it_is_reopened_between_moves() {
        let (mut kept, mut reopened) = (Replay::default(), Replay::default());
        for boards in [
            [".??/???", ".#?/???"],
            [".#?/???", ".#./???"],
            [".#./#??", ".?./#??"],
            // Shading the number garbles it.
            [".?./#??", "#?./#??"],
            [".?./#??", ".?./##?"],
        ] {
            reopened = Replay::from_text(reopened.text().to_owned());
            record(&mut kept, 1, boards);
            record(&mut reopened, 1, boards);
            assert_eq!(kept, reopened);
        }
        assert_eq!(kept.text(), "10~2.3# 10:4#");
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
