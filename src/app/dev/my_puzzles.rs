//! The gallery's pictures of the player's list, the editor and their dialogs.

use bevy::prelude::*;

use super::beats::*;
use super::scenes::Scene;
use super::staged::{next_level, played};
use crate::engine::formats::Credits;
use crate::engine::formats::import::Imported;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::{Clue, Direction, Genre, Puzzle, Recipe, Size, Tier};
use crate::game::{Action, Dialog, Library, Screen, Sheet, Start};
use crate::play::editor::Edit;
use crate::play::progress::draft::{Draft, DraftId};
use crate::play::progress::my_puzzles::Item;
use crate::play::progress::settings::TextSize;
use crate::play::session::Command;

const ID: DraftId = DraftId(9);

fn recipe(genre: Genre) -> Recipe {
    Recipe::plain(genre, Size::square(10), Tier::Hard)
}

/// Opens a draft of a generated puzzle, once `change` has been made to it.
fn editor(genre: Genre, change: fn(&mut Puzzle)) -> Beat {
    Box::new(move |world| {
        let Ok(mut made) = Generator::new(recipe(genre), 1).finish() else {
            return;
        };
        change(&mut made.puzzle);
        let credits = Credits::new("From the Sunday paper, page 12", "Karst's generator");
        world
            .resource_mut::<Library>()
            .put_draft(Draft::new(ID, made.puzzle, credits));
        world.write_message(Action::Go(Screen::Editor(ID)));
    })
}

fn keep_first(puzzle: &mut Puzzle, percent: usize) {
    let places = Vec::from_iter(puzzle.clues().map(|(at, _)| at));
    for &at in &places[places.len() * percent / 100..] {
        puzzle.set_clue(at, None);
    }
}

fn slip(puzzle: &mut Puzzle) {
    let slipped = puzzle.numbers().filter(|&(_, number)| number >= 2).nth(6);
    if let Some((at, number)) = slipped {
        puzzle.set_clue(at, Some(Clue::Number(if number == 2 { 4 } else { 2 })));
    }
}

pub fn scenes() -> Vec<Scene> {
    let edit = |edit| act(Action::Edit(edit));
    let dialog = |dialog| act(Action::Open(dialog));
    let largest_text = || configure(|settings| settings.text_size = TextSize::Largest);
    let cursor =
        || play([Direction::Down, Direction::Down, Direction::Right].map(Command::MoveCursor));
    let mut scenes = Vec::new();
    for genre in Genre::ALL {
        let whole = || editor(genre, |_| {});
        let of_genre = [
            ("empty", vec![editor(genre, |it| keep_first(it, 0))]),
            (
                "several",
                vec![editor(genre, |it| keep_first(it, 75)), cursor()],
            ),
            ("none", vec![editor(genre, slip), cursor()]),
            ("one", vec![whole()]),
            ("large-text", vec![largest_text(), whole()]),
            (
                "spares",
                vec![whole(), edit(Edit::ToggleAnswer), edit(Edit::ToggleSpares)],
            ),
            (
                "drawing",
                vec![whole(), edit(Edit::ToggleAnswer), edit(Edit::ToggleDrawing)],
            ),
        ];
        scenes.extend(
            of_genre.map(|(name, script)| (format!("editor-{}-{name}", genre.id()), script)),
        );
    }
    let (cave, item) = (|| editor(Genre::CAVE, |_| {}), || Item::Draft(ID));
    let list = || act(Action::Go(Screen::MyPuzzles));
    let either = "......\n.2..3.\n......\n..2...\n....3.\n......";
    let level = next_level(Genre::CAVE);
    let visit: Beat = Box::new(|world| {
        let mut imported = Imported::from(level.puzzle.clone());
        imported.marks = Some(played(&level.puzzle, level.tier, 30).marks.board);
        world.write_message(Action::Start(Start::Imported(imported.into())));
    });
    let mine = [
        ("list", vec![cave(), list()]),
        (
            "row-menu",
            vec![cave(), list(), dialog(Dialog::Item(item()))],
        ),
        ("editor-menu", vec![cave(), dialog(Dialog::Item(item()))]),
        ("rename", vec![cave(), dialog(Dialog::Rename(item()))]),
        (
            "new",
            vec![
                list(),
                dialog(Dialog::NewDraft(Genre::CAVE, Size::square(10))),
            ],
        ),
        (
            "resize",
            vec![cave(), dialog(Dialog::Resize(Size::new(10, 8)))],
        ),
        (
            "which-genre",
            vec![list(), act(Action::Start(Start::Text(either.into())))],
        ),
        ("visit", vec![visit]),
        (
            "print",
            vec![
                act(Action::Go(Screen::FreePlay)),
                dialog(Dialog::Print(Sheet::Fresh(recipe(Genre::CAVE)))),
            ],
        ),
    ];
    scenes.extend(mine.map(|(name, script)| (format!("mine-{name}"), script)));
    scenes
}
