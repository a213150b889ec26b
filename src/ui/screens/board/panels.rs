//! What a hint, a lesson or a win has to say.

use bevy_egui::egui::Ui;
use chrono::Local;

use crate::engine::deducer::Step;
use crate::engine::{Genre, Mark};
use crate::game::navigation::lessons::LessonAction;
use crate::game::{Action, Overview};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::session::{Command, Help, HintStage, LessonPage, Session};
use crate::ui::palette::Palette;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Panel};
use crate::ui::words;

type Choice = (Button, Action);

pub fn panel(ui: &Ui, session: &Session, overview: &Overview) -> Option<Panel<Action>> {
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
        prompt: String::new(),
        previous: None,
    };
    Some(match &session.help {
        Help::None | Help::Searching if session.game.solved => {
            win_panel(palette, session, overview)
        }
        Help::None | Help::Searching => return None,
        Help::Apology(reason) => hint(
            "No hint",
            String::new(),
            (*reason).to_owned(),
            vec![close("Close")],
        ),
        Help::KeyStep(_, step) => hint(
            &crate::text::hints::technique_name(step.technique),
            "Key step".to_owned(),
            crate::text::hints::step(genre, step),
            vec![close("Back to the answer")],
        ),
        Help::Step(step, stage) => {
            let (title, badge, text) = stage_words(genre, step, *stage);
            hint(&title, badge, text, stage_buttons(palette, step, *stage))
        }
        Help::Mistakes {
            cells,
            lines,
            revealed,
        } => {
            let text = mistake_words(cells.len() + lines.len(), *revealed);
            let look = if *revealed {
                close("I'll fix it")
            } else {
                (Button::quiet("Show me"), Action::Play(Command::Hint))
            };
            let rewind = (
                Button::filled("Undo to before it", palette.hint, palette.on_hint),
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

fn mistake_words(wrong: usize, revealed: bool) -> String {
    let marks = match (wrong, revealed) {
        (_, true) => {
            return "Change what is striped, or undo to just before your first wrong mark.".into();
        }
        (1, false) => "One of your marks is".to_owned(),
        (_, false) => format!("{wrong} of your marks are"),
    };
    format!("{marks} not in the answer, so a hint from here could mislead you.")
}

fn close(label: &'static str) -> Choice {
    (Button::quiet(label), Action::Play(Command::CloseHint))
}

fn stage_words(genre: Genre, step: &Step, stage: HintStage) -> (String, String, String) {
    let name = crate::text::hints::technique_name(step.technique);
    match stage {
        HintStage::Where => (
            "Look here".into(),
            "1 of 3".to_owned(),
            "There is a forced move inside the frame. Can you find it?".to_owned(),
        ),
        HintStage::Why => (
            name,
            "2 of 3".to_owned(),
            crate::text::hints::step(genre, step),
        ),
        HintStage::WhatIf(frame) => (
            name,
            format!("Step {} of {}", frame + 1, step.what_if.len()),
            crate::text::hints::frame(genre, &step.what_if[frame]),
        ),
        HintStage::Move => (
            name,
            "3 of 3".to_owned(),
            format!(
                "The move is made. {}",
                crate::text::hints::technique_summary(genre, step.technique)
            ),
        ),
    }
}

fn stage_buttons(palette: &Palette, step: &Step, stage: HintStage) -> Vec<Choice> {
    let onward = |label| {
        (
            Button::filled(label, palette.hint, palette.on_hint),
            Action::Play(Command::Hint),
        )
    };
    let previous = (Button::quiet("Previous"), Action::Play(Command::HintBack));
    match stage {
        HintStage::Where => vec![close("I see it"), onward("Tell me why")],
        HintStage::Why if step.what_if.is_empty() => {
            vec![close("I see it"), onward("Show the move")]
        }
        HintStage::Why => vec![close("I see it"), onward("Step through")],
        HintStage::WhatIf(frame) if frame + 1 < step.what_if.len() => {
            vec![previous, onward("And then?")]
        }
        HintStage::WhatIf(_) => vec![previous, onward("Show the move")],
        HintStage::Move => vec![
            (Button::quiet("Another hint"), Action::Play(Command::Hint)),
            (
                Button::filled("Carry on", palette.hint, palette.on_hint),
                Action::Play(Command::CloseHint),
            ),
        ],
    }
}

/// A replay is set beside the first solve, which is the one that counts.
fn figures(game: &Game) -> String {
    let line = |name: &str, time, hints: u32, head_start: bool| {
        words::joined(&[
            &format!("{name} {}", words::clock(time)),
            &words::count(hints as usize, "hint"),
            if head_start {
                "from a file's marks"
            } else {
                ""
            },
        ])
    };
    let this = |name| line(name, game.elapsed, game.hints, game.head_start);
    let Some(first) = game.earlier_win() else {
        return this("Time");
    };
    let best = game.record.as_ref().and_then(|record| record.best);
    let best = best.filter(|&best| best < game.elapsed && best != first.time);
    let best = best.map(|best| format!("best {}", words::clock(best)));
    format!(
        "{}\n{}",
        words::joined(&[&this("Replay"), &best.unwrap_or_default()]),
        line("First solve", first.time, first.hints, first.head_start)
    )
}

fn win_panel(palette: &Palette, session: &Session, overview: &Overview) -> Panel<Action> {
    let game = &session.game;
    let accent = palette.terrain(session.genre()).accent;
    let mut text = figures(game);
    let mut buttons = Vec::new();
    if let Some((_, step)) = session.key_step() {
        text += &format!(
            "\nKey deduction: {}",
            crate::text::hints::technique_name(step.technique)
        );
        buttons.push((Button::quiet("Show it"), Action::Play(Command::ShowKeyStep)));
    }
    let next = match game.role() {
        Role::Level(_) => "Next level",
        Role::FreePlay(_) => "Next puzzle",
        Role::Daily(_) | Role::Opened => "Done",
    };
    buttons.push((
        Button::filled(next, accent, palette.on_accent),
        Action::Next,
    ));
    let streak = overview
        .genre(session.genre())
        .streak(Local::now().date_naive());
    Panel {
        icon: icons::SPARKLE,
        tint: accent,
        title: "Solved".to_owned(),
        badge: match game.sources.daily {
            Some(_) if streak > 0 => words::streak(streak),
            _ => String::new(),
        },
        text,
        buttons,
        prompt: String::new(),
        previous: None,
    }
}

fn lesson_panel(palette: &Palette, session: &Session, lesson: &LessonPage) -> Panel<Action> {
    let accent = palette.terrain(session.genre()).accent;
    let (page, place) = (lesson.page, lesson.place);
    let label = match place.then {
        _ if place.next_page().is_some() => "Next",
        Some(level) if level.chapter == place.chapter => "Play the level",
        Some(_) => "Carry on",
        None => "Done",
    };
    let asking = Panel {
        icon: icons::GRADUATION_CAP,
        tint: accent,
        title: page.title.clone(),
        badge: format!("{} of {}", place.page + 1, place.pages()),
        text: page.text.clone(),
        buttons: Vec::new(),
        prompt: lesson_prompt(session, lesson),
        previous: place
            .previous_page()
            .map(|_| Action::Lesson(LessonAction::PreviousPage)),
    };
    if !lesson.passed {
        return asking;
    }
    Panel {
        icon: icons::CHECK_CIRCLE,
        text: page.praise.clone(),
        buttons: vec![(
            Button::filled(label, accent, palette.on_accent),
            Action::Next,
        )],
        prompt: String::new(),
        ..asking
    }
}

fn lesson_prompt(session: &Session, lesson: &LessonPage) -> String {
    let [shaded, open] =
        [Mark::Shaded, Mark::Open].map(|mark| crate::text::names::mark(session.genre(), mark));
    let wrong = lesson.wrong_mark(&session.position.board);
    match wrong.filter(|_| session.is_settled()) {
        Some(Mark::Shaded) => format!("That is {shaded}. Tap again for {open}"),
        Some(_) => format!("That is {open}. Tap twice more for {shaded}"),
        None => format!("Tap once for {shaded}, twice for {open}"),
    }
}
