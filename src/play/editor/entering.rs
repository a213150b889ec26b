//! Choosing a place, and entering its clue a digit at a time.

use super::Editor;
use crate::engine::{Clue, ClueSite, Mark, Pos};
use crate::play::input::geometry::Point;
use crate::play::input::gesture::Gesture;
use crate::play::input::view::{Placement, cell_at, nearest_corner};
use crate::play::session::Cue;

impl Editor {
    /// The digits that any place on this board can need, in the order of a keyboard.
    pub fn digits(&self) -> Vec<u8> {
        let places = self.genre().clue_lattice(self.puzzle().size());
        let middle = Pos::new(places.height / 2, places.width / 2);
        let numbers = self.puzzle().possible_numbers(middle);
        match *numbers.end() {
            10.. => Vec::from_iter((1..=9).chain([0])),
            _ => Vec::from_iter(numbers.map(|number| number as u8)),
        }
    }

    /// A `?` on a corner would say nothing.
    pub fn offers_unknown(&self) -> bool {
        self.genre().clue_site() == ClueSite::Cell
    }

    /// Whether `digit` would give a number that the cursor's place can have.
    pub fn takes_digit(&self, digit: u8) -> bool {
        self.appended(digit).is_some() || self.can_have(digit)
    }

    /// Digits in a row make one number if the place can have it, and one step of Undo.
    pub(super) fn enter_digit(&mut self, digit: u8) -> Option<Cue> {
        let (old, appended) = (self.puzzle().clue(self.cursor?), self.appended(digit));
        let number = appended.or(self.can_have(digit).then_some(digit))?;
        match appended {
            Some(_) if self.typed_over != Some(old) => _ = self.draft.undo(),
            Some(_) => {}
            None => self.typed_over = Some(old),
        }
        self.enter(Some(Clue::Number(number)))
    }

    pub(super) fn enter_unknown(&mut self) -> Option<Cue> {
        self.offers_unknown().then_some(())?;
        self.enter(Some(Clue::Unknown))
    }

    pub(super) fn enter(&mut self, clue: Option<Clue>) -> Option<Cue> {
        let mut version = self.draft.version().clone();
        version.puzzle.set_clue(self.cursor?, clue);
        self.commit(version, clue.map_or(Mark::Blank, |_| Mark::Open))
    }

    /// To the next place in reading order.
    pub(super) fn advance_cursor(&mut self) {
        let places = self.places();
        let next = self.cursor.map_or(0, |at| places.index(at) + 1);
        self.put_cursor(places.pos(next % places.area()));
    }

    /// The cursor follows a finger, which can so slide onto a small cell. A hold erases.
    pub(super) fn point(&mut self, gesture: Gesture, placement: Placement) -> Option<Cue> {
        match gesture {
            Gesture::Press { at, right_button } => {
                self.cursor = self.place_at(placement.to_cells(at));
                right_button.then(|| self.enter(None)).flatten()
            }
            Gesture::Drag(to) => {
                self.cursor = self.place_at(placement.to_cells(to)).or(self.cursor);
                None
            }
            Gesture::Hold => self.enter(None).map(|_| Cue::LongPress),
            _ => None,
        }
    }

    fn place_at(&self, at: Point) -> Option<Pos> {
        match self.genre().clue_site() {
            ClueSite::Cell => cell_at(self.puzzle().size(), at),
            ClueSite::Corner => nearest_corner(self.puzzle().size(), at),
        }
    }

    fn can_have(&self, number: u8) -> bool {
        let fits = |at| self.puzzle().possible_numbers(at).contains(&number.into());
        self.cursor.is_some_and(fits)
    }

    /// The number that `digit` makes after the one being typed.
    fn appended(&self, digit: u8) -> Option<u8> {
        let Clue::Number(begun @ 1..) = self.puzzle().clue(self.cursor?)? else {
            return None;
        };
        let number = begun.checked_mul(10)?.checked_add(digit)?;
        (self.typed_over.is_some() && self.can_have(number)).then_some(number)
    }
}
