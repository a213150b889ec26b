//! Playing by a screen reader: what it is told, where its focus goes, and what its requests do.

use bevy_egui::egui::accesskit::{Action as Asked, ActionRequest, Role, TreeId};

use super::player::*;
use crate::engine::{Genre, Mark};
use crate::platform::device::{DeviceEvent, Request};
use crate::platform::reader::{Description, Part, ReaderEvent};
use crate::play::session::Help;

struct Listener {
    player: Player,
    description: Option<Description>,
    heard: String,
}

impl Listener {
    fn with(player: Player) -> Self {
        let mut listener = Self {
            player,
            description: None,
            heard: String::new(),
        };
        listener.tell(ReaderEvent::Arrived);
        listener
    }

    fn tell(&mut self, event: ReaderEvent) {
        self.player.deliver(DeviceEvent::Reader(event));
        self.listen();
    }

    /// Gives the number of descriptions that there have been since the last call.
    fn listen(&mut self) -> usize {
        let descriptions =
            Vec::from_iter(self.player.requests.try_iter().filter_map(|it| match it {
                Request::Describe(description) => Some(*description),
                _ => None,
            }));
        let parts = descriptions.iter().flat_map(|it| it.root.children.iter());
        let live = parts.filter(|part| part.node.role() == Role::Status);
        self.heard.extend(live.filter_map(Part::name));
        self.description = descriptions.last().cloned().or(self.description.take());
        descriptions.len()
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.description.as_ref().unwrap().root.all()
    }

    fn names(&self, role: Role) -> Vec<&str> {
        let parts = self.parts().filter(|part| part.node.role() == role);
        parts.filter_map(Part::name).collect()
    }

    fn focus(&self) -> &str {
        let focus = self.description.as_ref().unwrap().focus;
        self.parts()
            .find(|part| part.id == focus)
            .and_then(Part::name)
            .unwrap()
    }

    #[track_caller]
    fn click(&mut self, start: &str) {
        let is_it = |it: &&Part| {
            it.node.supports_action(Asked::Click)
                && it.name().is_some_and(|name| name.starts_with(start))
        };
        let target = self
            .parts()
            .find(is_it)
            .unwrap_or_else(|| panic!("nothing is called {start}"));
        self.tell(ReaderEvent::Asked(ActionRequest {
            action: Asked::Click,
            target_tree: TreeId::ROOT,
            target_node: target.id,
            data: None,
        }));
    }

    #[track_caller]
    fn assert_heard(&mut self, words: &str) {
        self.listen();
        let heard = std::mem::take(&mut self.heard);
        assert!(heard.contains(words), "{heard}");
    }
}

#[test]
fn a_cave_number_says_what_it_sees_as_its_neighbours_are_marked() {
    let mut it = Listener::with(Player::on(&link_of(Genre::CAVE, "3--/---/--2")));
    assert_eq!(it.names(Role::Grid), ["Cave board, 3 rows by 3 columns"]);
    it.click("Row 1, column 3");
    it.assert_heard("Row 1, column 3: wall.");
    (0..2).for_each(|_| it.click("Row 1, column 2"));
    let cells = [
        "Row 1, column 1: number 3. Sees 2, could see 4.",
        "Row 1, column 2: cave.",
    ];
    assert_eq!(
        (&it.names(Role::Cell)[..2], it.focus()),
        (&cells[..], cells[1])
    );
}

#[test]
fn a_creek_cell_says_its_corners_and_an_error_says_where_it_is() {
    let mut it = Listener::with(Player::on(&link_of(Genre::CREEK, "0---/-1--/---1")));
    assert_eq!(
        it.names(Role::Cell)[0],
        "Row 1, column 1: blank. Corners: top left 0 and bottom right 1."
    );
    it.click("Row 1, column 1");
    it.assert_heard("Now the 0 touches 1 bank. At row 1, column 1. The 0 is at the top left corner of row 1, column 1.");
    it.click("Back");
    assert_eq!(it.names(Role::Status).concat(), "");
}

#[test]
fn a_hint_names_its_cells_and_the_focus_stays_with_its_buttons_until_the_win() {
    let mut it = Listener::with(Player::on("cave/5x5/easy/1"));
    it.player.ask();
    it.listen();
    it.click("Tell me why");
    assert_eq!(it.focus(), "Show the move");
    it.click("Show the move");
    let Help::Step(step, _) = it.player.session().help() else {
        panic!("a step is showing")
    };
    let first = step.marks.iter().map(|&(cell, _)| cell).min().unwrap();
    let verb = if step.marks.len() == 1 {
        "cell is"
    } else {
        "cells are"
    };
    it.assert_heard(&format!(
        "The outlined {verb} row {}, column {}",
        first.row + 1,
        first.col + 1
    ));
    it.click("Carry on");
    for cell in it.player.answer().cells(Mark::Shaded) {
        if it.player.mark(cell.row, cell.col) == Mark::Blank {
            it.click(&format!("Row {}, column {}", cell.row + 1, cell.col + 1));
        }
    }
    it.assert_heard("Solved in");
}

#[test]
fn a_new_screen_takes_the_focus_to_its_heading_and_a_dialog_hides_what_is_under_it() {
    let mut it = Listener::with(Player::at_home());
    it.click("My puzzles");
    assert_eq!(
        (it.focus(), it.names(Role::Heading)[0]),
        ("My puzzles", "My puzzles")
    );
    it.click("Enter a puzzle");
    assert_eq!(it.names(Role::Dialog), [it.focus()]);
    assert!(!it.names(Role::Button).contains(&"Back"));
    for name in ["Creek", "5", "Begin", "Row 6, column 6", "1"] {
        it.click(name);
    }
    assert_eq!(it.names(Role::Cell)[35], "Row 6, column 6: number 1.");
}

#[test]
fn a_still_screen_is_not_described_again_and_nobody_is_told_unless_they_listen() {
    let player = Player::at_home();
    assert!(
        !player
            .requests
            .try_iter()
            .any(|it| matches!(it, Request::Describe(_)))
    );
    let mut it = Listener::with(player);
    it.player.think(5);
    assert_eq!(it.listen(), 0);
    let update = it.description.as_ref().unwrap().tree_update();
    let children = update.nodes.iter().map(|(_, node)| node.children().len());
    assert_eq!(children.sum::<usize>(), update.nodes.len() - 1);
}
