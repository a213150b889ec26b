//! Putting a puzzle or a lesson on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::animation::OnBoard;
use super::navigation::Trail;
use super::notices::Notices;
use super::{Action, Current, Library, Screen, Start};
use crate::engine::import::{self, Imported};
use crate::engine::{Difficulty, Genre, Puzzle, Recipe, Tier};
use crate::platform::storage;
use crate::play::daily;
use crate::play::game::{Game, Origin};
use crate::play::journey::Journey;
use crate::play::levels::{self, Level, LevelId};
use crate::play::marks::Marks;
use crate::play::session::Session;

#[derive(SystemParam)]
pub(super) struct Table<'w, 's> {
    commands: Commands<'w, 's>,
    library: ResMut<'w, Library>,
    trail: ResMut<'w, Trail>,
    current: Option<ResMut<'w, Current>>,
    animations: Query<'w, 's, Entity, With<OnBoard>>,
}

impl Table<'_, '_> {
    /// The saved game of `puzzle`, or a new one.
    fn game(&mut self, puzzle: Puzzle, origin: Origin, tier: Option<Tier>) -> Game {
        self.put_away();
        let saved = self.library.game(&puzzle).cloned();
        saved.unwrap_or_else(|| Game::new(puzzle, origin, tier))
    }

    pub(super) fn lay_puzzle(&mut self, puzzle: Puzzle, origin: Origin, tier: Tier) {
        let mut game = self.game(puzzle, origin, Some(tier));
        game.origin = origin;
        let wants_a_new_win = match origin {
            Origin::Daily(date) => game
                .record
                .as_ref()
                .is_some_and(|record| !record.days.contains(&date)),
            Origin::FreePlay(_) => true,
            Origin::Level | Origin::Opened => false,
        };
        if game.solved && wants_a_new_win {
            game.restart();
        }
        self.lay(Session::new(game));
    }

    fn lay_level(&mut self, id: LevelId) {
        if let Some(level) = chapter_of(id).find(|level| level.id == id) {
            self.lay_puzzle(level.puzzle.clone(), Origin::Level, level.tier);
        }
    }

    /// A page of the lesson before `level`, or the level itself after the last page.
    fn lay_lesson(&mut self, level: LevelId, page: usize) {
        if let Some(session) = Session::lesson(level, page) {
            self.put_away();
            self.lay(session);
        } else {
            self.lay_level(level);
        }
    }

    fn lay_imported(&mut self, imported: Imported) {
        let mut game = self.game(imported.puzzle, Origin::Opened, None);
        // A file's marks never replace the player's own.
        if let Some(board) = imported.marks.filter(|_| !game.is_under_way()) {
            game.play(Marks::from(board));
        }
        self.lay(Session::new(game));
    }

    fn put_away(&mut self) {
        if let Some(current) = &mut self.current {
            self.library.store(current);
        }
    }

    fn lay(&mut self, mut session: Session) {
        if session.lesson.is_none() {
            session.brush = self.library.settings().brush;
        }
        self.animations
            .iter()
            .for_each(|entity| self.commands.entity(entity).despawn());
        self.commands.insert_resource(Current::new(session));
        self.trail.go(Screen::Board);
    }
}

fn chapter_of(level: LevelId) -> impl Iterator<Item = &'static Level> {
    levels::levels(level.genre).filter(move |other| other.id.chapter == level.chapter)
}

pub(super) fn start(
    In(start): In<Start>,
    mut table: Table,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    match start {
        Start::Resume(puzzle) => {
            let game = table.game(puzzle, Origin::Opened, None);
            table.lay(Session::new(game));
        }
        Start::Level(level)
            if chapter_of(level).any(|level| table.library.game(&level.puzzle).is_some()) =>
        {
            table.lay_level(level)
        }
        Start::Level(level) | Start::Lesson(level) => table.lay_lesson(level, 0),
        Start::LevelAtOnce(level) => table.lay_level(level),
        Start::Daily(genre, date) => {
            if let Some(daily) = daily::daily(genre, date) {
                table.lay_puzzle(daily.puzzle, Origin::Daily(date), daily.tier);
            }
        }
        Start::Text(bytes) => match import::read(&bytes) {
            Ok(imported) => table.lay_imported(imported),
            Err(error) => notices.extend([error.to_string()]),
        },
        Start::Argument(text) => {
            match (seeded_recipe(&text), storage::read_puzzle(text.as_ref())) {
                (Some((recipe, seed)), _) => {
                    actions.write(Action::GenerateFrom(recipe, seed));
                }
                (None, Ok(imported)) => table.lay_imported(imported),
                (None, Err(error)) => {
                    warn!("{error}");
                    notices.extend([error.to_string()]);
                }
            }
        }
    }
}

/// `cave/10x10/hard/7`: the puzzle that `karst-cli generate` makes from that seed.
fn seeded_recipe(text: &str) -> Option<(Recipe, u64)> {
    let [genre, size, tier, seed] = text.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let recipe = Recipe {
        genre: Genre::ALL.into_iter().find(|known| known.id() == genre)?,
        size: size.parse().ok()?,
        difficulty: Difficulty::Tier(Tier::ALL.into_iter().find(|known| known.id() == tier)?),
        symmetric: false,
    };
    Some((recipe, seed.parse().ok()?))
}

pub(super) fn next(_: In<()>, mut table: Table, mut actions: MessageWriter<Action>) {
    table.put_away();
    let Some(current) = table
        .current
        .as_ref()
        .filter(|_| table.trail.screen() == Screen::Board)
    else {
        return;
    };
    if let Some(lesson) = current.lesson {
        return table.lay_lesson(lesson.level, lesson.index + 1);
    }
    let genre = current.genre();
    actions.write(
        match (current.game.origin, levels::level_of(&current.game.puzzle)) {
            (Origin::FreePlay(recipe), _) => Action::Generate(recipe),
            (Origin::Level, Some(won)) => {
                let is_solved = |level: &Level| {
                    table
                        .library
                        .game(&level.puzzle)
                        .is_some_and(|game| game.record.is_some())
                };
                match Journey::new(genre, is_solved).after(won.id) {
                    Some(level) => Action::Start(Start::Level(level.id)),
                    None => Action::Leave,
                }
            }
            _ => Action::Leave,
        },
    );
}
