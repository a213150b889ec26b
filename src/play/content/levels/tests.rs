//! Certifies the shipped journey.

use std::collections::HashSet;

use super::*;
use crate::engine::deducer::TechniqueSet;
use crate::engine::hints::effort::effort;
use crate::engine::hints::explain::Explain;
use crate::engine::job::Job;
use crate::engine::puzzle::rules;
use crate::engine::solver::{Solutions, Solver};
use crate::play::content::message_ids;

#[test]
fn twelve_chapters_of_ten_teach_every_technique_once_in_tier_order() {
    for genre in Genre::ALL {
        let chapters = chapters(genre);
        assert_eq!(chapters.len(), 12);
        assert!(chapters.is_sorted_by_key(|chapter| chapter.tier));
        assert!(chapters.iter().filter(|c| !c.teaches.is_empty()).count() >= 10);
        let mut taught = Vec::new();
        for chapter in chapters {
            assert_eq!(chapter.levels.len(), file::LEVELS_PER_CHAPTER);
            assert!(chapter.teaches.iter().all(|t| t.tier() == chapter.tier));
            taught.extend(chapter.teaches.iter().copied());
        }
        assert_eq!(taught, genre.techniques().all());
    }
}

#[test]
fn the_catalogue_has_the_messages_of_each_chapter_and_no_others() {
    let all = Genre::ALL.into_iter().flat_map(chapters);
    let ids = all.flat_map(|chapter| ["title", "blurb"].map(|part| chapter.message(part)));
    let catalogue = include_str!("../../../../assets/text/en/chapters.ftl");
    assert_eq!(message_ids(catalogue), Vec::from_iter(ids));
}

#[test]
fn every_level_has_one_answer() {
    for level in Genre::ALL.into_iter().flat_map(levels) {
        let solutions = Solver::new(&level.puzzle).finish();
        assert!(matches!(solutions, Solutions::Unique(_)), "{}", level.id);
    }
}

#[test]
fn every_level_needs_its_chapter_and_nothing_later() {
    for genre in Genre::ALL {
        let mut earlier = TechniqueSet::EMPTY;
        for chapter in chapters(genre) {
            let taught = earlier | chapter.teaches.iter().copied().collect();
            let too_weak = if chapter.teaches.is_empty() {
                genre.techniques().up_to_tier(chapter.tier.below().unwrap())
            } else {
                earlier
            };
            for level in &chapter.levels {
                let (id, puzzle, technique) = (level.id, &level.puzzle, level.technique);
                let mut deducer = puzzle.deducer();
                assert!(deducer.finishes(taught), "{id}");
                let mut stalled = puzzle.start();
                deducer.run(too_weak, &mut stalled);
                assert_eq!(rules::completed(puzzle, &stalled), None, "{id}");
                assert_eq!(deducer.grade(), Some(level.tier), "{id}");
                assert!(taught.contains(technique) && !too_weak.contains(technique));
            }
            earlier = taught;
        }
    }
}

#[test]
fn from_the_third_level_the_hints_use_the_chapter_twice_before_the_win() {
    let planned = |genre| chapters(genre).iter().zip(file::shipped(genre));
    for (chapter, plan) in Genre::ALL.into_iter().flat_map(planned) {
        let is_new = |technique: Technique| match chapter.teaches[..] {
            [] => technique.tier() == chapter.tier,
            _ => chapter.teaches.contains(&technique),
        };
        for Level { id, puzzle, .. } in &chapter.levels[2..] {
            let (mut board, mut felt) = (puzzle.start(), 0);
            for step in Explain::new(puzzle.clone(), puzzle.start()).finish().steps {
                let won = rules::completed(puzzle, &board).is_some();
                felt += usize::from(is_new(step.technique) && !won);
                step.apply(&mut board);
            }
            assert!(felt >= 2 || plan.rare, "{id}");
        }
    }
}

#[test]
fn the_climb_has_no_cliff() {
    for genre in Genre::ALL {
        let plans = file::shipped(genre);
        let points = |level: &Level| {
            let techniques = file::taught(&plans[..level.id.chapter]);
            effort(&level.puzzle, techniques).unwrap().points
        };
        let mut peak = points(&chapters(genre)[0].levels[0]);
        let mut last_total = 0;
        for chapter in chapters(genre) {
            let efforts: Vec<usize> = chapter.levels.iter().map(points).collect();
            let total = efforts.iter().sum();
            assert!(total > last_total, "{genre} {}", chapter.number);
            last_total = total;
            // Levels never change, but a better hint may shift their effort a little.
            let rises = efforts.is_sorted_by(|before, after| 10 * after >= 9 * before);
            assert!(rises, "{genre} {}: {efforts:?}", chapter.number);
            for (level, points) in chapter.levels.iter().zip(efforts) {
                assert!(4 * points <= 5 * peak, "{}: {peak} to {points}", level.id);
                peak = peak.max(points);
            }
        }
    }
}

#[test]
fn a_puzzle_leads_back_to_its_level() {
    let mut seen = HashSet::new();
    for level in Genre::ALL.into_iter().flat_map(levels) {
        assert_eq!(level_of(&level.puzzle).unwrap().id, level.id);
        assert!(seen.insert(level.id.to_string()));
    }
    let size = chapters(Genre::CAVE)[0].levels[0].puzzle.size();
    assert!(level_of(&Puzzle::without_clues(Genre::CAVE, size)).is_none());
}

/// Saved games are filed under their clues. If this fails, restore the levels: do not change the sums.
#[test]
fn released_levels_keep_their_ids_and_clues() {
    let fnv = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let sums = Genre::ALL.map(|genre| {
        let plans = file::shipped(genre);
        let entries = plans.iter().flat_map(|plan| &plan.levels);
        let released = levels(genre).zip(entries).take(120);
        released.fold(0xcbf2_9ce4_8422_2325, |sum, (level, entry)| {
            assert_eq!(entry.id, level.id.to_string());
            let line = format!("{} {}\n", level.id, link::key(&level.puzzle));
            line.bytes().fold(sum, fnv)
        })
    });
    assert_eq!(sums, [0xb5c2_c81d_588c_4811, 0x6250_7dfc_f0c6_f1dd]);
}
