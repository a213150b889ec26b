//! Drafts on a disk, in two tabs and in an export.

use super::tabs::Browser;
use super::*;
use crate::engine::formats::Credits;
use crate::play::progress::draft::tests::drafted;
use crate::play::progress::my_puzzles::Item;

const ID: DraftId = DraftId(7);

fn begun() -> Draft {
    drafted(ID.0, &["---/---", "3--/---"])
}

fn folder_with_a_draft() -> TempDir {
    let folder = tempdir().unwrap();
    Saves::open_in(folder.path()).put_draft(begun());
    folder
}

#[test]
fn a_damaged_draft_is_set_aside_and_comes_back_from_the_backup() {
    let folder = folder_with_a_draft();
    overwrite(folder.path(), "draft/7", "(version:2,id:7");
    let mut saves = Saves::open_in(folder.path());
    assert_told(&mut saves, "restored from the backup");
    assert_eq!(saves.draft(ID), Some(&begun()));
    drop(saves);
    assert_eq!(
        peek(folder.path()).entries["damaged/1/draft/7"],
        "(version:2,id:7"
    );
    assert_eq!(Saves::open_in(folder.path()).take_notices(), []);
}

#[test]
fn a_draft_from_a_newer_release_is_exported_and_never_overwritten() {
    let (folder, newer) = (folder_with_a_draft(), "(version:99,id:7)");
    overwrite(folder.path(), "draft/7", newer);
    let mut saves = Saves::open_in(folder.path());
    saves.put_draft(drafted(ID.0, &["2-"]));
    assert!(saves.export().unwrap().contains(newer));
    drop(saves);
    assert_eq!(peek(folder.path()).entries["draft/7"], newer);
}

#[test]
fn two_tabs_that_edit_one_draft_agree_and_undo_reaches_the_other_edit() {
    let browser = Browser::default();
    browser.open().put_draft(begun());
    let [mut first, mut second] = [(); 2].map(|()| browser.open());
    let early = drafted(ID.0, &["---/---", "3--/---", "3--/--2"]);
    let late = drafted(ID.0, &["---/---", "3--/---", "3-4/---", "3-3/---"]);
    first.put_draft(early.clone());
    second.put_draft(late.clone());
    second.catch_up(|| true);
    first.catch_up(|| true);
    assert_eq!(first.draft(ID), second.draft(ID));
    let mut merged = browser.open().draft(ID).unwrap().clone();
    assert_eq!(merged.puzzle(), late.puzzle());
    assert!(merged.undo() && merged.puzzle() == early.puzzle());

    first.remove_draft(ID);
    second.catch_up(|| true);
    assert_eq!(second.draft(ID), None);
}

#[test]
fn an_export_carries_drafts_and_names_in_any_script_and_a_second_import_changes_nothing() {
    let (mut here, mut there) = (Saves::in_memory(), Saves::in_memory());
    let credits = Credits::new("洞窟 ＂1＂ – > 100%", "Zoë");
    let mut draft = begun();
    draft.credits = credits.clone();
    here.put_draft(draft.clone());
    here.put_game(Game { credits, ..creek() });
    let export = here.export().unwrap().replace('\n', "\r\n");
    let told = there.import(export.as_bytes()).unwrap().to_string();
    assert!(told.ends_with("1 draft is new or has changed."), "{told}");
    assert_eq!(
        (there.draft(ID), games(&there)),
        (Some(&draft), games(&here))
    );
    assert_eq!(there.import(export.as_bytes()).unwrap().drafts, 0);
}

#[test]
fn a_draft_stands_for_its_game_whose_marks_outlast_a_change_of_clues() {
    let mut saves = Saves::in_memory();
    let mut game = cave();
    (game.sources.opened, game.sources.drafted) = (false, true);
    saves.put_draft(begun());
    saves.put_game(game.clone());
    assert_eq!(saves.my_puzzles(), [Item::Draft(ID)]);
    saves.put_draft(drafted(ID.0, &["4--/---"]));
    assert_eq!(
        saves.my_puzzles(),
        [Item::Draft(ID), Item::Game(game.puzzle)]
    );
    saves.put_draft(begun());
    saves.remove_draft(ID);
    assert_eq!((saves.my_puzzles(), games(&saves)), (vec![], vec![]));
}
