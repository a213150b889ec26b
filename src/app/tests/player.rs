//! A player's hands and eyes.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContexts, EguiPrimaryContextPass, egui};

pub use crate::app::headless::STEADY;
pub use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};

use crate::app::headless::Headless;
use crate::engine::formats::link;
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Clue, Genre, Mark, Pos, Puzzle, Size, deducer};
use crate::game::board::errors::ErrorHighlight;
use crate::game::{Action, Current, LessonAction, Library, Notice, Notices, Screen, Start};
use crate::platform::device::{Device, DeviceEvent, Request, Surroundings};
use crate::platform::saves::Saves;
use crate::play::content::levels;
use crate::play::content::notes::Note;
use crate::play::progress::game::Game;
use crate::play::progress::settings::Settings;
use crate::play::session::position::Fault;
use crate::play::session::{Command, Help};
use crate::ui::{Layer, controls_on_screen};

/// Long enough for an error or a win to be declared.
pub const SETTLED: u128 = 500;

/// What the last frame's screen painted.
#[derive(Resource, Default)]
struct Seen(Vec<egui::Shape>);

fn look(mut contexts: EguiContexts, mut seen: ResMut<Seen>) -> Result {
    contexts.ctx_mut()?.graphics(|layers| {
        let shapes = layers
            .get(egui::LayerId::background())
            .into_iter()
            .flat_map(|list| list.all_entries());
        seen.0 = shapes.map(|clipped| clipped.shape.clone()).collect();
    });
    Ok(())
}

#[derive(Deref, DerefMut)]
pub struct Player {
    #[deref]
    game: Headless,
    pub requests: Receiver<Request>,
}

impl Player {
    pub fn with(saves: Saves, puzzle: Option<&str>) -> Self {
        // Asked first: reading that ends during the start leaves a screen too new to press.
        let has_games = saves.is_reading();
        let mut player = Self::within(App::new(), saves, puzzle);
        if has_games {
            player.await_saved_games();
        }
        player
    }

    pub fn within(app: App, saves: Saves, puzzle: Option<&str>) -> Self {
        let (device, requests) = Device::connected();
        let mut game = Headless::within(app, saves, device, puzzle);
        game.app
            .init_resource::<Seen>()
            .add_systems(EguiPrimaryContextPass, look.after(Layer::Screen));
        Self { game, requests }
    }

    /// As soon as the game has been started with this argument.
    pub fn launching(puzzle: &str) -> Self {
        Self::with(Saves::in_memory(), Some(puzzle))
    }

    pub fn at_home() -> Self {
        Self::with(Saves::in_memory(), None)
    }

    /// With progress that is saved in `folder`.
    pub fn saving_in(folder: &Path, puzzle: Option<&str>) -> Self {
        let mut player = Self::with(Saves::open_in(folder), puzzle);
        player.wait(100);
        player
    }

    /// On the puzzle that a link or a seeded recipe names, once it has been analysed. The player
    /// knows the rules.
    pub fn on(puzzle: &str) -> Self {
        let mut player = Self::launching(puzzle);
        player.decline_rules();
        player.await_board();
        player
    }

    /// On a board with no clues but a pair that keep it from ever being won.
    pub fn on_sketchpad(side: usize) -> Self {
        let mut puzzle = Puzzle::without_clues(Genre::CREEK, Size::square(side));
        puzzle.set_clue(Pos::new(side, side), Some(Clue::Number(1)));
        puzzle.set_clue(Pos::new(side, side - 1), Some(Clue::Number(0)));
        Self::on(&link::write(&puzzle))
    }

    /// Keeps a newcomer's offer from taking the place of the line under the board.
    pub fn decline_rules(&mut self) {
        for genre in Genre::ALL {
            self.queue(Action::Lesson(LessonAction::KnowRules(genre)));
        }
    }

    pub fn await_saved_games(&mut self) {
        self.until(|world| !world.resource::<Library>().is_reading());
        self.wait(STEADY);
    }

    pub fn await_board(&mut self) {
        let ready = |current: &Current| !current.wants_analysis();
        self.until(|world| world.get_resource::<Current>().is_some_and(ready));
        self.wait(STEADY);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.library().settings().clone();
        change(&mut settings);
        self.act(Action::Configure(settings));
    }

    /// For the next frame to carry out.
    pub fn queue(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
    }

    pub fn surround(&mut self, surroundings: Surroundings) {
        self.app
            .insert_resource(Device::surrounded_by(surroundings));
    }

    pub fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        let mut contexts = world.query::<&mut EguiContext>();
        contexts.single_mut(world).unwrap().get_mut().clone()
    }

    pub fn act(&mut self, action: Action) {
        self.queue(action);
        self.wait(STEADY);
    }

    /// Without its lesson.
    pub fn open_level(&mut self, genre: Genre, chapter: usize, number: usize) {
        let id = level(genre, chapter, number).id;
        self.act(Action::Start(Start::LevelAtOnce(id)));
    }

    pub fn think(&mut self, seconds: usize) {
        (0..seconds).for_each(|_| self.frame_after(Duration::from_secs(1)));
    }

    /// Whether the device has been asked for this since the last look.
    pub fn has_asked(&self, request: Request) -> bool {
        self.requests.try_iter().any(|made| made == request)
    }

    pub fn deliver(&mut self, event: DeviceEvent) {
        self.resource::<Device>().deliver(event);
        self.wait(STEADY);
    }

    pub fn paste(&mut self, text: &str) {
        self.deliver(DeviceEvent::Puzzle(text.into()));
    }

    /// Asks for a hint or its next stage, and waits for it.
    pub fn ask(&mut self) {
        self.queue(Action::Play(Command::Hint));
        self.until(|world| !matches!(world.resource::<Current>().help(), Help::Searching));
        self.wait(STEADY);
    }

    /// Makes the moves of a lesson's page by tapping.
    pub fn pass_page(&mut self) {
        let page = self.session().lesson().unwrap().page;
        for &(cell, mark) in &page.goal {
            self.tap_to(cell, mark);
        }
        for &note in &page.notes {
            let sides = page
                .board
                .size()
                .positions()
                .filter(|&it| note.touches(it, page.board.size()));
            self.tap_at(sides.map(|it| self.cell(it.row, it.col) / 2.0).sum());
        }
        self.wait(SETTLED + STEADY);
    }

    /// Cycles a blank cell to `mark`.
    pub fn tap_to(&mut self, cell: Pos, mark: Mark) {
        self.tap_each([cell].repeat(if mark == Mark::Shaded { 1 } else { 2 }));
    }

    /// Lands on a point, and lifts after `milliseconds`.
    pub fn hold_at(&mut self, at: Vec2, milliseconds: u128) {
        self.land_and_move(&[at]);
        self.wait(milliseconds);
        self.touch(0, Ended, at);
        self.frame();
    }

    pub fn finger(&mut self, phase: TouchPhase, row: usize, col: usize) {
        let at = self.cell(row, col);
        self.touch(0, phase, at);
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.drag_through(&[at]);
    }

    pub fn tap(&mut self, row: usize, col: usize) {
        self.tap_at(self.cell(row, col));
    }

    pub fn tap_each(&mut self, cells: impl IntoIterator<Item = Pos>) {
        for cell in cells {
            self.tap(cell.row, cell.col);
        }
    }

    /// Lands on the first point and lifts from the last, a frame apart.
    pub fn drag_through(&mut self, points: &[Vec2]) {
        self.land_and_move(points);
        self.touch(0, Ended, points[points.len() - 1]);
        self.frame();
    }

    pub fn land_and_move(&mut self, points: &[Vec2]) {
        for (index, &point) in points.iter().enumerate() {
            self.touch(0, if index == 0 { Started } else { Moved }, point);
            self.frame();
        }
    }

    /// Spreads two fingers about `centre`.
    pub fn pinch(&mut self, centre: Vec2, scale: f32) {
        for (phase, reach) in [
            (Started, 20.0),
            (Moved, 20.0 * scale),
            (Ended, 20.0 * scale),
        ] {
            self.touch(1, phase, centre - Vec2::X * reach);
            self.touch(2, phase, centre + Vec2::X * reach);
            self.frame();
        }
        self.wait(STEADY);
    }

    pub fn point_at(&mut self, position: Vec2) {
        let window = self.window;
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        });
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window;
        self.send(MouseButtonInput {
            button,
            state,
            window,
        });
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, x: f32, y: f32) {
        let (window, phase) = (self.window, Moved);
        self.send(MouseWheel {
            unit,
            x,
            y,
            window,
            phase,
        });
    }

    /// The whole click arrives in one frame, as it does when frames are slow.
    pub fn click(&mut self, button: MouseButton, row: usize, col: usize) {
        self.point_at(self.cell(row, col));
        self.button(button, ButtonState::Pressed);
        self.button(button, ButtonState::Released);
        self.frame();
    }

    pub fn key_event(&mut self, logical_key: Key, state: ButtonState, repeat: bool) {
        let (window, key_code) = (
            self.window,
            KeyCode::Unidentified(NativeKeyCode::Unidentified),
        );
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window,
        });
    }

    /// Presses keys together, and lets them go.
    pub fn chord(&mut self, keys: &[Key]) {
        for key in keys {
            self.key_event(key.clone(), ButtonState::Pressed, false);
        }
        for key in keys.iter().rev() {
            self.key_event(key.clone(), ButtonState::Released, false);
        }
        self.wait(40);
    }

    /// The name, area and clip of every control that can be pressed.
    pub fn controls(&mut self) -> Vec<(String, egui::Rect, egui::Rect)> {
        let ctx = self.egui();
        controls_on_screen(&ctx);
        self.frame();
        controls_on_screen(&ctx)
    }

    pub fn find(&mut self, name: &str) -> Option<Vec2> {
        let (_, rect, _) = self.controls().into_iter().rfind(|it| it.0 == name)?;
        Some(Vec2::new(rect.center().x, rect.center().y))
    }

    pub fn can_press(&mut self, name: &str) -> bool {
        self.find(name).is_some()
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let centre = self
            .find(name)
            .unwrap_or_else(|| panic!("no control is named {name}"));
        self.tap_at(centre);
        self.wait(STEADY);
    }

    #[track_caller]
    pub fn press_each(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    /// The shapes of a fresh frame, bottom first.
    pub fn shapes(&mut self) -> Vec<egui::Shape> {
        self.frame();
        self.resource::<Seen>().0.clone()
    }

    /// Whether these words are on screen.
    pub fn reads(&mut self, words: &str) -> bool {
        self.shapes().iter().any(
            |shape| matches!(shape, egui::Shape::Text(text) if text.galley.text().contains(words)),
        )
    }

    /// Whether a rectangle or a cell of this colour is painted over a point.
    pub fn is_painted(&mut self, at: Vec2, colour: egui::Color32) -> bool {
        let at = egui::pos2(at.x, at.y);
        self.shapes().iter().any(|shape| match shape {
            egui::Shape::Rect(rect) => rect.fill == colour && rect.rect.contains(at),
            egui::Shape::Mesh(mesh) => mesh.vertices.chunks_exact(4).any(|quad| {
                quad[0].color == colour
                    && egui::Rect::from_two_pos(quad[0].pos, quad[3].pos).contains(at)
            }),
            _ => false,
        })
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn inspected(&self) -> Option<Pos> {
        self.session().focus().inspected
    }

    pub fn cell_size(&self) -> f32 {
        self.cell(0, 1).x - self.cell(0, 0).x
    }

    pub fn all<C: Component>(&self) -> Vec<&C> {
        let world = self.app.world();
        let query = world.try_query::<&C>();
        query.map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    pub fn answer(&self) -> Board {
        match Solver::new(&self.game().puzzle).finish() {
            Solutions::Unique(answer) => answer,
            other => panic!("the puzzle has no one answer: {other:?}"),
        }
    }

    /// Taps each shaded cell of the answer once, and waits.
    pub fn solve(&mut self) {
        self.tap_each(self.answer().cells(Mark::Shaded));
        self.wait(SETTLED + STEADY);
    }

    /// What is on screen, the stroke in progress included.
    pub fn board(&self) -> String {
        self.session().position().board.to_string()
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.session().position().board.count(mark)
    }

    pub fn mark(&self, row: usize, col: usize) -> Mark {
        self.session().position().board[Pos::new(row, col)]
    }

    pub fn moves(&self) -> usize {
        self.game().history.moves_made()
    }

    pub fn has_won(&self) -> bool {
        self.game().solved
    }

    pub fn errors(&self) -> Vec<Fault> {
        let highlights = self.all::<ErrorHighlight>().into_iter();
        highlights.map(|it| it.misstep.fault.clone()).collect()
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn library(&self) -> &Library {
        self.resource()
    }

    pub fn notice(&self) -> String {
        let notice = self.resource::<Notices>().showing();
        notice.map(Notice::sentence).unwrap_or_default()
    }
}

/// Every screen but the board.
pub fn screens() -> impl Iterator<Item = Screen> {
    use Screen::*;
    let plain = [
        Home,
        Daily,
        FreePlay,
        MyPuzzles,
        Statistics,
        Settings,
        Safekeeping,
        Notes,
    ];
    let what_if = |genre| Technique(genre, deducer::Technique::WHAT_IF);
    let of_genres = [Journey, HowToPlay, Techniques, what_if].map(|screen| Genre::ALL.map(screen));
    let notes = self::Note::ALL.map(Screen::Note);
    plain.into_iter().chain(of_genres.concat()).chain(notes)
}

pub fn letter(letter: &str) -> Key {
    Key::Character(letter.into())
}

pub fn link_of(genre: Genre, clues: &str) -> String {
    link::write(&Puzzle::from_rows(genre, clues))
}

pub fn level(genre: Genre, chapter: usize, number: usize) -> &'static levels::Level {
    &levels::chapters(genre)[chapter - 1].levels[number - 1]
}
