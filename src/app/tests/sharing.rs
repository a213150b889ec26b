//! Sending a win to a friend, and receiving one.

use std::time::Duration;

use super::player::*;
use crate::engine::Mark;
use crate::platform::device::Request;

const CREEK: &str = "creek/5/5/gci85636ch606ch77b";

#[test]
fn a_shared_line_gives_a_friend_the_puzzle_and_the_time_and_keeps_their_marks() {
    let mut sender = Player::on(CREEK);
    sender.think(65);
    sender.solve();
    sender.think(3);
    sender.press("Share");
    let shared = sender
        .requests
        .try_iter()
        .find_map(|request| match request {
            Request::Share(line) => Some(line),
            _ => None,
        });

    let mut friend = Player::on(CREEK);
    let bank = friend.answer().cells(Mark::Shaded).next().unwrap();
    friend.tap_each([bank]);
    friend.press("Back");
    friend.paste(&shared.unwrap());
    let time = Duration::from_secs(sender.game().elapsed.as_secs());
    assert_eq!(friend.game().to_beat, Some(time));
    assert_eq!(friend.count(Mark::Shaded), 1);
    assert!(friend.reads("Time to beat: 1:0"));
}

#[test]
fn the_time_outlasts_a_plain_link_and_says_when_it_has_passed() {
    let mut player = Player::on(&format!("https://puzz.link/p?{CREEK}&beat=5"));
    player.paste(CREEK);
    assert!(player.reads("Time to beat: 0:05"));
    player.think(6);
    assert!(player.reads("The time to beat was 0:05"));
}
