//! A hundred thousand inputs at random.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::AppLifecycle;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::player::*;
use crate::engine::{Genre, Size};
use crate::game::{Action, Current, Dialog, LessonAction, Screen, Start};
use crate::play::board::marks::Marks;
use crate::play::content::levels::chapters;
use crate::play::progress::game::Game;
use crate::play::progress::save::{read_draft, write_draft};

const INPUTS: usize = 100_000;

struct Monkey {
    player: Player,
    rng: Xoshiro256PlusPlus,
    window: Vec2,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options.choose(&mut self.rng).unwrap().clone()
    }

    fn spot(&mut self) -> Vec2 {
        match self.rng.random_range(0..200) {
            0 => Vec2::splat(self.pick(&[-1e6, 1e6])),
            _ => self.window * Vec2::from([(); 2].map(|()| self.rng.random_range(-0.05..1.05))),
        }
    }

    fn key(&mut self) {
        let named = [
            Key::ArrowUp,
            Key::ArrowDown,
            Key::ArrowLeft,
            Key::ArrowRight,
            Key::Space,
            Key::Backspace,
            Key::Home,
            Key::Enter,
            Key::Tab,
        ];
        let letters = [
            "x", "o", "z", "y", "h", "h", "t", "k", "d", "c", "i", "1", "2", "3", "4", "+", "-",
            "0",
        ]
        .map(letter);
        let key = self.pick(&[&named[..], &letters[..]].concat());
        let held = self.pick(&[None, None, Some(Key::Control), Some(Key::Shift)]);
        for state in [Pressed, Released] {
            held.iter()
                .chain([&key])
                .for_each(|key| self.player.key_event(key.clone(), state, false));
        }
    }

    fn change_screen(&mut self) {
        let genre = self.pick(&Genre::ALL);
        let level = &chapters(genre).choose(&mut self.rng).unwrap().levels[0];
        let screen = self.pick(&[
            Screen::Home,
            Screen::Journey(genre),
            Screen::Daily,
            Screen::FreePlay,
            Screen::MyPuzzles,
            Screen::Settings,
            Screen::Techniques(genre),
            Screen::Board,
        ]);
        let text = self.pick(&["cave/1/1/", "creek/30/2/", "cave/4/4/g5l3m", "nonsense"]);
        let side = self.pick(&[1, 6, 64]);
        let mut settings = self.player.library().settings().clone();
        (settings.corral, settings.notes) = (!settings.corral, true);
        let action = self.pick(&[
            Action::Go(screen),
            Action::Back,
            Action::Open(Dialog::Menu),
            Action::Next,
            Action::Review,
            Action::Practise(genre, genre.techniques().all()[0]),
            Action::Configure(settings),
            Action::Start(Start::Level(level.id)),
            Action::Lesson(LessonAction::Take(genre, level.chapter)),
            Action::Start(Start::LevelAtOnce(level.id)),
            Action::Start(Start::LevelAtOnce(level.id)),
            Action::Start(Start::Text(text.into())),
            Action::BeginDraft(genre, Size::new(side, 6)),
        ]);
        self.player.queue(action);
    }

    fn act(&mut self) {
        let at = self.spot();
        match self.rng.random_range(0..1000) {
            0..250 => [Started, Ended]
                .into_iter()
                .for_each(|phase| self.player.touch(0, phase, at)),
            250..550 => {
                let finger = self.pick(&[0, 0, 0, 1]);
                let phase = self.pick(&[Started, Moved, Moved, Ended, Ended, Canceled]);
                self.player.touch(finger, phase, at);
            }
            550..620 => self.player.point_at(at),
            620..680 => {
                let button =
                    self.pick(&[MouseButton::Left, MouseButton::Right, MouseButton::Middle]);
                let state = self.pick(&[Pressed, Released, Released]);
                self.player.button(button, state);
            }
            680..700 => {
                let y = self.rng.random_range(-9.0..9.0);
                self.player.scroll(MouseScrollUnit::Line, 0.0, y);
            }
            700..982 => self.key(),
            982..985 => {
                let [width, height] =
                    [(); 2].map(|()| self.pick(&[1, 100, 320, 390, 568, 844, 844, 2560]));
                self.window = UVec2::new(width, height).as_vec2();
                self.player.set_size(width, height);
            }
            985..990 => {
                let state = self.pick(&[AppLifecycle::Suspended, AppLifecycle::Running]);
                self.player.send(state);
            }
            _ => self.change_screen(),
        }
    }
}

/// Returns how many moves there were to undo.
fn assert_undoes_to_the_start(game: &Game) -> usize {
    let mut game = game.clone();
    let moves = std::iter::from_fn(|| game.undo().then_some(())).count();
    assert!(game.solved || game.marks == Marks::start(&game.puzzle));
    moves
}

#[test]
fn random_input_never_panics_and_undo_always_reaches_the_empty_board() {
    let mut monkey = Monkey {
        player: Player::on("cave/7x7/easy/1"),
        rng: Xoshiro256PlusPlus::seed_from_u64(1),
        window: Vec2::new(390.0, 844.0),
    };
    for _ in 0..INPUTS {
        monkey.act();
        if monkey.rng.random_ratio(1, 12) {
            let pause = monkey.pick(&[0, 16, 16, 16, 100, 450]);
            monkey.player.frame_after(Duration::from_millis(pause));
            let current = monkey.player.app.world().get_resource::<Current>();
            if let Some(game) = current.and_then(|current| current.own_game()) {
                assert_undoes_to_the_start(game);
            }
        }
    }
    let games = monkey.player.library().games();
    let moves: usize = games.map(assert_undoes_to_the_start).sum();
    assert!(moves > 1000, "only {moves} moves reached a board");
    for draft in monkey.player.library().drafts() {
        assert_eq!(
            read_draft(&write_draft(draft)).unwrap().version(),
            draft.version()
        );
    }
    assert!(
        monkey
            .player
            .library()
            .drafts()
            .any(|draft| draft.can_undo())
    );
}
