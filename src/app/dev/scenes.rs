//! What the gallery shows: a player some way into the game, and a script for each picture.

use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use chrono::{Days, Local};

use crate::engine::explain::Explain;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::step::Step;
use crate::engine::technique::Technique;
use crate::engine::{
    Board, Difficulty, Direction, Genre, Mark, Pos, Puzzle, Recipe, Rung, Size, Tier, cave,
};
use crate::game::{Action, Current, Library, Screen, Start};
use crate::platform::saves::Saves;
use crate::play::daily::daily;
use crate::play::game::{Game, Origin};
use crate::play::lessons::lesson;
use crate::play::levels::{Level, LevelId, chapters, levels};
use crate::play::marks::{Line, Marks};
use crate::play::notes::{Input, Note};
use crate::play::session::{Command, Help, Stage};
use crate::play::settings::{Motion, Settings, TextSize};

/// One step of a script. The game comes to rest before the next.
pub type Beat = Box<dyn FnOnce(&mut World) + Send + Sync>;
type Scene = (String, Vec<Beat>);

fn steps(puzzle: &Puzzle) -> Vec<Step> {
    Explain::new(puzzle.clone(), puzzle.start()).finish().steps
}

fn board_after(puzzle: &Puzzle, steps: &[Step]) -> Board {
    let mut board = puzzle.start();
    steps.iter().for_each(|step| step.apply(&mut board));
    board
}

/// A game `percent` of the way through its solving path.
fn played(puzzle: &Puzzle, origin: Origin, tier: Tier, percent: usize) -> Game {
    let steps = steps(puzzle);
    let board = board_after(puzzle, &steps[..steps.len() * percent / 100]);
    let mut game = Game::new(puzzle.clone(), origin, Some(tier));
    game.elapsed = Duration::from_secs(4 * steps.len() as u64);
    if percent == 100 {
        game.win(board);
    } else {
        game.play(Marks::from(board));
    }
    game
}

/// How many levels of a genre the pictured player has solved.
fn solved(genre: Genre) -> usize {
    let wanted = if genre == Genre::Cave { 53 } else { 41 };
    wanted.min(levels(genre).count() - 1)
}

fn next_level(genre: Genre) -> &'static Level {
    levels(genre)
        .nth(solved(genre))
        .expect("one level is left unsolved")
}

pub fn saves() -> Saves {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let mut games = Vec::new();
        for genre in Genre::ALL {
            games.extend(
                levels(genre)
                    .take(solved(genre))
                    .map(|level| played(&level.puzzle, Origin::Level, level.tier, 100)),
            );
            for ago in [1, 2, 3, 4, 6, 9, 10, 14, 15] {
                let date = Local::now().date_naive() - Days::new(ago);
                let Some(daily) = daily(genre, date) else {
                    continue;
                };
                let recipe = Recipe {
                    genre,
                    size: daily.puzzle.size(),
                    difficulty: Difficulty::Tier(daily.tier),
                    symmetric: false,
                };
                let (origin, percent) = match ago {
                    14 => (Origin::Opened, 60),
                    15 => (Origin::FreePlay(recipe), 40),
                    _ => (Origin::Daily(date), 100),
                };
                games.push(played(&daily.puzzle, origin, daily.tier, percent));
            }
            let level = next_level(genre);
            games.push(Game {
                played_at: 2 - genre as i64,
                ..played(&level.puzzle, Origin::Level, level.tier, 55)
            });
        }
        games
    });
    let mut saves = Saves::in_memory();
    GAMES.iter().for_each(|game| saves.put_game(game.clone()));
    saves
}

fn act(action: Action) -> Beat {
    Box::new(|world| _ = world.write_message(action))
}

fn play(commands: impl IntoIterator<Item = Command>) -> Beat {
    let actions: Vec<Action> = commands.into_iter().map(Action::Play).collect();
    Box::new(|world| _ = world.write_message_batch(actions))
}

fn configure(change: fn(&mut Settings)) -> Beat {
    Box::new(move |world| {
        let mut settings = world.resource::<Library>().settings().clone();
        change(&mut settings);
        world.write_message(Action::Configure(settings));
    })
}

/// Opens a level with the marks that `stage` leaves.
fn open(level: &'static Level, stage: impl FnOnce(&mut Game) + Send + Sync + 'static) -> Beat {
    Box::new(move |world| {
        let mut game = played(&level.puzzle, Origin::Level, level.tier, 55);
        stage(&mut game);
        world.resource_mut::<Library>().put_game(game);
        world.write_message(Action::Start(Start::Resume(level.puzzle.clone())));
    })
}

fn carry_on_to(game: &mut Game, percent: usize) {
    let steps = steps(&game.puzzle);
    game.play(Marks::from(board_after(
        &game.puzzle,
        &steps[..steps.len() * percent / 100],
    )));
}

/// Shades the neighbours of an open cell, which strands it, or failing that opens everything.
fn blunder(game: &mut Game) {
    let mut marks = game.marks.clone();
    let size = game.puzzle.size();
    let free = |cell| !game.puzzle.is_given(cell);
    if let Some(cell) = game
        .marks
        .board
        .cells(Mark::Open)
        .find(|&cell| !size.on_border(cell) && size.neighbours(cell).all(free))
    {
        size.neighbours(cell)
            .for_each(|neighbour| marks.board[neighbour] = Mark::Shaded);
    }
    if marks == game.marks {
        marks.board = marks.board.with_blanks_as(Mark::Open);
    }
    game.play(marks);
}

fn redraw_as_fence(game: &mut Game) {
    let mut marks = Marks::start(&game.puzzle);
    for (index, edge) in cave::boundary::edges(&game.marks.board).enumerate() {
        marks.set_line(
            edge,
            if index % 7 == 6 {
                Line::Blank
            } else {
                Line::Fence
            },
        );
    }
    game.play(marks);
}

/// Puts the sight meter or the quota on the largest number that is not finished.
fn inspect() -> Beat {
    Box::new(|world| {
        let mut current = world.resource_mut::<Current>();
        let open = current
            .game
            .puzzle
            .numbers()
            .filter(|&(at, _)| !current.position.finished[at]);
        current.inspected = open.max_by_key(|&(_, number)| number).map(|(at, _)| at);
    })
}

/// The hint for the first step of a technique in the journey, at a stage chosen for that step.
fn hint(genre: Genre, technique: Technique, stage: fn(&Step) -> Stage) -> Vec<Beat> {
    let likely = levels(genre).filter(|level| level.technique == technique);
    let found = likely.chain(levels(genre)).find_map(|level| {
        let steps = steps(&level.puzzle);
        let index = steps.iter().position(|step| step.technique == technique)?;
        Some((
            level,
            board_after(&level.puzzle, &steps[..index]),
            steps[index].clone(),
        ))
    });
    let Some((level, board, step)) = found else {
        return Vec::new();
    };
    let show = move |world: &mut World| {
        let stage = stage(&step);
        world.resource_mut::<Current>().help = Help::Step(Box::new(step), stage);
    };
    vec![
        open(level, |game| _ = game.play(Marks::from(board))),
        Box::new(show),
    ]
}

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

/// Makes a wait last long enough to be pictured.
fn occupy_pool(_: &mut World) {
    let pool = AsyncComputeTaskPool::get();
    (0..pool.thread_num())
        .for_each(|_| pool.spawn(async { sleep(Duration::from_secs(3)) }).detach());
}

pub fn screens() -> Vec<Scene> {
    let go = |screen| vec![act(Action::Go(screen))];
    let cave = next_level(Genre::Cave);
    let big = Recipe {
        genre: Genre::Cave,
        size: Size::square(20),
        difficulty: Difficulty::Tier(Tier::Master),
        symmetric: false,
    };
    let largest_text = || configure(|settings| settings.text_size = TextSize::Largest);
    let mut scenes: Vec<Scene> = [
        ("home", go(Screen::Home)),
        (
            "home-first-run",
            vec![Box::new(|world: &mut World| {
                let settings = world.resource::<Library>().settings().clone();
                world.insert_resource(Library(Saves::in_memory()));
                world.write_message(Action::Configure(settings));
            }) as Beat],
        ),
        ("daily", go(Screen::Daily)),
        ("free-play", go(Screen::FreePlay)),
        ("opened", go(Screen::Opened)),
        ("notes", go(Screen::Notes)),
        ("statistics", go(Screen::Statistics)),
        ("settings", go(Screen::Settings)),
        (
            "notice",
            vec![
                act(Action::Go(Screen::Opened)),
                act(Action::Start(Start::Text(
                    b"puzz.link/p?nurikabe/5/5/g5k2o1k3g".to_vec(),
                ))),
            ],
        ),
        (
            "waiting",
            vec![
                act(Action::Go(Screen::FreePlay)),
                Box::new(occupy_pool),
                act(Action::Generate(big)),
                Box::new(|_| sleep(Duration::from_millis(200))),
            ],
        ),
        ("menu", vec![open(cave, |_| {}), act(Action::OpenMenu)]),
        (
            "corral",
            vec![
                configure(|settings| settings.corral = true),
                open(cave, redraw_as_fence),
            ],
        ),
        (
            "what-if",
            hint(Genre::Cave, Technique::WhatIf, |step| {
                Stage::WhatIf(step.what_if.len() - 1)
            }),
        ),
        ("large-text-home", vec![largest_text()]),
        (
            "large-text-hint",
            vec![
                largest_text(),
                open(cave, |_| {}),
                play([Command::Hint]),
                play([Command::Hint]),
            ],
        ),
    ]
    .map(|(name, script)| (name.to_owned(), script))
    .into();
    scenes.extend(Note::ALL.map(note));
    for genre in Genre::ALL {
        let level = next_level(genre);
        let trial = |game: &mut Game| {
            game.begin_trial();
            carry_on_to(game, 80);
        };
        let large = Recipe { genre, ..big };
        let of_genre = [
            ("journey", go(Screen::Journey(genre))),
            ("how-to-play", go(Screen::HowToPlay(genre))),
            (
                "lesson",
                vec![act(Action::Start(Start::Lesson(LevelId {
                    genre,
                    chapter: 1,
                    number: 1,
                })))],
            ),
            ("meter", vec![open(level, |_| {}), inspect()]),
            (
                "hint-where",
                vec![open(level, |_| {}), play([Command::Hint])],
            ),
            (
                "hint-why",
                vec![
                    open(level, |_| {}),
                    play([Command::Hint]),
                    play([Command::Hint]),
                ],
            ),
            ("error", vec![open(level, blunder)]),
            (
                "mistake",
                vec![
                    open(level, blunder),
                    play([Command::Hint]),
                    play([Command::Hint]),
                ],
            ),
            (
                "trial",
                vec![
                    configure(|settings| settings.tint_pieces = true),
                    open(level, trial),
                    play([Command::MoveCursor(Direction::Down)]),
                ],
            ),
            ("win", vec![open(level, |game| carry_on_to(game, 100))]),
            (
                "large",
                vec![Box::new(move |world: &mut World| {
                    if let Ok(made) = Generator::new(
                        Recipe {
                            difficulty: Difficulty::Tier(Tier::Medium),
                            ..large
                        },
                        1,
                    )
                    .finish()
                    {
                        world.resource_mut::<Library>().put_game(played(
                            &made.puzzle,
                            Origin::Opened,
                            made.tier,
                            55,
                        ));
                        world.write_message(Action::Start(Start::Resume(made.puzzle)));
                    }
                }) as Beat],
            ),
        ];
        scenes.extend(of_genre.map(|(name, script)| (format!("{}-{name}", genre.id()), script)));
    }
    scenes
}

/// Every technique's hint, and every page of every lesson.
pub fn teaching() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for genre in Genre::ALL {
        for &technique in Technique::all(genre) {
            scenes.push((
                format!("technique-{}-{}", genre.id(), technique.id()),
                hint(genre, technique, |_| Stage::Why),
            ));
        }
        for chapter in chapters(genre).iter().map(|chapter| chapter.number) {
            for page in 0..lesson(genre, chapter).len() {
                let start = act(Action::Start(Start::Lesson(LevelId {
                    genre,
                    chapter,
                    number: 1,
                })));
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
