//! A game as it is stored. These types are the format, so the game's own are free to change.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{SaveError, VERSION, Versioned, from_ron, moves, to_ron};
use crate::engine::{Board, Mark, Puzzle, Recipe, Tier, link};
use crate::play::game::{Game, Origin, Record, Verdict};
use crate::play::history::History;
use crate::play::marks::Marks;

/// Counts are capped on reading, so that no sum over them can overflow.
const MOST_HINTS: u32 = 99_999;
const LONGEST: Duration = Duration::from_secs(1000 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    puzzle: String,
    board: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lines: String,
    origin: SavedOrigin,
    tier: Option<Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    verdict: Option<SavedVerdict>,
    /// Every move from the start, those that can be redone included.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    moves: String,
    /// How many of the last `moves` are undone.
    #[serde(default, skip_serializing_if = "is_zero")]
    undone: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trial: Option<usize>,
    elapsed_ms: u64,
    hints: u32,
    solved: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    record: Option<SavedRecord>,
    played_at: i64,
}

#[derive(Serialize, Deserialize)]
enum SavedOrigin {
    Level,
    Daily(NaiveDate),
    FreePlay(Recipe),
    Opened,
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
    best_ms: u64,
    hints: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    days: Vec<NaiveDate>,
}

impl Versioned for SavedGame {
    fn version(&self) -> u32 {
        self.version
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

pub fn write_game(game: &Game) -> String {
    let size = game.puzzle.size();
    let milliseconds = |time: Duration| time.min(LONGEST).as_millis() as u64;
    let without_lines = Marks::from(game.marks.board.clone());
    to_ron(&SavedGame {
        version: VERSION,
        puzzle: link::key(&game.puzzle),
        board: game.marks.board.to_string(),
        lines: moves::write(size, [&without_lines.changes_to(&game.marks)]),
        origin: match game.origin {
            Origin::Level => SavedOrigin::Level,
            Origin::Daily(date) => SavedOrigin::Daily(date),
            Origin::FreePlay(recipe) => SavedOrigin::FreePlay(recipe),
            Origin::Opened => SavedOrigin::Opened,
        },
        tier: game.tier,
        verdict: game.verdict.map(|verdict| match verdict {
            Verdict::Unique => SavedVerdict::Unique,
            Verdict::Multiple => SavedVerdict::Multiple,
            Verdict::NoAnswer => SavedVerdict::NoAnswer,
            Verdict::Undecided => SavedVerdict::Undecided,
        }),
        moves: moves::write(size, game.history.timeline()),
        undone: game.history.undone.len(),
        trial: game.trial,
        elapsed_ms: milliseconds(game.elapsed),
        hints: game.hints,
        solved: game.solved,
        record: game.record.as_ref().map(|record| SavedRecord {
            best_ms: milliseconds(record.best),
            hints: record.hints,
            days: record.days.iter().copied().collect(),
        }),
        played_at: game.played_at,
    })
}

/// Whatever the text, the game that comes back is one that play could have reached.
pub fn read_game(text: &str) -> Result<Game, SaveError> {
    let saved: SavedGame = from_ron(text)?;
    let puzzle = link::read(&saved.puzzle).map_err(SaveError::damaged)?;
    let marks = saved.marks(&puzzle)?;
    if saved.solved && !(marks.board.is_full() && saved.record.is_some()) {
        return Err(SaveError::damaged("it is marked as solved, but has no win"));
    }
    let history = saved.history(&puzzle, &marks);
    let duration = |milliseconds| Duration::from_millis(milliseconds).min(LONGEST);
    let is_plausible = |date: &NaiveDate| (1970..=9999).contains(&date.year());
    Ok(Game {
        origin: match saved.origin {
            SavedOrigin::Level => Origin::Level,
            SavedOrigin::Daily(date) if is_plausible(&date) => Origin::Daily(date),
            SavedOrigin::FreePlay(recipe) if super::settings::is_offered(recipe) => {
                Origin::FreePlay(recipe)
            }
            _ => Origin::Opened,
        },
        tier: saved.tier,
        verdict: saved.verdict.map(|verdict| match verdict {
            SavedVerdict::Unique => Verdict::Unique,
            SavedVerdict::Multiple => Verdict::Multiple,
            SavedVerdict::NoAnswer => Verdict::NoAnswer,
            SavedVerdict::Undecided => Verdict::Undecided,
        }),
        trial: saved
            .trial
            .filter(|&start| !saved.solved && start <= history.done.len()),
        elapsed: duration(saved.elapsed_ms),
        hints: saved.hints.min(MOST_HINTS),
        solved: saved.solved,
        record: saved.record.map(|record| Record {
            best: duration(record.best_ms),
            hints: record.hints.min(MOST_HINTS),
            days: record.days.into_iter().filter(is_plausible).collect(),
        }),
        played_at: saved.played_at,
        puzzle,
        marks,
        history,
    })
}

impl SavedGame {
    fn marks(&self, puzzle: &Puzzle) -> Result<Marks, SaveError> {
        let board: Board = self.board.parse().map_err(SaveError::damaged)?;
        let fits = board.size() == puzzle.size()
            && (board.iter()).all(|(cell, mark)| !puzzle.is_given(cell) || mark == Mark::Open);
        if !fits {
            return Err(SaveError::damaged("its board does not fit its puzzle"));
        }
        let mut marks = Marks::from(board.clone());
        match moves::replay(&self.lines, puzzle, &mut marks) {
            Some(_) if marks.board == board => Ok(marks),
            _ => Err(SaveError::damaged("its lines do not fit its puzzle")),
        }
    }

    /// The board is worth more than the way to it: moves that do not lead there become one move.
    fn history(&self, puzzle: &Puzzle, marks: &Marks) -> History {
        if self.solved {
            return History::default();
        }
        let as_saved = || {
            let mut replayed = Marks::start(puzzle);
            let mut history = History {
                done: moves::replay(&self.moves, puzzle, &mut replayed)?,
                undone: Vec::new(),
            };
            let undid_all = (0..self.undone).all(|_| history.undo(&mut replayed));
            (undid_all && replayed == *marks).then_some(history)
        };
        as_saved().unwrap_or_else(|| {
            let changes = Marks::start(puzzle).changes_to(marks);
            History {
                done: Vec::from_iter((!changes.is_empty()).then_some(changes)),
                undone: Vec::new(),
            }
        })
    }
}
