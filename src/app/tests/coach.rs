//! Techniques' pages and drills.

use chrono::{Days, Local};

use super::player::*;
use super::screens::assert_fits_the_window;
use crate::engine::deducer::Technique;
use crate::engine::{Genre, Mark, Pos};
use crate::game::jobs::examples::Examples;
use crate::game::{Action, Current, Route, Screen};
use crate::platform::device::DeviceEvent;
use crate::play::progress::settings::TextSize;
use crate::play::progress::skills::{Encounter, Skill};
use crate::play::session::{Help, Round, Standing};
use crate::text::hints::{self, technique_name};

impl Player {
    fn round(&self) -> &Round {
        self.session().round().unwrap()
    }

    pub fn await_drills(&mut self) {
        self.until(|world| {
            let round = world.get_resource::<Current>().and_then(|it| it.round());
            round.is_some_and(|round| round.standing == Standing::Asked)
        });
        self.wait(STEADY);
    }

    fn answer_drill(&mut self, (cell, mark): (Pos, Mark)) {
        self.tap_to(cell, mark);
        self.press("Check");
    }

    fn skill(&self, genre: Genre, technique: Technique) -> Skill {
        let skill = self.library().settings().skills.of(genre, technique);
        skill.cloned().unwrap_or_default()
    }
}

fn drilling(genre: Genre, technique: Technique) -> Player {
    let mut player = Player::at_home();
    player.act(Action::Practise(genre, technique));
    player.await_drills();
    player
}

#[test]
fn from_a_hint_to_its_page_through_a_drill_and_back_and_then_to_the_review() {
    for (width, height, text_size) in [(390, 844, TextSize::Normal), (320, 568, TextSize::Largest)]
    {
        let mut player = Player::on("cave/5x5/easy/1");
        player.resize(width, height);
        player.configure(|settings| settings.text_size = text_size);
        player.think(9);
        player.ask();
        let Help::Step(step, _) = player.session().help().clone() else {
            panic!("an easy puzzle has a hint");
        };
        let (technique, puzzle) = (step.technique, player.game().puzzle.clone());
        let about = format!("About {}", technique_name(technique));
        player.press_each(&[&about, "Back"]);
        assert!(player.session().help().is_showing(), "the hint is still up");

        player.press_each(&[&about, "Practise: five positions"]);
        player.await_drills();
        for _ in 0..Round::LENGTH {
            assert_fits_the_window(&mut player, "a drill");
            player.answer_drill(*player.round().drill().forced.last().unwrap());
            assert!(player.reads("Found it"));
            assert_fits_the_window(&mut player, "its answer");
            player.press("Next");
            // The board makes room for another panel.
            player.wait(STEADY);
        }
        assert!(player.reads("5 of 5 found"));
        player.press("Back to the puzzle");
        assert_eq!((&player.game().puzzle, player.game().hints), (&puzzle, 1));
        assert_eq!(player.library().games().count(), 1, "drills are not saved");
        let skill = player.skill(Genre::CAVE, technique);
        assert_eq!((skill.hints, skill.found, skill.missed), (1, 5, 0));

        player.solve();
        player.press("Review your solve");
        player.await_way_on();
        assert!(player.reads("You took a hint"));
        assert_fits_the_window(&mut player, "a review");
        player.press_each(&["Show why", &about, "Back"]);
        assert!(player.session().playback().is_some());
    }
}

#[test]
fn a_drill_tells_a_miss_from_a_mark_that_is_right_for_another_reason() {
    let mut player = drilling(Genre::CREEK, Technique::ONLY_EXIT);
    let drill = player.round().drill().clone();
    player.press("Check");
    assert!(player.reads("Mark a cell first"));
    let others = drill
        .board
        .cells(Mark::Blank)
        .map(|cell| (cell, drill.answer[cell]));
    let (cell, mark) = others
        .into_iter()
        .find(|it| !drill.forced.contains(it))
        .unwrap();
    player.answer_drill((cell, mark));
    assert!(player.reads("right, but for another reason"));
    assert_eq!(player.board(), drill.board.to_string());
    assert_eq!(
        player.skill(Genre::CREEK, Technique::ONLY_EXIT),
        Skill::default()
    );

    player.tap_to(cell, mark.opposite());
    player.wait(SETTLED);
    assert!(player.errors().is_empty(), "nothing gives the answer away");
    player.press("Check");
    assert!(
        player.reads("Not this time") && player.reads(&hints::reason(Genre::CREEK, drill.hint()))
    );
    player.tap(cell.row, cell.col);
    player.chord(&[letter("c")]);
    player.press("Skip");
    player.press("Show me");
    assert_eq!(
        player.skill(Genre::CREEK, Technique::ONLY_EXIT).recent,
        [false; 2]
    );
}

#[test]
fn five_more_are_new_and_a_round_that_is_left_is_gone() {
    let mut player = drilling(Genre::CAVE, Technique::NECK);
    let first = player.game().puzzle.clone();
    (0..Round::LENGTH).for_each(|_| player.press_each(&["Show me", "Skip"]));
    assert!(player.reads("0 of 5 found"));
    player.press("Five more");
    player.await_drills();
    assert_ne!(player.game().puzzle, first);
    let route = player.resource::<bevy::prelude::State<Route>>();
    let places = Vec::from_iter(route.places().iter().flat_map(ron::to_string));
    player.act(Action::Arrive(places.clone()));
    assert_eq!(player.screen(), Screen::Board);
    player.press("Back");
    player.act(Action::Arrive(places));
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn a_page_steps_through_an_example_and_makes_a_puzzle_that_needs_it() {
    let (mut player, genre, technique) = (Player::at_home(), Genre::CREEK, Technique::NECK);
    player.resize(390, 2000);
    player.press_each(&["Techniques", "Creek", "Neck"]);
    let example = |player: &mut Player| {
        player.until(|world| !world.resource::<Examples>().is_busy());
        player.wait(STEADY);
        player
            .resource::<Examples>()
            .of(genre, technique)
            .unwrap()
            .clone()
    };
    let first = example(&mut player);
    assert!(player.reads(&hints::technique_look(genre, technique)));
    player.press_each(&["Next step", "Next step"]);
    assert!(player.reads(&hints::step(genre, first.hint())) && !player.can_press("Next step"));
    player.press("Another example");
    assert_ne!(example(&mut player), first);
    assert!(player.reads("1 of 3"));
    player.press("Play a puzzle");
    player.await_board();
    assert_eq!(
        player.game().sources.generated.unwrap().needs,
        Some(technique)
    );
}

#[test]
fn a_weak_technique_is_suggested_days_later_on_the_device_that_it_was_exported_to() {
    let mut player = Player::at_home();
    let days_ago = Local::now().date_naive() - Days::new(3);
    player.configure(|settings| {
        for encounter in [Encounter::Missed, Encounter::Found, Encounter::Missed] {
            (settings.skills).note(Genre::CREEK, Technique::NECK, encounter, days_ago);
        }
    });
    let export = player.library().export().unwrap();
    let mut other = Player::on("cave/5x5/easy/1");
    other.solve();
    other.act(Action::Go(Screen::Home));
    other.deliver(DeviceEvent::Progress(export.into_bytes()));
    other.act(Action::DismissNotice);
    other.press("Techniques");
    assert!(other.reads("You found 1 of the last 3"));
    other.press("Practise Neck");
    other.await_drills();
    assert_eq!(other.round().technique, Technique::NECK);
}
