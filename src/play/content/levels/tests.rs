//! Certifies the shipped journey.

use std::collections::HashSet;

use super::*;
use crate::engine::hints::effort::effort;
use crate::engine::puzzle::rules::{self, Rule};
use crate::engine::{Board, Mark};
use crate::play::content::certify::Standard;
use crate::play::content::{checksum, message_ids};

/// The chapters that a newcomer is to get through quickly.
const SHORT_CHAPTERS: usize = 4;

#[test]
fn the_chapters_hold_120_levels_and_teach_every_technique_once_in_tier_order() {
    for genre in Genre::ALL {
        let chapters = chapters(genre);
        assert_eq!(levels(genre).count(), 120);
        assert!(chapters.is_sorted_by_key(|chapter| chapter.tier));
        let mut taught = Vec::new();
        for (chapter, plan) in chapters.iter().zip(file::shipped(genre)) {
            let numbers = chapter.levels.iter().map(|level| level.number);
            assert!(numbers.eq(1..=plan.length), "{genre} {}", chapter.number);
            assert!(chapter.teaches.len() < plan.length, "each has a level");
            assert!(chapter.teaches.iter().all(|t| t.tier() == chapter.tier));
            taught.extend(chapter.teaches.iter().copied());
        }
        assert_eq!(taught, genre.techniques().all());
    }
}

#[test]
fn the_catalogue_has_the_messages_of_each_chapter_and_no_others() {
    let all = Genre::ALL.into_iter().flat_map(chapters);
    let ids = all.flat_map(|it| ["title", "blurb", "finale"].map(|part| it.message(part)));
    let catalogue = include_str!("../../../../assets/text/en/chapters.ftl");
    assert_eq!(message_ids(catalogue), Vec::from_iter(ids));
}

#[test]
fn every_level_in_use_is_certified() {
    for genre in Genre::ALL {
        let plans = file::shipped(genre);
        for level in levels(genre) {
            let (earlier, plan) = (&plans[..level.chapter - 1], &plans[level.chapter - 1]);
            let standard = Standard::level(genre, earlier, plan, level.number);
            assert_eq!(standard.certify(&level.puzzle), Ok(()), "{}", level.id);
            assert_eq!(level.tier, plan.tier, "{}", level.id);
        }
    }
}

#[test]
fn each_chapter_climbs_to_its_finale_and_is_harder_than_the_last() {
    for genre in Genre::ALL {
        let plans = file::shipped(genre);
        let (mut last_mean, mut last_finale) = (0, usize::MAX);
        for chapter in chapters(genre) {
            let taught = file::taught(&plans[..chapter.number]);
            let points = |level: &Level| effort(&level.puzzle, taught).unwrap().points;
            let efforts = Vec::from_iter(chapter.levels.iter().map(points));
            let (&finale, others) = efforts.split_last().unwrap();
            let mean = efforts.iter().sum::<usize>() / efforts.len();
            // In percent: of a level against the one before, and of the finale against the first.
            let (step, rise) = match chapter.number {
                ..=SHORT_CHAPTERS => (107, 145),
                _ => (90, 120),
            };
            let holds = [
                efforts.is_sorted_by(|before, after| 100 * after >= step * before),
                100 * finale >= rise * efforts[0],
                others.iter().all(|&other| other < finale),
                efforts[0] <= last_finale.saturating_add(last_finale / 10),
                mean > last_mean,
            ];
            assert_eq!(holds, [true; 5], "{genre} {}: {efforts:?}", chapter.number);
            (last_mean, last_finale) = (mean, finale);
        }
    }
}

#[test]
fn finales_have_their_own_names_and_vary_their_themes() {
    let mut names = HashSet::new();
    for genre in Genre::ALL {
        let chapters = chapters(genre);
        assert!(chapters.iter().all(|it| names.insert(it.finale_name())));
        let themes = Vec::from_iter(chapters.iter().map(|chapter| chapter.theme));
        assert!(themes.is_sorted_by(|before, after| before != after));
        assert!(HashSet::<_>::from_iter(themes).len() >= 8, "{genre}");
    }
}

/// Whether `board` can be filled in so that `rule` is all that tells it from an answer.
fn can_break_only(rule: Rule, puzzle: &Puzzle, board: &Board) -> bool {
    let broken = Vec::from_iter(rules::violations(puzzle, board).iter().map(|it| it.rule));
    // A chequered block is no rule of its own, but a sign that a connection rule is broken.
    if broken.iter().any(|&it| it != rule && it != Rule::Chequered) {
        return false;
    }
    let Some(cell) = board.cells(Mark::Blank).next() else {
        return broken.contains(&rule);
    };
    [Mark::Shaded, Mark::Open].into_iter().any(|mark| {
        let mut board = board.clone();
        board[cell] = mark;
        can_break_only(rule, puzzle, &board)
    })
}

#[test]
fn each_connection_rule_is_needed_within_the_first_15_levels() {
    for genre in Genre::ALL {
        let walls = genre.has_boundary().then_some(Rule::SealedWall);
        for rule in [Rule::Stranded].into_iter().chain(walls) {
            // Only from hard up does a technique follow a connection.
            let mut hard = levels(genre).take(15).filter(|it| it.tier == Tier::Hard);
            let needs_it = |it: &Level| can_break_only(rule, &it.puzzle, &it.puzzle.start());
            assert!(hard.any(needs_it), "{genre}: {rule:?}");
        }
    }
}

#[test]
fn a_level_is_listed_with_the_technique_that_it_needs_now() {
    for genre in Genre::ALL {
        let all = genre.techniques().up_to_tier(Tier::Master);
        for level in released(genre) {
            let hardest = effort(&level.puzzle, all).map(|effort| effort.hardest);
            assert_eq!(hardest, Some(level.technique), "{}", level.id);
        }
    }
}

#[test]
fn a_puzzle_and_an_id_lead_back_to_their_level() {
    let mut seen = HashSet::new();
    for Level { id, puzzle, .. } in Genre::ALL.into_iter().flat_map(released) {
        assert_eq!(level_of(puzzle).unwrap().id, *id);
        assert_eq!(level(*id).unwrap().puzzle, *puzzle);
        assert_eq!(LevelId::parse(&id.to_string()), Some(*id));
        assert!(seen.insert(id));
    }
    let size = chapters(Genre::CAVE)[0].levels[0].puzzle.size();
    assert!(level_of(&Puzzle::without_clues(Genre::CAVE, size)).is_none());
}

/// Saved games are filed under their clues. A new edition adds a sum. If an old sum fails, restore
/// the levels: do not change it.
#[test]
fn released_levels_keep_their_ids_and_clues() {
    let sums = Genre::ALL.map(|genre| {
        let mut levels = Vec::from_iter(released(genre));
        levels.sort_by_key(|level| (level.id.edition(), level.id));
        let line = |level: &&Level| format!("{} {}", level.id, link::key(&level.puzzle));
        let editions = levels.chunk_by(|a, b| a.id.edition() == b.id.edition());
        Vec::from_iter(editions.map(|edition| checksum(edition.iter().map(line))))
    });
    assert_eq!(sums[0], [0xb5c2_c81d_588c_4811, 0xe3c9_26ff_999b_36c0]);
    assert_eq!(sums[1], [0x6250_7dfc_f0c6_f1dd, 0x5608_1943_b2a6_fb2a]);
}
