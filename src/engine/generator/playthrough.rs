//! The last check: play the puzzle as the hints would, and see that it is the solve that was asked for.

use std::task::{Poll, ready};

use super::{Generated, Requirements};
use crate::engine::deducer::{Guide, Step, Tier};
use crate::engine::grid::Board;
use crate::engine::hints::{Pacing, to_the_win};
use crate::engine::puzzle::{Puzzle, rules};

pub struct Playthrough {
    requirements: Requirements,
    puzzle: Puzzle,
    answer: Board,
    guide: Box<dyn Guide>,
    /// The steps so far, until the path has been approved.
    path: Option<Vec<Step>>,
}

impl Playthrough {
    /// `None` if the puzzle is plainly too easy.
    pub fn new(requirements: Requirements, puzzle: &Puzzle, answer: &Board) -> Option<Self> {
        let mut deducer = puzzle.deducer();
        deducer.trust(answer);
        let mut stalled = puzzle.start();
        deducer.run(requirements.too_weak, &mut stalled);
        let every_tier = puzzle.genre().techniques().up_to_tier(Tier::Master);
        let asks_of_path = requirements.tier > Some(Tier::Easy)
            || requirements.stalls > 1
            || requirements.needs.is_some();
        // Blanks that all take one mark are a win, and the player would never meet the harder step.
        rules::completed(puzzle, &stalled).is_none().then(|| Self {
            guide: deducer.guide(every_tier, &puzzle.start(), None),
            path: asks_of_path.then(Vec::new),
            answer: answer.clone(),
            puzzle: puzzle.clone(),
            requirements,
        })
    }

    pub fn step(&mut self) -> Poll<Option<Generated>> {
        let Some(path) = &mut self.path else {
            let tier = ready!(self.guide.grade(Tier::Master));
            let is_wanted = |&tier: &Tier| self.requirements.tier.is_none_or(|it| it == tier);
            return Poll::Ready(tier.filter(is_wanted).map(|tier| Generated {
                puzzle: self.puzzle.clone(),
                answer: self.answer.clone(),
                tier,
            }));
        };
        let (size, is_paced) = (self.puzzle.size(), self.requirements.tier.is_some());
        match ready!(self.guide.next_step()) {
            Some(step) => {
                let is_what_if = !step.what_if.is_empty();
                path.push(step);
                if is_paced && is_what_if && Pacing::of(path).grind(size).is_some() {
                    return Poll::Ready(None);
                }
            }
            None if is_paced && Pacing::of(path).fault(size).is_some() => return Poll::Ready(None),
            None if !has_enough_practice(&self.requirements, path) => return Poll::Ready(None),
            None => self.path = None,
        }
        Poll::Pending
    }
}

/// Whether the harder steps come up before the board is a win.
fn has_enough_practice(requirements: &Requirements, path: &[Step]) -> bool {
    let techniques = || to_the_win(path).iter().map(|step| step.technique);
    let stalls = techniques().filter(|&it| !requirements.too_weak.contains(it));
    stalls.count() >= requirements.stalls
        && (requirements.needs).is_none_or(|needed| techniques().any(|it| it == needed))
}
