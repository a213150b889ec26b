//! No technique ever loses an answer.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{samples, within};
use crate::engine::deducer::{Outcome, Rung, Technique, TechniqueSet, Tier};
use crate::engine::generator::walk::Walk;
use crate::engine::genres::brute_force;
use crate::engine::grid::{Mark, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// Every technique, at the point where the tiers below it stall, against brute force.
fn each_technique_is_sound(genre: Genre) {
    const CASES: usize = 10;
    let mut cases: BTreeMap<Technique, usize> = BTreeMap::new();
    let positions = samples(genre, Size::new(6, 5), 3_000);
    for (index, (puzzle, mut board, answer)) in positions.enumerate() {
        let has_enough = |technique| cases.get(technique) == Some(&CASES);
        if index > 4_000 && genre.techniques().all().iter().all(has_enough) {
            break;
        }
        let mut deducer = puzzle.deducer();
        for tier in Tier::ALL {
            let techniques = genre.techniques().all().iter();
            for &technique in techniques.filter(|technique| technique.tier() == tier) {
                let after = deducer.forced(TechniqueSet::EMPTY.with(technique), &board);
                assert!(within(&after, &answer), "{technique:?} on {board}");
                let tried = cases.entry(technique).or_default();
                if after == board || *tried == CASES || board.count(Mark::Blank) > 22 {
                    continue;
                }
                *tried += 1;
                for (cell, mark) in after.iter().filter(|&(cell, mark)| board[cell] != mark) {
                    let mut contrary = board.clone();
                    contrary[cell] = mark.opposite();
                    let lost = brute_force::answers(&puzzle, &contrary, 1);
                    assert_eq!(lost, [], "{technique:?} on {board}");
                }
            }
            deducer.run(genre.techniques().up_to_tier(tier), &mut board);
        }
    }
    cases.retain(|_, &mut tried| tried < CASES);
    assert_eq!(cases, BTreeMap::new(), "these were too seldom tried");
}

#[test]
fn each_cave_technique_is_sound() {
    each_technique_is_sound(Genre::CAVE);
}

#[test]
fn each_creek_technique_is_sound() {
    each_technique_is_sound(Genre::CREEK);
}

#[test]
fn every_width_of_bit_set_keeps_the_answer() {
    for genre in Genre::ALL {
        for size in ["10x10", "15x15", "20x7", "7x20", "64x5", "5x64", "23x21"] {
            for (puzzle, mut board, answer) in samples(genre, size.parse().unwrap(), 2) {
                let set = genre.techniques().up_to_tier(Tier::Expert);
                assert_ne!(puzzle.deducer().run(set, &mut board), Outcome::Broken);
                assert!(within(&board, &answer), "{board}");
            }
        }
    }
}

#[test]
fn the_short_cuts_change_no_verdict() {
    for genre in Genre::ALL {
        let mut verdicts = [0, 0];
        for seed in 0..40 {
            let tier = Tier::ALL[seed as usize % 5];
            let set = genre.techniques().up_to_tier(tier);
            let answer = Walk::new(genre, Size::square(7), seed).into_mixed();
            let mut puzzle = Puzzle::fully_clued(genre, &answer);
            let mut quick = puzzle.deducer();
            quick.trust(&answer);
            if !quick.finishes(set) {
                continue;
            }
            for (at, clue) in puzzle.clone().clues() {
                puzzle.set_clue(at, None);
                let spare = puzzle.deducer().finishes(set);
                assert_eq!(
                    quick.stall_without(at, set).is_none(),
                    spare,
                    "{tier:?} on {answer}"
                );
                verdicts[usize::from(spare)] += 1;
                puzzle.set_clue(at, (!spare).then_some(clue));
                quick.set_clue(at, puzzle.clue(at));
            }
        }
        assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
    }
}

proptest! {
    #![proptest_config(brute_force::seeded(600))]

    #[test]
    fn arbitrary_clues_and_marks_lose_no_answer((puzzle, board) in brute_force::small_position()) {
        let answers = brute_force::answers(&puzzle, &board, 200);
        let techniques = puzzle.genre().techniques();
        let set = techniques.up_to_tier(Tier::Master) | techniques.rung(Rung::Linear);
        let mut deduced = board.clone();
        match puzzle.deducer().run(set, &mut deduced) {
            Outcome::Finished => prop_assert_eq!(answers, [deduced]),
            Outcome::Broken => prop_assert_eq!(answers, []),
            Outcome::Stalled | Outcome::GaveUp => {
                prop_assert!(answers.iter().all(|answer| within(&deduced, answer)));
            }
        }
    }
}
