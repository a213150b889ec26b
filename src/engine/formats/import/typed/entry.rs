//! What is written in one place of a typed grid.

use crate::engine::formats::fields::whole_number;

/// A full stop, a dash, an underscore, and the dots of typography and of Japanese.
const NO_CLUE: [char; 7] = ['.', '-', '_', '\u{b7}', '\u{2022}', '\u{30fb}', '\u{ff65}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A spreadsheet's empty cell.
    Empty,
    NoClue(char),
    Unknown,
    Number(u32),
}

impl Entry {
    /// `None` for a mark that belongs to no clue.
    pub fn parse(text: &str) -> Option<Self> {
        let mut symbols = text.chars();
        match [symbols.next(), symbols.next(), symbols.next()] {
            [None, ..] => Some(Self::Empty),
            [Some('?'), None, _] => Some(Self::Unknown),
            // Doubled, it lines up with numbers of two digits.
            [Some(mark), again, None] if NO_CLUE.contains(&mark) => {
                (again.is_none_or(|it| it == mark)).then_some(Self::NoClue(mark))
            }
            // Programs write a column that has empty cells as fractions.
            _ => whole_number(text.strip_suffix(".0").unwrap_or(text)).map(Self::Number),
        }
    }

    pub fn is_clue(self) -> bool {
        matches!(self, Self::Unknown | Self::Number(_))
    }
}
