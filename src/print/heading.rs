//! What stands over a board: its number, and beside that its title above its particulars.

use super::entry::Entry;
use super::font::Weight;
use super::line::Line;
use super::page::{Page, Point};
use crate::engine::formats::text::printable;
use crate::text::{names, say};

// As shares of the title's size.
const NUMBER_SIZE: f32 = 2.45;
const PARTICULARS_SIZE: f32 = 0.76;
const GAP: f32 = 0.65;
const HEIGHT: f32 = 2.5;

pub struct Heading {
    number: Line,
    title: Line,
    particulars: Line,
    size: f32,
}

impl Heading {
    /// With the space under it, for a title of this size.
    pub fn height(size: f32) -> f32 {
        HEIGHT * size
    }

    pub fn new(entry: &Entry, number: usize, size: f32, width: f32) -> Self {
        let number = Line::new(&number.to_string(), Weight::Bold, NUMBER_SIZE * size);
        let room = width - number.width() - GAP * size;
        let (title, particulars) = words(entry);
        Self {
            number,
            title: Line::fitted(&title, Weight::Bold, size, room),
            particulars: Line::fitted(&particulars, Weight::Regular, PARTICULARS_SIZE * size, room),
            size,
        }
    }

    pub fn width(&self) -> f32 {
        self.indent() + self.title.width().max(self.particulars.width())
    }

    fn indent(&self) -> f32 {
        self.number.width() + GAP * self.size
    }

    pub fn draw(self, page: &mut Page, top_left: Point) {
        let (indent, baseline) = (self.indent(), self.number.cap_height());
        page.text(top_left.offset(0.0, baseline), self.number);
        page.text(top_left.offset(indent, self.title.cap_height()), self.title);
        page.text(top_left.offset(indent, baseline), self.particulars);
    }
}

/// The title, or else the genre; and the particulars, of which a long author is the first to be cut.
fn words(entry: &Entry) -> (String, String) {
    let stated = |text| Some(printable(text).trim().to_owned()).filter(|it| !it.is_empty());
    let (title, genre) = (stated(&entry.title), entry.puzzle.genre().to_string());
    let particulars = [
        title.is_some().then(|| genre.clone()),
        Some(names::size(entry.puzzle.size())),
        entry.tier.map(names::tier),
        stated(&entry.author).map(|author| say!("print-author", author)),
    ];
    let joined = |first: String, second: String| say!("title-parts", first, second);
    let particulars = particulars.into_iter().flatten().reduce(joined);
    (title.unwrap_or(genre), particulars.unwrap_or_default())
}
