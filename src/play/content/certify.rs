//! What a level or a daily in use must be. The tests hold the shipped ones to it, and
//! `make-levels` replaces those that fall short.

use std::ops::RangeInclusive;

use super::daily::{Series, WEEK, quick};
use super::levels::file::{self, ChapterPlan, taught};
use crate::engine::deducer::TechniqueSet;
use crate::engine::generator::Requirements;
use crate::engine::hints::effort::effort;
use crate::engine::hints::explain::Explain;
use crate::engine::hints::{Pacing, PacingFault, to_the_win};
use crate::engine::job::{Job, until_ready};
use crate::engine::puzzle::rules;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Genre, Puzzle, Recipe, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoTheme,
    /// Techniques that should stall reach a win.
    TooEasy,
    /// The techniques that it may need do not finish it.
    TooHard,
    /// It has this effort, which is not its place's.
    Effort(usize),
    NotOneAnswer,
    Pacing(PacingFault),
    /// The hints use its chapter's techniques too seldom before the win.
    TooLittlePractice,
}

/// The lowest tier that finishes a puzzle.
pub fn grade(puzzle: &Puzzle) -> Option<Tier> {
    let mut guide = (puzzle.deducer()).guide(TechniqueSet::EMPTY, &puzzle.start(), None);
    until_ready(|| guide.grade(Tier::Master))
}

/// What one place in the journey, or one day, asks of its puzzle.
#[derive(Clone, Debug)]
pub struct Standard {
    /// Their size and symmetry bind only a new puzzle.
    pub requirements: Requirements,
    /// What the player knows by then, which eases the effort.
    pub taught: TechniqueSet,
    pub effort: Option<RangeInclusive<usize>>,
}

impl Standard {
    /// For the place `number`, from 1, in the chapter that follows `earlier`.
    pub fn level(genre: Genre, earlier: &[ChapterPlan], plan: &ChapterPlan, number: usize) -> Self {
        let is_finale = number == plan.length;
        let mut common = plan.teaches.iter().filter(|it| !plan.rare.contains(it));
        let recipe = Recipe {
            theme: is_finale.then_some(plan.finale.theme),
            // A chapter's first levels bring in its techniques, in the order of its lesson.
            needs: common.nth(number - 1).copied().filter(|_| !is_finale),
            ..Recipe::plain(genre, plan.size_at(number), plan.tier)
        };
        let (of_tier, known) = (Requirements::from(recipe), taught(earlier));
        let taught = known | plan.teaches.iter().copied().collect();
        // A new idea is met once, and then has to be found again.
        let is_once = recipe.needs.is_some() || !plan.rare.is_empty();
        let requirements = Requirements {
            enough: of_tier.enough & taught,
            too_weak: match plan.teaches[..] {
                [] => of_tier.too_weak,
                _ => of_tier.too_weak | known,
            },
            stalls: if is_once { 1 } else { 2 },
            ..of_tier
        };
        let (least, most) = if is_finale { (104, 130) } else { (95, 105) };
        let planned = plan.effort_at(number);
        Self {
            requirements,
            taught,
            effort: Some((planned * least).div_ceil(100)..=planned * most / 100),
        }
    }

    /// For a line of the series' table, from 0.
    pub fn daily(series: Series, day: usize) -> Self {
        let tier = series.tier(day);
        match series {
            Series::Quick => {
                let genre = quick::genre(day);
                let taught = taught(&file::shipped(genre)[..quick::CHAPTERS]);
                let requirements = Requirements {
                    symmetric: true,
                    enough: taught,
                    ..Recipe::plain(genre, quick::SIZE, tier).into()
                };
                Self {
                    requirements,
                    taught,
                    effort: Some(quick::EFFORT),
                }
            }
            Series::Full(genre) => {
                let theme = series.theme(day);
                let recipe = Recipe {
                    symmetric: theme.is_none(),
                    theme,
                    ..Recipe::plain(genre, WEEK[day % WEEK.len()].1, tier)
                };
                let requirements = Requirements::from(recipe);
                Self {
                    requirements,
                    taught: requirements.enough,
                    effort: None,
                }
            }
        }
    }

    /// The cheaper checks come first.
    pub fn certify(&self, puzzle: &Puzzle) -> Result<(), Flaw> {
        let wanted = &self.requirements;
        let require = |holds: bool, flaw| holds.then_some(()).ok_or(flaw);
        let has_theme = wanted.theme.is_none_or(|theme| theme.holds(puzzle));
        require(has_theme, Flaw::NoTheme)?;
        let mut stalled = puzzle.start();
        puzzle.deducer().run(wanted.too_weak, &mut stalled);
        require(rules::completed(puzzle, &stalled).is_none(), Flaw::TooEasy)?;
        if let Some(range) = &self.effort {
            let points = effort(puzzle, self.taught).ok_or(Flaw::TooHard)?.points;
            require(range.contains(&points), Flaw::Effort(points))?;
        }
        // The exact solver shares no reasoning with the techniques.
        let is_unique = matches!(Solver::new(puzzle).finish(), Solutions::Unique(_));
        require(is_unique, Flaw::NotOneAnswer)?;
        let tier = Some(grade(puzzle).ok_or(Flaw::TooHard)?);
        require(tier >= wanted.tier, Flaw::TooEasy)?;
        require(tier <= wanted.tier, Flaw::TooHard)?;

        let path = Explain::new(puzzle.clone(), puzzle.start()).finish().steps;
        if let Some(fault) = Pacing::of(&path).fault(puzzle.size()) {
            return Err(Flaw::Pacing(fault));
        }
        let used = || to_the_win(&path).iter().map(|step| step.technique);
        let stalls = used().filter(|&it| !wanted.too_weak.contains(it)).count();
        let has_needed = (wanted.needs).is_none_or(|needed| used().any(|it| it == needed));
        require(
            stalls >= wanted.stalls && has_needed,
            Flaw::TooLittlePractice,
        )
    }
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::*;
    use crate::engine::deducer::Technique;
    use crate::engine::generator::Theme;
    use crate::play::content::daily::{FIRST_DAY, daily};
    use crate::play::content::levels::chapters;

    const GENRE: Genre = Genre::CAVE;

    /// Of the second chapter's first level.
    fn standard() -> Standard {
        let plans = file::shipped(GENRE);
        Standard::level(GENRE, &plans[..1], &plans[1], 1)
    }

    fn first_of(chapter: usize) -> &'static Puzzle {
        &chapters(GENRE)[chapter - 1].levels[0].puzzle
    }

    #[test]
    fn a_level_of_another_chapter_is_too_easy_or_too_hard() {
        let flaws = [1, 2, 3, 4].map(|chapter| standard().certify(first_of(chapter)).err());
        let [easy, hard] = [Flaw::TooEasy, Flaw::TooHard].map(Some);
        assert_eq!(flaws, [easy, None, hard, hard]);
    }

    #[test]
    fn each_further_demand_has_its_flaw() {
        let flaw = |demand: fn(&mut Standard)| {
            let mut standard = standard();
            demand(&mut standard);
            standard.certify(first_of(2)).unwrap_err()
        };
        let practice = Flaw::TooLittlePractice;
        assert_eq!(flaw(|it| it.requirements.stalls = 25), practice);
        let what_if = flaw(|it| it.requirements.needs = Some(Technique::WHAT_IF));
        assert_eq!(what_if, practice);
        let theme = flaw(|it| it.requirements.theme = Some(Theme::Cross));
        assert_eq!(theme, Flaw::NoTheme);
        let effort = flaw(|it| it.effort = Some(0..=9));
        assert!(matches!(effort, Flaw::Effort(10..)));
    }

    #[test]
    fn a_daily_needs_one_answer_and_an_early_idea() {
        let of_day = |day| Standard::daily(GENRE.into(), day);
        let ambiguous = Puzzle::from_rows(GENRE, "3--/---/--3");
        assert_eq!(of_day(0).certify(&ambiguous), Err(Flaw::NotOneAnswer));
        // That of 25 December 2026, whose hard steps come at the very end.
        let late = daily(GENRE, FIRST_DAY + Days::new(4)).unwrap();
        let flaw = Flaw::Pacing(PacingFault::LateIdea);
        assert_eq!(of_day(4).certify(&late.puzzle), Err(flaw));
    }
}
