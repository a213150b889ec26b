mod file;
mod pages;
mod printing;

use super::{Entry, Options, Paper, PerPage};
use crate::engine::{Board, Clue, Genre, Mark, Pos, Puzzle, Size, Tier};

const AWKWARD_TEXTS: [&str; 7] = [
    r"(a) ) ( \ \) %PDF <41> /Name",
    "endstream endobj %%EOF",
    "{ $title } { print-maker }",
    "Пещера Σπηλιά Höhle",
    "洞窟の奥 🦇👩‍🚀",
    "مغارة q\u{301}\u{302}",
    "AVATAR office 1->2",
];

/// Every third place has a clue, the first a `?`. The answer is only a pattern.
fn entry(genre: Genre, size: Size) -> Entry {
    let mut puzzle = Puzzle::without_clues(genre, size);
    for (at, index) in genre.clue_lattice(size).positions().zip(0..).step_by(3) {
        puzzle.set_clue(at, Some(Clue::Number((index % 128) as u8)));
    }
    puzzle.set_clue(Pos::new(0, 0), Some(Clue::Unknown));
    let answer = Board::from_fn(size, |cell| match size.index(cell) % 3 {
        1 => Mark::Shaded,
        _ => Mark::Open,
    });
    Entry {
        tier: Some(Tier::Hard),
        answer: Some(answer),
        ..bare(puzzle)
    }
}

pub fn bare(puzzle: Puzzle) -> Entry {
    Entry {
        puzzle,
        title: String::new(),
        author: String::new(),
        tier: None,
        answer: None,
    }
}

fn credited(title: &str, author: &str) -> Entry {
    Entry {
        title: title.into(),
        author: author.into(),
        ..entry(Genre::CAVE, Size::square(4))
    }
}

/// Square boards, of each genre in turn.
fn mixed(sides: &[usize]) -> Vec<Entry> {
    let genres = Genre::ALL.into_iter().cycle().zip(sides);
    Vec::from_iter(genres.map(|(genre, &side)| entry(genre, Size::square(side))))
}

fn every_layout(answers: bool) -> impl Iterator<Item = Options> {
    Paper::ALL.into_iter().flat_map(move |paper| {
        PerPage::ALL.map(|per_page| Options {
            paper,
            per_page,
            answers,
        })
    })
}

const WITH_ANSWERS: Options = Options {
    paper: Paper::A4,
    per_page: PerPage::Six,
    answers: true,
};
