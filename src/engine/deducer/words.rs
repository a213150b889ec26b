//! Pieces of sentences.

use crate::engine::grid::{Mark, Pos};
use crate::engine::puzzle::Genre;

/// What one cell with this mark is: "wall", "a bank".
pub fn one(genre: Genre, mark: Mark) -> String {
    let article = if is_countable(genre, mark) { "a " } else { "" };
    format!("{article}{}", crate::text::names::mark(genre, mark))
}

/// What several cells with this mark are: "wall", "banks".
pub fn several(genre: Genre, mark: Mark) -> String {
    let ending = if is_countable(genre, mark) { "s" } else { "" };
    format!("{}{ending}", crate::text::names::mark(genre, mark))
}

fn is_countable(genre: Genre, mark: Mark) -> bool {
    match genre {
        Genre::CAVE => false,
        Genre::CREEK => mark == Mark::Shaded,
    }
}

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b or c".
fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// Rising amounts as alternatives: "0 to 3, 6 or 7".
pub fn choices(amounts: impl Iterator<Item = usize>) -> String {
    let amounts: Vec<usize> = amounts.collect();
    let stretches = amounts.chunk_by(|a, b| a + 1 == *b);
    let items: Vec<String> = stretches
        .flat_map(|stretch| match stretch {
            [first, _, .., last] => vec![format!("{first} to {last}")],
            _ => stretch.iter().map(usize::to_string).collect(),
        })
        .collect();
    joined(&items, "or")
}

/// Some clues by their numbers: "2 and 3s".
pub fn roll_call(numbers: impl Iterator<Item = usize>) -> String {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    let name = |same: &[usize]| format!("{}{}", same[0], if same.len() > 1 { "s" } else { "" });
    let names: Vec<String> = numbers.chunk_by(usize::eq).map(name).collect();
    joined(&names, "and")
}

/// Names for two numbers that tell them apart: "3" and "5", or "left 3" and "right 3".
pub fn tell_apart([(a, first), (b, second)]: [(Pos, usize); 2]) -> [String; 2] {
    let places = match (first == second, a.row == b.row, a < b) {
        (false, ..) => ["", ""],
        (true, true, true) => ["left ", "right "],
        (true, true, false) => ["right ", "left "],
        (true, false, true) => ["upper ", "lower "],
        (true, false, false) => ["lower ", "upper "],
    };
    [
        format!("{}{first}", places[0]),
        format!("{}{second}", places[1]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(choices([4].into_iter()), "4");
        assert_eq!(choices([0, 1, 2, 3, 6, 7].into_iter()), "0 to 3, 6 or 7");
        assert_eq!(roll_call([3, 2, 3].into_iter()), "2 and 3s");
        let twins = [(Pos::new(2, 0), 3), (Pos::new(1, 4), 3)];
        assert_eq!(tell_apart(twins), ["lower 3", "upper 3"]);
    }
}
