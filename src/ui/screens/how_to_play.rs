//! The rules, each beside a picture of it, and the controls.

use bevy::prelude::Result;
use bevy_egui::egui::{Align2, Ui, Vec2, vec2};

use crate::engine::puzzle::rules;
use crate::engine::{Board, Genre, Mark, Pos, Puzzle};
use crate::game::navigation::lessons::LessonAction;
use crate::game::{Action, Screen};
use crate::play::progress::teaching::RULES;
use crate::play::session::position::Fault;
use crate::ui::canvas::Canvas;
use crate::ui::painter::{BoardPainter, ClueLook};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP};
use crate::ui::widgets::{Button, choice, text};
use crate::ui::words;

/// A picture's numbers are worked out from its board, and its errors found by the real checker.
struct Rule {
    title: &'static str,
    text: &'static str,
    board: &'static str,
    /// Where a number is shown, with its meter.
    number: Option<Pos>,
}

const CAVE: [Rule; 3] = [
    Rule {
        title: "Numbers see",
        text: "A number is in the cave. It counts the cave cells in line with it, up to a wall or the border, and itself.",
        board: "#.##/...#/#.../##.#",
        number: Some(Pos::new(1, 1)),
    },
    Rule {
        title: "The cave is one piece",
        text: "Cave cells join across their sides, never at a corner. Here one is cut off.",
        board: "..#./..##/#.../#..#",
        number: None,
    },
    Rule {
        title: "Walls reach the border",
        text: "Every wall has a way out through other walls. Here one is sealed in.",
        board: "...#/.#.#/..../##.#",
        number: None,
    },
];

const CREEK: [Rule; 2] = [
    Rule {
        title: "Numbers count the banks",
        text: "A number sits on a corner. It counts the banks among the cells that touch it: up to four.",
        board: "..../.##./.#../...#",
        number: Some(Pos::new(2, 2)),
    },
    Rule {
        title: "The water is one piece",
        text: "Water joins across the sides of cells, never at a corner. Here some is cut off. Banks may lie anywhere.",
        board: "..#./.#.#/...#/#...",
        number: None,
    },
];

const CAVE_CONTROLS: [(&str, &str); 3] = [
    (
        "Tap",
        "Once for wall, twice for cave, and a third time to clear. Or choose a brush.",
    ),
    ("Tap a number", "Shows what it sees, and how far it could."),
    (
        "Corral",
        "In the board's menu: draw a fence round the cave instead of marking cells.",
    ),
];

const CREEK_CONTROLS: [(&str, &str); 2] = [
    (
        "Tap",
        "Once for bank, twice for water, and a third time to clear. Or choose a brush.",
    ),
    (
        "Inspect",
        "While it is on, tap a number to see its cells and count its banks.",
    ),
];

const CONTROLS: [(&str, &str); 6] = [
    ("Drag", "Marks several cells at once."),
    ("Hold", "Erases, and so does a right click."),
    (
        "Pinch",
        "Zooms and pans. On a computer, scroll to pan, and hold Ctrl to zoom.",
    ),
    (
        "Trial",
        "Try an idea. Your marks are pencilled in until you keep or drop them.",
    ),
    (
        "Stuck?",
        "No puzzle needs a guess. Hint shows where to look, then why, then the move.",
    ),
    (
        "Keys",
        "Arrows move, X shades, O opens, Space cycles, Backspace erases, H hints, P pauses.",
    ),
];

pub fn show(mut canvas: Canvas) -> Result {
    let Screen::HowToPlay(genre) = canvas.screen() else {
        return Ok(());
    };
    let mut ui = canvas.ui()?;
    let palette = palette(&ui);
    let accent = palette.terrain(genre).accent;
    let mut chosen = genre;
    let back = layout::page(&mut ui, "How to play", "", 860.0, |ui| {
        choice(ui, "genre", &mut chosen, &words::genres(), accent);
        ui.add_space(GAP);
        layout::grid(ui, 2, 350.0, |ui, column| {
            if column == 1 {
                return layout::card(ui, |ui| controls(ui, genre));
            }
            layout::card(ui, |ui| {
                let [shaded, open] =
                    [Mark::Shaded, Mark::Open].map(|mark| crate::text::names::mark(genre, mark));
                let rules = match genre {
                    Genre::CAVE => &CAVE[..],
                    Genre::CREEK => &CREEK[..],
                };
                layout::heading(ui, &format!("Make every cell {shaded} or {open}."));
                rules.iter().for_each(|rule| rule_row(ui, genre, rule));
                let shortcut = format!("Mark all the {shaded}s or all the {open}");
                layout::note(ui, &format!("{shortcut}, and the rest fills itself in."));
                ui.add_space(GAP);
                let learn = Button::filled("Learn by playing", accent, palette.on_accent)
                    .icon(icons::GRADUATION_CAP);
                canvas.send_if(
                    learn.show(ui),
                    Action::Lesson(LessonAction::Take(genre, RULES)),
                );
            });
        });
    });
    canvas.send_if(chosen != genre, Action::Go(Screen::HowToPlay(chosen)));
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn rule_row(ui: &mut Ui, genre: Genre, rule: &Rule) {
    let palette = palette(ui);
    let side = (ui.available_width() * 0.36).min(124.0).round();
    let width = ui.available_width() - side - GAP;
    let title = text::LABEL.wrapped(ui, rule.title, palette.ink, width);
    let words = text::CAPTION.wrapped(ui, rule.text, palette.soft_ink, width);
    let height = title.size().y + 2.0 + words.size().y;
    let rect = layout::strip(ui, height.max(side));
    ui.add_space(GAP);
    let top = rect.left_center() + vec2(side + GAP, -height / 2.0);
    ui.painter().galley(
        top + vec2(0.0, title.size().y + 2.0),
        words,
        palette.soft_ink,
    );
    ui.painter().galley(top, title, palette.ink);

    let Ok(board) = rule.board.parse::<Board>() else {
        return;
    };
    let mut puzzle = Puzzle::without_clues(genre, board.size());
    if let Some(at) = rule.number {
        puzzle.set_clue(at, Puzzle::fully_clued(genre, &board).clue(at));
    }
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), rect);
    let painter = BoardPainter::fitted(ui, picture, genre, board.size());
    painter.cells(&board, |cell| puzzle.is_given(cell));
    painter.boundary_of(&board);
    rule.number
        .into_iter()
        .for_each(|at| painter.meter(&board, at));
    rules::violations(&puzzle, &board)
        .into_iter()
        .for_each(|violation| painter.fault(&Fault::Broken(violation), 1.0));
    painter.clues(&puzzle, |_| ClueLook::Inspected);
}

fn controls(ui: &mut Ui, genre: Genre) {
    layout::heading(ui, "Controls");
    let own = match genre {
        Genre::CAVE => &CAVE_CONTROLS[..],
        Genre::CREEK => &CREEK_CONTROLS[..],
    };
    for (gesture, effect) in own.iter().chain(&CONTROLS) {
        text::LABEL.paragraph(ui, gesture, palette(ui).ink);
        layout::note(ui, effect);
        ui.add_space(8.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::puzzle::rules::Rule::{SealedWall, Stranded};

    #[test]
    fn each_picture_breaks_just_the_rule_that_it_is_about() {
        let broken = |genre, rule: &Rule| -> Vec<_> {
            let board: Board = rule.board.parse().unwrap();
            rules::violations(&Puzzle::without_clues(genre, board.size()), &board)
                .iter()
                .map(|found| found.rule)
                .collect()
        };
        assert_eq!(
            CAVE.each_ref().map(|rule| broken(Genre::CAVE, rule)),
            [vec![], vec![Stranded], vec![SealedWall]]
        );
        assert_eq!(
            CREEK.each_ref().map(|rule| broken(Genre::CREEK, rule)),
            [vec![], vec![Stranded]]
        );
    }
}
