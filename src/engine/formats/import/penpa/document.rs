//! The inflated text of a Penpa+ link: a line of settings, and then lines of abbreviated JSON.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::canvas::Canvas;
use crate::engine::formats::error::ImportError;
use crate::engine::formats::{Credits, text};

const QUESTION_LINE: usize = 3;
const CELLS_LINE: usize = 5;
const TAGS_LINE: usize = 17;

/// What `z` and one more character stand for, in quotes.
const KEYS: &str = "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber \
    Ysymbol Pspecial Bboard Rcommand_redo Ucommand_undo 8command_replay 1numberS Ffreeline \
    2freelineE Tthermo 3arrows Ddirection 0squareframe 5polygon 4deletelineE 6killercages \
    7nobulbthermo ___a";

pub struct Document {
    pub canvas: Canvas,
    /// What the setter drew, by tool. The solver's layer may hold the answer, and is not read.
    pub question: Map<String, Value>,
    pub credits: Credits,
    pub tags: Vec<String>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, ImportError> {
        let lines: Vec<&str> = text.split('\n').take(TAGS_LINE + 1).collect();
        let settings = expand(lines[0]);
        let settings: Vec<&str> = settings.split(',').collect();
        let setting = |index: usize| settings.get(index).copied().unwrap_or_default();
        let number = |index| {
            setting(index)
                .parse::<i16>()
                .map_err(|_| ImportError::PenpaDamaged)
        };
        let (columns, rows) = (number(1)?, number(2)?);
        match setting(0) {
            "square" | "sudoku" | "kakuro" => {}
            _ if number(0).is_ok() => return Err(ImportError::PenpaTooOld),
            other => return Err(ImportError::PenpaGrid(text::excerpt(other))),
        }
        let steps: Vec<Option<i32>> = json(&lines, CELLS_LINE)?;
        let canvas = Canvas::new(columns, rows, steps.into_iter().flatten())?;
        let words = |index, label| {
            let words = setting(index);
            (words.strip_prefix(label).unwrap_or(words)).replace("%2C", ",")
        };
        Ok(Self {
            canvas: canvas.shown(number(4)?, number(5)? < 0, number(6)? < 0)?,
            question: json(&lines, QUESTION_LINE)?,
            credits: Credits::new(&words(15, "Title:"), &words(16, "Author:")),
            tags: json(&lines, TAGS_LINE).unwrap_or_default(),
        })
    }
}

fn json<T: DeserializeOwned>(lines: &[&str], index: usize) -> Result<T, ImportError> {
    let line = lines.get(index).ok_or(ImportError::PenpaDamaged)?;
    serde_json::from_str(&expand(line)).map_err(|_| ImportError::PenpaDamaged)
}

fn expand(line: &str) -> String {
    let mut pieces = line.split('z');
    let mut expanded = String::from_iter(pieces.next());
    for piece in pieces {
        let (code, rest) = piece.split_at_checked(1).unwrap_or(("z", piece));
        let key = || KEYS.split(' ').find_map(|key| key.strip_prefix(code));
        match (code, key()) {
            ("Z", _) => expanded.extend(["z", rest]),
            ("O", _) => expanded.extend(["null", rest]),
            (_, Some(key)) => expanded.extend(["\"", key, "\"", rest]),
            // Early versions left a plain `z` as it was.
            (_, None) => expanded.extend(["z", piece]),
        }
    }
    expanded
}
