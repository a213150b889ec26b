//! Everything a player can ask for.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::notices::Notice;
use super::route::{Dialog, Screen};
use crate::engine::deducer::Technique;
use crate::engine::formats::Credits;
use crate::engine::formats::import::Imported;
use crate::engine::{Genre, Puzzle, Recipe, Size, Tier};
use crate::platform::persistence::Prompt;
use crate::play::content::daily::Series;
use crate::play::content::levels::LevelId;
use crate::play::content::notes::Input;
use crate::play::editor::Edit;
use crate::play::progress::draft::DraftId;
use crate::play::progress::my_puzzles::Item;
use crate::play::progress::settings::Settings;
use crate::play::progress::sources::List;
use crate::play::session::{Command, Round};
use crate::print::{Entry, Printed};

#[derive(Message, Clone, Debug)]
pub enum Action {
    Go(Screen),
    /// Closes whatever is uppermost: a dialog, a hint or the screen.
    Back,
    /// Goes up one screen, whatever is open on this one.
    Leave,
    /// Follows a browser to an entry in its history.
    Arrive(Vec<String>),
    Open(Dialog),
    CloseDialog,
    Start(Start),
    /// Leaves a finished puzzle or lesson page for the one that follows.
    Next,
    /// Swaps a won puzzle's scene and its grid.
    ToggleScene,
    /// Plays back the won puzzle on the board.
    Review,
    /// Starts a round of drills.
    Practise(Genre, Technique),
    /// Replaces the example on a technique's page.
    NewExample(Genre, Technique),
    Lesson(LessonAction),
    Remove(List, Item),
    Rename(Item, Credits),
    BeginDraft(Genre, Size),
    OpenEditor(Item),
    Edit(Edit),
    /// Has clues set for the answer that is drawn in the editor.
    SetClues(Tier),
    Print(Sheet),
    Generate(Recipe),
    /// Generates from a given seed.
    GenerateFrom(Recipe, u64),
    Play(Command),
    /// Something done to the figure of the open field note.
    Note(Input),
    Configure(Settings),
    Device(DeviceRequest),
    /// Explains something in a notice.
    Tell(Notice),
    DismissNotice,
}

/// A way onto the board.
#[derive(Clone, Debug)]
pub enum Start {
    Resume(Puzzle),
    /// By way of any lesson that is due.
    Level(LevelId),
    LevelAtOnce(LevelId),
    Daily(Series, NaiveDate),
    Generated(Puzzle, Recipe, Tier),
    /// A round, and its seed.
    Drills(u64, Box<Round>),
    Draft(DraftId),
    Imported(Box<Imported>),
    /// A link or a file, as it arrived.
    Text(Vec<u8>),
    /// A link, the path of a file, or a recipe with its seed.
    Argument(String),
}

/// What is to be printed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Of(Box<Entry>),
    /// A page of new puzzles.
    Fresh(Recipe),
}

impl Sheet {
    pub fn shape(&self) -> (Genre, Size) {
        match self {
            Self::Of(entry) => (entry.puzzle.genre(), entry.puzzle.size()),
            Self::Fresh(recipe) => (recipe.genre, recipe.size),
        }
    }
}

#[derive(Clone, Debug)]
pub enum DeviceRequest {
    /// The open puzzle's, on puzz.link.
    CopyLink,
    Share(String),
    Paste,
    OpenFile,
    /// Under this name.
    SaveSheet(String, Printed),
    ExportProgress,
    ImportProgress,
    Prompt(Prompt),
}

#[derive(Clone, Copy, Debug)]
pub enum LessonAction {
    /// Asks for a chapter's lesson, whether or not it is due.
    Take(Genre, usize),
    NextPage,
    PreviousPage,
    Skip,
    /// Turns down the offer of the rules, for good.
    KnowRules(Genre),
}
