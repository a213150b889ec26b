//! Tells the clues in a Penpa+ drawing from its decoration, and from the marks of other rules.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::canvas::{Canvas, Point};
use crate::engine::formats::error::{Drawn, ImportError};
use crate::engine::formats::fields::whole_number;
use crate::engine::formats::text;
use crate::engine::grid::{ClueSite, Pos};

/// The styles that draw a circle round a number, even round an empty one.
const CIRCLED: [u64; 3] = [6, 7, 11];
/// The submode that sets several one-digit numbers in a cell.
const CLUSTER: &str = "4";

pub struct Clues {
    pub site: ClueSite,
    /// `None` is a `?`.
    pub numbers: BTreeMap<Pos, Option<u32>>,
}

pub fn clues(canvas: &Canvas, question: &Map<String, Value>) -> Result<Clues, ImportError> {
    let mut clues = None;
    for (key, number) in items(question.get("number")) {
        add_number(&mut clues, point(canvas, key)?, number)?;
    }
    let mut clues = clues.ok_or(ImportError::NoClues)?;
    for (tool, drawn) in question {
        let foreign = match tool.as_str() {
            "number" | "command_undo" | "command_redo" | "command_replay" => continue,
            "symbol" if add_circles(&mut clues, canvas, drawn) => continue,
            "surface" if leaves_board_clear(canvas, drawn) => continue,
            "lineE" | "freelineE" | "deletelineE" if is_frame(canvas, drawn) => continue,
            _ if is_nothing(drawn) => continue,
            "symbol" => Drawn::Symbols,
            "surface" => Drawn::Shading,
            "numberS" => Drawn::SmallNumbers,
            "cage" | "killercages" => Drawn::Cages,
            "thermo" | "nobulbthermo" => Drawn::Thermometers,
            "arrows" | "direction" => Drawn::Arrows,
            "line" | "freeline" | "lineE" | "freelineE" | "wall" => Drawn::Lines,
            "deletelineE" => return Err(ImportError::PenpaShape),
            _ => Drawn::Shapes,
        };
        return Err(ImportError::PenpaDrawn(foreign));
    }
    Ok(clues)
}

/// `number` is its value, its style and its submode.
fn add_number(clues: &mut Option<Clues>, point: Point, number: &Value) -> Result<(), ImportError> {
    let written = written(&number[0]);
    let is_circled = (number[1].as_u64()).is_some_and(|style| CIRCLED.contains(&style));
    let is_caption = written.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let (site, at) = match point {
        _ if written.is_empty() && !is_circled => return Ok(()),
        Point::On(site, at) => (site, at),
        Point::Outside if is_caption => return Ok(()),
        Point::Outside => return Err(ImportError::PenpaDrawn(Drawn::OutsideNumbers)),
        Point::Between => return Err(ImportError::PenpaDrawn(Drawn::SmallNumbers)),
    };
    let is_cluster = number[2] == CLUSTER && written.len() > 1;
    let clue = match whole_number(&written) {
        Some(number) if !is_cluster => Some(number),
        _ if matches!(written.as_str(), "" | "?") => None,
        _ if is_cluster => return Err(ImportError::PenpaDrawn(Drawn::SmallNumbers)),
        _ => {
            let entry = text::excerpt(&written);
            return Err(ImportError::Foreign { at, entry });
        }
    };
    let numbers = BTreeMap::new();
    let clues = clues.get_or_insert(Clues { site, numbers });
    let clashes = clues.numbers.insert(at, clue).is_some_and(|it| it != clue);
    match (clues.site == site, clashes) {
        (false, _) => Err(ImportError::PenpaDrawn(Drawn::MixedNumbers)),
        (_, true) => Err(ImportError::PenpaDrawn(Drawn::SmallNumbers)),
        _ => Ok(()),
    }
}

/// Pencil marks are a flag for each digit, and one alone is drawn as an ordinary number.
fn written(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(string) => text::tidy(string).trim().to_owned(),
        Value::Array(flags) => {
            let digits = flags.iter().zip(1u32..).filter(|&(flag, _)| flag == 1);
            Vec::from_iter(digits.map(|(_, digit)| digit.to_string())).join(" ")
        }
        other => other.to_string(),
    }
}

/// Circles of one kind behind all the numbers are only a style, in which an empty one is a `?`.
/// False if the symbols are anything else.
fn add_circles(clues: &mut Clues, canvas: &Canvas, symbols: &Value) -> bool {
    let mut kind = None;
    let mut circled = BTreeMap::new();
    for (key, symbol) in items(Some(symbols)) {
        let is_circle = (symbol[1].as_str()).is_some_and(|shape| shape.starts_with("circle_"));
        let own = (&symbol[0], &symbol[1]);
        match point(canvas, key) {
            Ok(Point::On(site, at))
                if site == clues.site && is_circle && *kind.get_or_insert(own) == own =>
            {
                circled.insert(at, clues.numbers.get(&at).copied().flatten())
            }
            _ => return false,
        };
    }
    let is_style = clues.numbers.keys().all(|at| circled.contains_key(at));
    if is_style {
        clues.numbers = circled;
    }
    is_style
}

/// Colour 0 is transparent.
fn leaves_board_clear(canvas: &Canvas, surface: &Value) -> bool {
    items(Some(surface))
        .all(|(key, colour)| colour == 0 || point(canvas, key) == Ok(Point::Outside))
}

fn is_frame(canvas: &Canvas, lines: &Value) -> bool {
    let ends = |key: &str| {
        let (from, to) = key.split_once(',')?;
        point(canvas, from).ok().zip(point(canvas, to).ok())
    };
    items(Some(lines)).all(|(key, _)| ends(key).is_some_and(|(a, b)| canvas.is_on_frame(a, b)))
}

/// An `E` after the number says that the item is drawn over the grid's lines.
fn point(canvas: &Canvas, key: &str) -> Result<Point, ImportError> {
    let number = key.trim_end_matches('E').parse();
    Ok(canvas.point(number.map_err(|_| ImportError::PenpaDamaged)?))
}

fn items(tool: Option<&Value>) -> impl Iterator<Item = (&String, &Value)> {
    let all = tool.and_then(Value::as_object).into_iter().flatten();
    all.filter(|(_, item)| !is_nothing(item))
}

/// Erasing can leave empty lists and strings behind.
fn is_nothing(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Array(items) => match &items[..] {
            [Value::String(text), style] => text.trim().is_empty() && style.is_number(),
            items => items.iter().all(is_nothing),
        },
        Value::Object(items) => items.values().all(is_nothing),
        _ => false,
    }
}
