//! The Notes brush.

use bevy::input::keyboard::Key;

use super::player::*;
use crate::engine::generator::drill::DrillMaker;
use crate::engine::genres::creek::techniques::BOXED_IN;
use crate::engine::job::Job;
use crate::engine::{Edge, Genre, Mark, Pos};
use crate::game::{Action, LessonAction, Library, Start};
use crate::play::board::annotations::{Annotation, Pencil};
use crate::play::progress::game::Game;

const CREEK: &str = "creek/5/5/gci85636ch606ch77b";

fn notes(player: &Player) -> Vec<Annotation> {
    player.game().marks.notes.iter().copied().collect()
}

#[test]
fn each_tool_writes_its_note_which_is_saved_undone_and_never_judged() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), Some(CREEK));
    player.decline_rules();
    player.await_board();
    assert!(!player.can_press("Notes"));
    player.press_each(&["Menu", "Notes brush"]);
    player.act(Action::CloseDialog);
    player.press("Notes");
    player.tap_at(player.cell(0, 0).midpoint(player.cell(0, 1)));
    player.press("Link");
    player.drag_through(&[player.cell(2, 2), player.cell(3, 1)]);
    for pencil in ["Pink", "Green"] {
        player.press(pencil);
        player.tap(4, 4);
    }
    let fence = Edge::joining(Pos::new(0, 1), Pos::new(1, 1)).unwrap();
    let written = [
        Annotation::Fence(fence),
        Annotation::Link(Pos::new(2, 2), Pos::new(3, 1)),
        Annotation::Pencil(Pos::new(4, 4), Pencil::Second),
    ];
    player.wait(SETTLED);
    assert_eq!(
        (notes(&player), player.count(Mark::Blank)),
        (written.to_vec(), 25)
    );
    assert!(player.errors().is_empty());
    drop(player);

    let mut player = Player::saving_in(folder.path(), Some(CREEK));
    player.await_board();
    assert_eq!(notes(&player), written);
    player.press_each(&["Undo", "Undo"]);
    assert_eq!(notes(&player), written[..2]);
    player.solve();
    assert!(player.has_won());
}

#[test]
fn a_trials_notes_go_with_it_and_a_hold_erases_notes_but_no_mark() {
    let mut player = Player::on("cave/5x5/easy/1");
    player.configure(|settings| settings.notes = true);
    let free = Vec::from_iter(player.game().puzzle.start().cells(Mark::Blank));
    player.tap_each([free[0]]);
    player.press("Notes");
    assert!(!player.can_press("Fence"));
    player.press("Pink");
    player.tap_each([free[0]]);
    player.press("Trial");
    player.tap_each([free[1]]);
    let in_trial = |note: &Annotation| player.session().position().is_trial_note(*note);
    assert_eq!(
        Vec::from_iter(notes(&player).iter().map(in_trial)),
        [false, true]
    );
    player.press("Drop");
    assert_eq!(notes(&player).len(), 1);
    player.hold_at(player.cell(free[0].row, free[0].col), 600);
    assert_eq!((notes(&player), player.count(Mark::Shaded)), (vec![], 1));

    player.chord(&[letter("4")]);
    player.chord(&[Key::Space]);
    assert_eq!(
        notes(&player),
        [Annotation::Pencil(free[0], Pencil::Second)]
    );
}

#[test]
fn a_hint_leaves_its_fences_as_one_move_and_stays_up() {
    let drill = DrillMaker::new(Genre::CREEK, BOXED_IN, 1).finish().unwrap();
    let mut game = Game::new(drill.puzzle.clone(), None);
    game.play(drill.board.clone().into());
    let mut player = Player::at_home();
    (player.app.world_mut().resource_mut::<Library>()).put_game(game);
    player.act(Action::Start(Start::Resume(drill.puzzle.clone())));
    player.ask();
    assert!(!player.can_press("Keep fences"));
    player.press_each(&["Tell me why", "Keep fences"]);
    assert_eq!(notes(&player).len(), drill.hint().evidence.fences.len());
    assert!(!player.can_press("Keep fences"));
    player.press("I see it");
    assert!(player.can_press("Notes"), "they can be erased");
    player.press("Undo");
    assert_eq!(notes(&player), []);
}

#[test]
fn the_lesson_that_uses_the_brush_turns_it_on() {
    let mut player = Player::on(CREEK);
    player.act(Action::Lesson(LessonAction::Take(Genre::CREEK, 8)));
    while player.session().lesson().is_some() {
        assert!(!player.library().settings().notes);
        player.pass_page();
        player.act(Action::Next);
    }
    assert!(player.can_press("Notes"));
}
