mod backup;
mod drafts;
mod format_1;
mod kills;
mod tabs;
mod transfer;

use std::fs;
use std::path::Path;

use bevy_pkv::PkvStore;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::platform::storage::peek;
use crate::play::progress::save::tests::{VERSION_1, played, won};
use crate::play::progress::save::{self, SETTINGS_KEY};
use crate::play::progress::sources::Sources;

const MAIN: &str = "bevy_pkv.redb";
const BACKUP: &str = "backup.txt";
const CAVE_KEY: &str = "game/cave/3/2/3k";

fn cave() -> Game {
    played("cave/3/2/3k", &[".#?/???", ".#?/..?"])
}

fn cave_won_later() -> Game {
    Game {
        played_at: 1,
        ..won("cave/3/2/3k", ".../###", 5)
    }
}

fn creek() -> Game {
    won("creek/2/1/60", "#.", 9)
}

fn folder_with_two_games() -> TempDir {
    let folder = tempdir().unwrap();
    let mut saves = Saves::open_in(folder.path());
    saves.put_game(cave());
    saves.flush();
    saves.put_game(creek());
    folder
}

fn games(saves: &Saves) -> Vec<Game> {
    saves.games().cloned().collect()
}

fn overwrite(folder: &Path, key: &str, text: &str) {
    PkvStore::new_in_dir(folder).set_string(key, text).unwrap();
}

#[track_caller]
fn assert_told(saves: &mut Saves, words: &str) {
    saves.finish_reading();
    let notices = saves.take_notices();
    assert_eq!(notices.len(), 1, "{notices:?}");
    assert!(notices[0].to_string().contains(words), "{notices:?}");
    assert!(saves.take_notices().is_empty());
}

#[track_caller]
fn assert_opens_quietly_with(folder: &Path, expected: &[Game]) {
    let mut saves = Saves::open_in(folder);
    saves.finish_reading();
    assert_eq!(saves.take_notices(), []);
    assert_eq!(games(&saves), expected);
}

#[test]
fn each_puzzle_comes_back_with_its_history_and_trial() {
    let folder = folder_with_two_games();
    let mut in_trial = played("cave/3/2/2k", &[".#?/???"]);
    in_trial.begin_trial();
    let settings = Settings {
        left_hand: true,
        ..Settings::default()
    };
    let mut saves = Saves::open_in(folder.path());
    saves.put_game(in_trial.clone());
    saves.put_settings(settings.clone());
    drop(saves);
    assert_opens_quietly_with(folder.path(), &[in_trial, cave(), creek()]);
    assert_eq!(Saves::open_in(folder.path()).settings(), &settings);
}

#[test]
fn a_game_is_ron_in_bevy_pkv_under_its_link() {
    let folder = folder_with_two_games();
    let text: String = PkvStore::new_in_dir(folder.path()).get(CAVE_KEY).unwrap();
    let start = r#"(version:2,puzzle:"cave/3/2/3k",board:".#?/..?""#;
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn a_damaged_store_is_set_aside_untouched_and_the_backup_restored() {
    let folder = folder_with_two_games();
    let main = folder.path().join(MAIN);
    let damages: [fn(&mut Vec<u8>); 5] = [
        Vec::clear,
        |bytes| bytes.truncate(100),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[4096..].fill(0xff),
        |bytes| {
            let shaded = bytes.iter_mut().filter(|byte| **byte == b'#');
            shaded.for_each(|byte| *byte = b'.')
        },
    ];
    for (damage, number) in damages.into_iter().zip(1..) {
        let mut bytes = fs::read(&main).unwrap();
        damage(&mut bytes);
        fs::write(&main, &bytes).unwrap();
        let mut saves = Saves::open_in(folder.path());
        assert_told(&mut saves, "restored from its backup");
        assert_eq!(games(&saves), [cave(), creek()]);
        drop(saves);
        let aside = folder.path().join(format!("{MAIN}.damaged-{number}"));
        assert!(fs::read(aside).unwrap() == bytes);
        assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
    }
}

#[test]
fn no_wrong_byte_in_the_header_loses_a_game() {
    let folder = folder_with_two_games();
    let main = folder.path().join(MAIN);
    let sound = fs::read(&main).unwrap();
    // The last byte of each page number, which holds the size of its page.
    for offset in (7..320).step_by(8) {
        let mut bytes = sound.clone();
        bytes[offset] ^= 0xff;
        fs::write(&main, bytes).unwrap();
        let saves = Saves::load(None, peek(folder.path()));
        assert_eq!(games(&saves), [cave(), creek()], "byte {offset}");
    }
}

#[test]
fn either_file_is_rebuilt_from_the_other() {
    let folder = folder_with_two_games();
    fs::write(folder.path().join(BACKUP), "rubbish").unwrap();
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
    fs::remove_file(folder.path().join(MAIN)).unwrap();
    assert_told(&mut Saves::open_in(folder.path()), "was missing");
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
}

#[cfg(unix)]
#[test]
fn a_store_removed_during_play_is_written_afresh() {
    let folder = folder_with_two_games();
    let mut saves = Saves::open_in(folder.path());
    fs::remove_dir_all(folder.path()).unwrap();
    let third = played("cave/3/2/2k", &[]);
    saves.put_game(third.clone());
    drop(saves);
    assert_opens_quietly_with(folder.path(), &[third, cave(), creek()]);
}

#[test]
fn moves_that_reached_only_the_backup_come_back() {
    let folder = folder_with_two_games();
    let main = folder.path().join(MAIN);
    let earlier = fs::read(&main).unwrap();
    let later = [played("cave/3/2/2k", &[]), cave_won_later()];
    let mut saves = Saves::open_in(folder.path());
    later.iter().for_each(|game| saves.put_game(game.clone()));
    drop(saves);
    fs::write(&main, earlier).unwrap();
    assert_opens_quietly_with(folder.path(), &[&later[..], &[creek()]].concat());
}

#[test]
fn a_backup_that_lags_changes_nothing() {
    let folder = folder_with_two_games();
    let backup = folder.path().join(BACKUP);
    let earlier = fs::read(&backup).unwrap();
    let mut restarted = cave();
    restarted.restart();
    Saves::open_in(folder.path()).put_game(restarted.clone());
    fs::write(&backup, earlier).unwrap();
    assert_opens_quietly_with(folder.path(), &[restarted, creek()]);
}

#[test]
fn the_loss_of_both_files_is_told() {
    let folder = folder_with_two_games();
    fs::remove_file(folder.path().join(MAIN)).unwrap();
    fs::write(folder.path().join(BACKUP), "rubbish").unwrap();
    assert_told(&mut Saves::open_in(folder.path()), "its backup is damaged");
}

#[test]
fn with_no_backup_a_damaged_store_gives_a_fresh_start() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(MAIN), "rubbish").unwrap();
    let mut saves = Saves::open_in(folder.path());
    assert_told(&mut saves, "no backup");
    saves.put_game(cave());
    drop(saves);
    assert_opens_quietly_with(folder.path(), &[cave()]);
}

#[test]
fn an_unreadable_game_costs_only_itself_and_is_kept() {
    let folder = folder_with_two_games();
    let cut_off = &save::write_game(&cave())[..40];
    let damage = || overwrite(folder.path(), CAVE_KEY, cut_off);
    damage();
    assert_told(&mut Saves::open_in(folder.path()), "the backup was used");
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);

    damage();
    fs::remove_file(folder.path().join(BACKUP)).unwrap();
    let mut saves = Saves::open_in(folder.path());
    assert_told(&mut saves, "1 saved game could not be read; the rest");
    assert_eq!(games(&saves), [creek()]);
    saves.put_game(cave());
    drop(saves);
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
    let kept = &peek(folder.path()).entries[&format!("damaged/1/{CAVE_KEY}")];
    assert_eq!(kept, cut_off);
}

#[test]
fn damaged_settings_come_back_from_the_backup_or_else_are_the_defaults() {
    let folder = tempdir().unwrap();
    let chosen = Settings {
        left_hand: true,
        ..Settings::default()
    };
    Saves::open_in(folder.path()).put_settings(chosen.clone());
    overwrite(folder.path(), SETTINGS_KEY, "(version:2,sett");
    assert_told(&mut Saves::open_in(folder.path()), "the backup was used");
    assert_opens_quietly_with(folder.path(), &[]);
    assert_eq!(Saves::open_in(folder.path()).settings(), &chosen);

    overwrite(folder.path(), SETTINGS_KEY, "(version:2,sett");
    fs::remove_file(folder.path().join(BACKUP)).unwrap();
    let mut saves = Saves::open_in(folder.path());
    assert_told(&mut saves, "back to their defaults");
    assert_eq!(saves.settings(), &Settings::default());
}

#[test]
fn a_newer_record_is_left_as_it_is() {
    let folder = folder_with_two_games();
    let newer = "(version:3,shape:Hexagons)";
    overwrite(folder.path(), CAVE_KEY, newer);
    overwrite(folder.path(), SETTINGS_KEY, newer);
    let mut saves = Saves::open_in(folder.path());
    assert_told(&mut saves, "newer");
    saves.put_game(cave());
    saves.put_settings(Settings {
        sound: false,
        ..Settings::default()
    });
    assert!(saves.export().unwrap().contains(newer));
    drop(saves);
    let entries = peek(folder.path()).entries;
    assert_eq!([&entries[CAVE_KEY], &entries[SETTINGS_KEY]], [newer; 2]);
}

// Windows lets nobody read a locked file.
#[cfg(unix)]
#[test]
fn a_second_instance_sees_the_first_ones_progress_and_never_overwrites_it() {
    let folder = tempdir().unwrap();
    let mut first = Saves::open_in(folder.path());
    for game in [cave(), creek()] {
        first.put_game(game);
        first.flush();
    }
    let mut second = Saves::open_in(folder.path());
    assert_told(&mut second, "already running");
    assert_eq!(games(&second), [cave(), creek()]);
    second.put_game(played("cave/3/2/3k", &["..?/???"]));
    second.catch_up(|| true);
    second.import(VERSION_1.as_bytes()).unwrap();
    assert_told(&mut second, "already running");
    drop((first, second));
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
}

#[test]
fn a_second_instance_saves_once_the_first_has_closed() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Saves::open_in(folder.path()));
    assert_told(&mut second, "already running");
    let rival = played("cave/3/2/3k", &["..?/???"]);
    first.put_game(cave());
    second.put_game(rival.clone());
    second.put_game(creek());
    drop(first);
    second.catch_up(|| true);
    assert_told(&mut second, "saved again");
    drop(second);

    let [mut shared, own] = games(&Saves::open_in(folder.path())).try_into().unwrap();
    assert_eq!((&shared.marks, own), (&cave().marks, creek()));
    shared.undo();
    assert_eq!(shared.marks, rival.marks);
}

#[test]
fn a_folder_that_cannot_be_made_leaves_the_game_playable() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut saves = Saves::open_in(&file.path().join("saves"));
    assert_told(&mut saves, "cannot be saved");
    saves.put_game(cave());
    saves.flush();
    assert_eq!(games(&saves), [cave()]);
}

#[test]
fn a_failed_write_is_told_and_made_good_when_the_disk_allows() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join(format!("{MAIN}.karst-new"));
    fs::create_dir(&obstacle).unwrap();
    let mut saves = Saves::open_in(folder.path());
    saves.put_game(cave());
    saves.flush();
    assert_told(&mut saves, "cannot be saved");
    fs::remove_dir(obstacle).unwrap();
    saves.put_game(creek());
    saves.flush();
    assert_told(&mut saves, "saved again");
    drop(saves);
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
}

#[test]
fn a_removed_game_stays_gone_and_a_removed_win_still_counts() {
    let folder = folder_with_two_games();
    let mut saves = Saves::open_in(folder.path());
    for game in [cave(), creek()] {
        saves.remove_from(List::Mine, &game.puzzle);
    }
    drop(saves);
    let unlisted = Game {
        sources: Sources::default(),
        ..creek()
    };
    assert_opens_quietly_with(folder.path(), &[unlisted]);
}

// Windows lets nobody read a locked file.
#[cfg(unix)]
#[test]
fn a_game_removed_in_one_instance_goes_from_the_other() {
    let folder = folder_with_two_games();
    let [mut first, mut second] = [(); 2].map(|()| Saves::open_in(folder.path()));
    assert_eq!(games(&second), [cave(), creek()]);
    first.remove_from(List::Mine, &cave().puzzle);
    drop(first);
    second.catch_up(|| true);
    assert_eq!(games(&second), [creek()]);
}
