//! Puzzles from elsewhere, to measure with.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::cli::{Failure, Outcome, Output};
use crate::engine::formats::{import, text};
use crate::engine::job::Job;
use crate::engine::{Board, Puzzle};
use crate::platform::storage;
use crate::text::say;

pub struct Case {
    pub puzzle: Puzzle,
    pub answer: Option<Board>,
}

#[derive(Deserialize)]
struct JsonLine {
    url: String,
    answer: Option<String>,
}

/// A bad line or file costs only its own puzzles.
pub fn read(path: &Path, out: &mut Output) -> Outcome<Vec<Case>> {
    let fault = |place: &Path, cause: &dyn Display| {
        Failure::input(format!("in {}: {cause}", place.display()))
    };
    let mut cases = Vec::new();
    for file in files(path).map_err(|error| fault(path, &error))? {
        let bytes = match storage::read_file(&file) {
            Ok(bytes) => bytes,
            Err(error) if file == path => return Err(Failure::input(error)),
            Err(error) => {
                out.complain(error);
                continue;
            }
        };
        let text = text::decode(&bytes);
        let lines = text.lines().zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            match parse(line) {
                Ok(case) => cases.push(case),
                Err(error) => {
                    out.complain(format!("in {}: line {number}: {error}", file.display()))
                }
            }
        }
    }
    if cases.is_empty() {
        return Err(fault(path, &"there are no puzzles here"));
    }
    Ok(cases)
}

fn files(path: &Path) -> std::io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let files = path.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut files: Vec<PathBuf> = files.collect::<std::io::Result<_>>()?;
    files.retain(|file| (file.extension()).is_some_and(|it| it == "jsonl" || it == "txt"));
    files.sort();
    Ok(files)
}

fn parse(line: &str) -> Result<Case, Box<dyn std::error::Error>> {
    let (url, answer) = match line.trim_start().starts_with('{') {
        true => serde_json::from_str(line).map(|JsonLine { url, answer }| (url, answer))?,
        false => (line.to_owned(), None),
    };
    let read = import::read(url.as_bytes(), None)?.finish();
    Ok(Case {
        puzzle: read.map_err(|_| say!("refusal-genre-undecided"))?.puzzle,
        answer: answer.map(|board| board.parse()).transpose()?,
    })
}
