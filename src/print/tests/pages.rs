//! The layout, as data.

use super::*;
use crate::engine::ClueSite;
use crate::engine::grid::boundary;
use crate::print::layout::{Layout, MARGIN};
use crate::print::line::Line;
use crate::print::page::{Page, Point, Rect, Shape};
use crate::text::say;

fn pages(entries: &[Entry], options: Options) -> Vec<Page> {
    let layout = Layout::new(entries.to_vec(), options);
    Vec::from_iter((0..layout.page_count()).map(|index| layout.page(index)))
}

fn text(line: &Line) -> String {
    line.glyphs.iter().map(|it| &*it.glyph.text).collect()
}

/// Each line of text, and the box from its baseline to the top of its capitals.
fn lines(page: &Page) -> Vec<(String, Rect)> {
    let lines = page.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { line, .. } => Some((text(line), bounds(shape)?)),
        _ => None,
    });
    lines.collect()
}

fn words(page: &Page) -> String {
    Vec::from_iter(lines(page).into_iter().map(|(text, _)| text)).join(" ")
}

fn around(points: impl IntoIterator<Item = Point>, reach: f32) -> Option<Rect> {
    let corners = points.into_iter().map(|point| (point, point));
    let (from, to) = corners.reduce(|(from, to), (Point { x, y }, _)| {
        let from = Point::new(from.x.min(x), from.y.min(y));
        (from, Point::new(to.x.max(x), to.y.max(y)))
    })?;
    let (from, to) = (from.offset(-reach, -reach), to.offset(reach, reach));
    Some(Rect::new(from, to.x - from.x, to.y - from.y))
}

fn bounds(shape: &Shape) -> Option<Rect> {
    match shape {
        Shape::Shading(rects) => {
            let corners = |it: &Rect| [it.top_left(), Point::new(it.right(), it.bottom())];
            around(rects.iter().flat_map(corners), 0.0)
        }
        Shape::Paths {
            paths, thickness, ..
        } => around(paths.concat(), thickness / 2.0),
        Shape::Circle {
            centre,
            radius,
            thickness,
        } => around([*centre], radius + thickness / 2.0),
        Shape::Text { start, line } => around(
            [*start, start.offset(line.width(), -line.cap_height())],
            0.0,
        ),
    }
}

/// Each board's frame, in order.
fn frames(page: &Page) -> Vec<Rect> {
    let frames = page.shapes.iter().filter_map(|shape| match shape {
        Shape::Paths { paths, .. } if paths.len() == 1 && paths[0].len() == 5 => {
            around(paths.concat(), 0.0)
        }
        _ => None,
    });
    frames.collect()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom()
}

fn centre(rect: Rect) -> Point {
    rect.top_left().offset(rect.width / 2.0, rect.height / 2.0)
}

fn is_near(a: Point, b: Point) -> bool {
    (a.x - b.x).hypot(a.y - b.y) < 0.01
}

/// Every extreme of size, under the longest headings.
fn extremes() -> Vec<Entry> {
    let sizes = [
        (1, 1),
        (64, 1),
        (1, 64),
        (20, 20),
        (7, 30),
        (64, 64),
        (2, 2),
    ];
    let entries = sizes.into_iter().flat_map(|(width, height)| {
        Genre::ALL.map(|genre| Entry {
            title: "W".repeat(80),
            author: "窟".repeat(1000),
            ..entry(genre, Size::new(width, height))
        })
    });
    entries.collect()
}

#[test]
fn a_page_holds_as_many_as_were_asked_for_at_any_generated_size() {
    for options in every_layout(false) {
        for side in [4, 10, 20] {
            let pages = pages(&mixed(&[side; 13]), options);
            let held = Vec::from_iter(pages.iter().map(|page| frames(page).len()));
            let asked = [(); 13].chunks(options.per_page.count()).map(<[_]>::len);
            assert_eq!(held, Vec::from_iter(asked), "{side} {options:?}");
        }
    }
}

#[test]
fn a_board_too_large_for_its_share_gets_more_room() {
    let options = Options {
        answers: false,
        ..WITH_ANSWERS
    };
    let pages = pages(&mixed(&[5, 5, 64, 30, 30, 30, 5]), options);
    let held = Vec::from_iter(pages.iter().map(|page| frames(page).len()));
    assert_eq!(held, [2, 1, 4]);
}

#[test]
fn two_tall_boards_stand_side_by_side_and_two_square_ones_are_stacked() {
    let options = Options {
        per_page: PerPage::Two,
        ..Options::default()
    };
    let are_level = |size| {
        let frames = frames(&pages(&vec![entry(Genre::CAVE, size); 2], options)[0]);
        frames[0].top == frames[1].top
    };
    assert!(are_level(Size::new(8, 24)) && !are_level(Size::square(10)));
}

#[test]
fn a_long_title_does_not_move_its_board() {
    let frame = |title: &str| frames(&pages(&[credited(title, "")], WITH_ANSWERS)[0])[0];
    assert_eq!(frame("W"), frame(&"W".repeat(80)));
}

#[test]
fn nothing_lies_outside_the_margins() {
    for options in every_layout(true) {
        let (width, height) = options.paper.points();
        for page in pages(&extremes(), options) {
            for it in page.shapes.iter().filter_map(bounds) {
                let gaps = [it.left, it.top, width - it.right(), height - it.bottom()];
                let is_within = gaps.iter().all(|&gap| gap > MARGIN - 0.5);
                assert!(is_within, "{it:?} {options:?}");
            }
        }
    }
}

#[test]
fn boards_headings_and_rules_keep_clear_of_one_another() {
    for options in every_layout(false) {
        for page in pages(&extremes(), options) {
            let is_not_a_clue = |(text, _): &(String, Rect)| text.chars().count() > 3;
            let lines = lines(&page).into_iter().filter(is_not_a_clue);
            let boxes = Vec::from_iter(lines.map(|(_, rect)| rect).chain(frames(&page)));
            for (index, &a) in boxes.iter().enumerate() {
                let is_clear = boxes[..index].iter().all(|&b| !overlap(a, b));
                assert!(is_clear, "{a:?} {options:?}");
            }
        }
    }
}

#[test]
fn every_clue_is_centred_on_its_place_in_square_cells_of_a_sensible_size() {
    for entry in extremes() {
        let (puzzle, size) = (entry.puzzle.clone(), entry.puzzle.size());
        let page = &pages(&[entry], Options::default())[0];
        let frame = frames(page)[0];
        let cell = frame.width / size.width as f32;
        assert!((frame.height / size.height as f32 - cell).abs() < 0.01);
        assert!((7.5..42.1).contains(&cell), "{cell}");

        let on_corners = puzzle.genre().clue_site() == ClueSite::Corner;
        let inset = if on_corners { 0.0 } else { 0.5 };
        let along = |index: usize| (index as f32 + inset) * cell;
        let place = |at: Pos| frame.top_left().offset(along(at.col), along(at.row));
        let mut drawn = lines(page);
        drawn.retain(|&(_, rect)| overlap(rect, frame));
        assert_eq!(drawn.len(), puzzle.clues().count());
        for ((at, clue), (text, rect)) in puzzle.clues().zip(drawn) {
            assert_eq!(text, clue.to_string());
            assert!(is_near(centre(rect), place(at)) && rect.width < 0.85 * cell);
        }
        let is_circle = |shape: &&Shape| matches!(shape, Shape::Circle { .. });
        let circles = Vec::from_iter(page.shapes.iter().filter(is_circle).filter_map(bounds));
        let circled = Vec::from_iter(puzzle.clues().filter(|_| on_corners));
        assert_eq!(circles.len(), circled.len());
        for (circle, (at, _)) in circles.into_iter().zip(circled) {
            assert!(is_near(centre(circle), place(at)) && circle.width < cell);
        }
    }
}

#[test]
fn an_answer_shades_its_cells_and_draws_any_boundary_and_a_puzzle_does_neither() {
    for genre in Genre::ALL {
        let entry = entry(genre, Size::new(7, 5));
        let answer = entry.answer.clone().unwrap();
        let [puzzle, solved] = pages(&[entry], WITH_ANSWERS).try_into().unwrap();
        let shading = |page: &Page| {
            page.shapes.iter().find_map(|shape| match shape {
                Shape::Shading(squares) => Some(squares.clone()),
                _ => None,
            })
        };
        assert_eq!(shading(&puzzle), None);
        let frame = frames(&solved)[0];
        let index = |length: f32| (length * 7.0 / frame.width).round() as usize;
        let place = |it: Point| Pos::new(index(it.y - frame.top), index(it.x - frame.left));
        let shaded = shading(&solved).unwrap().into_iter().map(Rect::top_left);
        assert!(shaded.map(place).eq(answer.cells(Mark::Shaded)));

        let loops = boundary::paths(boundary::edges(&answer)).concat();
        let is_boundary = |shape: &Shape| match shape {
            Shape::Paths { paths, .. } => paths.concat().into_iter().map(place).eq(loops.clone()),
            _ => false,
        };
        assert_eq!(solved.shapes.iter().any(is_boundary), genre.has_boundary());
    }
}

#[test]
fn answers_follow_under_the_same_headings_and_a_missing_one_is_explained() {
    let mut entries = mixed(&[4, 5, 6]);
    (entries[0].title, entries[0].author) = ("Deep".into(), "Ana".into());
    entries[1].answer = None;
    entries[2].answer = Some(Board::blank(Size::square(2)));
    let pages = pages(&entries, WITH_ANSWERS);
    let [puzzles, answers] = [0, 1].map(|index| words(&pages[index]));
    for heading in [
        "1 Deep Cave · 4×4 · Hard · by Ana",
        "2 Creek 5×5 · Hard",
        "3 Cave 6×6 · Hard",
    ] {
        assert!(puzzles.contains(heading) && answers.contains(heading));
    }
    assert!(puzzles.ends_with("1 / 2") && answers.ends_with("2 / 2"));
    assert_eq!(answers.matches(&say!("print-no-answer")).count(), 2);
    assert_eq!(frames(&pages[1]).len(), 1);
}

#[test]
fn a_page_has_the_rules_of_its_own_genres_and_explains_a_question_mark_if_it_has_one() {
    let plain = bare(Puzzle::without_clues(Genre::CAVE, Size::square(4)));
    let options = Options {
        per_page: PerPage::Two,
        ..Options::default()
    };
    let pages = pages(&[mixed(&[4, 4]), vec![plain]].concat(), options);
    let [both, one] = [0, 1].map(|index| words(&pages[index]));
    for genre in Genre::ALL {
        let in_full = say!("print-rules-with-unknown", genre);
        assert!(both.contains(&in_full) && !one.contains(&in_full));
        let has_rules = one.contains(&say!("print-rules", genre));
        assert_eq!(has_rules, genre == Genre::CAVE);
    }
}

#[test]
fn a_title_is_one_line_which_shrinks_before_it_is_cut() {
    let title = |title: &str| {
        let pages = pages(&[credited(title, "")], WITH_ANSWERS);
        lines(&pages[0]).swap_remove(1).0
    };
    assert_eq!(title(" a\nb\u{202e}c\0"), "a b c");
    assert_eq!(title(" \n"), "Cave");
    assert_eq!(title(&"W".repeat(26)), "W".repeat(26));
    assert_eq!(title(&"W".repeat(80)).trim_start_matches('W'), "…");
}
