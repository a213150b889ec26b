//! A game while it is on screen: commands in, position and cues out.

pub mod position;

mod checking;
mod command;
mod drill;
mod help;
mod lesson;
mod missteps;
mod mode;
mod notes;
mod pointing;
mod reviewing;
mod stages;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use command::{Command, Cue};
#[cfg(feature = "game")]
pub use drill::Standing;
pub use drill::{Round, RoundMaker};
pub use help::Help;
#[cfg(feature = "game")]
pub use help::NoHint;
pub use lesson::LessonPage;
pub use missteps::{Misstep, Source};
pub use pointing::{Focus, Tools};
pub use reviewing::Playback;
#[cfg(feature = "game")]
pub use stages::Diagram;
pub use stages::HintStage;

use super::board::corral;
use super::board::marks::Marks;
use super::input::camera::Camera;
use super::input::stroke::Stroke;
use super::progress::game::Game;
use super::progress::replay::Manner;
use super::progress::skills::Encounter;
use crate::engine::deducer::Technique;
use crate::engine::{Board, Genre, Mark, Pos};
use mode::Mode;
use position::Position;

/// Errors and wins wait this long, so that cycling through a mark sets off neither.
pub const SETTLING_TIME: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub struct Session {
    game: Game,
    mode: Mode,
    position: Position,
    help: Help,
    tools: Tools,
    focus: Focus,
    camera: Camera,
    stroke: Option<Stroke>,
    /// What is left of the wait after the last change; `None` once the board has been judged.
    settling: Option<Duration>,
    /// Whether the player has pressed Check since the last change.
    checked: bool,
    /// Of the game's marks, without the stroke in progress.
    missteps: Vec<Misstep>,
    /// Whether every fault is drawn. Until the player asks, only their causes are.
    shows_evidence: bool,
    /// The hints and drills that have yet to go into the player's skills.
    encounters: Vec<(Technique, Encounter)>,
}

impl Session {
    fn new(game: Game, mode: Mode) -> Self {
        let position = Position::new(&game, game.marks.clone(), 0);
        Self {
            missteps: missteps::find(&game, &position.faults),
            shows_evidence: false,
            position,
            game,
            mode,
            help: Help::None,
            tools: Tools::default(),
            focus: Focus::default(),
            camera: Camera::default(),
            stroke: None,
            settling: Some(Duration::ZERO),
            checked: false,
            encounters: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn genre(&self) -> Genre {
        self.game.puzzle.genre()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn help(&self) -> &Help {
        &self.help
    }

    pub fn tools(&self) -> Tools {
        self.tools
    }

    pub fn focus(&self) -> Focus {
        self.focus
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn apply(&mut self, command: Command) -> Option<Cue> {
        if !matches!(command, Command::Gesture(_) | Command::Hover(_)) {
            self.abandon_stroke();
        }
        let (is_drill, is_review) = (self.round().is_some(), self.playback().is_some());
        match command {
            _ if !self.mode.takes(command) => {}
            Command::Check if is_drill => return self.check_drill(),
            Command::Hint if is_drill && !self.help.is_showing() => return self.explain_drill(),
            Command::Hint if is_review && !self.help.is_showing() => self.explain_way_on(),
            Command::MoveCursor(direction) if is_review => self.seek_by_key(direction),
            Command::Gesture(gesture) => return self.follow(gesture),
            Command::Hover(at) => self.hover_at(at),
            Command::Zoom(scale) => self.camera.zoom(scale, self.focus.cursor),
            Command::Fit => self.camera.fit(),
            Command::MoveCursor(direction) => self.move_cursor(direction),
            Command::PutCursor(at) if self.game.puzzle.size().contains(at) => self.put_cursor(at),
            Command::PutCursor(_) => {}
            Command::CycleAtCursor => return self.cycle_at_cursor(),
            Command::MarkAtCursor(mark) => return self.mark_at_cursor(|_, _| mark),
            Command::LineAtCursor(side) => return self.line_at_cursor(side),
            Command::Undo => return self.edit(Game::undo).then_some(Cue::Undone),
            Command::Redo => return self.edit(Game::redo).then_some(Cue::Undone),
            Command::Check => self.checked = true,
            Command::ToggleEvidence => self.toggle_evidence(),
            Command::TakeBack(index) => return self.take_back(index),
            Command::Brush(brush) => {
                (self.tools.brush, self.tools.note, self.tools.inspecting) = (brush, None, false);
            }
            Command::Notes(tool) => self.take_note_tool(tool),
            Command::ToggleInspect => self.toggle_inspect(),
            Command::Restart => self.edit(Game::restart),
            Command::BeginTrial => self.edit(Game::begin_trial),
            Command::KeepTrial => self.edit(Game::keep_trial),
            Command::DropTrial => self.edit(Game::drop_trial),
            Command::Hint => return self.advance_hint(),
            Command::HintBack => self.turn_hint(HintStage::previous),
            Command::SkipWhatIf => self.turn_hint(HintStage::end_of_what_if),
            Command::CloseHint => self.close_hint(),
            Command::Rewind => self.rewind(),
            Command::KeepFences => return self.keep_fences(),
            Command::NextDrill => self.next_drill(),
            Command::Seek(index) => self.seek(index),
        }
        None
    }

    /// Each is given once.
    pub fn take_encounters(&mut self) -> Vec<(Technique, Encounter)> {
        std::mem::take(&mut self.encounters)
    }

    /// Lets time pass, and judges the board once it has lain still for long enough.
    pub fn settle(&mut self, delta: Duration) -> Option<Cue> {
        let left = self.settling.as_mut().filter(|_| self.stroke.is_none())?;
        *left = left.saturating_sub(delta);
        self.settling.take_if(|left| left.is_zero())?;
        match &mut self.mode {
            Mode::Puzzle { .. } => self.judge_win(),
            Mode::Lesson(lesson) => lesson.judge(&self.position.marks),
            Mode::Visit => self.is_answered().then_some(Cue::Praise),
            Mode::Drill(_) | Mode::Review(_) => None,
        }
    }

    fn judge_win(&mut self) -> Option<Cue> {
        let game = &self.game;
        let Marks { board, lines, .. } = &game.marks;
        let begun = *board != game.puzzle.start() || !lines.is_empty() || board.is_full();
        if game.solved || game.is_in_trial() || !begun {
            return None;
        }
        let answer = corral::completed(&game.puzzle, &game.marks)?;
        self.change(|game| game.win(answer));
        self.help = Help::None;
        (self.focus.inspected, self.focus.cursor) = (None, None);
        self.camera.fit();
        Some(Cue::Win)
    }

    /// Whether the marks are an answer, which on a visit is no win.
    pub fn is_answered(&self) -> bool {
        corral::completed(&self.game.puzzle, &self.game.marks).is_some()
    }

    pub fn is_settled(&self) -> bool {
        self.settling.is_none() && self.stroke.is_none()
    }

    /// Whether time alone will change what is on screen.
    pub fn is_in_motion(&self) -> bool {
        (self.settling.is_some() && self.stroke.is_none()) || self.camera.is_gliding()
    }

    /// Whether the board takes no more marks.
    pub fn is_finished(&self) -> bool {
        match &self.mode {
            Mode::Puzzle { .. } => self.game.solved,
            Mode::Lesson(lesson) => lesson.passed,
            Mode::Drill(round) => !round.is_asking(),
            Mode::Review(_) => true,
            Mode::Visit => false,
        }
    }

    pub fn run_clock(&mut self, delta: Duration) {
        if !self.is_finished() {
            self.game.elapsed = self.game.elapsed.saturating_add(delta);
        }
    }

    /// A change that the player makes, which goes into the replay.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let (before, was_solved) = (corral::read(&self.game.marks).board, self.game.solved);
        let outcome = self.change(change);
        if self.own_game().is_some() && !was_solved {
            let (game, boards) = (&mut self.game, [&before, &self.position.board]);
            let manner = match game.is_in_trial() {
                true => Manner::InTrial,
                false => Manner::Sure,
            };
            (game.replay).record_move(&game.puzzle, game.elapsed, boards, manner);
        }
        outcome
    }

    /// Every change to the game goes through here.
    fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game.marks.clone();
        let outcome = change(&mut self.game);
        self.mode.note_change();
        (self.checked, self.shows_evidence) = (false, false);
        self.show(self.game.marks.clone());
        self.missteps = missteps::find(&self.game, &self.position.faults);
        let help = std::mem::replace(&mut self.help, Help::None);
        self.help = help.after_change(&before, &self.position);
        outcome
    }

    /// Puts up a position that nobody played to, with nothing to undo.
    fn set_board(&mut self, board: Board) {
        self.change(|game| (game.marks, game.history) = (board.into(), Default::default()));
    }

    fn show(&mut self, marks: Marks) {
        self.position = Position::new(&self.game, marks, self.position.revision + 1);
        self.settling = Some(SETTLING_TIME);
    }

    /// What of `marks` the player may put down.
    fn allowed(&self, marks: Marks) -> Marks {
        match &self.mode {
            _ if self.is_finished() => self.game.marks.clone(),
            Mode::Lesson(lesson) => lesson.confine(&marks),
            Mode::Drill(round) => round.confine(&marks),
            Mode::Puzzle { .. } | Mode::Visit | Mode::Review(_) => marks,
        }
    }

    /// Plays the player's own `marks` as one move, made at `cell`.
    fn play(&mut self, marks: Marks, cell: Option<Pos>) -> Option<Cue> {
        self.commit(self.allowed(marks), cell)
    }

    fn commit(&mut self, marks: Marks, cell: Option<Pos>) -> Option<Cue> {
        if marks == self.game.marks {
            return None;
        }
        self.edit(|game| game.play(marks));
        self.focus.inspected = None;
        self.focus.last_cell = cell.or(self.focus.last_cell);
        let mark = cell.map_or(Mark::Shaded, |cell| self.position.board[cell]);
        Some(Cue::Marked(mark))
    }
}

/// The gallery poses a session where a player would have to find the spot.
#[cfg(feature = "dev")]
impl Session {
    pub fn pose(&mut self) -> &mut Focus {
        &mut self.focus
    }
}
