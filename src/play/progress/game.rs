//! One puzzle as one player has played it. This is the unit of saving.

use std::time::Duration;

use super::record::{Record, Solve};
use super::replay::Replay;
use super::sources::Sources;
use crate::engine::formats::Credits;
use crate::engine::{Board, Mark, Pos, Puzzle, Tier};
use crate::play::board::history::{History, Move, MoveKind};
use crate::play::board::marks::Marks;
use crate::play::content::daily;

/// Longer than a look at a puzzle that is then passed over.
const GLANCE: Duration = Duration::from_secs(30);

/// What a hint was about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hinted {
    /// Whether it showed wrong marks, rather than a move.
    pub mistakes: bool,
    /// Cells, and the corners at which lines begin.
    pub places: Vec<Pos>,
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
    /// From its link, file or draft, or as the player has renamed it.
    pub credits: Credits,
    /// Unknown until an opened puzzle has been graded, and unless it has one answer.
    pub tier: Option<Tier>,
    pub verdict: Option<Verdict>,
    pub marks: Marks,
    pub history: History,
    /// Of this attempt. Only the latest wins keep theirs.
    pub replay: Replay,
    pub elapsed: Duration,
    pub hints: u32,
    /// The last hint. Seeing it again is not another.
    pub hinted: Hinted,
    /// Whether this attempt began from marks that came in a file.
    pub head_start: bool,
    /// From the last shared link that had one, in whole seconds.
    pub to_beat: Option<Duration>,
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
            credits: Credits::default(),
            puzzle,
            tier,
            verdict: None,
            history: History::default(),
            replay: Replay::default(),
            elapsed: Duration::ZERO,
            hints: 0,
            hinted: Hinted::default(),
            head_start: false,
            to_beat: None,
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
            (self.solved, self.marks, self.replay) = (false, start, Replay::default());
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

    /// Counts a hint, unless the last one told as much. Says whether it did.
    pub fn count_hint(&mut self, hint: Hinted) -> bool {
        let last = &self.hinted;
        let is_news = |place| hint.mistakes != last.mistakes || !last.places.contains(place);
        let counts = hint.places.iter().any(is_news);
        if counts {
            self.hints = self.hints.saturating_add(1);
            self.hinted = hint;
        }
        counts
    }

    pub fn win(&mut self, answer: Board) {
        self.marks = Marks::from(answer);
        self.history = History::default();
        self.hinted = Hinted::default();
        // As it is saved, so that a record is the same in every window.
        self.elapsed = Duration::from_millis(self.elapsed.as_millis() as u64);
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

    /// Whether undo or redo would reach `marks`.
    pub fn has_passed(&self, marks: &Marks) -> bool {
        let mut position = Marks::start(&self.puzzle);
        position == *marks
            || self.history.timeline().any(|made| {
                (made.changes.iter()).for_each(|&change| position.apply(change));
                position == *marks
            })
    }

    /// Whether it is unsolved, and has had more than a glance.
    pub fn is_begun(&self) -> bool {
        !self.solved && (self.is_under_way() || self.hints > 0 || self.elapsed > GLANCE)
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
    use crate::engine::Genre;
    use crate::engine::genres::brute_force;
    use crate::play::progress::save::{read_game, write_game};

    fn game_after(boards: &[&str]) -> Game {
        let mut game = Game::new(Puzzle::from_rows(Genre::CAVE, "3--/---"), None);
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
        let sure = game.marks_before_trial().unwrap();
        assert_eq!(sure.board.to_string(), ".#?/???");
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

    #[test]
    fn a_hint_is_counted_unless_it_repeats_the_last() {
        let mut game = game_after(&[]);
        let hints = [(true, 2), (true, 1), (false, 1), (false, 1), (false, 2)];
        let counts = hints.map(|(mistakes, cells)| {
            let places = (0..cells).map(|col| Pos::new(1, col)).collect();
            game.count_hint(Hinted { mistakes, places });
            game.hints
        });
        assert_eq!(counts, [1, 1, 2, 2, 3]);
    }

    #[test]
    fn a_win_is_the_same_in_memory_as_when_saved() {
        let mut game = game_after(&[]);
        game.elapsed = Duration::from_micros(47_000_123);
        game.win(".../###".parse().unwrap());
        assert_eq!(read_game(&write_game(&game)), Ok(game));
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
