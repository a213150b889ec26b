//! What a session is for, and all that depends on it.

use super::{Command, LessonPage, Playback, Round, Session};
use crate::engine::Board;
use crate::engine::hints::Analysis;
use crate::engine::solver::Solutions;
use crate::play::board::marks::Marks;
use crate::play::input::stroke::{Brush, NoteTool};
use crate::play::progress::game::{Game, Verdict};
use crate::play::progress::settings::Settings;
use crate::play::progress::teaching::Lesson;

#[derive(Debug)]
pub(super) enum Mode {
    /// The player's own game, which is saved.
    Puzzle {
        /// Found in the background, soon after the start.
        solutions: Option<Solutions>,
        /// Found after that.
        analysis: Option<Analysis>,
        /// Whether the game has changed, its clock aside, since it was last saved.
        unsaved: bool,
    },
    /// A position that came by a link or a file, beside a game of the player's own.
    Visit,
    Lesson(LessonPage),
    Drill(Round),
    Review(Box<Playback>),
}

impl Mode {
    pub fn takes(&self, command: Command) -> bool {
        use Command::*;
        match command {
            Gesture(_) | Hover(_) | Zoom(_) | Fit | Check | NextDrill | Seek(_) => true,
            MoveCursor(_) | PutCursor(_) | CycleAtCursor | MarkAtCursor(_) | LineAtCursor(_) => {
                true
            }
            Undo | Redo => match self {
                Self::Drill(round) => round.is_asking(),
                _ => !matches!(self, Self::Review(_)),
            },
            Hint | HintBack | SkipWhatIf | CloseHint => !matches!(self, Self::Lesson(_)),
            // Only a puzzle shows controls for the rest, so a stray key could not be taken back.
            _ => matches!(self, Self::Puzzle { .. } | Self::Visit),
        }
    }

    pub fn note_change(&mut self) {
        if let Self::Puzzle { unsaved, .. } = self {
            *unsaved = true;
        }
    }
}

impl Session {
    pub fn for_puzzle(game: Game, brush: Brush) -> Self {
        let mode = Mode::Puzzle {
            solutions: None,
            analysis: None,
            unsaved: true,
        };
        let mut session = Self::new(game, mode);
        session.tools.brush = brush;
        session
    }

    pub fn for_visit(own: &Game, board: &Board, brush: Brush) -> Self {
        let mut game = Game {
            credits: own.credits.clone(),
            ..Game::new(own.puzzle.clone(), own.tier)
        };
        game.play(Marks::from(board.clone()));
        let mut session = Self::new(game, Mode::Visit);
        session.tools.brush = brush;
        session
    }

    pub fn is_visit(&self) -> bool {
        matches!(self.mode, Mode::Visit)
    }

    /// `None` past the lesson's last page.
    pub fn for_lesson(place: Lesson) -> Option<Self> {
        let page = place.content()?;
        let mut game = Game::new(page.puzzle.clone(), None);
        game.marks = Marks::from(page.board.clone());
        let lesson = LessonPage {
            place,
            page,
            passed: false,
        };
        let mut session = Self::new(game, Mode::Lesson(lesson));
        session.tools.note = (!page.notes.is_empty()).then_some(NoteTool::Fence);
        Some(session)
    }

    pub fn lesson(&self) -> Option<LessonPage> {
        match self.mode {
            Mode::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// The game, if it is the player's own and so is saved.
    pub fn own_game(&self) -> Option<&Game> {
        matches!(self.mode, Mode::Puzzle { .. }).then_some(&self.game)
    }

    /// Whether the brushes and tools are on offer.
    pub fn has_tools(&self) -> bool {
        self.is_visit() || self.own_game().is_some_and(|game| !game.solved)
    }

    pub fn follow_settings(&mut self, settings: &Settings) {
        let has_corral = self.genre().has_boundary() && self.own_game().is_some();
        self.tools.corral = settings.corral && has_corral;
        self.tools.has_notes = settings.notes;
        self.tools.right_button_opens = settings.right_button_opens;
    }

    pub fn is_unsaved(&self) -> bool {
        matches!(self.mode, Mode::Puzzle { unsaved: true, .. }) || !self.encounters.is_empty()
    }

    /// The player's own game, dated `now`. It then counts as saved.
    pub fn take_for_saving(&mut self, now: i64) -> Option<Game> {
        let Mode::Puzzle { unsaved, .. } = &mut self.mode else {
            return None;
        };
        (*unsaved, self.game.played_at) = (false, now);
        Some(self.game.clone())
    }

    /// Takes up another game of the same puzzle, as it is stored.
    pub fn replace_game(&mut self, stored: Game) {
        self.stroke = None;
        self.change(|game| *game = stored);
        if let Mode::Puzzle { unsaved, .. } = &mut self.mode {
            *unsaved = false;
        }
    }

    pub fn solutions(&self) -> Option<&Solutions> {
        match &self.mode {
            Mode::Puzzle { solutions, .. } => solutions.as_ref(),
            _ => None,
        }
    }

    pub fn receive_solutions(&mut self, found: Solutions) {
        let Mode::Puzzle {
            solutions, unsaved, ..
        } = &mut self.mode
        else {
            return;
        };
        let verdict = Some(match found {
            Solutions::Unique(_) => Verdict::Unique,
            Solutions::Multiple(..) => Verdict::Multiple,
            Solutions::None => Verdict::NoAnswer,
            Solutions::GaveUp => Verdict::Undecided,
        });
        *unsaved |= verdict != self.game.verdict;
        (self.game.verdict, *solutions) = (verdict, Some(found));
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match &self.mode {
            Mode::Puzzle { analysis, .. } => analysis.as_ref(),
            _ => None,
        }
    }

    pub fn wants_analysis(&self) -> bool {
        matches!(self.mode, Mode::Puzzle { analysis: None, .. })
    }

    pub fn receive_analysis(&mut self, found: Analysis) {
        let Mode::Puzzle {
            analysis, unsaved, ..
        } = &mut self.mode
        else {
            return;
        };
        let tier = self.game.tier.or(found.tier);
        *unsaved |= tier != self.game.tier;
        (self.game.tier, *analysis) = (tier, Some(found));
    }
}
