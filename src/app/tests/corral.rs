//! Cave, played by its fence.

use super::player::*;
use crate::engine::grid::boundary;
use crate::engine::{Edge, Mark, Pos};
use crate::play::input::geometry::Point;

const PUZZLE: &str = "cave/7/7/3j3i3j3n669g3m2k4h2g5g2";

fn in_corral() -> Player {
    let mut player = Player::on(PUZZLE);
    player.configure(|settings| settings.corral = true);
    player
}

fn tap_line(player: &mut Player, x: f32, y: f32) {
    player.tap_at(player.spot(Point::new(x, y)));
}

#[test]
fn a_fence_wins_when_only_what_is_not_yet_purple_is_tapped() {
    let mut player = in_corral();
    for corners in boundary::paths(boundary::edges(&player.answer()))[0].windows(2) {
        let [a, b] = [corners[0], corners[1]];
        let edge = Edge::joining(a, b);
        if !boundary::edges(&player.session().position().board).any(|shown| Some(shown) == edge) {
            let [x, y] = [a.col + b.col, a.row + b.row].map(|sum| sum as f32 / 2.0);
            tap_line(&mut player, x, y);
        }
    }
    player.wait(SETTLED);
    assert!(player.has_won());
}

#[test]
fn shading_keeps_the_lines_that_agree_and_a_hold_erases_one_between_blanks() {
    let mut player = in_corral();
    for (x, y) in [(2.0, 5.5), (2.5, 5.0), (3.5, 5.0), (4.0, 5.5)] {
        tap_line(&mut player, x, y);
    }
    player.configure(|settings| settings.corral = false);
    let lines = |player: &Player| player.game().marks.lines.len();
    player.hold_at(player.spot(Point::new(2.05, 5.5)), 500);
    assert_eq!((lines(&player), player.count(Mark::Shaded)), (3, 0));
    player.tap(5, 3);
    assert_eq!((lines(&player), player.mark(5, 3)), (3, Mark::Shaded));
}

#[test]
fn a_number_shows_its_meter_and_its_sides_still_take_a_fence() {
    let mut player = in_corral();
    for milliseconds in [0, 600] {
        player.hold_at(player.spot(Point::new(2.6, 1.4)), milliseconds);
        assert_eq!(player.inspected(), Some(Pos::new(1, 2)));
        assert_eq!(player.moves(), 0);
    }
    tap_line(&mut player, 2.9, 1.5);
    assert_eq!(player.moves(), 1);
}

#[test]
fn one_wrong_line_beside_a_number_is_one_mistake() {
    let mut player = in_corral();
    let (puzzle, answer) = (player.game().puzzle.clone(), player.answer());
    let is_free_cave = |cell: Pos| answer[cell] == Mark::Open && !puzzle.is_given(cell);
    let (Pos { row, col }, _) = (puzzle.numbers())
        .find(|(at, _)| at.col < 6 && is_free_cave(Pos::new(at.row, at.col + 1)))
        .unwrap();
    tap_line(&mut player, col as f32 + 1.0, row as f32 + 0.5);
    player.ask();
    assert!(player.reads("One of your marks"));
}
