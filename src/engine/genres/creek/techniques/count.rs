//! The `count` rung: all that one number implies.

use super::CreekLogic;
use crate::engine::deducer::words::counted;
use crate::engine::deducer::{
    BitBoard, Bits, Findings, MarkBits, Reason, Rung, Technique, TechniqueSet,
};
use crate::engine::grid::{Mark, Pos};
use crate::engine::puzzle::Genre;

pub const COUNT: TechniqueSet = TechniqueSet::rung(Genre::CREEK, Rung::Count);

impl<const N: usize> CreekLogic<N> {
    /// Applies the rung to the numbers on `corners`, under the name `alias` if there is one.
    #[inline]
    pub(super) fn count_at(
        &self,
        corners: Bits<N>,
        alias: Option<Technique>,
        position: &BitBoard<N>,
        out: &mut Findings<N>,
    ) {
        let (banks, water) = self.spare(position.marks);
        let unmet = banks.overdrawn | water.overdrawn | self.impossible;
        if let Some(corner) = (unmet & corners).first() {
            return out.refute(|| self.why_unmet(corner, position));
        }
        let (no_more_banks, no_more_water) = (banks.none & corners, water.none & corners);
        if out.takes_in_bulk(COUNT) {
            return out.force_in_bulk(MarkBits {
                open: no_more_banks.cells(),
                shaded: no_more_water.cells(),
            });
        }
        let unfinished = position.blank.corners();
        for (done, mark) in [(no_more_banks, Mark::Open), (no_more_water, Mark::Shaded)] {
            for corner in done & unfinished {
                let technique = match (self.quotas(mark.opposite())[0].contains(corner), mark) {
                    (true, _) => Technique::FullOrEmpty,
                    (false, Mark::Open) => Technique::EnoughBanks,
                    (false, _) => Technique::EnoughWater,
                };
                let forced = MarkBits::all(mark, self.round(corner));
                out.force(alias.unwrap_or(technique), forced, || {
                    self.why_done(corner, technique)
                });
                out.effort += 8;
            }
        }
    }

    fn why_done(&self, corner: Pos, technique: Technique) -> Reason {
        let number = self.number(corner);
        let (banks, cells) = (counted(number, "bank"), counted(number, "cell"));
        let text = match technique {
            Technique::EnoughBanks => {
                format!("The {number} already touches {banks}, which is all that it wants")
            }
            Technique::EnoughWater => {
                format!("The {number} needs {banks}, and water has left it only {cells}")
            }
            _ if number == 0 => "A 0 touches no banks at all".to_owned(),
            _ => format!("The {number} needs {banks}, and it touches only {cells}"),
        };
        Reason::new(text).clues([corner]).tint(self.round(corner))
    }

    pub(super) fn why_unmet(&self, corner: Pos, position: &BitBoard<N>) -> Reason {
        let (number, round) = (self.number(corner), self.round(corner));
        let banks = (round & position.marks.shaded).len();
        let text = match (round - position.marks.open).len() {
            _ if banks > number => format!("touch {}, which is too many", counted(banks, "bank")),
            0 => "have no room for a bank".to_owned(),
            room => format!("have room for only {}", counted(room, "bank")),
        };
        Reason::new(format!("the {number} would {text}"))
            .clues([corner])
            .tint(round)
    }
}
