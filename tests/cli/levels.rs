use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{json, refusal};

#[test]
fn levels_lists_both_journeys() {
    let levels = json(&["levels"]);
    let is_retired = |level: &&Value| level["retired"].as_bool().unwrap();
    let (retired, in_use): (Vec<_>, Vec<_>) = levels.iter().partition(is_retired);
    assert_eq!(in_use.len(), 240);
    assert!(!retired.is_empty());
    let ids = HashSet::<_>::from_iter(levels.iter().map(|level| level["id"].as_str()));
    assert_eq!(ids.len(), levels.len());
    // A released level keeps its id in whichever chapter it now is.
    let with_id = |id| levels.iter().find(|level| level["id"] == id).unwrap();
    assert_eq!(with_id("cave-11-1")["chapter"], 12);
    let level = in_use[11];
    assert_eq!(level["genre"], "cave");
    assert_eq!([&level["chapter"], &level["number"]], [4, 2]);
    assert_eq!(level["technique"], "checker");
    assert_eq!(level["tier"], "medium");
    let finales = levels.iter().filter(|level| level["finale"].is_string());
    let themes = Vec::from_iter(finales.map(|level| level["theme"].as_str().unwrap()));
    assert_eq!((themes.len(), themes[0]), (26, "mirror"));
    let explained = json(&["explain", level["url"].as_str().unwrap()]);
    assert_eq!(explained[0]["tier"], "medium");
}

const CAVE_LEVELS: &str = "assets/levels/cave.ron";
const CREEK_DAILIES: &str = "assets/daily/creek.txt";
const CREEK_HISTORY: &str = "assets/daily/creek-history.ron";
const FINALE: &str = "\"cave-2-3-v2\"";
const FILES: [&str; 9] = [
    CAVE_LEVELS,
    CREEK_DAILIES,
    CREEK_HISTORY,
    "assets/levels/creek.ron",
    "assets/daily/cave.txt",
    "assets/daily/cave-history.ron",
    "assets/daily/quick.txt",
    "assets/daily/quick-history.ron",
    "docs/effort.svg",
];

/// A copy of the files that `make-levels` works on.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        for file in FILES {
            let copy = project.0.path().join(file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), copy).unwrap();
        }
        project
    }

    fn lines(&self, file: &str) -> Vec<String> {
        let text = fs::read_to_string(self.0.path().join(file)).unwrap();
        text.lines().map(String::from).collect()
    }

    fn edit(&self, file: &str, edit: impl FnOnce(&mut Vec<String>)) {
        let mut lines = self.lines(file);
        edit(&mut lines);
        fs::write(self.0.path().join(file), lines.join("\n")).unwrap();
    }

    /// How many were added and retired: each genre's levels, the quick dailies, then each genre's.
    fn make_levels(&self) -> Vec<[u64; 2]> {
        let report = json(&["make-levels", self.0.path().to_str().unwrap()]);
        let counts = |record: &Value| ["added", "retired"].map(|it| record[it].as_u64().unwrap());
        report.iter().map(counts).collect()
    }
}

fn line_with(lines: &[String], text: &str) -> usize {
    lines.iter().position(|line| line.contains(text)).unwrap()
}

#[test]
fn make_levels_adds_what_is_missing_and_changes_nothing_else() {
    let project = Project::new();
    project.edit(CAVE_LEVELS, |lines| {
        lines.remove(line_with(lines, FINALE));
    });
    project.edit(CREEK_DAILIES, |lines| drop(lines.pop()));
    let before = FILES.map(|file| project.lines(file));

    assert_eq!(
        project.make_levels(),
        [[1, 0], [0, 0], [0, 0], [0, 0], [1, 0]]
    );

    for (file, before) in FILES.into_iter().zip(before) {
        let after = project.lines(file);
        let added = usize::from([CAVE_LEVELS, CREEK_DAILIES].contains(&file));
        assert_eq!(after.len(), before.len() + added, "{file}");
        let mut lines = after.iter();
        let is_kept = |old| lines.any(|new| new == old);
        assert!(
            file.ends_with("svg") || before.iter().all(is_kept),
            "{file}"
        );
    }
}

#[test]
fn make_levels_retires_what_is_too_easy_but_keeps_an_early_daily() {
    // Tuesdays: the last of January 2027, and the first of February.
    const KEPT: usize = 36;
    const REPLACED: usize = 43;
    let project = Project::new();
    let too_easy =
        r#"(number: 3, id: "cave-2-3-v2", technique: cap, link: "cave/5/5/4865k4k2i2j5"),"#;
    project.edit(CAVE_LEVELS, |lines| {
        let line = line_with(lines, FINALE);
        lines[line] = too_easy.into();
    });
    let mondays = project.lines(CREEK_DAILIES)[0].clone();
    project.edit(CREEK_DAILIES, |lines| {
        (lines[KEPT], lines[REPLACED]) = (mondays.clone(), mondays.clone());
    });

    assert_eq!(
        project.make_levels(),
        [[1, 1], [0, 0], [0, 0], [0, 0], [1, 1]]
    );

    let levels = project.lines(CAVE_LEVELS);
    let replacement = line_with(&levels, "\"cave-2-3-v3\"");
    assert_eq!(levels[replacement + 2].trim(), "retired: [");
    assert!(line_with(&levels, too_easy) > replacement + 2);
    let dailies = project.lines(CREEK_DAILIES);
    assert!(dailies[KEPT] == mondays && dailies[REPLACED] != mondays);
    let history = project.lines(CREEK_HISTORY).concat();
    assert!(history.contains(&format!(" {KEPT}: Easy")));
    assert!(history.contains(&format!("(day: {REPLACED}, tier: Easy, link: {mondays:?})")));

    let settled = FILES.map(|file| project.lines(file));
    assert_eq!(project.make_levels(), [[0, 0]; 5]);
    assert_eq!(FILES.map(|file| project.lines(file)), settled);
}

#[test]
fn make_levels_shows_candidates_for_a_finale_and_makes_the_one_whose_seed_is_chosen() {
    let project = Project::new();
    let folder = project.0.path().to_str().unwrap();
    let shown = json(&["make-levels", folder, "--finales", "cave-1", "--count", "3"]);
    let urls = HashSet::<_>::from_iter(shown.iter().map(|it| it["url"].as_str()));
    assert_eq!(urls.len(), 3);
    for chapter in ["cave-99", "cave-0", "lake-1"] {
        refusal(&["make-levels", folder, "--finales", chapter]);
    }

    project.edit(CAVE_LEVELS, |lines| {
        let seed = line_with(lines, "seed: ");
        lines[seed] = format!("seed: {},", shown[2]["seed"]);
        lines.remove(line_with(lines, "\"cave-1-4-v2\""));
    });
    project.make_levels();
    let levels = project.lines(CAVE_LEVELS);
    let (_, link) = shown[2]["url"].as_str().unwrap().split_once('?').unwrap();
    assert!(levels[line_with(&levels, "\"cave-1-4-v3\"")].contains(link));
}

#[test]
fn make_levels_refuses_a_folder_without_the_plans() {
    let empty = tempfile::tempdir().unwrap();
    let line = refusal(&["make-levels", empty.path().to_str().unwrap()]);
    assert!(line.contains("cave.ron"), "{line}");
    assert_eq!(fs::read_dir(empty.path()).unwrap().count(), 0);
}
