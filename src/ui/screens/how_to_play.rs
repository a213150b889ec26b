//! The rules, each beside a picture of it, and the controls.

use bevy::prelude::Result;
use bevy_egui::egui::{Align2, Ui, Vec2, vec2};

use crate::engine::puzzle::rules;
use crate::engine::{Board, Genre, Puzzle};
use crate::game::{Action, LessonAction, Screen};
use crate::play::progress::teaching::RULES;
use crate::play::session::position::Fault;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::{RulePicture, accent, genre_choice, look};
use crate::ui::painter::{BoardPainter, ClueLook};
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP};
use crate::ui::widgets::{Button, label, text};

pub fn show(mut canvas: Canvas) -> Result {
    let Screen::HowToPlay(genre) = canvas.screen() else {
        return Ok(());
    };
    let mut ui = canvas.ui()?;
    let title = say!("how-to-play-title");
    let back = layout::page(&mut ui, &title, "", layout::TWO_COLUMNS, |ui| {
        if let Some(other) = genre_choice(ui, genre) {
            canvas.send(Action::Go(Screen::HowToPlay(other)));
        }
        layout::grid(ui, 2, 350.0, |ui, column| {
            if column == 1 {
                return layout::card(ui, |ui| controls(ui, genre));
            }
            layout::card(ui, |ui| {
                layout::heading(ui, &say!("how-to-play-goal", genre));
                for rule in look(genre).rules() {
                    rule_row(ui, genre, &rule);
                }
                layout::note(ui, &say!("how-to-play-shortcut", genre));
                ui.add_space(GAP);
                let learn = Button::primary(ui, label!("how-to-play-learn"), accent(ui, genre));
                let pressed = learn.icon(icons::GRADUATION_CAP).show(ui);
                canvas.send_if(pressed, Action::Lesson(LessonAction::Take(genre, RULES)));
            });
        });
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn rule_row(ui: &mut Ui, genre: Genre, rule: &RulePicture) {
    let palette = palette(ui);
    let side = (ui.available_width() * 0.36).min(124.0).round();
    let width = ui.available_width() - side - GAP;
    let title = text::LABEL.wrapped(ui, &rule.title, palette.ink, width);
    let words = text::CAPTION.wrapped(ui, &rule.text, palette.soft_ink, width);
    let height = title.size().y + 2.0 + words.size().y;
    let rect = layout::strip(ui, height.max(side));
    ui.add_space(GAP);
    let top = rect.left_center() + vec2(side + GAP, -height / 2.0);
    let below = top + vec2(0.0, title.size().y + 2.0);
    text::paint(ui, top, title, palette.ink);
    text::paint(ui, below, words, palette.soft_ink);

    let Ok(board) = rule.board.parse::<Board>() else {
        return;
    };
    let mut puzzle = Puzzle::without_clues(genre, board.size());
    if let Some(at) = rule.number {
        puzzle.set_clue(at, Puzzle::fully_clued(genre, &board).clue(at));
    }
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), rect);
    let painter = BoardPainter::fitted(ui, picture, look(genre), board.size());
    painter.cells(&board, |cell| puzzle.is_given(cell));
    painter.boundary_of(&board);
    if let Some(at) = rule.number {
        painter.meter(&board, at);
    }
    for violation in rules::violations(&puzzle, &board) {
        painter.fault(&Fault::Broken(violation), 1.0);
    }
    painter.clues(&puzzle, |_| ClueLook::Inspected);
}

fn controls(ui: &mut Ui, genre: Genre) {
    layout::heading(ui, &say!("how-to-play-controls"));
    let shared = [
        [say!("gesture-drag-title"), say!("gesture-drag")],
        [say!("gesture-hold-title"), say!("gesture-hold")],
        [say!("gesture-pinch-title"), say!("gesture-pinch")],
        [say!("gesture-trial-title"), say!("gesture-trial")],
        [say!("gesture-hint-title"), say!("gesture-hint")],
        [say!("gesture-keys-title"), say!("gesture-keys")],
    ];
    for [gesture, effect] in look(genre).gestures().iter().chain(&shared) {
        text::LABEL.paragraph(ui, gesture, palette(ui).ink);
        layout::note(ui, effect);
        ui.add_space(8.0);
    }
}
