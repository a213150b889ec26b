use super::program::{json, refusal};

#[test]
fn a_rectangle_has_as_many_boards_as_loops() {
    let counts = json(&["count", "cave", "--size", "5x4"]).remove(0);
    assert_eq!([&counts["boards"], &counts["loops"]], [80_626; 2]);
}

#[test]
fn what_cannot_be_counted_is_refused() {
    assert!(refusal(&["count", "cave", "--size", "20x20"]).contains("too large"));
    assert!(refusal(&["count", "creek", "--size", "3x3"]).contains("only Cave"));
}
