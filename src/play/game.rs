//! One puzzle as one player has played it. This is the unit of saving.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::NaiveDate;

use super::history::History;
use super::marks::Marks;
use crate::engine::{Board, Mark, Puzzle, Recipe, Tier};

/// Where the player last took the puzzle from, which decides its title and what comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Level,
    Daily(NaiveDate),
    FreePlay(Recipe),
    Opened,
}

/// How many answers an opened puzzle turned out to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unique,
    Multiple,
    NoAnswer,
    Undecided,
}

/// What stays of a win when the puzzle is played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub best: Duration,
    /// The fewest hints of any win.
    pub hints: u32,
    /// The dates whose daily puzzle this was won as.
    pub days: BTreeSet<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Unknown until an opened puzzle has been graded, and if no tier finishes it.
    pub tier: Option<Tier>,
    pub verdict: Option<Verdict>,
    pub marks: Marks,
    pub history: History,
    /// How many moves had been made when the running trial began.
    pub trial: Option<usize>,
    pub elapsed: Duration,
    pub hints: u32,
    /// Whether the marks are a win. `record` says whether they ever were.
    pub solved: bool,
    pub record: Option<Record>,
    /// Milliseconds since 1970.
    pub played_at: i64,
}

impl Game {
    pub fn new(puzzle: Puzzle, origin: Origin, tier: Option<Tier>) -> Self {
        Self {
            marks: Marks::start(&puzzle),
            puzzle,
            origin,
            tier,
            verdict: None,
            history: History::default(),
            trial: None,
            elapsed: Duration::ZERO,
            hints: 0,
            solved: false,
            record: None,
            played_at: 0,
        }
    }

    /// Makes `marks` the position, as one move. Says whether anything changed.
    pub fn play(&mut self, mut marks: Marks) -> bool {
        for given in self.puzzle.start().cells(Mark::Open) {
            marks.board[given] = Mark::Open;
        }
        let changes = self.marks.changes_to(&marks);
        if self.solved || changes.is_empty() {
            return false;
        }
        self.marks = marks;
        self.history.record(changes);
        true
    }

    pub fn undo(&mut self) -> bool {
        let undone = self.history.undo(&mut self.marks);
        self.trial = self.trial.map(|start| start.min(self.history.done.len()));
        undone
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.marks)
    }

    /// Clears the board: as a move, so that undo takes it back, or after a win as a new attempt.
    pub fn restart(&mut self) {
        if self.solved {
            self.solved = false;
            self.marks = Marks::start(&self.puzzle);
            self.elapsed = Duration::ZERO;
            self.hints = 0;
        } else {
            self.trial = None;
            self.play(Marks::start(&self.puzzle));
        }
    }

    pub fn begin_trial(&mut self) {
        if !self.solved {
            self.trial.get_or_insert(self.history.done.len());
        }
    }

    pub fn keep_trial(&mut self) {
        self.trial = None;
    }

    /// Undoes the trial's moves, which leaves them to redo.
    pub fn drop_trial(&mut self) {
        if let Some(start) = self.trial.take() {
            while self.history.done.len() > start && self.undo() {}
        }
    }

    pub fn marks_before_trial(&self) -> Option<Marks> {
        Some(self.history.marks_after(self.trial?, &self.marks))
    }

    /// Undoes back to the last position that is not `wrong`.
    pub fn rewind(&mut self, wrong: impl Fn(&Marks) -> bool) {
        while wrong(&self.marks) && self.undo() {}
    }

    pub fn win(&mut self, answer: Board) {
        self.marks = Marks::from(answer);
        self.history = History::default();
        self.trial = None;
        self.solved = true;
        let record = self.record.get_or_insert(Record {
            best: self.elapsed,
            hints: self.hints,
            days: BTreeSet::new(),
        });
        record.best = record.best.min(self.elapsed);
        record.hints = record.hints.min(self.hints);
        if let Origin::Daily(date) = self.origin {
            record.days.insert(date);
        }
    }

    /// Whether there are moves to come back to.
    pub fn is_under_way(&self) -> bool {
        !self.solved && !self.history.done.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Genre;

    fn game_after(boards: &[&str]) -> Game {
        let mut game = Game::new(
            Puzzle::from_rows(Genre::Cave, "3--/---"),
            Origin::Opened,
            None,
        );
        boards.iter().for_each(|board| play(&mut game, board));
        game
    }

    fn play(game: &mut Game, board: &str) {
        assert!(game.play(Marks::from(board.parse::<Board>().unwrap())));
    }

    fn board(game: &Game) -> String {
        game.marks.board.to_string()
    }

    #[test]
    fn numbers_never_change() {
        assert_eq!(board(&game_after(&["##?/???"])), ".#?/???");
    }

    #[test]
    fn a_restart_can_be_undone_and_undo_stops_at_move_zero() {
        let mut game = game_after(&[".#?/???", ".#?/..?"]);
        game.restart();
        assert_eq!(board(&game), ".??/???");
        game.undo();
        assert_eq!(board(&game), ".#?/..?");
        assert_eq!([game.undo(), game.undo(), game.undo()], [true, true, false]);
        assert_eq!(board(&game), ".??/???");
    }

    #[test]
    fn dropping_a_trial_takes_back_its_moves_alone() {
        let mut game = game_after(&[".#?/???"]);
        game.begin_trial();
        play(&mut game, ".##/???");
        play(&mut game, ".##/.??");
        assert_eq!(
            game.marks_before_trial().unwrap().board.to_string(),
            ".#?/???"
        );
        game.drop_trial();
        assert_eq!((board(&game).as_str(), game.trial), (".#?/???", None));
    }

    #[test]
    fn playing_again_keeps_the_best_time() {
        let answer: Board = ".../###".parse().unwrap();
        let mut game = game_after(&[".??/###"]);
        for seconds in [30, 20, 40] {
            game.elapsed = Duration::from_secs(seconds);
            game.win(answer.clone());
            assert_eq!(game.history, History::default());
            game.restart();
        }
        assert_eq!(game.record.unwrap().best, Duration::from_secs(20));
    }
}
