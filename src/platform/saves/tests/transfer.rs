//! Export and import.

use super::*;

#[test]
fn an_export_moves_everything_to_a_new_device() {
    let mut old = Saves::in_memory();
    old.import(VERSION_1.as_bytes()).unwrap();
    let mut new = Saves::in_memory();
    let export = old.export().unwrap();
    let told = "Imported 4 saved games: 4 new, 0 updated, 0 already here.";
    assert_eq!(new.import(export.as_bytes()).unwrap().to_string(), told);
    assert_eq!(games(&new), games(&old));
    assert!(new.settings().left_hand && new.settings().window_size.is_none());
    assert_eq!(new.import(export.as_bytes()).unwrap().unchanged, 4);
}

#[test]
fn an_import_keeps_wins_and_settings_and_skips_a_bad_game() {
    let mut saves = Saves::in_memory();
    let win = won("cave/3/2/3k", ".../###", 5);
    saves.put_game(win.clone());
    let file = VERSION_1.replace("\"?.\"", "\"?\"");
    let summary = saves.import(file.as_bytes()).unwrap();
    assert_eq!((summary.added, summary.unreadable), (2, 1));
    assert_eq!(saves.game(&win.puzzle).unwrap().marks, win.marks);
    assert_eq!(saves.settings(), &Settings::default());
}

#[test]
fn an_import_that_the_disk_cannot_take_changes_nothing() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join(format!("{MAIN}.karst-new"));
    fs::create_dir(&obstacle).unwrap();
    let mut saves = Saves::open_in(folder.path());
    saves.put_game(cave());
    let refusal = saves.import(VERSION_1.as_bytes()).unwrap_err();
    assert!(refusal.to_string().starts_with("nothing was imported"));
    assert_eq!(games(&saves), [cave()]);
    assert_eq!(saves.settings(), &Settings::default());
    fs::remove_dir(obstacle).unwrap();
    drop(saves);
    assert_opens_quietly_with(folder.path(), &[cave()]);
}

#[test]
fn an_import_keeps_every_list_and_hint_and_says_where_the_players_marks_are() {
    let mut generated = Game {
        hints: 3,
        ..played("cave/3/2/3k", &["..?/???"])
    };
    generated.sources = Sources {
        generated: Some(Settings::default().recipe),
        ..Sources::default()
    };
    let [mut here, mut there] = [generated, cave()].map(|game| {
        let mut saves = Saves::in_memory();
        saves.put_game(game);
        saves
    });
    let summary = here.import(there.export().unwrap().as_bytes()).unwrap();
    let told = "In 1 puzzle the file had gone further; Undo";
    assert!(summary.to_string().contains(told));
    let [merged] = games(&here).try_into().unwrap();
    assert!(merged.is_in(List::FreePlay) && merged.is_in(List::Mine));
    assert_eq!((&merged.marks, merged.hints), (&cave().marks, 3));
    let summary = there.import(here.export().unwrap().as_bytes()).unwrap();
    assert_eq!((summary.updated, summary.displaced), (1, 0));
}
