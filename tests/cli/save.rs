use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use crate::program::{Run, command, run_with_input};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-v1.ron");

fn save(folder: &Path, arguments: &[&str]) -> Run {
    let mut command = command(&[&["save", "--json"], arguments].concat());
    run_with_input(command.env("KARST_DATA_DIR", folder), b"")
}

#[track_caller]
fn assert_refused(run: Run, cause: &str) {
    assert_eq!(
        (run.status, run.stderr.lines().count()),
        (Some(2), 1),
        "{}",
        run.stderr
    );
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}

#[test]
fn progress_moves_from_one_folder_to_another() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    assert_eq!(
        save(old.path(), &["import", FIXTURE]).objects()[0]["added"],
        4
    );
    let file = old.path().join("progress.ron");
    fs::write(&file, "an earlier export").unwrap();
    let file = file.to_str().unwrap();
    assert_eq!(save(old.path(), &["export", file]).objects()[0]["games"], 4);
    assert_eq!(save(new.path(), &["import", file]).status, Some(0));

    let games = save(new.path(), &["show"]).objects();
    assert_eq!(games, save(old.path(), &["show"]).objects());
    let fields = ["url", "board", "solved"].map(|field| games[3][field].clone());
    assert_eq!(
        fields,
        [
            json!("https://puzz.link/p?creek/2/1/6ag"),
            json!("#."),
            json!(true)
        ]
    );
}

#[cfg(unix)]
#[test]
fn an_export_keeps_the_permissions_of_the_file_that_it_replaces() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.ron");
    fs::write(&file, "an earlier export").unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    save(folder.path(), &["export", file.to_str().unwrap()]);
    assert!(fs::read_to_string(&file).unwrap().contains("games:"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn showing_changes_nothing_even_in_a_damaged_store() {
    let folder = tempdir().unwrap();
    let empty = save(folder.path(), &["show"]);
    assert_eq!(
        (empty.status, empty.stdout + &empty.stderr),
        (Some(0), String::new())
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    save(folder.path(), &["import", FIXTURE]);
    let main = folder.path().join("bevy_pkv.redb");
    let mut bytes = fs::read(&main).unwrap();
    bytes.truncate(bytes.len() / 2);
    fs::write(&main, &bytes).unwrap();
    let shown = save(folder.path(), &["show"]);
    assert_eq!(
        shown.stderr,
        "karst-cli: The save file is damaged, so this is its backup.\n"
    );
    assert_eq!((shown.status, shown.objects().len()), (Some(0), 4));
    assert!(fs::read(main).unwrap() == bytes);
}

#[test]
fn an_unreadable_store_does_not_replace_an_earlier_export() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.ron");
    fs::write(&file, "an earlier export").unwrap();
    fs::write(folder.path().join("bevy_pkv.redb"), "rubbish").unwrap();
    assert_refused(
        save(folder.path(), &["export", file.to_str().unwrap()]),
        "no backup",
    );
    assert_eq!(fs::read_to_string(file).unwrap(), "an earlier export");
}

#[test]
fn a_bad_file_is_refused_and_imports_nothing() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.ron");
    let whole = fs::read_to_string(FIXTURE).unwrap();
    let newer = whole.replace("version: 1", "version: 3");
    let cases = [
        ("cave/3/2/3k", "not a progress file"),
        (&whole[..900], "cut off: line 7"),
        (&newer, "newer"),
    ];
    for (text, cause) in cases {
        fs::write(&file, text).unwrap();
        assert_refused(
            save(folder.path(), &["import", file.to_str().unwrap()]),
            cause,
        );
    }
    assert_eq!(save(folder.path(), &["show"]).stdout, "");
}

#[cfg(unix)]
#[test]
fn a_files_name_neither_begins_a_message_nor_steers_the_terminal() {
    let folder = tempdir().unwrap();
    let path = |name: &str| format!("{}/\u{1b}[2J{name}", folder.path().display());
    fs::write(path("text"), "hello").unwrap();
    fs::create_dir(path("folder")).unwrap();
    let cases = [
        ("import", "text", "not a progress file"),
        ("import", "folder", "it is a folder"),
        ("import", "absent", "there is no such file"),
        ("export", "absent/file", "there is no such folder"),
        ("export", "folder", "cannot have that name"),
    ];
    for (action, name, cause) in cases {
        let run = save(folder.path(), &[action, &path(name)]);
        let said = &run.stderr;
        assert!(said.starts_with("karst-cli: cannot "), "{said}");
        assert!(
            !said.contains('\u{1b}') && !said.contains("os error"),
            "{said}"
        );
        assert_refused(run, cause);
    }
    let mut export = command(&["save", "export", &path("new")]);
    let said = run_with_input(export.env("KARST_DATA_DIR", folder.path()), b"").stdout;
    assert!(
        said.contains(" [2Jnew") && !said.contains('\u{1b}'),
        "{said}"
    );
}

#[test]
fn while_a_game_holds_the_store_it_can_be_shown_but_not_imported_to() {
    let folder = tempdir().unwrap();
    save(folder.path(), &["import", FIXTURE]);
    let _game = bevy_pkv::PkvStore::new_in_dir(folder.path());
    assert_eq!(save(folder.path(), &["show"]).objects().len(), 4);
    assert_refused(save(folder.path(), &["import", FIXTURE]), "already running");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_named() {
    let folder = tempdir().unwrap();
    let mut limited = std::process::Command::new("sh");
    limited
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 4; exec \"$0\" save import \"$1\"",
        ])
        .args([env!("CARGO_BIN_EXE_karst-cli"), FIXTURE])
        .env("KARST_DATA_DIR", folder.path());
    let output = limited.output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        stderr.ends_with("the disk is full.\n") && stderr.lines().count() == 1,
        "{stderr}"
    );
    assert_eq!(
        save(folder.path(), &["import", FIXTURE]).objects()[0]["added"],
        4
    );
}
