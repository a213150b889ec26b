//! A folder that the first release wrote, in a real window.

use std::task::Poll;
use std::time::{Duration, SystemTime};

use super::*;
use crate::engine::formats::link;
use crate::engine::{Genre, Mark};
use crate::play::input::stroke::Brush;
use crate::play::progress::summary::Progress;

const OLD_BACKUP: &str = "backup.pkv";
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/store-v1");

fn folder_with(files: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    for file in files {
        fs::copy(Path::new(FIXTURE).join(file), folder.path().join(file)).unwrap();
    }
    folder
}

#[test]
fn the_store_its_backup_and_its_export_hold_the_same_games_which_outlast_being_saved_again() {
    let mut exported = Saves::in_memory();
    let file = fs::read(Path::new(FIXTURE).join("export.ron")).unwrap();
    assert_eq!(exported.import(&file).unwrap().added, 6);
    for files in [&[MAIN, OLD_BACKUP][..], &[MAIN], &[OLD_BACKUP]] {
        let folder = folder_with(files);
        let mut saves = Saves::open_in(folder.path());
        assert_eq!(games(&saves), games(&exported), "{files:?}");
        let settings = saves.settings();
        assert!(settings.corral && settings.left_on_board && settings.brush == Brush::Open);

        let later = games(&saves).into_iter().map(|game| Game {
            played_at: game.played_at + 1,
            ..game
        });
        let later: Vec<Game> = later.collect();
        later.iter().for_each(|game| saves.put_game(game.clone()));
        drop(saves);
        assert_opens_quietly_with(folder.path(), &later);
        fs::remove_file(folder.path().join(MAIN)).unwrap();
        assert_eq!(games(&Saves::open_in(folder.path())), later);
    }
}

#[test]
fn every_win_list_line_and_trial_is_there_and_a_daily_won_from_a_link_gets_its_day() {
    let folder = folder_with(&[MAIN, OLD_BACKUP]);
    let mut saves = Saves::open_in(folder.path());
    assert!(saves.game_left_on_board().is_pending());
    saves.read_all();
    let progress = Progress::of(&saves);
    let days =
        |genre: Genre| Vec::from_iter(progress.dailies.won(genre).iter().map(ToString::to_string));
    assert_eq!(Genre::ALL.map(days), [["2026-12-21"], ["2026-12-22"]]);
    assert_eq!(progress.genre(Genre::CAVE).journey.solved(), 1);
    let lists = [List::FreePlay, List::Mine].map(|list| progress.list(list).len());
    assert_eq!(lists, [1, 2]);

    let Poll::Ready(Some(corral)) = saves.game_left_on_board() else {
        panic!("it was left on a board")
    };
    assert_eq!(corral.marks.lines.len(), 2);
    assert_eq!(corral.history.moves_made(), 3);

    let daily = link::read("cave/9/9/9l42gaial3g6i6m5ia98i6mbiag8l6i6g44l2").unwrap();
    let mut daily = saves.game(&daily).unwrap().clone();
    assert!(daily.redo() && daily.marks.board.to_string().starts_with(".##."));
    daily.drop_trial();
    assert_eq!(daily.marks.board.count(Mark::Shaded), 1);
}

#[test]
fn a_lost_store_gets_back_what_was_played_on_a_return_to_the_first_release() {
    let folder = folder_with(&[OLD_BACKUP]);
    let backup = folder.path().join(BACKUP);
    fs::copy(folder_with_two_games().path().join(BACKUP), &backup).unwrap();
    let file = fs::File::options().write(true).open(&backup).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let read = || Saves::load(None, peek(folder.path()));
    let old = games(&Saves::open_in(folder_with(&[MAIN]).path()));
    let saves = read();
    let mut all = old.iter().cloned().chain([cave(), creek()]);
    assert!(all.all(|game| saves.game(&game.puzzle).is_some()));

    fs::write(&backup, "rubbish").unwrap();
    assert_eq!(games(&read()), old);
}

#[test]
fn the_old_backup_brings_back_no_game_that_was_removed() {
    // Copying a folder can give its files any order in time.
    let copy_last = |path: &Path| {
        let file = fs::File::options().write(true).open(path).unwrap();
        let later = SystemTime::now() + Duration::from_secs(60);
        file.set_modified(later).unwrap();
    };
    for lost in [None, Some(BACKUP), Some(MAIN)] {
        let folder = folder_with(&[MAIN, OLD_BACKUP]);
        let mut saves = Saves::open_in(folder.path());
        let before = games(&saves);
        for game in &before {
            saves.remove_from(List::Mine, &game.puzzle);
            saves.remove_from(List::FreePlay, &game.puzzle);
        }
        let left = games(&saves);
        assert!(left.len() < before.len());
        drop(saves);
        copy_last(&folder.path().join(OLD_BACKUP));
        lost.inspect(|file| fs::remove_file(folder.path().join(file)).unwrap());
        assert_eq!(games(&Saves::open_in(folder.path())), left, "{lost:?}");
    }
}

#[test]
fn games_that_reached_only_the_old_backup_are_there_on_the_first_run() {
    let folder = folder_with(&[MAIN, OLD_BACKUP]);
    let all = games(&Saves::load(None, peek(folder.path())));
    let mut store = PkvStore::new_in_dir(folder.path());
    (all.iter()).for_each(|game| store.remove(save::game_key(&game.puzzle)).unwrap());
    drop(store);
    assert_opens_quietly_with(folder.path(), &all);
}
