//! A game while it is on screen: commands in, position and cues out.

pub mod position;

mod help;
mod lesson;
mod pointing;

use std::time::Duration;

pub use help::Help;
#[cfg(feature = "game")]
pub use help::HintStage;
pub use lesson::LessonPage;

use super::board::corral;
use super::board::marks::Marks;
use super::input::geometry::Point;
use super::input::gesture::Gesture;
use super::input::stroke::{Brush, Stroke};
use super::input::view::{View, Viewport};
use super::progress::game::{Game, Verdict};
use super::progress::settings::Checking;
use super::session::position::{Fault, Position};
use crate::engine::hints::Analysis;
use crate::engine::solver::Solutions;
use crate::engine::{Direction, Genre, Mark, Pos};

/// Errors and wins wait this long, so that cycling through a mark sets off neither.
pub const SETTLING_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Gesture(Gesture),
    /// Where the mouse is, if over the board.
    Hover(Option<Point>),
    Zoom(f32),
    /// Shows the whole board.
    Fit,
    MoveCursor(Direction),
    CursorHome,
    CycleAtCursor,
    MarkAtCursor(Mark),
    /// Cycles Corral's line on one side of the cursor.
    LineAtCursor(Direction),
    Brush(Brush),
    ToggleInspect,
    Undo,
    Redo,
    Restart,
    BeginTrial,
    KeepTrial,
    DropTrial,
    Check,
    /// Asks for a hint, or for its next stage.
    Hint,
    /// Steps a what-if back by one frame.
    HintBack,
    CloseHint,
    /// Goes back to before the first wrong mark.
    Rewind,
    ShowKeyStep,
}

/// Something worth a sound or a buzz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Marked(Mark),
    LongPress,
    Undone,
    Hint,
    Error,
    Praise,
    Win,
}

#[derive(Debug)]
pub struct Session {
    pub game: Game,
    /// Set for a lesson, whose game is never saved.
    pub lesson: Option<LessonPage>,
    pub position: Position,
    /// Counts the changes of `position`.
    pub revision: u64,
    /// Whether `game` has changed, its clock aside, since this was last cleared.
    pub unsaved: bool,
    pub analysis: Option<Analysis>,
    pub help: Help,
    /// Where the last frame showed the board.
    viewport: Option<Viewport>,
    pub view: View,
    pub brush: Brush,
    /// Whether a tap in Creek asks about a number instead of marking a cell.
    pub inspecting: bool,
    /// The clue that was last touched, or that the mouse or the cursor is on.
    pub inspected: Option<Pos>,
    pub hover: Option<Point>,
    /// Hidden until a key is pressed.
    pub cursor: Option<Pos>,
    pub last_cell: Option<Pos>,
    stroke: Option<Stroke>,
    corral: bool,
    view_goal: Option<View>,
    /// What is left of the wait after the last change; `None` once the board has been judged.
    settling: Option<Duration>,
    check_requested: bool,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            position: Position::new(&game, game.marks.clone()),
            game,
            lesson: None,
            revision: 0,
            unsaved: true,
            analysis: None,
            help: Help::None,
            viewport: None,
            view: View::default(),
            brush: Brush::Cycle,
            inspecting: false,
            inspected: None,
            hover: None,
            cursor: None,
            last_cell: None,
            stroke: None,
            corral: false,
            view_goal: None,
            settling: Some(Duration::ZERO),
            check_requested: false,
        }
    }

    pub fn genre(&self) -> Genre {
        self.game.puzzle.genre()
    }

    pub fn is_corral(&self) -> bool {
        self.corral
    }

    pub fn prefer_corral(&mut self, preferred: bool) {
        self.corral = preferred && self.genre().has_boundary() && self.lesson.is_none();
    }

    pub fn apply(&mut self, command: Command) -> Option<Cue> {
        if !matches!(command, Command::Gesture(_) | Command::Hover(_)) {
            self.abandon_stroke();
        }
        match command {
            Command::Gesture(gesture) => return self.follow(gesture),
            Command::Hover(at) => self.hover_at(at),
            Command::Zoom(scale) => self.zoom(scale),
            Command::Fit => (self.view, self.view_goal) = (View::default(), None),
            Command::MoveCursor(direction) => self.move_cursor(direction),
            Command::CursorHome => self.put_cursor(Pos::default()),
            Command::CycleAtCursor => return self.mark_at_cursor(Brush::mark_over),
            Command::MarkAtCursor(mark) => return self.mark_at_cursor(|_, _| mark),
            Command::LineAtCursor(side) => return self.line_at_cursor(side),
            Command::Undo => return self.edit(Game::undo).then_some(Cue::Undone),
            Command::Redo => return self.edit(Game::redo).then_some(Cue::Undone),
            Command::Check => self.check_requested = true,
            // A lesson shows no control for the rest, so a stray key could not be taken back.
            _ if self.lesson.is_some() => {}
            Command::Brush(brush) => (self.brush, self.inspecting) = (brush, false),
            Command::ToggleInspect => self.toggle_inspect(),
            Command::Restart => self.edit(Game::restart),
            Command::BeginTrial => self.edit(Game::begin_trial),
            Command::KeepTrial => self.edit(Game::keep_trial),
            Command::DropTrial => self.edit(Game::drop_trial),
            Command::Hint => return self.advance_hint(),
            Command::HintBack => self.step_hint_back(),
            Command::CloseHint => self.help = Help::None,
            Command::Rewind => self.rewind(),
            Command::ShowKeyStep => self.show_key_step(),
        }
        None
    }

    /// Lets time pass, and judges the board once it has lain still for long enough.
    pub fn settle(&mut self, delta: Duration) -> Option<Cue> {
        let left = self.settling.as_mut().filter(|_| self.stroke.is_none())?;
        *left = left.saturating_sub(delta);
        self.settling.take_if(|left| left.is_zero())?;
        if let Some(lesson) = &mut self.lesson {
            return lesson.judge(&self.position.board);
        }
        let game = &self.game;
        let begun = game.marks != Marks::start(&game.puzzle) || game.marks.board.is_full();
        if game.solved || game.is_in_trial() || !begun {
            return None;
        }
        let answer = corral::completed(&game.puzzle, &game.marks)?;
        self.edit(|game| game.win(answer));
        self.help = Help::None;
        (self.inspected, self.cursor) = (None, None);
        self.view = View::default();
        Some(Cue::Win)
    }

    pub fn is_settled(&self) -> bool {
        self.settling.is_none() && self.stroke.is_none()
    }

    /// Whether time alone will change what is on screen.
    pub fn is_in_motion(&self) -> bool {
        (self.settling.is_some() && self.stroke.is_none()) || self.view_goal.is_some()
    }

    pub fn was_checked(&self) -> bool {
        self.check_requested
    }

    /// The faults that the player has chosen to be told of.
    pub fn told_faults(&self, checking: Checking) -> &[Fault] {
        let told = match &self.lesson {
            Some(lesson) => !lesson.is_half_way(&self.position.board),
            None => checking == Checking::Live || self.check_requested,
        };
        // Wrong marks are shown in the same stripes, and must not be confused with these.
        let upstaged = matches!(self.help, Help::Mistakes { revealed: true, .. });
        if told && !upstaged {
            &self.position.faults
        } else {
            &[]
        }
    }

    pub fn is_full_but_wrong(&self) -> bool {
        self.is_settled() && self.position.board.is_full() && !self.position.faults.is_empty()
    }

    pub fn receive_analysis(&mut self, analysis: Analysis) {
        let verdict = Some(match analysis.solutions {
            Solutions::Unique(_) => Verdict::Unique,
            Solutions::Multiple(..) => Verdict::Multiple,
            Solutions::None => Verdict::NoAnswer,
            Solutions::GaveUp => Verdict::Undecided,
        });
        let tier = self.game.tier.or(analysis.tier);
        self.unsaved |= (tier, verdict) != (self.game.tier, self.game.verdict);
        (self.game.tier, self.game.verdict) = (tier, verdict);
        self.analysis = Some(analysis);
    }

    /// Takes up another game of the same puzzle, as it is stored.
    pub fn replace_game(&mut self, stored: Game) {
        self.stroke = None;
        self.edit(|game| *game = stored);
        self.unsaved = false;
    }

    fn is_locked(&self) -> bool {
        self.game.solved || self.lesson.as_ref().is_some_and(|lesson| lesson.passed)
    }

    /// Every change to the game goes through here.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game.marks.clone();
        let outcome = change(&mut self.game);
        self.unsaved = true;
        self.check_requested = false;
        self.show(self.game.marks.clone());
        let help = std::mem::replace(&mut self.help, Help::None);
        self.help = help.after_change(&before, &self.position);
        outcome
    }

    fn show(&mut self, marks: Marks) {
        self.position = Position::new(&self.game, marks);
        self.revision += 1;
        self.settling = Some(SETTLING_TIME);
    }

    /// What of `marks` the player may put down.
    fn allowed(&self, marks: Marks) -> Marks {
        match &self.lesson {
            _ if self.is_locked() => self.game.marks.clone(),
            Some(lesson) => lesson.confine(&marks),
            None => marks,
        }
    }

    /// Plays the player's own `marks` as one move, made at `cell`.
    fn play(&mut self, marks: Marks, cell: Option<Pos>) -> Option<Cue> {
        let marks = self.allowed(marks);
        if marks == self.game.marks {
            return None;
        }
        self.edit(|game| game.play(marks));
        self.inspected = None;
        self.last_cell = cell.or(self.last_cell);
        Some(Cue::Marked(
            cell.map_or(Mark::Shaded, |cell| self.position.board[cell]),
        ))
    }
}
