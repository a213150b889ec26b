//! The foot of a page: the rules of the genres on it, and its number.

use super::entry::Entry;
use super::font::Weight;
use super::line::Line;
use super::page::{Page, Point, Rect};
use crate::engine::{Clue, Genre};
use crate::text::say;

const SIZE: f32 = 8.0;
const LINE_HEIGHT: f32 = 10.5;
/// Between a name and its rules, and on either side of the line over them.
const GAP: f32 = 8.0;
const GAP_UNDER_RULES: f32 = 3.0;
const NUMBER_HEIGHT: f32 = 13.0;

pub struct Footer {
    /// Each genre's name, and its lines.
    rules: Vec<(Line, Vec<Line>)>,
    indent: f32,
}

impl Footer {
    pub fn new(entries: &[Entry], width: f32) -> Self {
        let name = |genre: Genre| Line::new(&genre.to_string(), Weight::Bold, SIZE);
        let widths = Genre::ALL.into_iter().map(|genre| name(genre).width());
        let indent = widths.fold(0.0, f32::max) + GAP;
        let rules = Genre::ALL.into_iter().filter_map(|genre| {
            let text = Line::new(&rules(genre, entries)?, Weight::Regular, SIZE);
            Some((name(genre), text.wrapped(width - indent)))
        });
        let rules = rules.collect();
        Self { rules, indent }
    }

    /// With the space over it.
    pub fn height(&self) -> f32 {
        let lines = self.rules.iter().map(|(_, lines)| lines.len() as f32);
        let rules = lines.map(|lines| lines * LINE_HEIGHT + GAP_UNDER_RULES);
        2.0 * GAP + rules.sum::<f32>() + NUMBER_HEIGHT
    }

    /// Along the bottom of `area`.
    pub fn draw(self, page: &mut Page, area: Rect, number: usize, pages: usize) {
        let mut at = Point::new(area.left, area.bottom() - self.height() + 1.5 * GAP);
        page.paths(vec![vec![at, at.offset(area.width, 0.0)]], 0.4, None);
        at.y += GAP / 2.0;
        for (name, lines) in self.rules {
            page.text(at.offset(0.0, LINE_HEIGHT), name);
            for line in lines {
                at.y += LINE_HEIGHT;
                page.text(at.offset(self.indent, 0.0), line);
            }
            at.y += GAP_UNDER_RULES;
        }
        let maker = Line::new(&say!("print-maker"), Weight::Regular, SIZE);
        page.text(Point::new(area.left, area.bottom()), maker);
        let number = say!("print-page-number", page = number, pages);
        let number = Line::new(&number, Weight::Regular, SIZE);
        let start = Point::new(area.right() - number.width(), area.bottom());
        page.text(start, number);
    }
}

/// None if no entry is of this genre.
fn rules(genre: Genre, entries: &[Entry]) -> Option<String> {
    let puzzles = entries.iter().map(|entry| &entry.puzzle);
    let mut puzzles = puzzles.filter(|puzzle| puzzle.genre() == genre).peekable();
    puzzles.peek()?;
    let mut clues = puzzles.flat_map(|puzzle| puzzle.clues());
    Some(match clues.any(|(_, clue)| clue == Clue::Unknown) {
        true => say!("print-rules-with-unknown", genre),
        false => say!("print-rules", genre),
    })
}
