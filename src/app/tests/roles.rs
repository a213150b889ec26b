//! What a screen reader would be told: each widget's role, name and state, and the painted text.

use std::collections::{HashMap, HashSet};

use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Node, Role, Toggled};
use bevy_egui::egui::accesskit_root_id;

use super::player::*;
use crate::engine::Genre;
use crate::game::{Action, PressAreas, Screen, Start};
use crate::play::session::Help;
use crate::text::{calendar, hints};

/// The nodes of a frame, in the order that they are read.
struct Tree(Vec<Node>);

impl Tree {
    fn of(player: &mut Player) -> Self {
        player.egui().enable_accesskit();
        player.frame();
        let world = player.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let update = output.platform_output.accesskit_update.clone().unwrap();
        let mut nodes: HashMap<_, _> = update.nodes.into_iter().collect();
        let (mut due, mut read) = (vec![accesskit_root_id().accesskit_id()], Vec::new());
        while let Some(id) = due.pop() {
            let node = nodes.remove(&id).expect("each node has one parent");
            due.extend(node.children().iter().rev());
            read.push(node);
        }
        Self(read)
    }

    fn names(&self) -> Vec<&str> {
        self.0.iter().filter_map(name).collect()
    }

    /// The one node that has this role and name.
    #[track_caller]
    fn get(&self, role: Role, wanted: &str) -> &Node {
        let is_it = |node: &&Node| node.role() == role && name(node) == Some(wanted);
        match Vec::from_iter(self.0.iter().filter(is_it))[..] {
            [node] => node,
            _ => panic!("not one {role:?} called {wanted} in {:?}", self.names()),
        }
    }

    #[track_caller]
    fn is_on(&self, role: Role, name: &str) -> bool {
        self.get(role, name).toggled().unwrap() == Toggled::True
    }
}

fn name(node: &Node) -> Option<&str> {
    node.label().or(node.value())
}

#[test]
fn settings_are_switches_and_radio_buttons_that_say_each_word_once() {
    let mut player = Player::at_home();
    player.resize(390, 1400);
    player.press("Settings");
    let states = |tree: Tree| {
        let themes = ["Light", "Dark"].map(|name| tree.is_on(Role::RadioButton, name));
        (themes, tree.is_on(Role::Switch, "Left hand"))
    };
    assert_eq!(states(Tree::of(&mut player)), ([false, false], false));
    player.press_each(&["Dark", "Left hand"]);
    assert_eq!(states(Tree::of(&mut player)), ([false, true], true));

    let tree = Tree::of(&mut player);
    tree.get(Role::Heading, "Settings");
    assert_eq!(tree.get(Role::RadioGroup, "Theme").children().len(), 3);
    let names = tree.names();
    assert_eq!(
        names[..6],
        ["Settings", "Back", "Theme", "System", "Light", "Dark"]
    );
    let row = [
        "Clock",
        "Notes brush",
        "Fences, links and two pencils",
        "Left hand",
        "Mirrors the board's controls",
        "Right click marks open",
        "Cave or water, as on puzz.link. Otherwise it erases",
        "Hold to erase",
        "Less: Hold to erase",
    ];
    assert!(names.windows(row.len()).any(|run| run == row), "{names:?}");
}

#[test]
fn a_stepper_has_a_value_and_cannot_be_pressed_past_its_end() {
    let mut player = Player::at_home();
    player.press_each(&["Free play", "5"]);
    let tree = Tree::of(&mut player);
    let width = tree.get(Role::SpinButton, "Width");
    assert_eq!(
        (width.value(), width.numeric_value()),
        (Some("5"), Some(5.0))
    );
    assert!(tree.is_on(Role::RadioButton, "5"));
    while player.can_press("Less: Width") {
        player.press("Less: Width");
    }
    player.press("More: Height");
    let tree = Tree::of(&mut player);
    let width = tree.get(Role::SpinButton, "Width");
    assert_eq!(width.numeric_value(), width.min_numeric_value());
    assert!(tree.get(Role::Button, "Less: Width").is_disabled());
    assert!(!tree.get(Role::Button, "More: Width").is_disabled());
    assert!(!tree.is_on(Role::RadioButton, "5"));
}

#[test]
fn the_board_reports_its_tools_and_its_hint_but_no_clue_or_icon() {
    let mut player = Player::on("creek/5x5/easy/1");
    let tree = Tree::of(&mut player);
    assert!(tree.get(Role::Button, "Undo").is_disabled());
    assert!(tree.is_on(Role::RadioButton, "Cycle") && !tree.is_on(Role::Button, "Inspect"));
    let is_words = |name: &&str| name.chars().count() > 1;
    assert!(tree.names().iter().all(is_words), "{:?}", tree.names());

    player.press("Inspect");
    let tree = Tree::of(&mut player);
    assert!(!tree.is_on(Role::RadioButton, "Cycle") && tree.is_on(Role::Button, "Inspect"));

    player.ask();
    let tree = Tree::of(&mut player);
    let Help::Step(step, _) = player.session().help() else {
        panic!("a step is showing")
    };
    let look = hints::technique_look(Genre::CREEK, step.technique);
    tree.get(Role::Heading, &hints::technique_name(step.technique));
    tree.get(Role::Label, &look);
}

#[test]
fn levels_days_and_progress_are_told_in_words_and_figures() {
    let mut player = Player::at_home();
    let today = chrono::Local::now().date_naive();
    let first = level(Genre::CAVE, 1, 1).id;
    for start in [
        Start::LevelAtOnce(first),
        Start::Daily(Genre::CAVE.into(), today),
    ] {
        player.act(Action::Start(start));
        player.await_board();
        player.solve();
    }
    player.act(Action::Start(Start::Daily(Genre::CREEK.into(), today)));
    player.tap(0, 0);
    player.act(Action::Go(Screen::Daily));
    let tree = Tree::of(&mut player);
    let day = format!("{}, 1 of 3 solved", calendar::full_date(today));
    assert!(tree.is_on(Role::RadioButton, &day));
    tree.get(Role::Label, "1-day streak");

    player.act(Action::Go(Screen::Journey(Genre::CAVE)));
    let tree = Tree::of(&mut player);
    let tiles = ["Level 1–1, solved", "Level 1–2, up next", "Level 1–3"];
    assert!(tree.names().windows(3).any(|run| run == tiles));
    tree.get(Role::Button, "Level 2–2, locked");

    player.act(Action::Go(Screen::Statistics));
    let tree = Tree::of(&mut player);
    let rows = Vec::from_iter(tree.0.iter().filter(|node| node.role() == Role::Figure));
    let is_told = |row: &&Node| name(row).is_some_and(|it| it.contains(": one solve, in 0:"));
    assert!(rows.len() == 2 && rows.iter().all(is_told), "{rows:?}");

    player.act(Action::Go(Screen::Home));
    let tree = Tree::of(&mut player);
    assert!(tree.get(Role::ProgressIndicator, "Cave").numeric_value() > Some(0.0));
    tree.get(Role::Button, "Creek daily: Under way");
}

#[test]
fn reporting_changes_no_shape() {
    let mut player = Player::at_home();
    player.press("Settings");
    let before = player.shapes();
    Tree::of(&mut player);
    assert!(player.shapes() == before);
}

#[test]
fn every_screen_has_a_heading_and_controls_with_names_and_ids_of_their_own() {
    let check = |player: &mut Player| {
        let (screen, Tree(nodes)) = (player.screen(), Tree::of(player));
        let has_heading = nodes.iter().any(|node| node.role() == Role::Heading);
        assert!(has_heading, "{screen:?}");
        let mut buttons = nodes.iter().filter(|node| node.role() == Role::Button);
        assert!(buttons.all(|node| name(node).is_some()), "{screen:?}");
        let targets = &player.resource::<PressAreas>().targets;
        let ids: HashSet<_> = targets.iter().map(|target| target.id).collect();
        assert!(!ids.is_empty() && ids.len() == targets.len(), "{screen:?}");
    };
    let mut player = Player::on("cave/5x5/easy/1");
    // So tall that nothing is scrolled out of sight.
    player.resize(390, 4000);
    player.solve();
    check(&mut player);
    player.press("Menu");
    check(&mut player);
    for screen in screens() {
        player.act(Action::Go(screen));
        check(&mut player);
    }
}
