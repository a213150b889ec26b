//! Puzzles from elsewhere: opening, naming, sharing and printing them.

use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::player::*;
use crate::engine::formats::{Credits, link};
use crate::engine::{Genre, Mark, Pos};
use crate::game::jobs::awaited::Waiting;
use crate::game::{Action, Dialog, Screen};
use crate::platform::device::{DeviceEvent, Request};

const CREEK: &str = "creek/5/5/gci85636ch606ch77b";

impl Player {
    fn await_job(&mut self) {
        self.until(|world| !world.contains_resource::<State<Waiting>>());
        self.wait(STEADY);
    }

    fn shared(&self) -> String {
        let line = self.requests.try_iter().find_map(|request| match request {
            Request::Share(line) => Some(line),
            _ => None,
        });
        line.expect("something was shared")
    }

    /// The name of the PDF that the device was asked to save, and its number of pages.
    fn saved_sheet(&mut self) -> (String, usize) {
        self.await_job();
        let sheet = self.requests.try_iter().find_map(|request| match request {
            Request::SaveSheet { name, pdf } => Some((name, pdf)),
            _ => None,
        });
        let (name, pdf) = sheet.expect("a sheet was saved");
        (
            name,
            String::from_utf8_lossy(&pdf).matches("/MediaBox").count(),
        )
    }

    fn type_text(&mut self, text: &str) {
        let window = self.window;
        self.send(KeyboardInput {
            key_code: KeyCode::KeyA,
            logical_key: letter(text),
            state: Pressed,
            text: Some(text.into()),
            repeat: false,
            window,
        });
        self.wait(40);
    }
}

#[test]
fn a_file_of_typed_rows_opens_under_its_title_and_says_which_genre_it_was_taken_for() {
    let mut player = Player::at_home();
    player.press_each(&["My puzzles", "Open a file"]);
    assert!(player.has_asked(Request::OpenPuzzle));
    player.paste("From the train\r\n3;;;5\r\n6;;;\r\n;3;;\r\n;;;4\r\n");
    assert_eq!(player.game().puzzle.genre(), Genre::CAVE);
    assert!(player.notice().contains("Cave") && player.reads("From the train"));
}

#[test]
fn the_player_is_asked_about_a_grid_that_could_be_either_genre() {
    let mut player = Player::at_home();
    for genre in Genre::ALL {
        player.paste(". . . . .\n. 2 . . .\n. . . . .\n. . . 3 .\n. . . . .");
        player.await_job();
        player.press(genre.id());
        assert_eq!(player.game().puzzle.genre(), genre);
    }
}

#[test]
fn a_position_reaches_a_friend_and_leaves_a_game_of_their_own_as_it_was() {
    let mut sender = Player::on(CREEK);
    let banks = Vec::from_iter(sender.answer().cells(Mark::Shaded));
    sender.tap_each([banks[0], banks[1]]);
    sender.press_each(&["Menu", "Share this position"]);
    let line = sender.shared();

    let mut newcomer = Player::on(&line);
    assert_eq!(
        (newcomer.board(), newcomer.game().head_start),
        (sender.board(), true)
    );
    newcomer.tap_each([banks[2]]);
    newcomer.paste(&line);
    assert_eq!(newcomer.count(Mark::Shaded), 3);

    for marked in [&banks[2..3], &banks[..]] {
        let mut friend = Player::on(CREEK);
        friend.tap_each(marked.iter().copied());
        friend.wait(SETTLED);
        let own = (friend.board(), friend.has_won(), friend.game().hints);
        friend.paste(&line);
        assert!(friend.reads("Shared position") && friend.board() == sender.board());
        friend.ask();
        assert!(friend.session().help().is_showing());
        friend.tap_each(banks[2..].iter().copied());
        friend.wait(SETTLED + STEADY);
        friend.press("Back");
        assert_eq!((friend.board(), friend.has_won(), friend.game().hints), own);
    }
}

#[test]
fn a_name_is_typed_or_pasted_and_travels_with_the_link() {
    let mut player = Player::on(CREEK);
    player.act(Action::Go(Screen::MyPuzzles));
    let more = format!("More {}", link::key(&player.game().puzzle));
    player.press_each(&[&more, "Rename"]);
    player.type_text("<b>&by=");
    player.chord(&[Key::Tab]);
    player.paste("Zoë");
    player.chord(&[Key::Enter]);
    player.wait(STEADY);
    player.press_each(&[&more, "Share as a link"]);
    let friend = Player::on(&player.shared());
    assert_eq!(friend.game().credits, Credits::new("<b>&by=", "Zoë"));
}

#[test]
fn a_phones_own_form_names_a_draft_and_removing_that_leaves_the_editor() {
    let mut player = Player::at_home();
    player.begin_draft(Genre::CAVE, 5);
    player.enter(Pos::new(1, 1), 4);
    for answer in [Some(Credits::new("Mine", "")), None] {
        player.press_each(&["Menu", "Rename"]);
        player.deliver(DeviceEvent::Credits(answer));
        assert!(player.reads("Mine"));
    }
    assert!(player.has_asked(Request::AskForCredits(Credits::new("Mine", ""))));
    player.press_each(&["Menu", "Remove", "Remove"]);
    assert_eq!(
        (player.screen(), player.library().drafts().count()),
        (Screen::MyPuzzles, 0)
    );
}

#[test]
fn a_sheet_is_saved_from_the_boards_menu_and_from_free_play() {
    let mut player = Player::on(CREEK);
    player.press_each(&["Menu", "Print", "Save PDF"]);
    assert_eq!(player.saved_sheet(), ("karst-creek-5x5.pdf".into(), 1));
    player.press_each(&[
        "Back",
        "Free play",
        "Print",
        "6",
        "Letter",
        "Answers",
        "Save PDF",
    ]);
    assert_eq!(player.saved_sheet(), ("karst-cave-7x7.pdf".into(), 2));
}

#[test]
fn a_sheet_that_can_have_no_answer_says_so() {
    let mut player = Player::on(&link_of(Genre::CAVE, "---/-3-/---"));
    player.act(Action::DismissNotice);
    player.act(Action::Open(Dialog::Menu));
    player.press_each(&["Print", "Answers", "Save PDF"]);
    player.saved_sheet();
    assert!(player.notice().contains("shows none"));
}
