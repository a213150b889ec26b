//! Grids and links that do not name their genre, and their credits.

use crate::program::{Run, command, json, refusal, run, run_with_input};

const CAVE: &str = "3 . . 5\n6 . . .\n. 3 . .\n. . . 4\n";
const URL: &str = "https://puzz.link/p?cave/4/4/3h56j3k4";

fn solve_input(input: &str) -> Run {
    run_with_input(&mut command(&["solve", "-", "--json"]), input.as_bytes())
}

#[test]
fn a_grid_reads_the_same_from_a_file_and_from_standard_input() {
    let text = format!("Sunday\u{1b}, by Ann\n\n{CAVE}");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.txt");
    std::fs::write(&path, &text).unwrap();
    let path = path.to_str().unwrap();
    for run in [run(&["solve", path, "--json"]), solve_input(&text)] {
        assert_eq!(run.status, Some(0));
        assert!(run.stderr.contains("Opened as Cave"), "{}", run.stderr);
        let record = &run.objects()[0];
        assert_eq!(
            ["url", "title", "author"].map(|it| &record[it]),
            [URL, "Sunday", "Ann"]
        );
    }
    assert!(
        run(&["explain", path])
            .stdout
            .starts_with("Sunday, by Ann\n")
    );
}

#[test]
fn standard_input_may_mix_links_grids_and_files() {
    let file = "pzprv3\ncave\n1\n3\n2 . .\n";
    let run = solve_input(&format!(
        "cave/3/2/3k\n{CAVE}cave/3/2/3k\n{file}cave/3/2/3k\nno\nnor this"
    ));
    assert_eq!((run.status, run.objects().len()), (Some(2), 5));
    assert_eq!(run.objects()[1]["url"], URL);
    for told in [
        "line 2: Opened",
        "line 13: there is no",
        "line 14: there is no",
    ] {
        assert!(run.stderr.contains(told), "{}", run.stderr);
    }
    let ragged = solve_input(&CAVE.replace("6 .", "6"));
    assert_eq!(ragged.stderr.lines().count(), 1);
    assert!(ragged.stderr.contains("row 2 of the grid"));
}

#[test]
fn the_flag_settles_an_open_genre_and_contradicts_no_stated_one() {
    let grid = "...\n.2.\n...";
    assert!(refusal(&["solve", grid]).contains("--genre"));
    for (arguments, key) in [
        (&["solve", grid, "--genre", "cave"][..], "cave/3/3/j2j"),
        (&["explain", grid, "--genre", "Creek"], "creek/2/2/jch"),
        (
            &["check", grid, "../##", "--genre", "creek"],
            "creek/2/2/jch",
        ),
    ] {
        assert_eq!(
            json(arguments)[0]["url"],
            format!("https://puzz.link/p?{key}")
        );
    }
    assert!(refusal(&["solve", URL, "--genre", "creek"]).contains("says that it is Cave"));
}
