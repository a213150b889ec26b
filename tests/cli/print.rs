use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::program::{command, json, refusal, run, run_with_input};

const UNIQUE: &str = "cave/4/4/3h56j3k4";
const SEVERAL: &str = "creek/2/2/o";

fn path_in(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

/// The size of each page, in points.
fn pages(file: &str) -> Vec<String> {
    let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let boxes = text.split("/MediaBox [0 0 ").skip(1);
    Vec::from_iter(boxes.map(|rest| rest.split(']').next().unwrap().to_owned()))
}

#[test]
fn it_writes_a_page_of_a4_for_each_puzzle_unless_told_otherwise() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "sheet.pdf");
    let arguments = ["print", UNIQUE, UNIQUE, UNIQUE, "--output", &file];
    let said = run(&arguments).stdout;
    assert_eq!(said, format!("Wrote 3 puzzles to {file}.\n"));
    assert_eq!(pages(&file), ["595.28 841.89"; 3]);

    let flags = ["--per-page", "4", "--paper", "Letter", "--answers"];
    let records = json(&[&arguments[..], &flags].concat());
    let expected = json!({ "file": file, "puzzles": 3, "unanswered": [] });
    assert_eq!(records, [expected]);
    assert_eq!(pages(&file), ["612 792"; 2]);
}

#[test]
fn links_files_and_standard_input_give_the_same_pdf() {
    let folder = tempdir().unwrap();
    let [input, file] = ["puzzle.txt", "sheet.pdf"].map(|name| path_in(&folder, name));
    fs::write(&input, UNIQUE).unwrap();
    let [link, others @ ..] = [UNIQUE, &input, "-"].map(|puzzle| {
        let mut command = command(&["print", puzzle, "--output", &file]);
        let status = run_with_input(&mut command, UNIQUE.as_bytes()).status;
        assert_eq!(status, Some(0));
        fs::read(&file).unwrap()
    });
    assert!(others.iter().all(|other| *other == link));
}

#[test]
fn a_title_and_an_author_each_reach_the_page() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "sheet.pdf");
    // Each says "Deep".
    let credits = ["", "&title=RGVlcA4f45fb7e", "&by=RGVlcAe2c2fa17"];
    let [plain, titled, signed] = credits.map(|credit| {
        let link = format!("https://puzz.link/p?{UNIQUE}{credit}");
        json(&["print", &link, "--output", &file]);
        fs::read(&file).unwrap()
    });
    assert!(plain != titled && plain != signed && titled != signed);
}

#[test]
fn a_puzzle_without_one_answer_is_printed_with_a_warning() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "sheet.pdf");
    let flags = ["--answers", "--json", "--output", &file];
    let run = run(&[&["print", UNIQUE, SEVERAL], &flags[..]].concat());
    assert_eq!(run.status, Some(0));
    assert_eq!(run.objects()[0]["unanswered"], json!([1]));
    assert!(run.stderr.contains("puzzle 2 is printed without an answer"));
    assert_eq!(pages(&file).len(), 3);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_file_as_it_was() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "old.txt");
    let alias = path_in(&folder, "./old.txt");
    fs::write(&file, UNIQUE).unwrap();
    let cases: [(&[&str], _); 5] = [
        (&[UNIQUE, "cave/0/0/"], "puzzle 2"),
        (&["-"], "no puzzles"),
        (&[UNIQUE, &alias], "is one of the puzzles"),
        (&[UNIQUE, "--per-page", "3"], "1, 2, 4, 6"),
        (&[UNIQUE, "--paper", "a3"], "a4, letter"),
    ];
    for (arguments, cause) in cases {
        let said = refusal(&[&["print", "--output", &file], arguments].concat());
        assert!(said.contains(cause), "{said}");
        assert_eq!(fs::read_to_string(&file).unwrap(), UNIQUE);
    }
}

#[test]
fn a_path_that_cannot_be_written_is_named() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "missing/sheet.pdf");
    assert!(refusal(&["print", UNIQUE, "--output", &file]).contains("sheet.pdf"));
    assert!(!Path::new(&file).exists());
}
