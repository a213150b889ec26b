//! Themes and techniques in free play.

use bevy::prelude::State;

use super::player::*;
use crate::engine::deducer::Technique;
use crate::engine::generator::Theme;
use crate::engine::hints::explain::Explain;
use crate::engine::job::Job;
use crate::engine::{Genre, Recipe, Size, Tier};
use crate::game::jobs::awaited::Waiting;
use crate::game::{Action, Screen};

/// In a window so tall that nothing has to be scrolled to.
fn choosing(recipe: Recipe) -> Player {
    let mut player = Player::at_home();
    player.resize(390, 2000);
    player.configure(|settings| settings.recipe = recipe);
    player.act(Action::Go(Screen::FreePlay));
    player.wait(STEADY);
    player
}

fn play(player: &mut Player) {
    player.press("Play");
    player.until(|world| !world.contains_resource::<State<Waiting>>());
    player.wait(STEADY);
}

#[test]
fn a_theme_and_a_technique_are_remembered_and_the_puzzle_has_both() {
    let mut player = choosing(Recipe::plain(Genre::CREEK, Size::square(6), Tier::Hard));
    player.press_each(&["Mirror", "Practise a technique", "Only exit"]);
    play(&mut player);
    let recipe = player.library().settings().recipe;
    assert_eq!(recipe.theme, Some(Theme::Mirror));
    assert_eq!(recipe.needs, Some(Technique::ONLY_EXIT));
    let puzzle = player.game().puzzle.clone();
    assert!(Theme::Mirror.holds(&puzzle) && player.reads("Hard · Mirror"));
    let path = Explain::new(puzzle.clone(), puzzle.start()).finish().steps;
    assert!(path.iter().any(|step| Some(step.technique) == recipe.needs));
}

#[test]
fn a_wish_that_does_not_suit_is_set_aside_until_it_does() {
    let mut player = choosing(Recipe {
        theme: Some(Theme::QuarterTurn),
        needs: Some(Technique::WHAT_IF),
        ..Recipe::plain(Genre::CREEK, Size::square(5), Tier::Easy)
    });
    player.press("More: Width");
    assert!(!player.can_press("Quarter turn"));
    play(&mut player);
    let plain = Recipe::plain(Genre::CREEK, Size::new(6, 5), Tier::Easy);
    assert_eq!(player.game().sources.generated, Some(plain));
    player.press_each(&["Back", "More: Height"]);
    assert!(player.reads("the same after a quarter turn"));
}

#[test]
fn a_wish_that_cannot_be_met_is_refused_in_words() {
    let recipe = Recipe {
        theme: Some(Theme::QuarterTurn),
        ..Recipe::plain(Genre::CAVE, Size::new(5, 4), Tier::Easy)
    };
    let mut player = choosing(recipe);
    player.act(Action::Generate(recipe));
    player.until(|world| !world.contains_resource::<State<Waiting>>());
    assert_eq!(player.screen(), Screen::FreePlay);
    assert!(player.notice().contains("needs a square one"));
}
