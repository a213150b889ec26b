//! What the gallery shows: a name and a script for each picture.

use std::thread::sleep;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::beats::*;
use super::staged::{next_level, played, won};
use crate::engine::deducer::Technique;
use crate::engine::generator::{Generator, Theme};
use crate::engine::job::Job;
use crate::engine::{Direction, Genre, Pos, Recipe, Rung, Size, Tier};
use crate::game::{Action, Dialog, LessonAction, Library, Safekeeping, Screen, Start};
use crate::platform::persistence::{Browser, Install, Persistence};

use crate::play::content::lessons::lesson;
use crate::play::content::levels::{chapters, levels};
use crate::play::content::notes::{Input, Note};
use crate::play::progress::game::Game;
use crate::play::progress::my_puzzles::Item;
use crate::play::progress::settings::{Checking, Motion, TextSize};
use crate::play::progress::sources::List;
use crate::play::session::Command;

pub type Scene = (String, Vec<Beat>);

/// A field note, with its figure taken to a telling point.
fn note(note: Note) -> Scene {
    let touch = |row, col| Input::Touch(Pos::new(row, col));
    let inputs = match note {
        Note::Loops | Note::Twins => vec![],
        Note::Chequer => vec![Input::Shuffle],
        Note::Stamp => [vec![Input::Step; 200], vec![touch(3, 7)]].concat(),
        Note::ClosedForm => vec![touch(2, 3)],
        Note::Ladder => vec![Input::Rung(Rung::Connect)],
    };
    let touches = inputs.into_iter().map(Action::Note);
    let script: Vec<Beat> = vec![
        configure(|settings| settings.motion = Motion::Reduced),
        act(Action::Go(Screen::Note(note))),
        Box::new(|world| _ = world.write_message_batch(touches)),
    ];
    (format!("note-{}", note as usize + 1), script)
}

/// In a browser that has not promised to keep anything.
fn at_risk(browser: Browser, install: Install) -> Beat {
    let persistence = Some(Persistence {
        granted: false,
        browser,
        install,
    });
    Box::new(move |world| world.resource_mut::<Safekeeping>().persistence = persistence)
}

fn safekeeping() -> Vec<Scene> {
    let safari = || at_risk(Browser::Ios, Install::ByMenu);
    let chromium = || at_risk(Browser::Other, Install::Offered);
    let firefox = at_risk(Browser::DesktopFirefox, Install::ByMenu);
    let win = || open(next_level(Genre::CAVE), |game| carry_on_to(game, 100));
    let advice = || act(Action::Go(Screen::Safekeeping));
    let largest_text = || configure(|settings| settings.text_size = TextSize::Largest);
    [
        ("win", vec![safari(), win()]),
        ("home", vec![safari()]),
        (
            "settings",
            vec![chromium(), act(Action::Go(Screen::Settings))],
        ),
        ("safari", vec![safari(), advice()]),
        ("chromium", vec![chromium(), advice()]),
        ("firefox", vec![firefox, advice()]),
        ("large-text-win", vec![largest_text(), safari(), win()]),
        (
            "large-text-safari",
            vec![largest_text(), safari(), advice()],
        ),
    ]
    .map(|(name, script)| (format!("safekeeping-{name}"), script))
    .into()
}

/// Makes a wait last long enough to be pictured.
fn occupy_pool(_: &mut World) {
    let pool = AsyncComputeTaskPool::get();
    (0..pool.thread_num())
        .for_each(|_| pool.spawn(async { sleep(Duration::from_secs(3)) }).detach());
}

pub fn screens() -> Vec<Scene> {
    let go = |screen| vec![act(Action::Go(screen))];
    let cave = next_level(Genre::CAVE);
    let big = Recipe::plain(Genre::CAVE, Size::square(20), Tier::Master);
    let dialog = |under, dialog| vec![under, act(Action::Open(dialog))];
    let opened = || act(Action::Go(Screen::MyPuzzles));
    let removal = Dialog::Remove(List::Mine, Item::Game(cave.puzzle.clone()));
    let nurikabe = Start::Text(b"puzz.link/p?nurikabe/3/3/2m3".to_vec());
    let shared = b"cave/7/7/3j3i3j3n669g3m2k4h2g5g2&beat=252";
    let challenge = || act(Action::Start(Start::Text(shared.to_vec())));
    let ask = || play([Command::Hint]);
    let largest_text = || configure(|settings| settings.text_size = TextSize::Largest);
    let mut scenes: Vec<Scene> = [
        ("home", go(Screen::Home)),
        ("home-first-run", vec![Box::new(forget_games)]),
        ("daily", go(Screen::Daily)),
        ("free-play", go(Screen::FreePlay)),
        (
            "free-play-wishes",
            vec![
                configure(|settings| {
                    settings.recipe = Recipe {
                        theme: Some(Theme::QuarterTurn),
                        needs: Some(Technique::NECK),
                        ..Recipe::plain(Genre::CAVE, Size::square(7), Tier::Hard)
                    }
                }),
                act(Action::Go(Screen::FreePlay)),
            ],
        ),
        ("notes", go(Screen::Notes)),
        ("statistics", go(Screen::Statistics)),
        ("settings", go(Screen::Settings)),
        ("notice", vec![opened(), act(Action::Start(nurikabe))]),
        (
            "waiting",
            vec![
                act(Action::Go(Screen::FreePlay)),
                Box::new(occupy_pool),
                act(Action::Generate(big)),
                Box::new(|_| sleep(Duration::from_millis(200))),
            ],
        ),
        ("menu", dialog(open(cave, |_| {}), Dialog::Menu)),
        ("pause", dialog(open(cave, |_| {}), Dialog::Pause)),
        ("remove", dialog(opened(), removal)),
        (
            "large-text-statistics",
            vec![largest_text(), act(Action::Go(Screen::Statistics))],
        ),
        (
            "large-text-check-and-fit",
            vec![
                largest_text(),
                configure(|settings| settings.checking = Checking::OnRequest),
                open(cave, |_| {}),
                play([Command::Zoom(1.5)]),
                inspect(),
            ],
        ),
        (
            "corral",
            vec![
                configure(|settings| settings.corral = true),
                open(cave, redraw_as_fence),
            ],
        ),
        (
            "large-text-error",
            vec![largest_text(), open(cave, blunder)],
        ),
        ("challenge", vec![challenge()]),
        ("newcomer", vec![Box::new(forget_games), challenge()]),
        (
            "large-text-newcomer",
            vec![Box::new(forget_games), largest_text(), challenge()],
        ),
        (
            "large-text-lesson",
            vec![
                largest_text(),
                act(Action::Lesson(LessonAction::Take(Genre::CAVE, 1))),
            ],
        ),
        (
            "large-text-free-play",
            vec![largest_text(), act(Action::Go(Screen::FreePlay))],
        ),
        ("large-text-home", vec![largest_text()]),
        (
            "large-text-daily",
            vec![largest_text(), act(Action::Go(Screen::Daily))],
        ),
        (
            "large-text-hint",
            vec![largest_text(), open(cave, |_| {}), ask(), ask()],
        ),
    ]
    .map(|(name, script)| (name.to_owned(), script))
    .into();
    scenes.extend(Note::ALL.map(note));
    scenes.extend(safekeeping());
    scenes.extend(super::wins::scenes());
    scenes.extend(super::coach::scenes());
    scenes.extend(super::my_puzzles::scenes());
    for genre in Genre::ALL {
        let level = next_level(genre);
        let trial = |game: &mut Game| {
            game.begin_trial();
            carry_on_to(game, 80);
        };
        let large = Recipe::plain(genre, big.size, Tier::Medium);
        let open_large = move |world: &mut World| {
            if let Ok(made) = Generator::new(large, 1).finish() {
                resume(world, played(&made.puzzle, made.tier, 55));
            }
        };
        let map = || act(Action::Go(Screen::Journey(genre)));
        let win_retired = move |world: &mut World| {
            let mut library = world.resource_mut::<Library>();
            let retired = chapters(genre)[..2].iter().flat_map(|it| &it.retired);
            retired.for_each(|level| library.put_game(won(level)));
        };
        let win_all_levels = move |world: &mut World| {
            let mut library = world.resource_mut::<Library>();
            levels(genre).for_each(|level| library.put_game(won(level)));
        };
        let of_genre = [
            ("journey", go(Screen::Journey(genre))),
            ("journey-start", vec![Box::new(forget_games), map()]),
            ("journey-end", vec![Box::new(win_all_levels), map()]),
            (
                "journey-retired",
                vec![Box::new(forget_games), Box::new(win_retired), map()],
            ),
            ("large-text-journey", vec![largest_text(), map()]),
            ("how-to-play", go(Screen::HowToPlay(genre))),
            (
                "lesson",
                vec![act(Action::Lesson(LessonAction::Take(genre, 1)))],
            ),
            ("meter", vec![open(level, |_| {}), inspect()]),
            ("hint-where", vec![open(level, |_| {}), ask()]),
            ("hint-why", vec![open(level, |_| {}), ask(), ask()]),
            ("error", vec![open(level, blunder)]),
            (
                "error-evidence",
                vec![open(level, blunder), play([Command::ToggleEvidence])],
            ),
            ("mistake", vec![open(level, blunder), ask(), ask()]),
            (
                "trial",
                vec![
                    configure(|settings| settings.tint_pieces = true),
                    open(level, trial),
                    play([Command::MoveCursor(Direction::Down)]),
                ],
            ),
            ("win", vec![open(level, |game| carry_on_to(game, 100))]),
            ("large", vec![Box::new(open_large)]),
        ];
        scenes.extend(of_genre.map(|(name, script)| (format!("{}-{name}", genre.id()), script)));
    }
    scenes
}

/// Every page of every lesson.
pub fn lessons() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for genre in Genre::ALL {
        for chapter in chapters(genre).iter().map(|chapter| chapter.number) {
            for page in 0..lesson(genre, chapter).len() {
                let start = act(Action::Lesson(LessonAction::Take(genre, chapter)));
                let script = std::iter::once(start).chain((0..page).map(|_| act(Action::Next)));
                scenes.push((
                    format!("page-{}-{chapter:02}-{}", genre.id(), page + 1),
                    script.collect(),
                ));
            }
        }
    }
    scenes
}
