//! The short lessons that open the chapters, compiled in from `assets/lessons`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::step::Evidence;
use crate::engine::{Board, Edge, Genre, Mark, Pos, Puzzle};

/// A position on a small board, in which the player makes the forced marks.
#[derive(Clone, Debug)]
pub struct Page {
    pub puzzle: Puzzle,
    pub board: Board,
    pub title: String,
    pub text: String,
    pub evidence: Evidence,
    /// What the player must mark.
    pub goal: Vec<(Pos, Mark)>,
    pub praise: String,
}

/// The lesson of a chapter, counted from 1. A review has none.
pub fn lesson(genre: Genre, chapter: usize) -> &'static [Page] {
    static LESSONS: LazyLock<[Lessons<Page>; 2]> = LazyLock::new(|| Genre::ALL.map(load));
    LESSONS[genre as usize]
        .get(&chapter)
        .map_or(&[], Vec::as_slice)
}

type Lessons<P> = BTreeMap<usize, Vec<P>>;

/// A page as it is written. Each file's first lines say how to read the boards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    title: String,
    text: String,
    clues: String,
    board: String,
    #[serde(default)]
    lit: Vec<(usize, usize)>,
    #[serde(default)]
    tinted: Vec<(usize, usize)>,
    #[serde(default)]
    fences: Vec<[(usize, usize); 2]>,
    praise: String,
}

fn load(genre: Genre) -> Lessons<Page> {
    let text = match genre {
        Genre::Cave => include_str!("../../assets/lessons/cave.ron"),
        Genre::Creek => include_str!("../../assets/lessons/creek.ron"),
    };
    let scripts: Lessons<Script> = ron::from_str(text).expect("the tests read every lesson");
    let pages = |scripts: Vec<Script>| scripts.into_iter().map(|s| s.page(genre)).collect();
    scripts
        .into_iter()
        .map(|(chapter, scripts)| (chapter, pages(scripts)))
        .collect()
}

impl Script {
    fn page(self, genre: Genre) -> Page {
        let board_with = |shade: &str, open: &str| -> Board {
            let text = self.board.replace('X', shade).replace('O', open);
            text.parse().expect("the tests read every lesson")
        };
        let (board, done) = (board_with("?", "?"), board_with("#", "."));
        let pos = |(row, col)| Pos::new(row, col);
        let fence = |[from, to]: [_; 2]| Edge::joining(pos(from), pos(to));
        Page {
            puzzle: Puzzle::from_rows(genre, &self.clues),
            goal: done
                .iter()
                .filter(|&(at, mark)| board[at] != mark)
                .collect(),
            board,
            title: self.title,
            text: self.text,
            evidence: Evidence {
                clues: self.lit.into_iter().map(pos).collect(),
                cells: self.tinted.into_iter().map(pos).collect(),
                fences: self.fences.into_iter().filter_map(fence).collect(),
            },
            praise: self.praise,
        }
    }
}
