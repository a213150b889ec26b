//! Why a link, a file, a board or a request for a puzzle is refused.

use std::{error, fmt};

use fluent_bundle::FluentValue;

use super::{hints, rules, say};
use crate::engine::formats::error::{Drawn, ImportError, Section};
use crate::engine::formats::import::MAX_BYTES;
use crate::engine::generator::Refusal;
use crate::engine::genres::cave::census;
use crate::engine::genres::creek::twins::NotAnAnswer;
use crate::engine::grid::{BoardError, SizeError};
use crate::engine::{ClueSite, Pos, Puzzle, Recipe};

/// Makes each type an error, which the function beside it words.
macro_rules! errors {
    ($($type:ty => $word:ident),* $(,)?) => {$(
        impl error::Error for $type {}

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&$word(self))
            }
        }
    )*};
}

errors! {
    ImportError => import,
    Refusal => generator,
    SizeError => size,
    BoardError => board,
    NotAnAnswer => twins,
    census::TooLarge => census,
}

/// A refusal is worded to follow a colon, as on a terminal. This makes it stand alone.
pub fn as_sentence(refusal: impl fmt::Display) -> String {
    let refusal = refusal.to_string();
    let mut letters = refusal.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let refusal = String::from_iter(first.chain(letters));
    say!("refusal-alone", refusal)
}

impl From<Section> for FluentValue<'_> {
    fn from(section: Section) -> Self {
        Self::from(match section {
            Section::Clues => "clues",
            Section::Marks => "marks",
        })
    }
}

impl From<Drawn> for FluentValue<'_> {
    fn from(drawn: Drawn) -> Self {
        Self::from(match drawn {
            Drawn::Shading => "shading",
            Drawn::Symbols => "symbols",
            Drawn::Lines => "lines",
            Drawn::Cages => "cages",
            Drawn::Thermometers => "thermometers",
            Drawn::Arrows => "arrows",
            Drawn::Shapes => "shapes",
            Drawn::SmallNumbers => "small-numbers",
            Drawn::OutsideNumbers => "outside-numbers",
            Drawn::MixedNumbers => "mixed-numbers",
        })
    }
}

fn import(error: &ImportError) -> String {
    use ImportError::*;
    match error.clone() {
        Empty => say!("refusal-empty"),
        TooLong => say!("refusal-too-long", mebibytes = MAX_BYTES >> 20),
        NoPuzzle => say!("refusal-no-puzzle"),
        Page => say!("refusal-page"),
        ShortLink => say!("refusal-short-link"),
        Several => say!("refusal-several"),
        Genre(text) => say!("refusal-genre", text),
        OtherGenre { stated, asked } => {
            let (genre, asked) = (stated, asked.to_string());
            say!("refusal-other-genre", genre, asked)
        }
        Variant => say!("refusal-variant"),
        WrongSite(genre, ClueSite::Cell) => say!("refusal-clues-in-cells", genre),
        WrongSite(genre, ClueSite::Corner) => say!("refusal-clues-on-corners", genre),
        NoClues => say!("refusal-no-clues"),
        Foreign { at, entry } => say!(
            "refusal-foreign",
            row = at.row + 1,
            column = at.col + 1,
            entry
        ),
        NoSize => say!("refusal-no-size"),
        Side(text) => say!("refusal-side", text),
        TooLarge(text) => say!("refusal-too-large", text, most = Puzzle::MAX_SIDE),
        ImpossibleClue {
            genre,
            number,
            at,
            least,
            most,
        } => {
            let (row, column) = (at.row + 1, at.col + 1);
            say!("refusal-clue", genre, number, row, column, least, most)
        }
        Symbol { symbol, index } => say!("refusal-link-symbol", text = symbol.to_string(), index),
        CutOffNumber { index } => say!("refusal-link-number", index),
        TooManyClues(size) => say!("refusal-link-too-many", size),
        TooFewClues(size) => say!("refusal-link-too-few", size),
        Shortened => say!("refusal-link-ellipsis"),
        Broken { index } => say!("refusal-link-space", index),
        FullStop => say!("refusal-link-full-stop"),
        RowLength {
            row,
            section,
            found,
            expected,
        } => say!("refusal-file-row", row = row + 1, section, found, expected),
        Entry {
            row,
            section,
            entry,
        } => say!("refusal-file-entry", row = row + 1, section, entry),
        CutOffFile {
            section,
            found,
            expected,
        } => say!("refusal-file-cut-off", section, found, expected),
        ExtraRow(section, size) => say!("refusal-file-extra-row", section, size),
        PenpaDamaged => say!("refusal-penpa-damaged"),
        PenpaTooOld => say!("refusal-penpa-too-old"),
        PenpaGrid(grid) => say!("refusal-penpa-grid", grid),
        PenpaShape => say!("refusal-penpa-shape"),
        PenpaDrawn(drawn) => say!("refusal-penpa-drawn", drawn),
        Ragged {
            row,
            found,
            expected,
        } => say!("refusal-grid-ragged", row = row + 1, found, expected),
        GridSize { stated, found } => say!("refusal-grid-size", stated, found),
        GridGap { rows_above } => say!("refusal-grid-gap", row = rows_above),
        GridDash(at) => say!("refusal-grid-dash", row = at.row + 1, column = at.col + 1),
        GridSpaces => say!("refusal-grid-spaces"),
    }
}

fn generator(refusal: &Refusal) -> String {
    let (least, most) = Recipe::SIDES.into_inner();
    match *refusal {
        Refusal::Size(size) => say!("refusal-generate-size", size, least, most),
        Refusal::Rung(genre, rung) => say!("refusal-generate-rung", genre, rung),
        Refusal::NotFound(genre, size) => say!("refusal-generate-not-found", genre, size),
        Refusal::Theme(genre, size, theme) => say!("refusal-generate-theme", genre, size, theme),
        Refusal::Technique(genre, technique) => {
            say!("refusal-generate-technique", genre, id = technique.id())
        }
        Refusal::TechniqueTooHard(technique) => {
            let (name, tier) = (hints::technique_name(technique), technique.tier());
            say!("refusal-generate-technique-too-hard", name, tier)
        }
        Refusal::WishNotMet(genre, size) => say!("refusal-generate-wish", genre, size),
        Refusal::AnswerHasBlanks => say!("refusal-generate-answer-blank"),
        Refusal::AnswerBreaks(genre, rule) => {
            say!(
                "refusal-generate-answer-broken",
                genre,
                rule = rules::broken(genre, rule)
            )
        }
        Refusal::AnswerTooHard => say!("refusal-generate-answer-too-hard"),
        Refusal::NoCluesFound => say!("refusal-generate-no-clues"),
    }
}

fn size(SizeError(text): &SizeError) -> String {
    say!("refusal-size", text)
}

fn board(error: &BoardError) -> String {
    match *error {
        BoardError::Empty => say!("refusal-board-empty"),
        BoardError::Ragged {
            row,
            found,
            expected,
        } => say!("refusal-board-ragged", row = row + 1, found, expected),
        BoardError::Symbol { row, symbol } => {
            let symbol = format!("{symbol:?}");
            say!("refusal-board-symbol", row = row + 1, symbol)
        }
    }
}

fn twins(error: &NotAnAnswer) -> String {
    match *error {
        NotAnAnswer::TooLarge(size) => say!("refusal-twins-size", size, most = Puzzle::MAX_SIDE),
        NotAnAnswer::Blank(Pos { row, col }) => {
            say!("refusal-twins-blank", row = row + 1, column = col + 1)
        }
        NotAnAnswer::Broken(rule) => say!("refusal-twins-broken", rule = rule.id()),
    }
}

fn census(&census::TooLarge(size): &census::TooLarge) -> String {
    let (cells, side) = (census::MAX_CELLS, census::MAX_SHORT_SIDE);
    say!("refusal-count", size, cells, side)
}
