//! The short lessons that open the chapters, compiled in from `assets/lessons`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::deducer::Evidence;
use crate::engine::{Board, Edge, Genre, Mark, Pos, Puzzle};
use crate::play::board::annotations::Annotation;
use crate::text::catalogue;

/// A position on a small board, in which the player makes the forced marks.
#[derive(Clone, Debug)]
pub struct Page {
    /// Names the page's messages.
    key: String,
    pub puzzle: Puzzle,
    pub board: Board,
    pub evidence: Evidence,
    /// What the player must mark.
    pub goal: Vec<(Pos, Mark)>,
    /// What the player must draw with the Notes brush.
    pub notes: BTreeSet<Annotation>,
}

impl Page {
    pub fn title(&self) -> String {
        catalogue::format(&self.message("title"), [])
    }

    /// Sets the task.
    pub fn text(&self) -> String {
        catalogue::format(&self.message("text"), [])
    }

    /// Follows the last mark of the goal.
    pub fn praise(&self) -> String {
        catalogue::format(&self.message("praise"), [])
    }

    fn message(&self, part: &str) -> String {
        format!("lesson-{}-{}-{part}", self.puzzle.genre().id(), self.key)
    }
}

/// The lesson of a chapter, counted from 1. A review has none.
pub fn lesson(genre: Genre, chapter: usize) -> &'static [Page] {
    static LESSONS: LazyLock<[Lessons<Page>; Genre::ALL.len()]> =
        LazyLock::new(|| Genre::ALL.map(load));
    let pages = LESSONS[genre.index()].get(&chapter);
    pages.map_or(&[], Vec::as_slice)
}

type Lessons<P> = BTreeMap<usize, Vec<P>>;

type Place = (usize, usize);

/// A page as it is written. Each file's first lines say how to read the boards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    key: String,
    clues: String,
    board: String,
    #[serde(default)]
    lit: Vec<Place>,
    #[serde(default)]
    tinted: Vec<Place>,
    #[serde(default)]
    fences: Vec<(Place, Place)>,
    #[serde(default)]
    to_fence: Vec<(Place, Place)>,
}

fn load(genre: Genre) -> Lessons<Page> {
    let text = super::assets(genre).lessons;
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
        let fence = |(from, to)| Edge::joining(pos(from), pos(to));
        let goal = done.iter().filter(|&(at, mark)| board[at] != mark);
        Page {
            key: self.key,
            puzzle: Puzzle::from_rows(genre, &self.clues),
            goal: goal.collect(),
            notes: (self
                .to_fence
                .into_iter()
                .filter_map(fence)
                .map(Annotation::Fence))
            .collect(),
            board,
            evidence: Evidence {
                clues: self.lit.into_iter().map(pos).collect(),
                cells: self.tinted.into_iter().map(pos).collect(),
                fences: self.fences.into_iter().filter_map(fence).collect(),
                ..Evidence::default()
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::genres::brute_force;
    use crate::play::content::levels::{chapters, file};
    use crate::play::content::message_ids;

    /// Every page, with its chapter's number.
    fn pages() -> impl Iterator<Item = (usize, &'static Page)> {
        Genre::ALL.into_iter().flat_map(|genre| {
            (1..=chapters(genre).len())
                .flat_map(move |chapter| lesson(genre, chapter).iter().map(move |p| (chapter, p)))
        })
    }

    #[test]
    fn the_catalogue_has_the_messages_of_each_page_and_no_others() {
        let parts = |(_, page): (_, &Page)| ["title", "text", "praise"].map(|it| page.message(it));
        let catalogue = include_str!("../../../assets/text/en/lessons.ftl");
        let ids = Vec::from_iter(pages().flat_map(parts));
        assert_eq!(message_ids(catalogue), ids);
    }

    #[test]
    fn every_chapter_that_teaches_has_a_short_lesson() {
        for genre in Genre::ALL {
            for chapter in chapters(genre) {
                let expected = match chapter.number {
                    1 => 3..=5,
                    _ if chapter.teaches.is_empty() => 0..=0,
                    _ => 1..=4,
                };
                let pages = lesson(genre, chapter.number).len();
                assert!(expected.contains(&pages), "{genre} {}", chapter.number);
            }
        }
    }

    #[test]
    fn every_technique_is_a_hint_on_the_way_to_a_goal_of_its_chapters_lesson() {
        for chapter in Genre::ALL.into_iter().flat_map(chapters) {
            let taught = file::taught(&file::shipped(chapter.genre)[..chapter.number]);
            let mut untaught = chapter.teaches.clone();
            for page in lesson(chapter.genre, chapter.number) {
                let (deducer, mut board) = (page.puzzle.deducer(), page.board.clone());
                while (page.goal.iter()).any(|&(cell, _)| board[cell] == Mark::Blank)
                    && let Some(step) = deducer.next_step(taught, &board, None)
                {
                    if step.marks.iter().any(|mark| page.goal.contains(mark)) {
                        untaught.retain(|&technique| technique != step.technique);
                    }
                    step.apply(&mut board);
                }
            }
            assert_eq!(untaught, [], "{} {}", chapter.genre, chapter.number);
        }
    }

    #[test]
    fn every_page_is_well_formed() {
        for (_, page) in pages() {
            let (puzzle, title) = (&page.puzzle, page.title());
            let longest = page.text().len().max(page.praise().len());
            assert!(longest <= 170, "{title}");
            assert_eq!(page.board.size(), puzzle.size(), "{title}");
            let start = puzzle.start();
            let is_open = |cell| page.board[cell] == Mark::Open;
            assert!(start.cells(Mark::Open).all(is_open), "{title}");
            let is_clue = |&at: &Pos| puzzle.clues().any(|(clue, _)| clue == at);
            assert!(page.evidence.clues.iter().all(is_clue), "{title}");
            let mut fences = page.evidence.fences.iter();
            assert!(fences.all(|fence| fence.lies_on(puzzle.size())), "{title}");
            assert!(page.goal.is_empty() != page.notes.is_empty(), "{title}");
        }
    }

    #[test]
    fn every_goal_is_forced() {
        for (_, page) in pages() {
            let has_answer =
                |board: &Board| !brute_force::answers(&page.puzzle, board, 1).is_empty();
            assert!(has_answer(&page.board), "{}", page.key);
            for &(cell, mark) in &page.goal {
                let mut board = page.board.clone();
                board[cell] = mark.opposite();
                assert!(!has_answer(&board), "{} at {cell:?}", page.key);
            }
        }
    }

    #[test]
    fn after_the_rules_every_goal_needs_its_chapters_techniques_and_no_later_ones() {
        for (chapter, page) in
            pages().filter(|&(chapter, page)| chapter > 1 && page.notes.is_empty())
        {
            let plans = file::shipped(page.puzzle.genre());
            let reached_after = |chapters: usize| {
                let mut board = page.board.clone();
                let taught = file::taught(&plans[..chapters]);
                page.puzzle.deducer().run(taught, &mut board);
                page.goal.iter().all(|&(cell, mark)| board[cell] == mark)
            };
            assert!(reached_after(chapter), "{}", page.key);
            assert!(!reached_after(chapter - 1), "{}", page.key);
        }
    }
}
