//! The gallery's techniques, drills, reviews and notes.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{Days, Local};

use super::beats::{Beat, act, configure, open, play, resume};
use super::scenes::Scene;
use super::staged::{next_level, steps};
use crate::engine::deducer::Technique;
use crate::engine::{Direction, Genre, Mark, Tier};
use crate::game::{Action, Current, Screen};
use crate::play::board::annotations::{Annotation, Pencil};
use crate::play::input::stroke::NoteTool;
use crate::play::progress::game::Game;
use crate::play::progress::replay::Manner;
use crate::play::progress::settings::{Settings, TextSize};
use crate::play::progress::skills::Encounter::{Found, Hinted, Missed};
use crate::play::session::{Command, Round};

pub fn scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for genre in Genre::ALL {
        let technique = pictured(genre);
        let (go, practise) = (
            |it| act(Action::Go(it)),
            || act(Action::Practise(genre, technique)),
        );
        let give_up = [Command::Hint, Command::NextDrill];
        let review = || vec![uneven_win(genre), act(Action::Review)];
        let scripts = || {
            let notes = || play([Command::Notes(Some(NoteTool::Link))]);
            [
                (
                    "techniques",
                    vec![configure(practised), go(Screen::Techniques(genre))],
                ),
                (
                    "page",
                    vec![
                        configure(practised),
                        go(Screen::Technique(genre, technique)),
                    ],
                ),
                ("drill", vec![practise()]),
                ("drill-found", vec![practise(), answer(|mark| mark)]),
                ("drill-missed", vec![practise(), answer(Mark::opposite)]),
                (
                    "drill-over",
                    vec![practise(), play(give_up.repeat(Round::LENGTH))],
                ),
                ("win", vec![uneven_win(genre)]),
                ("review", review()),
                (
                    "review-why",
                    review()
                        .into_iter()
                        .chain([play([Command::Hint])])
                        .collect(),
                ),
                ("notes", vec![open(next_level(genre), annotate), notes()]),
            ]
        };
        for ((name, script), (_, again)) in scripts().into_iter().zip(scripts()) {
            let largest_text = configure(|settings| settings.text_size = TextSize::Largest);
            let again = [largest_text].into_iter().chain(again).collect();
            scenes.push((format!("coach-{}-{name}", genre.id()), script));
            scenes.push((format!("coach-large-text-{}-{name}", genre.id()), again));
        }
    }
    scenes
}

fn pictured(genre: Genre) -> Technique {
    let mut expert = (genre.techniques().all().iter()).filter(|it| it.tier() == Tier::Expert);
    *expert.nth(2).expect("each genre has several")
}

fn practised(settings: &mut Settings) {
    let day = Local::now().date_naive() - Days::new(4);
    let pasts = [
        &[Found; 5][..],
        &[Hinted; 2],
        &[Missed, Found, Missed, Missed, Found],
    ];
    for genre in Genre::ALL {
        let techniques = genre.techniques().all()[..2].iter().copied();
        for (technique, past) in techniques.chain([pictured(genre)]).zip(pasts) {
            (past.iter()).for_each(|&it| settings.skills.note(genre, technique, it, day));
        }
    }
}

/// Marks the drill's move as `choose` has it, and checks it.
fn answer(choose: fn(Mark) -> Mark) -> Beat {
    Box::new(move |world| {
        let mut current = world.resource_mut::<Current>();
        let (cell, mark) = current.round().expect("it is ready").drill().forced[0];
        current.pose().last_cell = Some(cell);
        current.apply(Command::MarkAtCursor(choose(mark)));
        current.pose().cursor = None;
        current.apply(Command::Check);
    })
}

/// Along the hints' path, slowly at the harder steps, with one slip and one hint.
fn uneven_win(genre: Genre) -> Beat {
    Box::new(move |world| {
        let level = next_level(genre);
        let (mut game, path) = (
            Game::new(level.puzzle.clone(), Some(level.tier)),
            steps(&level.puzzle),
        );
        let mut board = level.puzzle.start();
        for (index, step) in path.iter().enumerate() {
            let (before, mut slipped) = (board.clone(), board.clone());
            step.apply(&mut board);
            let mut boards = vec![&before, &board];
            if index == path.len() / 4 {
                slipped[step.marks[0].0] = step.marks[0].1.opposite();
                boards.splice(1..1, [&slipped, &before]);
            }
            if index == 2 * path.len() / 3 {
                game.hints += 1;
                (game.replay).record_hint(
                    &game.puzzle,
                    game.elapsed,
                    &before,
                    Some(step.technique),
                );
            }
            for &pair in boards.array_windows() {
                let seconds =
                    (2 + index as u64 * 7 % 4) * (1 + (step.technique.tier() as u64).pow(2));
                game.elapsed += Duration::from_secs(seconds);
                (game.replay).record_move(&game.puzzle, game.elapsed, pair, Manner::Sure);
            }
        }
        game.played_at = 1;
        game.win(board);
        resume(world, game);
    })
}

/// Notes of every kind, the last few of them in a trial.
fn annotate(game: &mut Game) {
    let (genre, size) = (game.puzzle.genre(), game.puzzle.size());
    let blanks = Vec::from_iter(game.marks.board.cells(Mark::Blank));
    for (index, &cell) in blanks.iter().step_by(2).take(11).enumerate() {
        let tools = NoteTool::of(genre);
        let side = Some(Direction::ALL[1 + index % 2]);
        let note = tools[index % tools.len()].at(cell, side, size);
        let note = note.filter(|note| !note.hides_a_number(&game.puzzle));
        let mut marks = game.marks.clone();
        marks.toggle_notes(&[note.unwrap_or(Annotation::Pencil(cell, Pencil::First))]);
        game.play(marks);
        if index == 6 {
            game.begin_trial();
        }
    }
}
