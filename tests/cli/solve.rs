use serde_json::json;

use super::program::{json, refusal, run};

#[test]
fn each_verdict_comes_with_its_answers() {
    let verdicts = json(&["solve", "cave/3/1/2h", "cave/3/1/g2g", "cave/3/1/1g1"]);
    let [unique, multiple, none] = &verdicts[..] else {
        panic!("{verdicts:?}");
    };
    let url = "https://puzz.link/p?cave/3/1/2h";
    let expected = json!({"url": url, "status": "unique", "answer": "..#", "other": null});
    assert_eq!(unique, &expected);
    assert_eq!(multiple["status"], "multiple");
    let mut answers = ["answer", "other"].map(|field| multiple[field].as_str().unwrap());
    answers.sort();
    assert_eq!(answers, ["#..", "..#"]);
    assert_eq!(none["status"], "none");
    assert!(none["answer"].is_null());
}

#[test]
fn people_get_a_picture_and_a_sentence() {
    let printed = run(&["solve", "cave/3/1/2h"]).stdout;
    assert!(printed.contains("| 2 . # |") && printed.ends_with("the only answer.\n"));
}

#[test]
fn rules_apply_only_the_rungs_named() {
    let board = |rules| {
        let progress = json(&["solve", "cave/3/1/1h", "--rules", rules]).remove(0);
        (progress["board"].clone(), progress["finished"].clone())
    };
    assert_eq!(board("count"), (json!(".#?"), json!(false)));
    assert_eq!(board("connect"), (json!(".??"), json!(false)));
    assert_eq!(board("count,connect"), (json!(".##"), json!(true)));
}

#[test]
fn a_rung_of_the_other_genre_is_refused() {
    let complaint = refusal(&["solve", "cave/3/1/1h", "--rules", "count,pair"]);
    assert!(complaint.contains("Cave has no rung 'pair'"), "{complaint}");
}

#[test]
fn a_full_board_that_breaks_a_rule_is_a_contradiction() {
    let progress = &json(&["solve", "cave/3/1/1g1", "--rules", "count"])[0];
    assert_eq!(progress["board"], ".#.");
    assert_eq!(progress["finished"], false);
    assert_eq!(progress["contradiction"], true);
}
