//! A solve and its win, a picture to each frame, on a clock that keeps step with the pictures.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::beats::{Beat, configure, forget_games, resume};
use super::staged::{played, steps};
use crate::engine::{Genre, Mark, Pos, Size};
use crate::game::{Action, Current};
use crate::play::content::levels::levels;
use crate::play::input::gesture::Gesture;
use crate::play::input::view::centre_of;
use crate::play::progress::settings::Motion;
use crate::play::session::Command;

const FRAME: Duration = Duration::from_millis(50);
const FRAMES_A_MOVE: usize = 3;
/// For the board to be judged, and its scene to unfold.
const FRAMES_AFTER: usize = 56;

pub fn is_running(world: &World) -> bool {
    matches!(world.resource(), TimeUpdateStrategy::ManualDuration(_))
}

/// `capture` pictures the frame of that number.
pub fn solve_and_win(genre: Genre, capture: impl Fn(usize) -> Beat) -> Vec<Beat> {
    let is_roomy = |size: Size| size.width >= 7 && size.width == size.height;
    let level = levels(genre).find(|level| is_roomy(level.puzzle.size()) && !level.is_finale());
    let level = level.expect("a journey has square levels");
    let game = played(&level.puzzle, level.tier, 20);
    let (mut board, mut moves) = (game.marks.board.clone(), Vec::new());
    for step in steps(&level.puzzle) {
        let before = board.clone();
        step.apply(&mut board);
        moves.extend(board.iter().filter(|&(cell, mark)| before[cell] != mark));
    }
    // The last wall wins.
    moves.truncate(
        moves
            .iter()
            .rposition(|it| it.1 == Mark::Shaded)
            .map_or(0, |last| last + 1),
    );

    let mut beats: Vec<Beat> = vec![
        // An earlier win would make this a replay.
        Box::new(forget_games),
        Box::new(|world| resume(world, game)),
        configure(|settings| settings.motion = Motion::Full),
        Box::new(|world| world.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))),
    ];
    for frame in 0..moves.len() * FRAMES_A_MOVE + FRAMES_AFTER {
        let is_due = frame % FRAMES_A_MOVE == FRAMES_A_MOVE - 1;
        let made = moves.get(frame / FRAMES_A_MOVE).copied().filter(|_| is_due);
        let picture = capture(frame);
        beats.push(Box::new(move |world| {
            if let Some((cell, mark)) = made {
                (0..mark as usize).for_each(|_| tap(world, cell));
            }
            picture(world);
        }));
    }
    beats.push(Box::new(|world| {
        world.insert_resource(TimeUpdateStrategy::Automatic)
    }));
    beats
}

fn tap(world: &mut World, cell: Pos) {
    if let Some(placement) = world.resource::<Current>().camera().placement() {
        let (at, right_button) = (placement.to_screen(centre_of(cell)), false);
        let gestures = [Gesture::Press { at, right_button }, Gesture::Release];
        world.write_message_batch(gestures.map(Command::Gesture).map(Action::Play));
    }
}
