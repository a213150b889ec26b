//! Choosing a language.

use super::player::*;
use crate::game::{Action, Notice, Screen};
use crate::platform::device::{Device, Request};
use crate::text::{self, Language};

fn language(code: &str) -> Language {
    Language::from_tag(code).unwrap()
}

fn set_system_language(player: &mut Player, code: &str) {
    let mut device = player.app.world_mut().resource_mut::<Device>();
    device.set_system_language(language(code));
}

/// In a window that shows them all.
fn open_settings(player: &mut Player) {
    player.resize(390, 1600);
    player.act(Action::Go(Screen::Settings));
}

#[test]
fn a_choice_in_settings_changes_the_words_at_once_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), None);
    open_settings(&mut player);
    for (name, heading) in [
        ("Español", "Idioma"),
        ("日本語", "言語"),
        ("Deutsch", "Sprache"),
    ] {
        assert!(!player.reads(heading));
        let at = player.find(name).unwrap();
        player.tap_at(at);
        player.frame();
        assert!(player.reads(heading), "{name}");
        player.wait(STEADY);
    }
    assert!(player.has_asked(Request::Language(language("de"))));
    drop(player);

    text::choose(Language::ENGLISH);
    let mut player = Player::saving_in(folder.path(), None);
    player.await_saved_games();
    open_settings(&mut player);
    assert!(player.reads("Sprache"));
}

#[test]
fn the_system_is_followed_unless_the_player_has_chosen_a_language_that_karst_has() {
    let mut player = Player::at_home();
    open_settings(&mut player);
    set_system_language(&mut player, "es");
    assert!(player.reads("Idioma"));
    player.configure(|settings| settings.language = Some("en".into()));
    assert!(player.reads("Language"));
    player.configure(|settings| settings.language = Some("tlh".into()));
    assert!(player.reads("Idioma"));
    assert_eq!(player.library().settings().language.as_deref(), Some("tlh"));
}

#[test]
fn a_notice_that_is_already_up_is_reworded() {
    let mut player = Player::at_home();
    player.act(Action::Tell(Notice::LevelLocked));
    let english = player.notice();
    set_system_language(&mut player, "ja");
    player.frame();
    assert!(!player.notice().is_empty() && player.notice() != english);
}
