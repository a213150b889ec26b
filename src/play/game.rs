//! One puzzle as one player has played it. This is the unit of saving.

use std::time::Duration;

use chrono::NaiveDate;

use super::daily;
use super::history::{History, Move, MoveKind};
use super::levels::{self, LevelId};
use super::marks::Marks;
use super::record::{Record, Solve};
use crate::engine::{Board, Mark, Pos, Puzzle, Recipe, Tier};

/// The ways in which the player has come by a puzzle. Any of them can hold at once, and so can its
/// being a level, which follows from the clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sources {
    /// The day that a win counts for.
    pub daily: Option<NaiveDate>,
    pub generated: Option<Recipe>,
    /// From a link or a file.
    pub opened: bool,
}

/// What a puzzle chiefly is, which decides its title and what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Level(LevelId),
    Daily(NaiveDate),
    FreePlay(Recipe),
    Opened,
}

/// The lists of saved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    FreePlay,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Puzzle,
    pub sources: Sources,
    /// Unknown until an opened puzzle has been graded, and if no tier finishes it.
    pub tier: Option<Tier>,
    pub verdict: Option<Verdict>,
    pub marks: Marks,
    pub history: History,
    pub elapsed: Duration,
    pub hints: u32,
    /// The cells and corners that the last hint was about. Seeing it again is not another hint.
    pub hinted: Vec<Pos>,
    /// Whether this attempt began from marks that came in a file.
    pub head_start: bool,
    /// Whether the marks are a win. `record` says whether they ever were.
    pub solved: bool,
    pub record: Option<Record>,
    /// Milliseconds since 1970.
    pub played_at: i64,
}

impl Game {
    pub fn new(puzzle: Puzzle, tier: Option<Tier>) -> Self {
        Self {
            marks: Marks::start(&puzzle),
            sources: Sources {
                daily: daily::first_date(&puzzle),
                ..Sources::default()
            },
            puzzle,
            tier,
            verdict: None,
            history: History::default(),
            elapsed: Duration::ZERO,
            hints: 0,
            hinted: Vec::new(),
            head_start: false,
            solved: false,
            record: None,
            played_at: 0,
        }
    }

    pub fn role(&self) -> Role {
        let level = levels::level_of(&self.puzzle).map(|level| Role::Level(level.id));
        level
            .or(self.sources.daily.map(Role::Daily))
            .or(self.sources.generated.map(Role::FreePlay))
            .unwrap_or(Role::Opened)
    }

    pub fn is_in(&self, list: List) -> bool {
        match list {
            List::FreePlay => self.sources.generated.is_some() && !self.solved,
            List::Opened => self.sources.opened,
        }
    }

    /// Whether the map, the calendar or a list leads to it.
    pub fn is_reachable(&self) -> bool {
        self.sources != Sources::default() || levels::level_of(&self.puzzle).is_some()
    }

    /// What is left once it is taken off a list: nothing, unless it was won or is also elsewhere.
    pub fn without(mut self, list: List) -> Option<Self> {
        match list {
            List::FreePlay => self.sources.generated = None,
            List::Opened => self.sources.opened = false,
        }
        (self.record.is_some() || self.is_reachable()).then_some(self)
    }

    /// Makes `marks` the position, as one move. Says whether anything changed.
    pub fn play(&mut self, mut marks: Marks) -> bool {
        for given in self.puzzle.start().cells(Mark::Open) {
            marks.board[given] = Mark::Open;
        }
        let changes = !self.solved && marks != self.marks;
        if changes {
            self.make_move(marks, MoveKind::Plain);
        }
        changes
    }

    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.marks)
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.marks)
    }

    /// Clears the board: as a move, so that undo takes it back, or after a win as a new attempt.
    pub fn restart(&mut self) {
        let start = Marks::start(&self.puzzle);
        if self.solved {
            (self.solved, self.marks) = (false, start);
            (self.elapsed, self.hints, self.head_start) = (Duration::ZERO, 0, false);
        } else if self.is_in_trial() {
            self.make_move(start, MoveKind::EndsTrial);
        } else {
            self.play(start);
        }
    }

    pub fn is_in_trial(&self) -> bool {
        self.history.is_in_trial()
    }

    pub fn begin_trial(&mut self) {
        if !self.solved && !self.is_in_trial() {
            self.make_move(self.marks.clone(), MoveKind::BeginsTrial);
        }
    }

    pub fn keep_trial(&mut self) {
        if self.is_in_trial() {
            self.make_move(self.marks.clone(), MoveKind::EndsTrial);
        }
    }

    pub fn drop_trial(&mut self) {
        if let Some(sure) = self.marks_before_trial() {
            self.make_move(sure, MoveKind::EndsTrial);
        }
    }

    pub fn marks_before_trial(&self) -> Option<Marks> {
        self.history.marks_before_trial(&self.marks)
    }

    /// Undoes back to the last position that is not `wrong`.
    pub fn rewind(&mut self, wrong: impl Fn(&Marks) -> bool) {
        while wrong(&self.marks) && self.undo() {}
    }

    /// Counts a hint about `places`, unless the last one told as much.
    pub fn count_hint(&mut self, places: Vec<Pos>) {
        if !places.iter().all(|place| self.hinted.contains(place)) {
            self.hints = self.hints.saturating_add(1);
            self.hinted = places;
        }
    }

    pub fn win(&mut self, answer: Board) {
        self.marks = Marks::from(answer);
        self.history = History::default();
        self.hinted.clear();
        self.solved = true;
        let solve = Solve {
            at: self.played_at,
            hints: self.hints,
            time: self.elapsed,
            head_start: self.head_start,
        };
        let won = Record::of(solve, self.sources.daily);
        self.record = Some(self.record.as_ref().unwrap_or(&won).followed_by(&won));
    }

    /// The first win, if the one on the board is a later one.
    pub fn earlier_win(&self) -> Option<Solve> {
        let first = self.record.as_ref()?.first;
        ((first.time, first.hints) != (self.elapsed, self.hints)).then_some(first)
    }

    /// Whether there are moves to come back to, even if only by redo.
    pub fn is_under_way(&self) -> bool {
        self.history.can_undo() || self.history.can_redo()
    }

    fn make_move(&mut self, marks: Marks, kind: MoveKind) {
        let changes = self.marks.changes_to(&marks);
        self.marks = marks;
        self.history.record(Move { changes, kind }, &self.marks);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::{Genre, brute_force};
    use crate::play::save::{read_game, write_game};

    fn game_after(boards: &[&str]) -> Game {
        let mut game = Game::new(Puzzle::from_rows(Genre::Cave, "3--/---"), None);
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
        assert_eq!((&*board(&game), game.is_in_trial()), (".#?/???", false));
        game.undo();
        assert_eq!((&*board(&game), game.is_in_trial()), (".##/.??", true));
    }

    #[test]
    fn the_first_win_stands_and_only_an_unaided_one_is_a_best_time() {
        let answer: Board = ".../###".parse().unwrap();
        let mut game = game_after(&[".??/###"]);
        let wins = [(47, 5), (30, 0), (8, 1), (40, 0)].map(|(seconds, hints)| {
            (game.elapsed, game.hints) = (Duration::from_secs(seconds), hints);
            game.win(answer.clone());
            assert_eq!(game.history, History::default());
            let earlier = game.earlier_win().map(|first| first.time.as_secs());
            game.restart();
            let best = game.record.as_ref().unwrap().best;
            (earlier, best.map(|best| best.as_secs()))
        });
        let replay = (Some(47), Some(30));
        assert_eq!(wins, [(None, None), replay, replay, replay]);
    }

    proptest! {
        #![proptest_config(brute_force::seeded(400))]

        /// The model is a list of whole positions, each with its sure marks if it is a trial.
        #[test]
        fn no_run_of_moves_changes_which_marks_are_sure(
            actions in vec((0..10u8, 1..6usize, 0..3usize), 0..60),
        ) {
            let mut game = game_after(&[]);
            let start = game.marks.clone();
            let (mut positions, mut now) = (vec![(start.clone(), None::<Marks>)], 0_usize);
            for (action, cell, mark) in actions {
                let (mut marks, mut sure) = positions[now].clone();
                match action {
                    0 | 1 => {
                        game.undo();
                        now = now.saturating_sub(1);
                    }
                    2 | 3 => {
                        game.redo();
                        now = (now + 1).min(positions.len() - 1);
                    }
                    4 => {
                        game.begin_trial();
                        sure.get_or_insert(marks.clone());
                    }
                    5 => {
                        game.keep_trial();
                        sure = None;
                    }
                    6 => {
                        game.drop_trial();
                        marks = sure.take().unwrap_or(marks);
                    }
                    7 => {
                        game.restart();
                        (marks, sure) = (start.clone(), None);
                    }
                    _ => {
                        let cell = game.puzzle.size().pos(cell);
                        marks.board[cell] = [Mark::Blank, Mark::Shaded, Mark::Open][mark];
                        game.play(marks.clone());
                    }
                }
                let position = (marks, sure);
                if action > 3 && position != positions[now] {
                    now += 1;
                    positions.splice(now.., [position]);
                }
                game = read_game(&write_game(&game)).unwrap();
                prop_assert_eq!(&(game.marks.clone(), game.marks_before_trial()), &positions[now]);
            }
        }
    }
}
