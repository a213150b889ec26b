//! How long the editor's questions take, on puzzles as they are copied in.

use std::fmt;
use std::task::Poll;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde::Serialize;

use super::Arguments;
use super::collection::Case;
use super::timings::{percentile, timed};
use crate::cli::{Failure, Outcome, Output};
use crate::engine::generator::Generator;
use crate::engine::generator::walk::Walk;
use crate::engine::job::Job;
use crate::engine::setting::{Appraisal, Appraise, FindSpares};
use crate::engine::{Clue, Genre, Puzzle, Recipe, Size, Tier};

const HEADING: &str = "Times are CPU milliseconds. A clash's size is a median, then the greatest.\n\
    task   genre size   tier     runs     mean      p99      max max step inexact \
    clashes with slip    size";
/// A board larger than 10x10 is tried with about this many prefixes, and as many slips.
const RUNS_ON_A_LARGE_BOARD: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Prefix,
    Whole,
    Slip,
    Spares,
}

struct Run {
    task: Task,
    time: f64,
    longest_step: f64,
    is_exact: bool,
    /// Its size, and whether it holds the number that slipped.
    clash: Option<(usize, bool)>,
}

pub fn measure_generated(arguments: &Arguments, out: &mut Output) -> Outcome {
    out.remark(HEADING)?;
    let mut recipes = arguments.recipes();
    // Beyond the generator's sizes there is one puzzle for all tiers.
    recipes.dedup_by(|a, b| (a.genre, a.size) == (b.genre, b.size) && is_beyond_generator(a.size));
    let bar = out.progress(recipes.iter().map(|it| arguments.seeds(it.size)).sum());
    for recipe in recipes {
        let Recipe { genre, size, .. } = recipe;
        let mut runs = Vec::new();
        for seed in 0..arguments.seeds(size) {
            let puzzle = match is_beyond_generator(size) {
                true => thinned(genre, size, seed),
                false => {
                    (Generator::new(recipe, seed)
                        .finish()
                        .map_err(Failure::input)?)
                    .puzzle
                }
            };
            runs.extend(copy_in(&puzzle));
            bar.inc(1);
        }
        let tier = (!is_beyond_generator(size)).then(|| recipe.difficulty.to_string());
        report(genre, size, tier.as_deref(), &runs, out)?;
    }
    Ok(())
}

pub fn measure_collection(cases: &[Case], out: &mut Output) -> Outcome {
    out.remark(HEADING)?;
    let mut puzzles = Vec::from_iter(cases.iter().map(|case| &case.puzzle));
    let kind = |puzzle: &Puzzle| (puzzle.genre().id(), puzzle.size().area(), puzzle.size());
    puzzles.sort_by_key(|puzzle| kind(puzzle));
    let bar = out.progress(puzzles.len() as u64);
    for batch in puzzles.chunk_by(|a, b| kind(a) == kind(b)) {
        let runs = Vec::from_iter(bar.wrap_iter(batch.iter().copied()).flat_map(copy_in));
        report(batch[0].genre(), batch[0].size(), None, &runs, out)?;
    }
    Ok(())
}

fn is_beyond_generator(size: Size) -> bool {
    (Recipe::SIDES.end() + 1..=Puzzle::MAX_SIDE).contains(&size.width.max(size.height))
}

/// A drawn answer, less each clue that the hard techniques can do without.
fn thinned(genre: Genre, size: Size, seed: u64) -> Puzzle {
    let answer = Walk::new(genre, size, seed).into_mixed();
    let mut puzzle = Puzzle::fully_clued(genre, &answer);
    let (mut deducer, hard) = (puzzle.deducer(), genre.techniques().up_to_tier(Tier::Hard));
    deducer.trust(&answer);
    let mut places = Vec::from_iter(puzzle.clues().map(|(at, _)| at));
    places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    for at in places {
        if deducer.stall_without(at, hard).is_none() {
            deducer.set_clue(at, None);
            puzzle.set_clue(at, None);
        }
    }
    puzzle
}

/// Enters the clues in reading order, asks for the spare ones, and gets each number wrong by one.
fn copy_in(puzzle: &Puzzle) -> Vec<Run> {
    let stride = match puzzle.size().area() {
        ..=100 => 1,
        _ => (puzzle.clues().count() / RUNS_ON_A_LARGE_BOARD).max(1),
    };
    let mut runs = Vec::new();
    let mut draft = Puzzle::without_clues(puzzle.genre(), puzzle.size());
    for (entered, (at, clue)) in puzzle.clues().enumerate() {
        if entered % stride == 0 {
            runs.push(appraise(Task::Prefix, &draft).1);
        }
        draft.set_clue(at, Some(clue));
    }
    let (whole, run) = appraise(Task::Whole, puzzle);
    runs.push(run);
    if let Appraisal::One { answer, .. } = whole {
        let (spares, run) = time_steps(Task::Spares, || FindSpares::new(puzzle.clone(), answer));
        let is_exact = spares.is_exact;
        runs.push(Run { is_exact, ..run });
    }
    for (turn, (at, number)) in puzzle.numbers().step_by(stride).enumerate() {
        let is_raised = turn % 2 == 0 || number == 0;
        let slipped = (number as u8).saturating_add_signed(if is_raised { 1 } else { -1 });
        draft.set_clue(at, Some(Clue::Number(slipped)));
        let (appraisal, mut run) = appraise(Task::Slip, &draft);
        if let Appraisal::None { clash } = appraisal {
            run.clash = Some((clash.len(), clash.contains(&at)));
        }
        runs.push(run);
        draft.set_clue(at, puzzle.clue(at));
    }
    runs
}

fn appraise(task: Task, puzzle: &Puzzle) -> (Appraisal, Run) {
    let (appraisal, run) = time_steps(task, || Appraise::new(puzzle.clone()));
    let is_exact = match &appraisal {
        Appraisal::One { break_in, .. } => break_in.is_some() || puzzle.start().is_full(),
        Appraisal::Several { is_exact, .. } => *is_exact,
        Appraisal::None { .. } => true,
        Appraisal::Unknown => false,
    };
    (appraisal, Run { is_exact, ..run })
}

fn time_steps<J: Job>(task: Task, begin: impl FnOnce() -> J) -> (J::Output, Run) {
    let (mut job, time) = timed(begin);
    let mut run = Run {
        task,
        time,
        longest_step: time,
        is_exact: true,
        clash: None,
    };
    loop {
        let (poll, time) = timed(|| job.step());
        run.time += time;
        run.longest_step = run.longest_step.max(time);
        if let Poll::Ready(output) = poll {
            return (output, run);
        }
    }
}

#[derive(Serialize)]
struct Row<'a> {
    task: &'static str,
    genre: &'static str,
    size: String,
    tier: Option<&'a str>,
    runs: usize,
    mean_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    max_step_ms: f64,
    /// How many say that a budget ran out.
    inexact: usize,
    clashes: usize,
    clashes_with_slip: usize,
    /// The median and the greatest.
    clash_size: Option<(usize, usize)>,
}

fn report(genre: Genre, size: Size, tier: Option<&str>, runs: &[Run], out: &Output) -> Outcome {
    let tasks = [
        (Task::Prefix, "prefix"),
        (Task::Whole, "whole"),
        (Task::Slip, "slip"),
        (Task::Spares, "spares"),
    ];
    let summarise = |(task, name)| {
        let runs = runs.iter().filter(move |run| run.task == task);
        let mut times = Vec::from_iter(runs.clone().map(|run| run.time));
        times.sort_by(f64::total_cmp);
        let clashes = runs.clone().filter_map(|run| run.clash);
        let mut sizes = Vec::from_iter(clashes.clone().map(|(size, _)| size));
        sizes.sort_unstable();
        Some(Row {
            task: name,
            genre: genre.id(),
            size: size.to_string(),
            tier,
            runs: times.len(),
            mean_ms: times.iter().sum::<f64>() / times.len() as f64,
            p99_ms: percentile(&times, 99)?,
            max_ms: percentile(&times, 100)?,
            max_step_ms: runs.clone().map(|run| run.longest_step).reduce(f64::max)?,
            inexact: runs.filter(|run| !run.is_exact).count(),
            clashes: sizes.len(),
            clashes_with_slip: clashes.filter(|&(_, has_slip)| has_slip).count(),
            clash_size: percentile(&sizes, 50).zip(percentile(&sizes, 100)),
        })
    };
    let mut rows = tasks.into_iter().filter_map(summarise);
    rows.try_for_each(|row| out.answer(&row, || &row))
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (task, genre, size) = (self.task, self.genre, &self.size);
        let (tier, runs) = (self.tier.unwrap_or("-"), self.runs);
        write!(f, "{task:6} {genre:5} {size:6} {tier:6} {runs:6}")?;
        for time in [self.mean_ms, self.p99_ms, self.max_ms, self.max_step_ms] {
            write!(f, " {time:8.2}")?;
        }
        write!(f, " {:7}", self.inexact)?;
        if let Some((median, most)) = self.clash_size {
            let (clashes, with_slip) = (self.clashes, self.clashes_with_slip);
            write!(f, " {clashes:7} {with_slip:9} {median:3} {most:3}")?;
        }
        Ok(())
    }
}
