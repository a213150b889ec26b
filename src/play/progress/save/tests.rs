use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::archive::ArchiveError;
use super::*;
use crate::engine::deducer::Technique;
use crate::engine::formats::Credits;
use crate::engine::formats::import::tests::any_puzzle;
use crate::engine::genres::brute_force;
use crate::engine::{Board, Difficulty, Edge, Genre, Mark, Pos, Recipe, Rung, Size, Tier};
use crate::play::board::annotations::{Annotation, Pencil};
use crate::play::board::marks::{Line, Marks};
use crate::play::content::levels::LevelId;
use crate::play::input::stroke::Brush;
use crate::play::progress::draft::tests::drafted;
use crate::play::progress::game::{Game, Hinted, Verdict};
use crate::play::progress::record::{Record, Solve};
use crate::play::progress::replay::Replay;
use crate::play::progress::settings::{Checking, Motion, Settings, TextSize, Theme};
use crate::play::progress::skills::{Encounter, Skills};
use crate::play::progress::sources::Sources;
use crate::play::progress::teaching::Lesson;
use crate::print::Paper;

pub const VERSION_1: &str = include_str!("../../../../tests/fixtures/save-v1.ron");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/save-v2.ron");

/// A game of the linked puzzle that has passed through `boards`.
pub fn played(link: &str, boards: &[&str]) -> Game {
    let mut game = Game::new(link::read(link).unwrap(), None);
    game.sources.opened = true;
    for board in boards {
        assert!(game.play(Marks::from(board.parse::<Board>().unwrap())));
    }
    game
}

pub fn won(link: &str, answer: &str, seconds: u64) -> Game {
    let mut game = played(link, &[]);
    game.elapsed = Duration::from_secs(seconds);
    game.win(answer.parse().unwrap());
    game
}

fn any_game() -> impl Strategy<Value = Game> {
    let actions = vec((0..15u8, vec((any::<Index>(), 0..3usize), 1..4)), 0..30);
    (any_puzzle(), actions, any::<u16>()).prop_map(|(puzzle, actions, time)| {
        let size = puzzle.size();
        let edges: Vec<Edge> = Edge::all(size).collect();
        let mut game = Game::new(puzzle, Some(Tier::Hard));
        game.elapsed = Duration::from_millis(time.into());
        for (action, places) in actions {
            let mut marks = game.marks.clone();
            for (place, mark) in places {
                if action % 2 == 0 {
                    let cell = size.pos(place.index(size.area()));
                    marks.board[cell] = [Mark::Blank, Mark::Shaded, Mark::Open][mark];
                } else {
                    let line = [Line::Blank, Line::Fence, Line::Cross][mark];
                    marks.set_line(*place.get(&edges), line);
                }
            }
            match action {
                0 | 1 => _ = game.undo(),
                2 => _ = game.redo(),
                3 => game.begin_trial(),
                4 => game.restart(),
                5 if time % 4 == 0 => game.win(game.marks.board.with_blanks_as(Mark::Open)),
                6 => game.drop_trial(),
                7 => game.keep_trial(),
                8 => {
                    _ = game.count_hint(Hinted {
                        mistakes: time % 2 == 0,
                        places: vec![size.pos(usize::from(time) % size.area())],
                    })
                }
                _ => _ = game.play(marks),
            }
        }
        game
    })
}

#[test]
fn version_1_opens_in_full() {
    let archive = archive::read(VERSION_1.as_bytes()).unwrap();
    let settings = Settings {
        theme: Theme::Dark,
        motion: Motion::Reduced,
        text_size: TextSize::Large,
        left_hand: true,
        show_clock: false,
        checking: Checking::OnRequest,
        long_press_ms: 250,
        sound: false,
        haptics: false,
        corral: true,
        tint_pieces: true,
        brush: Brush::Open,
        recipe: Recipe {
            genre: Genre::CREEK,
            size: Size::new(9, 6),
            difficulty: Difficulty::Rung(Rung::Linear),
            symmetric: true,
            theme: None,
            needs: None,
        },
        window_size: Some([800, 600]),
        left_on_board: true,
        ..Settings::default()
    };
    assert_eq!(archive.settings, Some(settings));

    let mut opened = played("cave/3/2/3k", &[".#?/???"]);
    opened.begin_trial();
    let edge = |row, col, vertical| Edge {
        corner: Pos::new(row, col),
        vertical,
    };
    let mut marks = Marks::from(".#?/..?".parse::<Board>().unwrap());
    opened.play(marks.clone());
    marks.set_line(edge(0, 1, true), Line::Fence);
    marks.set_line(edge(1, 1, false), Line::Cross);
    opened.play(marks.clone());
    marks.board[Pos::new(1, 2)] = Mark::Shaded;
    opened.play(marks.clone());
    marks.set_line(edge(0, 1, true), Line::Blank);
    opened.play(marks);
    assert!(opened.undo() && opened.undo());

    let recipe = Recipe::plain(Genre::CAVE, Size::square(4), Tier::Hard);
    let days = ["2026-12-24", "2026-12-25"].map(|day| day.parse().unwrap());
    let first = |seconds, hints| Solve {
        at: 0,
        hints,
        time: Duration::from_secs(seconds),
        head_start: false,
    };
    let expected = [
        Game {
            verdict: Some(Verdict::Multiple),
            elapsed: Duration::from_millis(61_500),
            hints: 2,
            played_at: 1_798_185_600_000,
            ..opened
        },
        Game {
            sources: Sources {
                generated: Some(recipe),
                ..Sources::default()
            },
            tier: Some(Tier::Hard),
            played_at: 1_798_185_700_000,
            ..played("cave/4/4/7", &[])
        },
        Game {
            sources: Sources::default(),
            tier: Some(Tier::Easy),
            elapsed: Duration::from_millis(900),
            record: Some(Record {
                first: first(4, 1),
                best: None,
                days: [].into(),
            }),
            played_at: 1_798_185_800_000,
            ..played("creek/2/1/50", &["?."])
        },
        Game {
            sources: Sources {
                daily: Some(days[1]),
                ..Sources::default()
            },
            tier: Some(Tier::Medium),
            hints: 1,
            record: Some(Record {
                first: first(7, 0),
                best: Some(Duration::from_secs(7)),
                days: days.into(),
            }),
            played_at: 1_798_185_900_000,
            ..won("creek/2/1/60", "#.", 9)
        },
    ];
    assert_eq!(archive.games, expected);
}

#[test]
fn version_2_opens_in_full_and_is_what_is_written() {
    let archive = archive::read(VERSION_2.as_bytes()).unwrap();
    let settings = archive.settings.unwrap();
    let bookmark = Lesson {
        genre: Genre::CREEK,
        chapter: 2,
        page: 1,
        then: Some(LevelId::new(Genre::CREEK, 2, 1, 1)),
    };
    assert!(settings.left_in_lesson && settings.right_button_opens);
    assert_eq!(settings.bookmark, Some(bookmark));
    assert_eq!(settings.lessons_taken, [(Genre::CREEK, 1)].into());

    let mut skills = Skills::default();
    for encounter in [Encounter::Hinted, Encounter::Missed, Encounter::Found] {
        skills.note(
            Genre::CAVE,
            Technique::WALL_NECK,
            encounter,
            "2026-12-25".parse().unwrap(),
        );
    }
    assert_eq!((settings.notes, &settings.skills), (true, &skills));

    let mut guessing = played("cave/3/2/3k", &[".#?/???"]);
    let mut marks = guessing.marks.clone();
    marks.toggle_notes(&[Annotation::Pencil(Pos::new(0, 2), Pencil::Second)]);
    guessing.play(marks.clone());
    for guess in [".##/???", ".#?/.??"] {
        guessing.drop_trial();
        guessing.begin_trial();
        marks.board = guess.parse().unwrap();
        guessing.play(marks.clone());
    }
    guessing.keep_trial();
    guessing.undo();
    guessing.count_hint(Hinted {
        mistakes: true,
        places: vec![Pos::new(1, 1)],
    });
    guessing.to_beat = Some(Duration::from_secs(252));
    guessing.sources.generated = Some(Settings::default().recipe);

    let mut replayed = played("creek/2/1/60", &[]);
    replayed.sources.daily = "2026-12-25".parse().ok();
    replayed.played_at = 1_798_185_900_000;
    for (seconds, hints, head_start) in [(47, 5, true), (8, 0, false)] {
        replayed.restart();
        (replayed.elapsed, replayed.hints) = (Duration::from_secs(seconds), hints);
        replayed.head_start = head_start;
        replayed.win("#.".parse().unwrap());
    }
    replayed.replay = Replay::from_text("31:0# 52!neck 80:1.".into());
    assert_eq!(replayed.replay.events(&replayed.puzzle).len(), 3);
    (replayed.sources.drafted, replayed.credits) = (true, Credits::new("Ford №1", "Karst"));
    assert_eq!(archive.games, [guessing, replayed]);

    let mut draft = drafted(1_798_185_950_000, &["3-/--", "3?/-c"]);
    let mut drawn = draft.version().clone();
    drawn.drawing[Pos::new(1, 0)] = Mark::Shaded;
    draft.change(drawn);
    draft.undo();
    draft.credits = Credits::new("100%", "");
    assert_eq!(
        (settings.left_draft, settings.print.paper),
        (Some(draft.id), Paper::Letter)
    );
    assert_eq!(archive.drafts, [draft]);
    let drafts = archive.drafts.iter().map(write_draft);
    let games = archive.games.iter().map(write_game);
    let written = archive::write(&write_settings(&settings), games, drafts);
    assert_eq!(written.unwrap(), VERSION_2);
}

#[test]
fn a_history_of_any_length_is_cut_to_its_bound_on_reading() {
    let text = write_game(&played("cave/3/2/3k", &[".#?/???"]));
    let moves = format!("\"{}1#\"", "1# 1. ".repeat(150_000));
    let game = read_game(&text.replace("\"1#\"", &moves)).unwrap();
    assert!((50_000..=100_000).contains(&game.history.moves_made()));
}

#[test]
fn a_newer_version_is_known_whatever_else_has_changed() {
    let text = write_game(&played("cave/3/2/3k", &[]));
    let newer = text.replace("version:2", "version:3");
    for text in [&*newer, "(shape:Hexagons(7),version:3)"] {
        assert_eq!(read_game(text), Err(SaveError::Newer));
    }
    let read = archive::read(VERSION_1.replace("version: 1", "version: 3").as_bytes());
    assert_eq!(read.err(), Some(ArchiveError::Newer));
}

#[test]
fn a_game_that_play_could_not_reach_is_damaged() {
    let text = write_game(&played("cave/3/2/3k", &[".#?/???"]));
    let edits = [
        (".#?/???", ".#/??"),
        (".#?/???", "##?/???"),
        ("solved:false", "solved:true"),
        ("tier", "lines:\"99|\",tier"),
        ("tier", "lines:\"2#\",tier"),
        ("3k", "9k"),
    ];
    for (from, to) in edits {
        let read = read_game(&text.replace(from, to));
        assert!(read.is_err_and(|error| error != SaveError::Newer), "{to}");
    }
}

#[test]
fn a_history_that_misses_the_board_becomes_one_move() {
    let text = write_game(&played("cave/3/2/3k", &[".#?/???", ".##/???"]));
    for moves in [
        "\"1#\"",
        "\"1# 60#\"",
        "\"0# 0. 1# 2#\"",
        "\"1# 2#\",undone:3,trial:Some(9)",
        "\"1# 2#)\"",
        "\"(1# (2#\"",
    ] {
        let game = read_game(&text.replace("\"1# 2#\"", moves));
        assert_eq!(game, Ok(played("cave/3/2/3k", &[".##/???"])), "{moves}");
    }
}

#[test]
fn settings_out_of_range_fall_back() {
    let mut settings = Settings {
        window_size: Some([0, 90_000]),
        lessons_taken: [(Genre::CAVE, 900)].into(),
        ..Settings::default()
    };
    settings.recipe.size = Size::new(0, 900);
    let read = read_settings(&write_settings(&settings));
    assert_eq!(read, Ok(Settings::default()));
}

proptest! {
    #![proptest_config(brute_force::seeded(300))]

    #[test]
    fn games_round_trip(game in any_game()) {
        prop_assert_eq!(read_game(&write_game(&game)), Ok(game));
    }
}
