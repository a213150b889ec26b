use std::fs;
use std::path::Path;

use crate::program::{json, refusal};

#[test]
fn levels_lists_both_journeys() {
    let levels = json(&["levels"]);
    assert_eq!(levels.len(), 240);
    let level = &levels[33];
    assert_eq!(level["id"], "cave-4-4");
    assert_eq!(level["genre"], "cave");
    assert_eq!(level["chapter"], 4);
    assert_eq!(level["technique"], "checker");
    assert_eq!(level["tier"], "medium");
    let explained = json(&["explain", level["url"].as_str().unwrap()]);
    assert_eq!(explained[0]["tier"], "medium");
}

#[test]
fn make_levels_adds_what_is_missing_and_changes_nothing_else() {
    const FILES: [&str; 4] = [
        "assets/levels/cave.ron",
        "assets/daily/cave.txt",
        "assets/levels/creek.ron",
        "assets/daily/creek.txt",
    ];
    let read = |root: &Path, file: &str| fs::read_to_string(root.join(file)).unwrap();
    let (source, copy) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir());
    let copy = copy.as_ref().unwrap().path();
    for folder in ["assets/levels", "assets/daily", "docs"] {
        fs::create_dir_all(copy.join(folder)).unwrap();
    }
    let before = FILES.map(|file| {
        let text = read(source, file);
        let last_day = text.lines().last().filter(|_| file.ends_with("creek.txt"));
        let is_kept = |line: &&str| !line.contains("\"cave-2-10\"") && Some(*line) != last_day;
        let lines: Vec<String> = text.lines().filter(is_kept).map(String::from).collect();
        fs::write(copy.join(file), lines.join("\n")).unwrap();
        lines
    });

    let report = json(&["make-levels", copy.to_str().unwrap()]);

    for (((file, before), record), added) in FILES.iter().zip(before).zip(report).zip([1, 0, 0, 1])
    {
        assert_eq!(record["added"], added, "{file}");
        let after = read(copy, file);
        assert_eq!(after.lines().count(), before.len() + added, "{file}");
        let mut lines = after.lines();
        assert!(
            before.iter().all(|old| lines.any(|new| new == old)),
            "{file}"
        );
    }
    assert_eq!(
        read(copy, "docs/effort.svg").matches("<circle").count(),
        240
    );
}

#[test]
fn make_levels_refuses_a_folder_without_the_plans() {
    let empty = tempfile::tempdir().unwrap();
    let line = refusal(&["make-levels", empty.path().to_str().unwrap()]);
    assert!(line.contains("cave.ron"), "{line}");
    assert_eq!(fs::read_dir(empty.path()).unwrap().count(), 0);
}
