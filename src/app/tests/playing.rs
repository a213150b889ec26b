//! From the home screen to a win, by touch, by mouse and by keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::player::*;
use crate::engine::Mark::{Blank, Open, Shaded};
use crate::engine::grid::boundary;
use crate::engine::{Genre, Recipe, Size, Tier};
use crate::game::board::animation::{Celebration, Stretch};
use crate::game::jobs::awaited::{Awaited, Waiting};
use crate::game::jobs::puzzle_maker::PuzzleMaker;
use crate::game::motion::Tween;
use crate::game::{Action, Screen, Start};
use crate::play::input::geometry::Point;
use crate::play::progress::game::Verdict;

#[test]
fn free_play_is_won_by_touch_and_offers_the_next_puzzle() {
    for genre in Genre::ALL {
        let mut player = Player::at_home();
        player.press_each(&["Free play", &genre.to_string()]);
        player.press_each(&["5", "More: Width", "Medium", "Play"]);
        player.await_board();
        let game = player.game().clone();
        assert_eq!(
            (game.puzzle.genre(), game.tier),
            (genre, Some(Tier::Medium))
        );
        assert_eq!(game.puzzle.size(), Size::new(6, 5));

        player.solve();
        assert!(player.has_won());
        let answer = player.answer().to_string();
        assert_eq!(player.board(), answer, "the blanks fill in");
        let saved = player.library().game(&game.puzzle).unwrap();
        let best = saved.record.as_ref().unwrap().best;
        assert_eq!(best, Some(player.game().elapsed));
        assert_eq!(player.all::<Celebration>().len(), 1);

        player.press("Next puzzle");
        player.until(|world| !world.contains_resource::<State<Waiting>>());
        assert_ne!(player.game().puzzle, game.puzzle);
    }
}

#[test]
fn the_mouse_cycles_erases_and_wins() {
    for recipe in ["cave/5x5/easy/1", "creek/5x5/easy/1"] {
        let mut player = Player::on(recipe);
        player.resize(1280, 800);
        let shaded: Vec<_> = player.answer().cells(Shaded).collect();
        let (row, col) = (shaded[0].row, shaded[0].col);
        let clicks = [Left, Left, Left, Left, Right];
        let marks = clicks.map(|button| {
            player.click(button, row, col);
            player.mark(row, col)
        });
        assert_eq!(marks, [Shaded, Open, Blank, Shaded, Blank]);
        shaded
            .iter()
            .for_each(|cell| player.click(Left, cell.row, cell.col));
        player.wait(SETTLED);
        assert!(player.has_won());
    }
}

#[test]
fn the_keyboard_alone_wins() {
    let mut player = Player::on("creek/5x5/medium/2");
    for cell in player.answer().cells(Shaded) {
        player.chord(&[Key::Home]);
        (0..cell.row).for_each(|_| player.chord(&[Key::ArrowDown]));
        (0..cell.col).for_each(|_| player.chord(&[Key::ArrowRight]));
        let keys = [
            letter("o"),
            Key::Backspace,
            Key::Space,
            Key::Space,
            letter("X"),
        ];
        let marks = keys.map(|key| {
            player.chord(&[key]);
            player.mark(cell.row, cell.col)
        });
        assert_eq!(marks, [Open, Blank, Shaded, Open, Shaded]);
        player.chord(&[Key::Control, letter("z")]);
        assert_eq!(player.mark(cell.row, cell.col), Open);
        player.chord(&[Key::Control, letter("y")]);
    }
    player.wait(SETTLED);
    assert!(player.has_won());
    player.chord(&[Key::Escape]);
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn tab_and_enter_reach_the_menus() {
    let mut player = Player::at_home();
    for key in [Key::Tab, Key::Tab, Key::Enter] {
        player.chord(&[key]);
    }
    assert_eq!(player.screen(), Screen::Statistics);
}

#[test]
fn the_boundary_grows_in_as_cave_meets_wall() {
    let mut player = Player::on(&link_of(Genre::CAVE, "----/-5--/----/---2"));
    let stretches = |player: &mut Player| {
        let world = player.app.world_mut();
        let tweens: Vec<bool> = world
            .query_filtered::<&Tween, With<Stretch>>()
            .iter(world)
            .map(Tween::is_done)
            .collect();
        (tweens.len(), tweens.iter().filter(|&&done| !done).count())
    };
    player.wait(SETTLED);
    assert_eq!(stretches(&mut player), (2, 0));
    player.tap(0, 1);
    assert_eq!(stretches(&mut player), (3, 1));
    player.wait(SETTLED);
    assert_eq!(stretches(&mut player), (3, 0));
    player.press("Undo");
    assert_eq!(stretches(&mut player), (2, 0));
}

#[test]
fn corral_is_won_by_its_fence_and_a_switch_of_mode_loses_nothing() {
    let mut player = Player::on("cave/5x5/medium/3");
    let answer = player.answer();
    let wall = answer.cells(Shaded).next().unwrap();
    player.tap(wall.row, wall.col);
    let set_corral = |player: &mut Player| {
        player.press_each(&["Menu", "Corral"]);
        player.act(Action::Back);
    };
    set_corral(&mut player);
    assert_eq!(player.mark(wall.row, wall.col), Shaded);

    let fence: Vec<Vec2> = boundary::paths(boundary::edges(&answer))[0]
        .iter()
        .map(|corner| player.spot(Point::new(corner.col as f32, corner.row as f32)))
        .collect();
    let half = fence.len() / 2;
    player.drag_through(&fence[..=half]);
    let drawn = player.game().marks.clone();
    assert_eq!((drawn.lines.len(), player.moves()), (half, 2));
    set_corral(&mut player);
    set_corral(&mut player);
    assert_eq!(player.game().marks, drawn);

    player.drag_through(&fence[half..]);
    player.wait(SETTLED);
    assert!(player.has_won());
}

#[test]
fn waiting_for_a_puzzle_ends_with_back_or_with_another_puzzle() {
    let mut player = Player::at_home();
    let recipe = Recipe::plain(Genre::CAVE, Size::square(20), Tier::Master);
    player.queue(Action::Go(Screen::FreePlay));
    player.queue(Action::Generate(recipe));
    player.frame();
    player.frame_after(std::time::Duration::from_millis(250));
    assert!(player.can_press("Cancel"));
    player.act(Action::Back);
    assert!(!player.app.world().contains_resource::<Awaited>());
    assert_eq!(player.screen(), Screen::FreePlay);

    player.queue(Action::Generate(recipe));
    player.frame();
    player.paste("cave/4/4/3h56j3k4");
    assert!(!player.app.world().contains_resource::<Awaited>());
    assert_eq!(player.game().puzzle.size(), Size::square(4));
}

#[test]
fn a_puzzle_that_cannot_be_made_is_refused_in_a_sentence() {
    let mut player = Player::launching("cave/3x3/master/1");
    player.until(|world| !world.contains_resource::<State<Waiting>>());
    assert_eq!(player.screen(), Screen::Home);
    assert!(player.notice().contains("not 3x3"), "{}", player.notice());
}

#[test]
fn the_next_puzzle_is_ready_before_it_is_asked_for() {
    let mut player = Player::on("creek/6x6/hard/4");
    let first = player.game().puzzle.clone();
    player.until(|world| world.resource::<PuzzleMaker>().has_one_ready());
    player.queue(Action::Next);
    player.frame();
    player.frame();
    assert_ne!(player.game().puzzle, first);
}

#[test]
fn an_opened_puzzles_verdict_is_saved_before_its_grade_is_known() {
    let mut player = Player::at_home();
    player.queue(Action::Start(Start::Text("cave/4/4/3h56j3k4".into())));
    player.frame();
    while player.session().solutions().is_none() {
        player.frame();
    }
    let saved = |player: &Player| {
        let game = player.library().game(&player.game().puzzle).unwrap();
        (game.verdict, game.tier.is_some())
    };
    assert_eq!(saved(&player), (Some(Verdict::Unique), false));
    player.await_board();
    assert_eq!(saved(&player), (Some(Verdict::Unique), true));
}
