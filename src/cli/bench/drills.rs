//! How long a round of drills takes to make, for each technique.

use serde::Serialize;

use super::timings::{percentile, timed};
use crate::cli::{Failure, Outcome, Output};
use crate::engine::Genre;
use crate::engine::job::Job;
use crate::play::session::RoundMaker;

#[derive(Serialize)]
struct Row {
    genre: &'static str,
    technique: &'static str,
    runs: usize,
    median_ms: f64,
    max_ms: f64,
}

pub fn measure(runs: usize, out: &Output) -> Outcome {
    out.remark("CPU milliseconds for five positions.\ngenre technique          median      max")?;
    for genre in Genre::ALL {
        for &technique in genre.techniques().all() {
            let mut times = Vec::new();
            for run in 0..runs as u64 {
                let (round, time) = timed(|| RoundMaker::new(genre, technique, run << 32).finish());
                round.map_err(Failure::input)?;
                times.push(time);
            }
            times.sort_by(f64::total_cmp);
            let [median_ms, max_ms] = [50, 100].map(|it| percentile(&times, it).unwrap_or(0.0));
            let (genre, technique) = (genre.id(), technique.id());
            let row = Row {
                genre,
                technique,
                runs,
                median_ms,
                max_ms,
            };
            let line = || format!("{genre:5} {technique:16} {median_ms:8.1} {max_ms:8.1}");
            out.answer(&row, line)?;
        }
    }
    Ok(())
}
