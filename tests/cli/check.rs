use serde_json::json;

use crate::program::{json, refusal, run};

const CAVE: &str = "cave/3/2/3k";

#[test]
fn an_answer_is_solved_with_or_without_its_open_cells() {
    for board in [".../###", "???/###"] {
        let verdict = &json(&["check", CAVE, board])[0];
        assert_eq!(verdict["solved"], true);
        assert_eq!(verdict["errors"], json!([]));
    }
}

#[test]
fn a_broken_rule_names_its_cells() {
    let verdict = &json(&["check", "creek/2/2/o", ".#/#."])[0];
    assert_eq!(verdict["solved"], false);
    assert_eq!(verdict["errors"][0]["rule"], "stranded");
    assert_eq!(verdict["errors"][0]["cells"], json!([{"row": 1, "col": 1}]));
    let printed = run(&["check", "creek/2/2/o", ".#/#."]).stdout;
    assert!(printed.contains("at row 2, column 2."), "{printed}");
}

#[test]
fn people_get_a_picture_and_a_sentence() {
    let cave =
        "+-------+\n| 3 .   |\n|     # |\n+-------+\nNo rule is broken yet. Blank cells: 3.\n";
    assert_eq!(run(&["check", CAVE, "?.?/??#"]).stdout, cave);
    let creek = "1   +   +\n  #   .\n+   +   +\nSolved.\n";
    assert_eq!(run(&["check", "creek/2/1/bi", "#."]).stdout, creek);
}

#[test]
fn a_board_must_fit_its_puzzle() {
    assert!(refusal(&["check", CAVE, "../.."]).contains("2x2, but the puzzle's is 3x2"));
    assert!(refusal(&["check", CAVE, ".../.x."]).contains("row 2"));
}
