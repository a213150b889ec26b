//! Copying a puzzle in, setting one, and what the editor says of it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::player::*;
use super::screens::{SIZES, assert_fits_the_window};
use crate::engine::formats::link;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::setting::Appraisal;
use crate::engine::{Clue, ClueSite, Genre, Mark, Pos, Puzzle, Recipe, Size, Tier};
use crate::game::jobs::awaited::Waiting;
use crate::game::{Action, Editing, PressAreas, Screen};
use crate::play::editor::{Edit, Editor};
use crate::play::input::geometry::Point;
use crate::play::input::view::centre_of;
use crate::play::progress::settings::TextSize;

fn generated(genre: Genre, side: usize) -> Puzzle {
    let recipe = Recipe::plain(genre, Size::square(side), Tier::Hard);
    Generator::new(recipe, 1).finish().unwrap().puzzle
}

impl Player {
    pub fn editor(&self) -> &Editor {
        self.resource::<Editing>()
    }

    pub fn begin_draft(&mut self, genre: Genre, side: usize) {
        self.press_each(&["My puzzles", "Enter a puzzle", &genre.to_string()]);
        self.press_each(&[&side.to_string(), "Begin"]);
    }

    fn in_editor(&self, at: Point) -> Vec2 {
        let Point { x, y } = self.editor().camera().place(&self.viewport()).to_screen(at);
        Vec2::new(x, y) * self.resource::<PressAreas>().scale
    }

    fn place(&self, at: Pos) -> Vec2 {
        self.in_editor(match self.editor().genre().clue_site() {
            ClueSite::Cell => centre_of(at),
            ClueSite::Corner => centre_of(at) - Point::splat(0.5),
        })
    }

    /// One tap, and a key for each digit, with no pause between them.
    pub fn enter(&mut self, at: Pos, number: usize) {
        self.tap_at(self.place(at));
        for digit in number.to_string().chars() {
            let key = self.find(&digit.to_string()).unwrap();
            self.tap_at(key);
        }
    }

    fn await_verdict(&mut self) {
        self.frame();
        self.until(|world| world.resource::<Editing>().is_at_rest());
        self.wait(STEADY);
    }

    fn editing(puzzle: &Puzzle) -> Self {
        let mut player = Self::on(&link::write(puzzle));
        player.press_each(&["Menu", "Edit the clues"]);
        player.await_verdict();
        player
    }
}

#[test]
fn a_ten_by_ten_is_copied_with_a_tap_and_a_number_for_each_clue_and_then_played() {
    for (genre, (width, height)) in Genre::ALL.into_iter().zip([(320, 568), (390, 844)]) {
        let (puzzle, mut player) = (generated(genre, 10), Player::at_home());
        player.decline_rules();
        player.begin_draft(genre, 10);
        player.resize(width, height);
        assert!(player.reads("No clues yet") && !player.can_press("Play"));
        puzzle
            .numbers()
            .for_each(|(at, number)| player.enter(at, number));
        player.await_verdict();
        assert_eq!(*player.editor().puzzle(), puzzle);
        assert!(player.reads("One answer · Hard") && player.reads("Break-in: "));
        assert_eq!(player.editor().shown_answer(), None);
        player.press("Play");
        player.solve();
        assert!(player.has_won());
        player.press_each(&["Back", "Back"]);
        assert_eq!(player.library().my_puzzles().len(), 1);
    }
}

#[test]
fn a_slip_is_among_the_marked_clues_and_a_missing_clue_leaves_cells_in_doubt() {
    let puzzle = generated(Genre::CAVE, 7);
    let mut player = Player::editing(&puzzle);
    let (at, _) = puzzle.numbers().next().unwrap();
    player.enter(at, 1);
    player.await_verdict();
    let is_marked = matches!(player.editor().appraisal(), Some(Appraisal::None { clash }) if clash.contains(&at));
    assert!(is_marked && player.reads("marked clues clash"));
    for (at, _) in puzzle.numbers().take(8) {
        player.hold_at(player.place(at), 600);
    }
    player.await_verdict();
    assert!(player.reads("Several answers") && player.reads("still in doubt"));
    (0..20).for_each(|_| player.chord(&[Key::Control, letter("z")]));
    assert_eq!(*player.editor().puzzle(), puzzle);
}

#[test]
fn a_clue_that_is_added_to_a_sound_puzzle_is_shown_to_be_spare() {
    let puzzle = generated(Genre::CREEK, 5);
    let answer = Player::on(&link::write(&puzzle)).answer();
    let full = Puzzle::fully_clued(Genre::CREEK, &answer);
    let (at, number) = full
        .numbers()
        .find(|it| puzzle.clue(it.0).is_none())
        .unwrap();
    let mut player = Player::editing(&puzzle);
    player.press("Spares");
    player.enter(at, number);
    player.await_verdict();
    assert!(player.editor().spares().unwrap().clues.contains(&at));
    assert!(player.reads("lit clue"));
}

#[test]
fn a_row_is_typed_from_the_keyboard_and_outlasts_a_restart_with_its_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), None);
    player.begin_draft(Genre::CAVE, 7);
    player.chord(&[Key::Home]);
    for key in [
        letter("1"),
        letter("2"),
        Key::Space,
        letter("?"),
        Key::Space,
        letter("4"),
    ] {
        player.chord(&[key]);
    }
    player.chord(&[Key::Backspace]);
    drop(player);

    let mut player = Player::saving_in(folder.path(), None);
    player.wait(STEADY);
    player.press("Undo");
    let clues = Vec::from_iter(player.editor().puzzle().clues().map(|(_, clue)| clue));
    assert_eq!(clues, [Clue::Number(12), Clue::Unknown, Clue::Number(4)]);
    player.press("Back");
    assert_eq!(player.screen(), Screen::MyPuzzles);
}

#[test]
fn a_board_too_small_for_its_number_is_neither_played_nor_shared_until_that_is_undone() {
    let mut player = Player::at_home();
    player.begin_draft(Genre::CAVE, 10);
    player.enter(Pos::new(0, 0), 15);
    player.press_each(&["Size", "5", "Resize"]);
    player.await_verdict();
    assert!(player.reads("The marked clue cannot be met"));
    for way in [&["Play"][..], &["Menu", "Share as a link"]] {
        player.press_each(way);
        assert!(player.notice().contains("too small"));
        player.act(Action::DismissNotice);
    }
    player.chord(&[Key::Escape]);
    player.wait(STEADY);
    player.press_each(&["Undo", "Play"]);
    assert_eq!(player.game().puzzle.size(), Size::square(10));
}

#[test]
fn a_drawn_answer_gets_clues_of_the_chosen_tier_once_it_keeps_the_rules() {
    let recipe = Recipe::plain(Genre::CAVE, Size::square(7), Tier::Easy);
    let answer = Generator::new(recipe, 3).finish().unwrap().answer;
    let mut player = Player::at_home();
    player.begin_draft(Genre::CAVE, 7);
    player.press("Draw");
    let middle = player.in_editor(centre_of(Pos::new(3, 3)));
    player.tap_at(middle);
    assert!(player.reads("A wall has no way to the border"));
    player.tap_at(middle);
    for cell in answer.cells(Mark::Shaded) {
        player.tap_at(player.in_editor(centre_of(cell)));
    }
    player.press_each(&["Hard", "Set the clues"]);
    player.until(|world| !world.contains_resource::<State<Waiting>>());
    player.await_verdict();
    assert!(player.reads("One answer · Hard"));
    assert_eq!(player.editor().shown_answer(), Some(&answer));
}

#[test]
fn a_draft_that_is_left_empty_leaves_nothing_behind() {
    let mut player = Player::at_home();
    player.begin_draft(Genre::CREEK, 5);
    player.paste("cave/4/4/3h56j3k4");
    player.press("Back");
    assert_eq!(player.screen(), Screen::MyPuzzles);
    assert_eq!(player.library().drafts().count(), 0);
}

#[test]
fn the_editors_controls_are_thumb_sized_and_apart_at_every_size() {
    for genre in Genre::ALL {
        let mut player = Player::editing(&generated(genre, 10));
        player.configure(|settings| settings.text_size = TextSize::Largest);
        for (width, height) in SIZES {
            player.resize(width, height);
            for _ in 0..2 {
                player.chord(&[Key::Home]);
                assert_fits_the_window(&mut player, &format!("{genre} at {width}x{height}"));
                player.act(Action::Edit(Edit::ToggleDrawing));
            }
        }
    }
}
