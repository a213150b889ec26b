//! Starting a puzzle, by any way in, and going on from one that is won.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::{Local, NaiveDate};

use crate::engine::formats::import::{self, Imported, Readings};
use crate::engine::job::Job;
use crate::engine::{Genre, Puzzle, Recipe, Tier};
use crate::game::board::NextRound;
use crate::game::jobs::awaited::{Subject, wait_for};
use crate::game::jobs::background::Background;
use crate::game::state::route::{Navigator, Place, Route};
use crate::game::win::Outcome;
use crate::game::{Action, Current, Dialog, LessonAction, Library, Notice, Notices, Screen, Start};
use crate::platform::storage;
use crate::play::board::marks::Marks;
use crate::play::content::daily;
use crate::play::content::levels::{self, LevelId};
use crate::play::progress::dailies::daily_for;
use crate::play::progress::draft::Draft;
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::progress::teaching::Lesson;
use crate::text::imports;

/// Puts a puzzle's game in the library, and goes to it.
#[derive(SystemParam)]
pub struct Starter<'w> {
    library: ResMut<'w, Library>,
    navigator: Navigator<'w>,
    current: Option<ResMut<'w, Current>>,
}

impl Starter<'_> {
    /// Goes to the saved game of `puzzle`, or a new one, once `note` has added how it was come by.
    fn open(&mut self, puzzle: Puzzle, tier: Option<Tier>, note: impl FnOnce(&mut Game)) {
        self.library.merging(self.current.as_deref_mut(), |saves| {
            let saved = saves.game(&puzzle).cloned();
            let mut game = saved.unwrap_or_else(|| Game::new(puzzle.clone(), None));
            game.tier = game.tier.or(tier);
            note(&mut game);
            saves.put_game(game);
        });
        self.navigator.go(Place::Puzzle(puzzle));
    }

    fn open_generated(&mut self, puzzle: Puzzle, recipe: Recipe, tier: Tier) {
        self.open(puzzle, Some(tier), |game| {
            game.sources.generated = Some(recipe);
            if game.solved {
                game.restart();
            }
        });
    }

    fn open_level(&mut self, id: LevelId, with_lesson: bool) {
        let Some(level) = levels::level(id) else {
            return self.navigator.go(Place::Screen(Screen::Journey(id.genre)));
        };
        let library = &self.library;
        let due = || Lesson::due_before(level, library.settings(), |puzzle| library.game(puzzle));
        match with_lesson.then(due).flatten() {
            Some(lesson) => self.navigator.go(Place::Lesson(lesson)),
            None => self.open(level.puzzle.clone(), Some(level.tier), |_| {}),
        }
    }

    fn open_draft(&mut self, draft: Draft) {
        self.open(draft.puzzle().clone(), None, |game| {
            (game.sources.drafted, game.credits) = (true, draft.credits);
        });
    }

    fn open_imported(&mut self, imported: Imported) {
        let Imported {
            puzzle,
            marks,
            to_beat,
            credits,
            ..
        } = imported;
        let mut visit = None;
        self.open(puzzle.clone(), None, |game| {
            game.sources.opened = true;
            game.to_beat = to_beat.or(game.to_beat);
            game.credits.fill_from(&credits);
            if let Some(date) = daily::latest_date(&game.puzzle, Local::now().date_naive()) {
                play_for(date, game);
            }
            // Marks from elsewhere never replace the player's own.
            match marks.map(Marks::from) {
                Some(marks) if !game.solved && !game.is_under_way() => {
                    game.head_start |= game.play(marks)
                }
                Some(marks) if marks != game.marks && !game.has_passed(&marks) => {
                    visit = Some(marks.board)
                }
                _ => {}
            }
        });
        if let Some(board) = visit {
            self.navigator.change(|route| {
                route.go(Place::Puzzle(puzzle.clone()));
                route.go(Place::Visit(puzzle, board));
            });
        }
    }
}

/// Opens the only reading at once. Between several, the solver or else the player chooses.
fn settle(readings: Readings, commands: &mut Commands, actions: &mut MessageWriter<Action>) {
    let open = |imported| Action::Start(Start::Imported(Box::new(imported)));
    let ask = |readings| Action::Open(Dialog::WhichGenre(readings));
    match readings.only() {
        Ok(imported) => _ = actions.write(open(imported)),
        Err(readings) => {
            let job = readings.map(move |settled| settled.map_or_else(ask, open));
            wait_for(commands, Subject::Genre, Background::start(job));
        }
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
    mut commands: Commands,
    mut starter: Starter,
    mut next_round: ResMut<NextRound>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    match start {
        Start::Resume(puzzle) => starter.navigator.go(Place::Puzzle(puzzle)),
        Start::Level(id) => starter.open_level(id, true),
        Start::LevelAtOnce(id) => starter.open_level(id, false),
        Start::Daily(series, date) => {
            if let Some(daily) = daily_for(series, date, |puzzle| starter.library.game(puzzle)) {
                starter.open(daily.puzzle, Some(daily.tier), |game| play_for(date, game));
            }
        }
        Start::Generated(puzzle, recipe, tier) => starter.open_generated(puzzle, recipe, tier),
        Start::Drills(seed, round) => {
            next_round.0 = Some(*round);
            starter.navigator.go(Place::Drills(seed));
        }
        Start::Draft(id) => match starter.library.draft(id).filter(|it| it.is_playable()) {
            Some(draft) => starter.open_draft(draft.clone()),
            None => notices.post(Notice::DraftUnplayable),
        },
        Start::Imported(imported) => {
            let remarks = [imports::genre_taken(&imported), imports::caveat(&imported)];
            (remarks.into_iter().flatten()).for_each(|it| notices.post(Notice::Worded(it)));
            starter.open_imported(*imported);
        }
        Start::Text(bytes) => match import::read(&bytes, None) {
            Ok(readings) => settle(readings, &mut commands, &mut actions),
            Err(error) => notices.post(Notice::NotOpened(error)),
        },
        Start::Argument(text) => {
            match (
                seeded_recipe(&text),
                storage::read_puzzle(text.as_ref(), None),
            ) {
                (Some((recipe, seed)), _) => {
                    actions.write(Action::GenerateFrom(recipe, seed));
                }
                (None, Ok(readings)) => settle(readings, &mut commands, &mut actions),
                (None, Err(error)) => {
                    warn!("{error}");
                    notices.post(Notice::NotRead(error));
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
    let genre = Genre::ALL.into_iter().find(|known| known.id() == genre)?;
    let tier = Tier::ALL.into_iter().find(|known| known.id() == tier)?;
    let recipe = Recipe::plain(genre, size.parse().ok()?, tier);
    Some((recipe, seed.parse().ok()?))
}

pub fn next(
    _: In<()>,
    current: Option<ResMut<Current>>,
    route: Res<State<Route>>,
    outcome: Option<Res<Outcome>>,
    mut library: ResMut<Library>,
    mut actions: MessageWriter<Action>,
) {
    let Some(mut current) = current.filter(|_| route.screen() == Screen::Board) else {
        return;
    };
    library.store(&mut current);
    actions.write(match current.own_game().map(Game::role) {
        None => Action::Lesson(LessonAction::NextPage),
        Some(Role::Level(won)) => match library.journey(won.genre).after(won) {
            Some(level) => Action::Start(Start::Level(level.id)),
            None => Action::Leave,
        },
        Some(Role::FreePlay(recipe)) => Action::Generate(recipe),
        Some(Role::Daily(_)) => {
            let today = Local::now().date_naive();
            let next = outcome.and_then(|it| it.dailies.as_ref()?.next_unwon(today));
            next.map_or(Action::Leave, |series| {
                Action::Start(Start::Daily(series, today))
            })
        }
        Some(Role::Opened) => Action::Leave,
    });
}
