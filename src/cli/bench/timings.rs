//! What is measured of one puzzle, and the summary of many.

use std::fmt;

use cpu_time::ProcessTime;
use serde::Serialize;

use crate::engine::hints::{Hint, HintSearch};
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Mark, Puzzle};

/// What `work` returns, and the CPU milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    let output = work();
    (output, 1e3 * start.elapsed().as_secs_f64())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Generate,
    Solve,
    Hint,
}

pub struct Timings {
    pub puzzle: Puzzle,
    /// The only answer, unless the solver found otherwise or another was expected.
    answer: Option<Board>,
    times: Vec<(Operation, f64)>,
}

impl Timings {
    /// Solves the puzzle, and then plays it through by asking for one hint after another.
    pub fn of(puzzle: Puzzle, expected: Option<&Board>) -> Self {
        let (solutions, time) = timed(|| Solver::new(&puzzle).finish());
        let mut times = vec![(Operation::Solve, time)];
        let answer = match solutions {
            Solutions::Unique(answer) if expected.is_none_or(|it| *it == answer) => Some(answer),
            _ => None,
        };
        let (mut board, mut near) = (puzzle.start(), None);
        let ask =
            |board: &Board, near| HintSearch::new(puzzle.clone(), board.clone(), near).finish();
        while answer.is_some()
            && let (Hint::Step(step), time) = timed(|| ask(&board, near))
        {
            times.push((Operation::Hint, time));
            near = step.marks.last().map(|&(cell, _)| cell);
            step.apply(&mut board);
        }
        Self {
            puzzle,
            answer,
            times,
        }
    }

    pub fn generated_in(mut self, time: f64) -> Self {
        self.times.push((Operation::Generate, time));
        self
    }
}

#[derive(Serialize)]
pub struct Summary<'a> {
    task: &'static str,
    genre: &'static str,
    size: &'a str,
    tier: Option<&'a str>,
    runs: usize,
    mean_ms: f64,
    median_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    total_ms: f64,
    puzzles: usize,
    /// How many were proved to have only the expected answer.
    unique: usize,
    median_clues: usize,
    shaded: f64,
    /// The most memory that the process has held so far, where the system says.
    peak_mb: Option<f64>,
}

impl<'a> Summary<'a> {
    pub const HEADING: &'static str = "task     genre size   tier     runs     mean   median      \
        p99      max     total   unique clues shaded peak MB";

    /// One for each operation that was timed on these puzzles, which are of one genre.
    pub fn summarise(
        size: &'a str,
        tier: Option<&'a str>,
        batch: &[&Timings],
    ) -> impl Iterator<Item = Self> {
        let tasks = [
            (Operation::Generate, "generate"),
            (Operation::Solve, "solve"),
            (Operation::Hint, "hint"),
        ];
        tasks.into_iter().filter_map(move |(task, name)| {
            let times = batch.iter().flat_map(|sample| &sample.times);
            let times = times.filter_map(|&(done, time)| (done == task).then_some(time));
            let mut times: Vec<f64> = times.collect();
            times.sort_by(f64::total_cmp);
            let mut clues: Vec<_> = batch.iter().map(|it| it.puzzle.clues().count()).collect();
            clues.sort_unstable();
            let answers = batch.iter().filter_map(|sample| sample.answer.as_ref());
            let shaded: usize = answers.clone().map(|it| it.count(Mark::Shaded)).sum();
            let cells: usize = answers.clone().map(|it| it.size().area()).sum();
            let total_ms = times.iter().sum();
            Some(Self {
                task: name,
                genre: batch.first()?.puzzle.genre().id(),
                size,
                tier,
                runs: times.len(),
                mean_ms: total_ms / times.len() as f64,
                median_ms: percentile(&times, 50)?,
                p99_ms: percentile(&times, 99)?,
                max_ms: percentile(&times, 100)?,
                total_ms,
                puzzles: batch.len(),
                unique: answers.count(),
                median_clues: percentile(&clues, 50)?,
                shaded: shaded as f64 / cells.max(1) as f64,
                peak_mb: peak_megabytes(),
            })
        })
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (task, genre, size) = (self.task, self.genre, self.size);
        let (tier, runs) = (self.tier.unwrap_or("-"), self.runs);
        write!(f, "{task:8} {genre:5} {size:6} {tier:6} {runs:6}")?;
        for time in [self.mean_ms, self.median_ms, self.p99_ms, self.max_ms] {
            write!(f, " {time:8.2}")?;
        }
        let (total, unique) = (self.total_ms, format!("{}/{}", self.unique, self.puzzles));
        let (clues, shaded) = (self.median_clues, 100.0 * self.shaded);
        let peak = self.peak_mb.map_or("-".into(), |peak| format!("{peak:.1}"));
        write!(f, " {total:9.1} {unique:>8} {clues:5}")?;
        write!(f, " {shaded:5.0}% {peak:>7}")
    }
}

/// The least item that this share of the items does not exceed.
pub fn percentile<T: Copy>(sorted: &[T], per_cent: usize) -> Option<T> {
    let rank = (sorted.len() * per_cent).div_ceil(100);
    sorted.get(rank.checked_sub(1)?).copied()
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = (status.lines()).find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_item_at_the_nearest_rank() {
        let items: Vec<usize> = (1..=200).collect();
        let found = [50, 99, 100].map(|per_cent| percentile(&items, per_cent));
        assert_eq!(found, [Some(100), Some(198), Some(200)]);
        assert_eq!(percentile(&items[..3], 50), Some(2));
        assert_eq!(percentile(&items[..0], 50), None);
    }
}
