use super::*;
use crate::engine::deducer::{Difficulty, Rung, Step, Technique};
use crate::engine::formats::link;
use crate::engine::genres::{brute_force, cave, creek};
use crate::engine::grid::{Mark, Pos, Size};
use crate::engine::hints::explain::Explain;
use crate::engine::hints::{Pacing, to_the_win};
use crate::engine::puzzle::Genre;
use crate::engine::solver::{Solutions, Solver};

fn recipe(genre: Genre, size: &str, tier: Tier) -> Recipe {
    Recipe::plain(genre, size.parse().unwrap(), tier)
}

/// Every genre and tier at one size.
fn recipes(size: &str) -> impl Iterator<Item = Recipe> {
    let tiers = move |genre| Tier::ALL.map(|tier| recipe(genre, size, tier));
    Genre::ALL.into_iter().flat_map(tiers)
}

fn path(puzzle: &Puzzle) -> Vec<Step> {
    Explain::new(puzzle.clone(), puzzle.start()).finish().steps
}

#[track_caller]
fn checked(recipe: Recipe, seed: u64) -> Generated {
    meets(recipe, Generator::new(recipe, seed))
}

/// The puzzle, once the exact solver, the grader and the hints have checked it against its recipe.
#[track_caller]
fn meets(recipe: Recipe, generator: Generator) -> Generated {
    let made = generator.finish();
    let made = made.unwrap_or_else(|refusal| panic!("{recipe:?}: {refusal}"));
    let (puzzle, key) = (&made.puzzle, link::key(&made.puzzle));
    assert_eq!((puzzle.genre(), puzzle.size()), (recipe.genre, recipe.size));
    let solutions = Solver::new(puzzle).finish();
    assert_eq!(solutions, Solutions::Unique(made.answer.clone()), "{key}");
    assert_eq!(puzzle.deducer().grade(), Some(made.tier), "{key}");
    assert!(recipe.theme.is_none_or(|it| it.holds(puzzle)), "{key}");
    let path = path(puzzle);
    let is_used = |needed| path.iter().any(|step| step.technique == needed);
    assert!(recipe.needs.is_none_or(is_used), "{key}");
    if let Difficulty::Tier(tier) = recipe.difficulty {
        let pacing = Pacing::of(&path);
        assert_eq!((made.tier, pacing.tier), (tier, tier), "{key}");
        assert_eq!(pacing.fault(recipe.size), None, "{key}");
    }
    made
}

#[test]
fn brute_force_confirms_small_puzzles_of_every_tier() {
    for recipe in ["4x4", "5x4", "4x6"].into_iter().flat_map(recipes) {
        for seed in 0..3 {
            let Generated { puzzle, answer, .. } = checked(recipe, seed);
            assert_eq!(brute_force::answers(&puzzle, &puzzle.start(), 2), [answer]);
        }
    }
}

#[test]
fn from_7x7_the_hints_use_a_named_tier_at_least_twice_before_the_win() {
    for recipe in ["7x7", "6x9"].into_iter().flat_map(recipes) {
        for seed in 0..8 {
            let Generated { puzzle, tier, .. } = checked(recipe, seed);
            let path = path(&puzzle);
            let felt = (to_the_win(&path).iter()).filter(|it| it.technique.tier() == tier);
            let least = if tier == Tier::Master { 1 } else { 2 };
            assert!(felt.count() >= least, "{}", link::key(&puzzle));
        }
    }
}

#[test]
fn every_theme_that_suits_a_board_can_be_had() {
    for genre in Genre::ALL {
        let plain = recipe(genre, "7x7", Tier::Hard);
        for theme in Theme::ALL
            .into_iter()
            .filter(|it| it.suits(genre, plain.size))
        {
            let theme = Some(theme);
            checked(Recipe { theme, ..plain }, 1);
        }
        for theme in [Theme::TwoNumbers, Theme::QuarterTurn, Theme::Inland].map(Some) {
            let master = recipe(genre, "8x8", Tier::Master);
            checked(Recipe { theme, ..master }, 1);
        }
    }
}

#[test]
fn every_technique_has_a_puzzle_that_needs_it() {
    for genre in Genre::ALL {
        for &technique in genre.techniques().all() {
            checked(Recipe::needing(genre, technique), 1);
        }
    }
}

#[test]
fn a_technique_can_be_asked_for_above_its_tier() {
    let wishes = [
        (Genre::CAVE, cave::techniques::EXACT_FIT, Tier::Master),
        (Genre::CREEK, creek::techniques::DIFFERENCE, Tier::Hard),
        (Genre::CREEK, Technique::NECK, Tier::Expert),
    ];
    for (genre, needed, tier) in wishes {
        let (needs, plain) = (Some(needed), recipe(genre, "8x8", tier));
        checked(Recipe { needs, ..plain }, 1);
    }
}

#[test]
fn a_given_answer_is_kept_at_every_tier() {
    for genre in Genre::ALL {
        let answer = checked(recipe(genre, "8x7", Tier::Easy), 1).answer;
        for recipe in Tier::ALL.map(|tier| recipe(genre, "8x7", tier)) {
            let made = meets(recipe, Generator::for_answer(recipe, answer.clone(), 2));
            assert_eq!(made.answer, answer);
        }
    }
}

#[test]
fn an_answer_that_no_clues_can_give_is_refused_at_once() {
    let refusal = |genre, tier, answer: Board| {
        Generator::for_answer(recipe(genre, "4x4", tier), answer, 1).step()
    };
    let refused = |refusal| Poll::Ready(Err(refusal));
    let unseen_wall = "##../##../..../....".parse().unwrap();
    assert_eq!(
        refusal(Genre::CAVE, Tier::Easy, unseen_wall),
        refused(Refusal::AnswerTooHard)
    );
    let blank = Board::filled(Size::square(4), Mark::Blank);
    assert_eq!(
        refusal(Genre::CREEK, Tier::Easy, blank),
        refused(Refusal::AnswerHasBlanks)
    );
}

#[test]
fn easy_cave_works_at_every_size() {
    for side in Recipe::SIDES {
        for size in [format!("{side}x{side}"), format!("{side}x{}", 24 - side)] {
            checked(recipe(Genre::CAVE, &size, Tier::Easy), 1);
        }
    }
}

#[test]
fn a_symmetric_layout_survives_a_half_turn() {
    for mut recipe in ["7x7", "8x5"].into_iter().flat_map(recipes) {
        recipe.symmetric = true;
        let puzzle = checked(recipe, 1).puzzle;
        let lattice = recipe.genre.clue_lattice(recipe.size);
        let shown = |at: Pos| puzzle.clue(at).is_some();
        let layout: Vec<bool> = lattice.positions().map(shown).collect();
        assert!(layout.iter().eq(layout.iter().rev()), "{recipe:?}");
    }
}

#[test]
fn every_rung_finishes_its_puzzles_and_count_finishes_no_others() {
    for genre in Genre::ALL {
        for &rung in genre.techniques().rungs() {
            let mut recipe = recipe(genre, "7x6", Tier::Easy);
            recipe.difficulty = Difficulty::Rung(rung);
            for seed in 0..3 {
                let mut deducer = checked(recipe, seed).puzzle.deducer();
                assert!(deducer.finishes(genre.techniques().up_to_rung(rung)));
                let count = genre.techniques().up_to_rung(Rung::Count);
                assert_eq!(deducer.finishes(count), rung == Rung::Count);
            }
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal = |generator: Generator| generator.finish().unwrap_err().to_string();
    for size in ["3x10", "10x21", "4000000000x4000000000"] {
        assert_eq!(
            refusal(Generator::new(recipe(Genre::CAVE, size, Tier::Easy), 1)),
            format!("Karst makes puzzles with sides of 4 to 20, not {size}")
        );
    }
    let easy = recipe(Genre::CAVE, "4x4", Tier::Easy);
    let difficulty = Difficulty::Rung(Rung::Pair);
    assert_eq!(
        refusal(Generator::new(Recipe { difficulty, ..easy }, 1)),
        "Cave has no rung called pair"
    );
    let impossible = Requirements {
        too_weak: Genre::CAVE.techniques().up_to_tier(Tier::Easy),
        stalls: 1,
        ..Requirements::from(recipe(Genre::CAVE, "12x12", Tier::Easy))
    };
    assert!(refusal(Generator::meeting(impossible, 1)).starts_with("no 12x12 Cave puzzle"));
    // No number off the rim sees a corner, so counting cannot mark one.
    let theme = Some(Theme::Inland);
    let inland = Generator::new(Recipe { theme, ..easy }, 1).finish();
    assert_eq!(inland, Err(Refusal::WishNotMet(easy.genre, easy.size)));
}

#[test]
fn progress_only_rises() {
    let mut generator = Generator::new(recipe(Genre::CREEK, "7x7", Tier::Expert), 1);
    let mut shares = vec![generator.progress().unwrap()];
    while generator.step().is_pending() {
        shares.extend(generator.progress());
    }
    assert!(shares.is_sorted());
    assert_eq!(shares[0], 0.0);
    assert!((0.5..=1.0).contains(&shares[shares.len() - 1]));
}

/// A failure means that seeds give other puzzles than before. If that was meant, pin the new ones.
#[test]
fn seeds_are_pinned() {
    let key = |genre, tier| link::key(&checked(recipe(genre, "6x6", tier), 1).puzzle);
    let cave = |tier| key(Genre::CAVE, tier);
    assert_eq!(cave(Tier::Easy), "cave/6/6/g43h25n2i4h73k65k");
    assert_eq!(cave(Tier::Master), "cave/6/6/h3h6g3m3l6k7g4k");
    let creek = |tier| key(Genre::CREEK, tier);
    assert_eq!(creek(Tier::Medium), "creek/6/6/n361bb1dhbhc4e667bj");
    assert_eq!(creek(Tier::Expert), "creek/6/6/h675dibhcidgeegcgdl");
}
