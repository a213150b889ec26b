//! Where the player is, and the way back from there. Every other state follows from this one.

use std::mem::discriminant;
use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::action::Sheet;
use super::library::Library;
use crate::engine::deducer::Technique;
use crate::engine::formats::import::Imported;
use crate::engine::formats::link;
use crate::engine::{Board, Genre, Puzzle, Size};
use crate::play::content::notes::Note;
use crate::play::progress::draft::DraftId;
use crate::play::progress::my_puzzles::Item;
use crate::play::progress::review::Review;
use crate::play::progress::sources::List;
use crate::play::progress::teaching::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Screen {
    Home,
    Journey(Genre),
    Daily,
    FreePlay,
    /// Saved in browsers' histories under its first name.
    #[serde(rename = "Opened")]
    MyPuzzles,
    Editor(DraftId),
    Statistics,
    Settings,
    /// How to keep progress safe in a browser.
    Safekeeping,
    HowToPlay(Genre),
    Techniques(Genre),
    Technique(Genre, Technique),
    Notes,
    Note(Note),
    /// A puzzle, a visit, a lesson, a review or a drill.
    Board,
}

/// All that it takes to show a screen again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    /// Any but Home and the board.
    Screen(Screen),
    Puzzle(#[serde(serialize_with = "write_link", deserialize_with = "read_link")] Puzzle),
    /// Somebody else's marks on a puzzle that the player has a game of.
    Visit(
        #[serde(serialize_with = "write_link", deserialize_with = "read_link")] Puzzle,
        #[serde(serialize_with = "write_board", deserialize_with = "read_board")] Board,
    ),
    Lesson(Lesson),
    Review(#[serde(serialize_with = "write_link", deserialize_with = "read_link")] Puzzle),
    /// A round, told from the next by its seed. Once it is left, there is no way back to it.
    Drills(u64),
}

/// A card over the screen, which takes all its input and stops the clock.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    Menu,
    Pause,
    /// What can be done with one of the player's own puzzles.
    Item(Item),
    Remove(List, Item),
    Rename(Item),
    /// The genre and size of a new draft, as chosen so far.
    NewDraft(Genre, Size),
    Resize(Size),
    Print(Sheet),
    /// The ways in which a grid can be read.
    WhichGenre(Vec<Imported>),
    Waiting,
}

/// The places beyond the home screen that lead to the present one, which is last.
#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route {
    places: Vec<Place>,
    pub dialog: Option<Dialog>,
}

impl ComputedStates for Screen {
    type SourceStates = Route;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(route: Route) -> Option<Self> {
        Some(route.screen())
    }
}

/// Whether a board is on the route, even if another screen covers it. `Open` is left
/// and entered afresh for each.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BoardState {
    #[default]
    Closed,
    Open,
}

/// Reads the route, and changes it once for each action.
#[derive(SystemParam)]
pub struct Navigator<'w> {
    now: Res<'w, State<Route>>,
    next: ResMut<'w, NextState<Route>>,
    board: ResMut<'w, NextState<BoardState>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Route>()
        .init_state::<BoardState>()
        .add_computed_state::<Screen>();
}

impl Deref for Navigator<'_> {
    type Target = Route;

    fn deref(&self) -> &Route {
        &self.now
    }
}

impl Navigator<'_> {
    pub fn change(&mut self, change: impl FnOnce(&mut Route)) {
        let mut route = Route::clone(self);
        change(&mut route);
        if route.board() != self.now.board() {
            self.board.set(match route.board() {
                Some(_) => BoardState::Open,
                None => BoardState::Closed,
            });
        }
        if route != **self {
            self.next.set(route);
        }
    }

    pub fn go(&mut self, place: Place) {
        self.change(|route| route.go(place));
    }

    pub fn show(&mut self, dialog: Option<Dialog>) {
        self.change(|route| route.dialog = dialog);
    }
}

impl Place {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// A place from outside, such as a browser's history, may be anything.
    pub fn exists(&self, library: &Library) -> bool {
        match self {
            Self::Screen(Screen::Technique(genre, it)) => genre.techniques().all().contains(it),
            &Self::Screen(Screen::Editor(id)) => library.draft(id).is_some(),
            Self::Screen(screen) => !matches!(screen, Screen::Home | Screen::Board),
            Self::Puzzle(_) => true,
            Self::Visit(puzzle, board) => board.size() == puzzle.size(),
            Self::Review(puzzle) => library.game(puzzle).and_then(Review::of).is_some(),
            Self::Drills(_) => false,
            Self::Lesson(lesson) => lesson.content().is_some(),
        }
    }

    fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Screen(new), Self::Screen(old)) => discriminant(new) == discriminant(old),
            // The editor has a board of its own.
            (Self::Screen(Screen::Editor(_)), _) => true,
            (Self::Screen(_), _) | (_, Self::Screen(_)) => false,
            // A lesson that leads to no level goes back to the puzzle.
            (Self::Lesson(lesson), Self::Puzzle(_)) => lesson.then.is_some(),
            (Self::Review(_) | Self::Drills(_) | Self::Visit(..), Self::Puzzle(_)) => false,
            (Self::Drills(_), Self::Review(_) | Self::Visit(..)) => false,
            _ => true,
        }
    }
}

impl Route {
    pub fn screen(&self) -> Screen {
        match self.places.last() {
            None => Screen::Home,
            Some(&Place::Screen(screen)) => screen,
            Some(_) => Screen::Board,
        }
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The last board, even if another screen covers it.
    pub fn board(&self) -> Option<&Place> {
        (self.places.iter()).rfind(|place| !matches!(place, Place::Screen(_)))
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.places.iter().find_map(Place::puzzle)
    }

    pub fn draft(&self) -> Option<DraftId> {
        self.places.iter().find_map(|place| match place {
            &Place::Screen(Screen::Editor(id)) => Some(id),
            _ => None,
        })
    }

    pub fn has_review(&self) -> bool {
        (self.places.iter()).any(|place| matches!(place, Place::Review(_)))
    }

    /// A place of a kind that is already on the route takes over from it, so the route never loops.
    pub fn go(&mut self, place: Place) {
        let kept = self.places.iter().position(|other| place.replaces(other));
        self.cut_to(kept.unwrap_or(self.places.len()));
        self.places.push(place);
    }

    /// The board is reached only by going back to a puzzle.
    pub fn go_to_screen(&mut self, screen: Screen) {
        let puzzle = self.puzzle().cloned().map(Place::Puzzle);
        match screen {
            Screen::Home => self.cut_to(0),
            Screen::Board => puzzle.into_iter().for_each(|puzzle| self.go(puzzle)),
            _ => self.go(Place::Screen(screen)),
        }
    }

    pub fn go_up(&mut self) {
        self.cut_to(self.places.len().saturating_sub(1));
    }

    fn cut_to(&mut self, length: usize) {
        self.places.truncate(length);
        self.dialog = None;
    }
}

fn write_link<S: Serializer>(puzzle: &Puzzle, to: S) -> Result<S::Ok, S::Error> {
    link::key(puzzle).serialize(to)
}

fn read_link<'a, D: Deserializer<'a>>(from: D) -> Result<Puzzle, D::Error> {
    link::read(&String::deserialize(from)?).map_err(de::Error::custom)
}

fn write_board<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(board)
}

fn read_board<'a, D: Deserializer<'a>>(from: D) -> Result<Board, D::Error> {
    let board = String::deserialize(from)?.parse();
    board.map_err(|_| de::Error::custom("not a board"))
}
