//! The lines that give a friend a puzzle: by itself, half solved, or with a time to beat.

use super::words;
use crate::engine::Puzzle;
use crate::engine::formats::Credits;
use crate::engine::formats::link::shared::{self, Extras};
use crate::game::{Action, DeviceRequest};
use crate::platform::app::public_address;
use crate::play::board::corral;
use crate::play::progress::game::Game;
use crate::text::{calendar, say};

pub fn puzzle(puzzle: &Puzzle, credits: &Credits) -> Action {
    let extras = Extras {
        credits: credits.clone(),
        ..Extras::default()
    };
    let link = shared::write(public_address().as_deref(), puzzle, &extras);
    let (title, note) = words::in_full(puzzle, credits);
    send(say!(
        "share-puzzle",
        puzzle = words::joined(&[title, note]),
        link
    ))
}

/// Corral's lines go as the cells that they settle. Notes stay behind.
pub fn position(game: &Game) -> Action {
    let extras = Extras {
        marks: Some(corral::read(&game.marks).board),
        credits: game.credits.clone(),
        ..Extras::default()
    };
    let link = shared::write(public_address().as_deref(), &game.puzzle, &extras);
    send(say!(
        "share-position",
        puzzle = words::title_and_kind(game).0,
        link
    ))
}

fn send(line: String) -> Action {
    Action::Device(DeviceRequest::Share(line))
}

/// Shares a won `game`, with nothing of its answer, and the player's `streak` of days.
pub fn action(game: &Game, streak: usize) -> Action {
    send(line(game, streak, public_address().as_deref()))
}

/// A replay's time is none to beat, so this tells of the first win.
fn line(game: &Game, days: usize, site: Option<&str>) -> String {
    let own = (game.elapsed, game.hints, game.head_start);
    let first = game.earlier_win();
    let (time, hints, head_start) = first.map_or(own, |it| (it.time, it.hints, it.head_start));
    let extras = Extras {
        to_beat: (!head_start).then_some(time),
        credits: game.credits.clone(),
        ..Extras::default()
    };
    let link = shared::write(site, &game.puzzle, &extras);
    let (title, kind) = words::title_and_kind(game);
    let (puzzle, time) = (words::joined(&[title, kind]), calendar::clock(time));
    if head_start {
        say!("share-with-head-start", puzzle, time, hints, days, link)
    } else {
        say!("share-challenge", puzzle, time, hints, days, link)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::formats::import::tests::open;
    use crate::play::progress::save::tests::won;

    const KEY: &str = "cave/3/2/3k";

    #[test]
    fn the_line_has_the_figures_and_opens_the_puzzle_with_the_time() {
        let game = won(KEY, ".../###", 252);
        let line = line(&game, 5, Some("https://example.org/"));
        let words = "solved in 4:12 with no hints (5-day streak). Can you beat it?";
        let link = "https://example.org/?cave/3/2/3k&beat=252";
        assert!(line.ends_with(&format!("{words} {link}")), "{line}");
        let opened = open(&line).unwrap();
        assert_eq!((opened.puzzle, opened.marks), (game.puzzle, None));
        assert_eq!(opened.to_beat, Some(game.elapsed));
    }

    #[test]
    fn neither_a_replay_nor_a_head_start_sets_a_time_to_beat() {
        let mut game = won(KEY, ".../###", 252);
        game.restart();
        game.elapsed = Duration::from_secs(3);
        game.win(".../###".parse().unwrap());
        assert!(line(&game, 0, None).contains("4:12 with no hints. Can"));
        game.record.as_mut().unwrap().first.head_start = true;
        assert!(line(&game, 0, None).ends_with("https://puzz.link/p?cave/3/2/3k"));
    }
}
