//! A game as it is stored. These types are the format, so the game's own are free to change.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{SaveError, VERSION, credits, format_1, from_ron, is_default, moves, to_ron};
use crate::engine::formats::link;
use crate::engine::{Board, Mark, Puzzle, Recipe, Tier};
use crate::play::board::history::{History, MoveKind};
use crate::play::board::marks::Marks;
use crate::play::content::daily;
use crate::play::progress::game::{Game, Hinted, Verdict};
use crate::play::progress::record::{Record, Solve};
use crate::play::progress::replay::Replay;
use crate::play::progress::sources::Sources;

/// Counts are capped on reading, so that no sum over them can overflow.
const MOST_HINTS: u32 = 99_999;
const LONGEST: Duration = Duration::from_secs(1000 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    puzzle: String,
    board: String,
    /// Corral's lines and the notes, as one move.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lines: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generated: Option<Recipe>,
    #[serde(default, skip_serializing_if = "is_default")]
    opened: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    drafted: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    tier: Option<Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    verdict: Option<SavedVerdict>,
    /// Every move from the start, those that can be redone included.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    moves: String,
    /// How many of the last `moves` are undone.
    #[serde(default, skip_serializing_if = "is_default")]
    undone: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    replay: String,
    elapsed_ms: u64,
    hints: u32,
    /// Corners' numbers. A cell goes by its top left corner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    hinted_mistakes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    head_start: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    to_beat_s: u64,
    solved: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    record: Option<SavedRecord>,
    played_at: i64,
    /// Format 1 only, where it is never missing.
    #[serde(default, skip_serializing, deserialize_with = "present")]
    origin: Option<format_1::Origin>,
    /// Format 1 only.
    #[serde(default, skip_serializing)]
    trial: Option<usize>,
}

#[derive(Serialize, Deserialize)]
enum SavedVerdict {
    Unique,
    Multiple,
    NoAnswer,
    Undecided,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    /// Format 1 has none, and its `best_ms` and `hints` are the least of any win.
    #[serde(default)]
    first_ms: u64,
    hints: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    head_start: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "bare", deserialize_with = "present")]
    best_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    days: Vec<NaiveDate>,
}

/// Reads a field that may be left out, but is written without `Some`.
fn present<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn bare<S: Serializer>(value: &Option<u64>, to: S) -> Result<S::Ok, S::Error> {
    value.unwrap_or_default().serialize(to)
}

fn duration(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds).min(LONGEST)
}

fn is_plausible(date: &NaiveDate) -> bool {
    (1970..=9999).contains(&date.year())
}

pub fn write_game(game: &Game) -> String {
    let size = game.puzzle.size();
    let milliseconds = |time: Duration| time.min(LONGEST).as_millis() as u64;
    let without_lines = Marks::from(game.marks.board.clone());
    let [title, author] = credits::write(&game.credits);
    to_ron(&SavedGame {
        version: VERSION,
        puzzle: link::key(&game.puzzle),
        board: game.marks.board.to_string(),
        lines: moves::write_changes(size, &without_lines.changes_to(&game.marks)),
        daily: game.sources.daily,
        generated: game.sources.generated,
        opened: game.sources.opened,
        drafted: game.sources.drafted,
        title,
        author,
        tier: game.tier,
        verdict: game.verdict.map(|verdict| match verdict {
            Verdict::Unique => SavedVerdict::Unique,
            Verdict::Multiple => SavedVerdict::Multiple,
            Verdict::NoAnswer => SavedVerdict::NoAnswer,
            Verdict::Undecided => SavedVerdict::Undecided,
        }),
        moves: moves::write(size, game.history.timeline()),
        undone: game.history.moves_undone(),
        replay: game.replay.text().to_owned(),
        elapsed_ms: milliseconds(game.elapsed),
        hints: game.hints,
        hinted: (game.hinted.places.iter())
            .map(|&at| size.corners().index(at) as u16)
            .collect(),
        hinted_mistakes: game.hinted.mistakes,
        head_start: game.head_start,
        to_beat_s: game.to_beat.unwrap_or_default().as_secs(),
        solved: game.solved,
        record: game.record.as_ref().map(|record| SavedRecord {
            first_ms: milliseconds(record.first.time),
            hints: record.first.hints,
            head_start: record.first.head_start,
            at: record.first.at,
            best_ms: record.best.map(milliseconds),
            days: record.days.iter().copied().collect(),
        }),
        played_at: game.played_at,
        origin: None,
        trial: None,
    })
}

/// Whatever the text, the game that comes back is one that play could have reached.
pub fn read_game(text: &str) -> Result<Game, SaveError> {
    let saved = from_ron(text, |saved: &SavedGame| saved.version)?;
    let puzzle = link::read(&saved.puzzle).or(Err(SaveError::Impossible))?;
    let marks = saved.marks(&puzzle)?;
    if saved.solved && !(marks.board.is_full() && saved.record.is_some()) {
        return Err(SaveError::Impossible);
    }
    let history = saved.history(&puzzle, &marks);
    let (sources, corners) = (saved.sources(&puzzle), puzzle.size().corners());
    Ok(Game {
        sources,
        credits: credits::read(&saved.title, &saved.author),
        record: saved.record(sources.daily),
        tier: saved.tier,
        verdict: saved.verdict.map(|verdict| match verdict {
            SavedVerdict::Unique => Verdict::Unique,
            SavedVerdict::Multiple => Verdict::Multiple,
            SavedVerdict::NoAnswer => Verdict::NoAnswer,
            SavedVerdict::Undecided => Verdict::Undecided,
        }),
        elapsed: duration(saved.elapsed_ms),
        hints: saved.hints.min(MOST_HINTS),
        hinted: Hinted {
            mistakes: saved.hinted_mistakes,
            places: (saved.hinted.iter().take(3 * corners.area()))
                .map(|&number| corners.pos(number.into()))
                .filter(|&at| corners.contains(at))
                .collect(),
        },
        head_start: saved.head_start,
        to_beat: link::challenge::plausible(saved.to_beat_s),
        solved: saved.solved,
        played_at: saved.played_at,
        replay: Replay::from_text(saved.replay),
        puzzle,
        marks,
        history,
    })
}

impl SavedGame {
    fn sources(&self, puzzle: &Puzzle) -> Sources {
        let format_2 = Sources {
            daily: self.daily,
            generated: self.generated,
            opened: self.opened,
            drafted: self.drafted,
        };
        let saved = self.origin.map_or(format_2, Sources::from);
        let generated = (saved.generated).filter(|&recipe| super::settings::is_offered(recipe));
        Sources {
            daily: (saved.daily.filter(is_plausible)).or_else(|| daily::first_date(puzzle)),
            generated,
            // A game whose recipe is lost must still be in a list.
            opened: saved.opened || generated != saved.generated,
            drafted: saved.drafted,
        }
    }

    fn record(&self, daily: Option<NaiveDate>) -> Option<Record> {
        let saved = self.record.as_ref()?;
        let (best, hints) = (saved.best_ms.map(duration), saved.hints.min(MOST_HINTS));
        let days = saved.days.iter().copied().filter(is_plausible);
        if self.version == 1 {
            let best = best.unwrap_or(duration(self.elapsed_ms));
            return Some(format_1::record(best, hints, days.collect(), daily));
        }
        let first = Solve {
            at: saved.at,
            hints,
            time: duration(saved.first_ms),
            head_start: saved.head_start,
        };
        let days = days.collect();
        Some(Record { first, best, days })
    }

    fn marks(&self, puzzle: &Puzzle) -> Result<Marks, SaveError> {
        let board: Board = self.board.parse().or(Err(SaveError::Impossible))?;
        let fits = board.size() == puzzle.size()
            && (board.iter()).all(|(cell, mark)| !puzzle.is_given(cell) || mark == Mark::Open);
        if !fits {
            return Err(SaveError::Impossible);
        }
        let mut marks = Marks::from(board.clone());
        match moves::replay(&self.lines, puzzle, &mut marks) {
            Some(_) if marks.board == board => Ok(marks),
            _ => Err(SaveError::Impossible),
        }
    }

    /// The board is worth more than the way to it: moves that do not lead there become one move.
    fn history(&self, puzzle: &Puzzle, marks: &Marks) -> History {
        if self.solved {
            return History::default();
        }
        let as_saved = || {
            let (mut history, mut replayed) = (History::default(), Marks::start(puzzle));
            let mut in_trial = false;
            for word in format_1::moves(&self.moves, self.trial) {
                let made = moves::replay(word, puzzle, &mut replayed)?;
                in_trial = match (made.kind, in_trial) {
                    (MoveKind::Plain, _) => in_trial,
                    (MoveKind::BeginsTrial, false) | (MoveKind::EndsTrial, true) => !in_trial,
                    _ => return None,
                };
                history.record(made, &replayed);
            }
            history.shrink_to_fit();
            let undid_all = (0..self.undone).all(|_| history.undo(&mut replayed));
            (undid_all && replayed == *marks).then_some(history)
        };
        as_saved().unwrap_or_else(|| History::leading_to(&Marks::start(puzzle), marks))
    }
}
