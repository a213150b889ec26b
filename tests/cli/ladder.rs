use super::program::{json, refusal};

#[test]
fn each_rung_finishes_at_least_what_the_one_below_does() {
    let records = json(&["ladder", "creek", "--size", "6x5", "--boards", "40"]);
    let share = |record: &serde_json::Value| record["finished"].as_f64().unwrap();
    for rungs in records.chunks(5) {
        let names: Vec<_> = rungs.iter().map(|record| &record["rung"]).collect();
        assert_eq!(names, ["count", "linear", "pair", "connect", "probe"]);
        assert!(rungs.iter().map(share).is_sorted());
    }
    assert_eq!(records[0]["density"], 1.0);
    assert_eq!(share(&records[0]), 1.0);
    assert_eq!(records.last().map(share), Some(0.0));
}

#[test]
fn sizes_and_samples_out_of_range_are_refused() {
    assert!(refusal(&["ladder", "cave", "--size", "21x4"]).contains("limit is 20x20"));
    assert!(refusal(&["ladder", "cave", "--boards", "0"]).contains("--boards"));
}
