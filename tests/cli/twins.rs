use serde_json::json;

use super::program::{json, refusal, run};

#[test]
fn a_twin_comes_with_its_flip() {
    let found = json(&["twins", "###/#.."]).remove(0);
    assert_eq!(found["complete"], true);
    let twins = found["twins"].as_array().unwrap();
    let at = twins.iter().position(|twin| twin == "#../###").unwrap();
    assert_eq!(found["flips"][at], json!({"rows": [], "cols": [1, 2]}));
    assert!(
        run(&["twins", "###/#.."])
            .stdout
            .contains("Flip columns 2 and 3:")
    );
}

#[test]
fn a_flip_that_splits_the_water_is_no_twin() {
    assert_eq!(json(&["twins", "###/.../#.."])[0]["twins"], json!([]));
}

#[test]
fn a_board_that_is_no_answer_is_refused() {
    assert!(refusal(&["twins", "#./.#"]).contains("water is cut off"));
    assert!(refusal(&["twins", "#./?."]).contains("row 2, column 1 is blank"));
    assert!(refusal(&["twins", &".".repeat(65)]).contains("limit is 64x64"));
}
