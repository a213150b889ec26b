//! A process that is killed while it saves.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use crate::engine::{Mark, Pos};
use crate::platform::saves::Saves;
use crate::platform::storage::peek;
use crate::play::progress::save::tests::played;

/// The test runs itself again as a player who saves stroke after stroke, and counts them aloud.
#[test]
fn two_hundred_kills_lose_at_most_the_stroke_in_progress() {
    const PLAYER: &str = "KARST_TEST_PLAYER";
    if let Some(folder) = std::env::var_os(PLAYER) {
        play_until_killed(Path::new(&folder));
    }
    let this_test = std::thread::current().name().unwrap().to_owned();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // Some kills have to fall while the files are being made.
    for _ in 0..10 {
        let folder = tempdir().unwrap();
        let mut saved = 0;
        for kill in 0..20 {
            let mut player = Command::new(std::env::current_exe().unwrap())
                .args([&this_test, "--exact", "--nocapture"])
                .env(PLAYER, folder.path())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let lines = BufReader::new(player.stdout.take().unwrap()).lines();
            let mut counts =
                lines.filter_map(|line| line.unwrap().rsplit_once("stroke ")?.1.parse().ok());
            // It counts once before it opens the store, and then after each stroke.
            let waited_for: usize = counts.nth(kill % 2).expect("the player stopped");
            std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
            player.kill().unwrap();
            player.wait().unwrap();
            let finished = counts.fold(saved.max(waited_for), usize::max);

            let mut saves = Saves::load(None, peek(folder.path()));
            assert_eq!(saves.take_notices(), []);
            saved = saves.games().map(|game| game.history.moves_made()).sum();
            let expected = finished..=finished + 1;
            assert!(expected.contains(&saved), "{saved} of {finished}");
        }
    }
}

fn play_until_killed(folder: &Path) -> ! {
    println!("stroke 0");
    let mut saves = Saves::open_in(folder);
    let saved = saves.games().next().cloned();
    let mut game = saved.unwrap_or_else(|| played("creek/9/9", &[]));
    loop {
        let (stroke, mut marks) = (game.history.moves_made(), game.marks.clone());
        let cell = Pos::new(stroke / 9 % 9, stroke % 9);
        marks.board[cell] = [Mark::Shaded, Mark::Open][stroke / 81 % 2];
        assert!(game.play(marks));
        saves.put_game(game.clone());
        saves.flush();
        assert_eq!(saves.take_notices(), []);
        println!("stroke {}", stroke + 1);
    }
}
