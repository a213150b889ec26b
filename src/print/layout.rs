//! Puts headings, boards and footers together into pages: first the puzzles, then their answers.

use std::ops::Range;

use super::entry::Entry;
use super::font::Weight;
use super::footer::Footer;
use super::heading::Heading;
use super::line::Line;
use super::options::Options;
use super::page::{Page, Point, Rect};
use super::pagination::{Limits, Slots, paginate};
use crate::text::say;

/// 14 mm, which is more than printers need.
pub const MARGIN: f32 = 40.0;
const ANSWERS_TITLE_SIZE: f32 = 16.0;
const ANSWERS_TITLE_HEIGHT: f32 = 30.0;
const NOTE_SIZE: f32 = 9.0;
const NOTE_LINE_HEIGHT: f32 = 12.0;
/// The share of a slot's spare height that goes above its heading.
const SPARE_ABOVE: f32 = 0.3;

pub struct Layout {
    entries: Vec<Entry>,
    /// What lies within the margins.
    area: Rect,
    plans: Vec<PagePlan>,
}

struct PagePlan {
    part: Part,
    slots: Slots,
    entries: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

impl Layout {
    pub fn new(entries: Vec<Entry>, options: Options) -> Self {
        let (width, height) = options.paper.points();
        let top_left = Point::new(MARGIN, MARGIN);
        let area = Rect::new(top_left, width - 2.0 * MARGIN, height - 2.0 * MARGIN);
        let plan = |part, room, limits| {
            let pages = paginate(&entries, room, limits).into_iter();
            pages.map(move |(slots, entries)| PagePlan {
                part,
                slots,
                entries,
            })
        };
        // Every page leaves room for all the rules, so that like boards are alike throughout.
        let room = area.between(0.0, Footer::new(&entries, area.width).height());
        let limits = Limits::puzzles(options.per_page);
        let mut plans = Vec::from_iter(plan(Part::Puzzles, room, limits));
        if options.answers {
            let room = area.between(ANSWERS_TITLE_HEIGHT, Footer::new(&[], area.width).height());
            plans.extend(plan(Part::Answers, room, Limits::ANSWERS));
        }
        Self {
            entries,
            area,
            plans,
        }
    }

    /// A PDF must have a page, even if there is nothing to put on it.
    pub fn page_count(&self) -> usize {
        self.plans.len().max(1)
    }

    pub fn page(&self, index: usize) -> Page {
        let mut page = Page::default();
        let mut to_solve: &[Entry] = &[];
        if let Some(plan) = self.plans.get(index) {
            match plan.part {
                Part::Puzzles => to_solve = &self.entries[plan.entries.clone()],
                Part::Answers => {
                    let title = Line::new(&say!("print-answers"), Weight::Bold, ANSWERS_TITLE_SIZE);
                    page.text(self.area.top_left().offset(0.0, title.cap_height()), title);
                }
            }
            self.fill_slots(&mut page, plan);
        }
        let footer = Footer::new(to_solve, self.area.width);
        footer.draw(&mut page, self.area, index + 1, self.page_count());
        page
    }

    fn fill_slots(&self, page: &mut Page, plan: &PagePlan) {
        let (slots, entries) = (plan.slots, &self.entries[plan.entries.clone()]);
        let heading_height = Heading::height(slots.title_size);
        let heights = entries.iter().map(|it| slots.diagram(&it.puzzle).height());
        // The same for every slot, so that headings are level.
        let spare = slots.slot(0).height - heading_height - heights.fold(0.0, f32::max);
        for (index, entry) in entries.iter().enumerate() {
            let (slot, number) = (slots.slot(index), plan.entries.start + index + 1);
            let diagram = slots.diagram(&entry.puzzle);
            let top_left = match plan.part {
                Part::Puzzles => {
                    let indent = (slot.width - diagram.width()) / 2.0;
                    slot.top_left().offset(indent, spare * SPARE_ABOVE)
                }
                Part::Answers => slot.top_left(),
            };
            // The heading starts over the frame, unless it is too long for that.
            let heading = Heading::new(entry, number, slots.title_size, slot.width);
            let left = (top_left.x + diagram.overhang()).min(slot.right() - heading.width());
            heading.draw(page, Point::new(left, top_left.y));
            let below = top_left.offset(0.0, heading_height);
            match (plan.part, entry.fitting_answer()) {
                (Part::Puzzles, _) => diagram.draw(page, below, None),
                (Part::Answers, Some(answer)) => diagram.draw(page, below, Some(answer)),
                (Part::Answers, None) => {
                    say_no_answer(page, Point::new(left, below.y), slot.right() - left);
                }
            }
        }
    }
}

fn say_no_answer(page: &mut Page, mut at: Point, width: f32) {
    let note = Line::new(&say!("print-no-answer"), Weight::Regular, NOTE_SIZE);
    for line in note.wrapped(width) {
        at.y += NOTE_LINE_HEIGHT;
        page.text(at, line);
    }
}
