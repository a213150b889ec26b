//! Starting a puzzle, by any way in, and going on from one that is won.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::{Local, NaiveDate};

use super::lessons::LessonAction;
use super::route::{Place, Route};
use crate::engine::formats::import::{self, Imported};
use crate::engine::{Difficulty, Genre, Puzzle, Recipe, Tier};
use crate::game::notices::Notices;
use crate::game::{Action, Current, Library, Screen, Start};
use crate::platform::storage;
use crate::play::board::marks::Marks;
use crate::play::content::daily;
use crate::play::content::levels::{self, Level};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::progress::teaching::Lesson;

#[derive(SystemParam)]
pub struct Table<'w> {
    library: ResMut<'w, Library>,
    route: ResMut<'w, Route>,
    current: Option<ResMut<'w, Current>>,
}

impl Table<'_> {
    /// Goes to the saved game of `puzzle`, or a new one, once `note` has added how it was come by.
    fn lay(&mut self, puzzle: Puzzle, tier: Option<Tier>, note: impl FnOnce(&mut Game)) {
        self.library.merging(self.current.as_deref_mut(), |saves| {
            let saved = saves.game(&puzzle).cloned();
            let mut game = saved.unwrap_or_else(|| Game::new(puzzle.clone(), None));
            game.tier = game.tier.or(tier);
            note(&mut game);
            saves.put_game(game);
        });
        self.route.go(Place::Puzzle(puzzle));
    }

    pub fn lay_generated(&mut self, puzzle: Puzzle, recipe: Recipe, tier: Tier) {
        self.lay(puzzle, Some(tier), |game| {
            game.sources.generated = Some(recipe);
            if game.solved {
                game.restart();
            }
        });
    }

    fn lay_level(&mut self, level: &Level) {
        self.lay(level.puzzle.clone(), Some(level.tier), |_| {});
    }

    fn lay_lesson_or_level(&mut self, level: &Level) {
        let library = &self.library;
        match Lesson::due_before(level, library.settings(), |puzzle| library.game(puzzle)) {
            Some(lesson) => self.route.go(Place::Lesson(lesson)),
            None => self.lay_level(level),
        }
    }

    fn lay_imported(&mut self, Imported { puzzle, marks }: Imported) {
        self.lay(puzzle, None, |game| {
            game.sources.opened = true;
            if let Some(date) = daily::latest_date(&game.puzzle, Local::now().date_naive()) {
                play_for(date, game);
            }
            // A file's marks never replace the player's own.
            if let Some(board) = marks.filter(|_| !game.is_under_way()) {
                game.head_start |= game.play(Marks::from(board));
            }
        });
    }
}

/// When the table of dailies comes round again, each puzzle needs a new win.
fn play_for(date: NaiveDate, game: &mut Game) {
    game.sources.daily = Some(date);
    let has_won_it = (game.record.as_ref()).is_some_and(|record| record.days.contains(&date));
    if game.solved && !has_won_it {
        game.restart();
    }
}

pub fn start(
    In(start): In<Start>,
    mut table: Table,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    match start {
        Start::Resume(puzzle) => table.route.go(Place::Puzzle(puzzle)),
        Start::Level(id) | Start::LevelAtOnce(id) => match (levels::level(id), start) {
            (Some(level), Start::Level(_)) => table.lay_lesson_or_level(level),
            (Some(level), _) => table.lay_level(level),
            (None, _) => table.route.go_to_screen(Screen::Journey(id.genre)),
        },
        Start::Daily(genre, date) => {
            if let Some(daily) = daily::daily(genre, date) {
                table.lay(daily.puzzle, Some(daily.tier), |game| play_for(date, game));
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

pub fn next(
    _: In<()>,
    current: Option<ResMut<Current>>,
    route: Res<Route>,
    mut library: ResMut<Library>,
    mut actions: MessageWriter<Action>,
) {
    let Some(mut current) = current.filter(|_| route.screen() == Screen::Board) else {
        return;
    };
    library.store(&mut current);
    actions.write(match current.game.role() {
        _ if current.lesson.is_some() => Action::Lesson(LessonAction::NextPage),
        Role::Level(won) => match library.journey(won.genre).after(won) {
            Some(level) => Action::Start(Start::Level(level.id)),
            None => Action::Leave,
        },
        Role::FreePlay(recipe) => Action::Generate(recipe),
        Role::Daily(_) | Role::Opened => Action::Leave,
    });
}
