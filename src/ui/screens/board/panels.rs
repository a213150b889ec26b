//! What a hint, a lesson or a win has to say.

use bevy_egui::egui::Ui;

use crate::engine::Genre;
use crate::engine::step::Step;
use crate::game::{Action, Start};
use crate::play::game::Origin;
use crate::play::session::{Command, Help, LessonPage, Session, Stage};
use crate::ui::palette::Palette;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Panel};
use crate::ui::words;

type Choice = (Button<'static>, Action);

pub fn panel(ui: &Ui, session: &Session) -> Option<Panel<Action>> {
    let (palette, genre) = (palette(ui), session.genre());
    if let Some(lesson) = &session.lesson {
        return Some(lesson_panel(palette, session, lesson));
    }
    let hint = |title: &str, badge: String, text: String, buttons| Panel {
        icon: icons::LIGHTBULB,
        tint: palette.hint_ink,
        title: title.to_owned(),
        badge,
        text,
        buttons,
    };
    Some(match &session.help {
        Help::None | Help::Searching if session.game.solved => win_panel(palette, session),
        Help::None | Help::Searching => return None,
        Help::Apology(reason) => hint(
            "No hint",
            String::new(),
            (*reason).to_owned(),
            vec![close("Close")],
        ),
        Help::KeyStep(_, step) => hint(
            step.technique.name(),
            "Key step".to_owned(),
            step.text.clone(),
            vec![close("Back to the answer")],
        ),
        Help::Step(step, stage) => {
            let (title, badge, text) = stage_words(genre, step, *stage);
            hint(title, badge, text, stage_buttons(palette, step, *stage))
        }
        Help::Mistakes {
            cells,
            lines,
            revealed,
        } => {
            let wrong = cells.len() + lines.len();
            let text = match (wrong, revealed) {
                (1, false) => "One of your marks is not in the answer, so a hint from here could mislead you.".to_owned(),
                (_, false) => format!("{wrong} of your marks are not in the answer, so a hint from here could mislead you."),
                (_, true) => "Change what is marked in stripes, or go back to just before your first wrong mark.".to_owned(),
            };
            let look = if *revealed {
                close("I'll fix it")
            } else {
                (Button::quiet("Show me"), Action::Play(Command::Hint))
            };
            let rewind = (
                Button::filled("Go back to it", palette.hint, palette.on_hint),
                Action::Play(Command::Rewind),
            );
            Panel {
                icon: icons::WARNING,
                tint: palette.error,
                ..hint(
                    "Something is wrong",
                    String::new(),
                    text,
                    vec![look, rewind],
                )
            }
        }
    })
}

fn close(label: &'static str) -> Choice {
    (Button::quiet(label), Action::Play(Command::CloseHint))
}

fn stage_words(genre: Genre, step: &Step, stage: Stage) -> (&'static str, String, String) {
    let name = step.technique.name();
    match stage {
        Stage::Where => (
            "Look here",
            "1 of 3".to_owned(),
            "There is a forced move inside the frame. Can you find it?".to_owned(),
        ),
        Stage::Why => (name, "2 of 3".to_owned(), step.text.clone()),
        Stage::WhatIf(frame) => (
            name,
            format!("Step {} of {}", frame + 1, step.what_if.len()),
            step.what_if[frame].text.clone(),
        ),
        Stage::Move => (
            name,
            "3 of 3".to_owned(),
            format!("The move is made. {}", step.technique.summary(genre)),
        ),
    }
}

fn stage_buttons(palette: &Palette, step: &Step, stage: Stage) -> Vec<Choice> {
    let onward = |label| {
        (
            Button::filled(label, palette.hint, palette.on_hint),
            Action::Play(Command::Hint),
        )
    };
    let previous = (Button::quiet("Previous"), Action::Play(Command::HintBack));
    match stage {
        Stage::Where => vec![close("I see it"), onward("Tell me why")],
        Stage::Why if step.what_if.is_empty() => vec![close("I see it"), onward("Show the move")],
        Stage::Why => vec![close("I see it"), onward("Step through")],
        Stage::WhatIf(frame) if frame + 1 < step.what_if.len() => {
            vec![previous, onward("And then?")]
        }
        Stage::WhatIf(_) => vec![previous, onward("Show the move")],
        Stage::Move => vec![
            (Button::quiet("Another hint"), Action::Play(Command::Hint)),
            (
                Button::filled("Carry on", palette.hint, palette.on_hint),
                Action::Play(Command::CloseHint),
            ),
        ],
    }
}

fn win_panel(palette: &Palette, session: &Session) -> Panel<Action> {
    let game = &session.game;
    let accent = palette.terrain(session.genre()).accent;
    let best = game
        .record
        .as_ref()
        .map_or(game.elapsed, |record| record.best);
    let mut text = words::joined(&[
        &format!("Time {}", words::clock(game.elapsed)),
        &format!("best {}", words::clock(best)),
        &words::count(game.hints as usize, "hint"),
    ]);
    let mut buttons = Vec::new();
    if let Some((_, step)) = session.key_step() {
        text += &format!("\nKey deduction: {}", step.technique.name());
        buttons.push((Button::quiet("See it"), Action::Play(Command::ShowKeyStep)));
    }
    let next = match game.origin {
        Origin::Level => "Next level",
        Origin::FreePlay(_) => "Next puzzle",
        Origin::Daily(_) | Origin::Opened => "Done",
    };
    buttons.push((
        Button::filled(next, accent, palette.on_accent),
        Action::Next,
    ));
    Panel {
        icon: icons::SPARKLE,
        tint: accent,
        title: "Solved".to_owned(),
        badge: String::new(),
        text,
        buttons,
    }
}

fn lesson_panel(palette: &Palette, session: &Session, lesson: &LessonPage) -> Panel<Action> {
    let accent = palette.terrain(session.genre()).accent;
    let astray = session.is_settled()
        && lesson
            .page
            .goal
            .iter()
            .any(|&(cell, mark)| session.position.board[cell] == mark.opposite());
    let (page, pages) = (lesson.page, lesson.pages());
    let praised = lesson.passed && !page.goal.is_empty();
    let button = if lesson.passed {
        let label = if lesson.index + 1 < pages {
            "Next"
        } else {
            "Play the level"
        };
        (
            Button::filled(label, accent, palette.on_accent),
            Action::Next,
        )
    } else {
        (
            Button::quiet("Skip the lesson"),
            Action::Start(Start::LevelAtOnce(lesson.level)),
        )
    };
    Panel {
        icon: if praised {
            icons::CHECK_CIRCLE
        } else {
            icons::GRADUATION_CAP
        },
        tint: accent,
        title: if astray {
            "Not that mark: tap again"
        } else {
            &page.title
        }
        .to_owned(),
        badge: format!("{} of {pages}", lesson.index + 1),
        text: if praised { &page.praise } else { &page.text }.clone(),
        buttons: vec![button],
    }
}
