//! What a hint, a lesson or a win has to say.

use bevy_egui::egui::Ui;
use chrono::Local;

use crate::engine::deducer::Step;
use crate::engine::{Genre, Mark};
use crate::game::LessonAction;
use crate::game::{Action, Overview};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::session::{Command, Help, HintStage, LessonPage, NoHint, Session};
use crate::text::{calendar, hints, say};
use crate::ui::palette::Palette;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Label, Panel, label};
use crate::ui::words;

type Choice = (Button, Action);

pub fn panel(ui: &Ui, session: &Session, overview: &Overview) -> Option<Panel<Action>> {
    let (palette, genre) = (palette(ui), session.genre());
    if let Some(lesson) = &session.lesson() {
        return Some(lesson_panel(palette, session, lesson));
    }
    let hint = |title: String, badge: String, text: String, buttons| Panel {
        icon: icons::LIGHTBULB,
        tint: palette.hint_ink,
        title,
        badge,
        text,
        buttons,
        prompt: String::new(),
        previous: None,
    };
    Some(match session.help() {
        Help::None | Help::Searching if session.game().solved => {
            win_panel(palette, session, overview)
        }
        Help::None | Help::Searching => return None,
        Help::Unavailable(reason) => hint(
            say!("hint-none-title"),
            String::new(),
            match reason {
                NoHint::NoAnswer => say!("hint-none-no-answer"),
                NoHint::Finished => say!("hint-none-finished"),
                NoHint::NothingForced => say!("hint-none-nothing-forced"),
                NoHint::GaveUp => say!("hint-none-gave-up"),
            },
            vec![close(label!("hint-close"))],
        ),
        Help::KeyStep(_, step) => hint(
            hints::technique_name(step.technique),
            say!("win-key-step"),
            hints::step(genre, step),
            vec![close(label!("win-close-key-step"))],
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
            let (text, look) = if *revealed {
                (say!("mistakes-shown"), close(label!("mistakes-fix")))
            } else {
                let show = (
                    Button::quiet(label!("mistakes-show")),
                    Action::Play(Command::Hint),
                );
                (
                    say!("mistakes-found", count = cells.len() + lines.len()),
                    show,
                )
            };
            let rewind = (
                Button::filled(label!("mistakes-rewind"), palette.hint, palette.on_hint),
                Action::Play(Command::Rewind),
            );
            Panel {
                icon: icons::WARNING,
                tint: palette.error,
                ..hint(
                    say!("mistakes-title"),
                    String::new(),
                    text,
                    vec![look, rewind],
                )
            }
        }
    })
}

fn close(label: Label) -> Choice {
    (Button::quiet(label), Action::Play(Command::CloseHint))
}

fn stage_words(genre: Genre, step: &Step, stage: HintStage) -> (String, String, String) {
    let name = hints::technique_name(step.technique);
    let of_three = |number: usize| say!("board-page-of", number, count = 3);
    match stage {
        HintStage::Where => (say!("hint-where-title"), of_three(1), say!("hint-where")),
        HintStage::Why => (name, of_three(2), hints::step(genre, step)),
        HintStage::WhatIf(frame) => (
            name,
            say!(
                "hint-frame-of",
                number = frame + 1,
                count = step.what_if.len()
            ),
            hints::frame(genre, &step.what_if[frame]),
        ),
        HintStage::Move => (
            name,
            of_three(3),
            say!(
                "hint-move-made",
                summary = hints::technique_summary(genre, step.technique)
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
    let previous = (
        Button::quiet(label!("hint-previous-frame")),
        Action::Play(Command::HintBack),
    );
    match stage {
        HintStage::Where => vec![
            close(label!("hint-see-it")),
            onward(label!("hint-tell-why")),
        ],
        HintStage::Why if step.what_if.is_empty() => {
            vec![
                close(label!("hint-see-it")),
                onward(label!("hint-show-move")),
            ]
        }
        HintStage::Why => vec![
            close(label!("hint-see-it")),
            onward(label!("hint-step-through")),
        ],
        HintStage::WhatIf(frame) if frame + 1 < step.what_if.len() => {
            vec![previous, onward(label!("hint-next-frame"))]
        }
        HintStage::WhatIf(_) => vec![previous, onward(label!("hint-show-move"))],
        HintStage::Move => vec![
            (
                Button::quiet(label!("hint-another")),
                Action::Play(Command::Hint),
            ),
            (
                Button::filled(label!("board-carry-on"), palette.hint, palette.on_hint),
                Action::Play(Command::CloseHint),
            ),
        ],
    }
}

/// A replay is set beside the first solve, which is the one that counts.
fn figures(game: &Game) -> String {
    let start = |head_start| if head_start { "file" } else { "clean" };
    let (time, hints, from) = (
        calendar::clock(game.elapsed),
        game.hints,
        start(game.head_start),
    );
    let Some(first) = game.earlier_win() else {
        return say!("win-time", time, hints, from);
    };
    let best = game.record.as_ref().and_then(|record| record.best);
    let replay = match best.filter(|&best| best < game.elapsed && best != first.time) {
        Some(best) => say!(
            "win-replay-and-best",
            time,
            hints,
            from,
            best = calendar::clock(best)
        ),
        None => say!("win-replay", time, hints, from),
    };
    let (time, hints, from) = (
        calendar::clock(first.time),
        first.hints,
        start(first.head_start),
    );
    [replay, say!("win-first-solve", time, hints, from)].join("\n")
}

fn win_panel(palette: &Palette, session: &Session, overview: &Overview) -> Panel<Action> {
    let game = session.game();
    let accent = palette.terrain(session.genre()).accent;
    let mut lines = vec![figures(game)];
    let mut buttons = Vec::new();
    if let Some((_, step)) = session.key_step() {
        let technique = hints::technique_name(step.technique);
        lines.push(say!("win-key-deduction", technique));
        buttons.push((
            Button::quiet(label!("win-show-key-step")),
            Action::Play(Command::ShowKeyStep),
        ));
    }
    let next = match game.role() {
        Role::Level(_) => label!("win-next-level"),
        Role::FreePlay(_) => label!("win-next-puzzle"),
        Role::Daily(_) | Role::Opened => label!("board-done"),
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
        title: say!("win-title"),
        badge: match game.sources.daily {
            Some(_) if streak > 0 => words::streak(streak),
            _ => String::new(),
        },
        text: lines.join("\n"),
        buttons,
        prompt: String::new(),
        previous: None,
    }
}

fn lesson_panel(palette: &Palette, session: &Session, lesson: &LessonPage) -> Panel<Action> {
    let accent = palette.terrain(session.genre()).accent;
    let (page, place) = (lesson.page, lesson.place);
    let label = match place.then {
        _ if place.next_page().is_some() => label!("prompt-next"),
        Some(level) if level.chapter == place.chapter => label!("prompt-play-level"),
        Some(_) => label!("board-carry-on"),
        None => label!("board-done"),
    };
    let asking = Panel {
        icon: icons::GRADUATION_CAP,
        tint: accent,
        title: page.title(),
        badge: say!(
            "board-page-of",
            number = place.page + 1,
            count = place.pages()
        ),
        text: page.text(),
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
        text: page.praise(),
        buttons: vec![(
            Button::filled(label, accent, palette.on_accent),
            Action::Next,
        )],
        prompt: String::new(),
        ..asking
    }
}

fn lesson_prompt(session: &Session, lesson: &LessonPage) -> String {
    let genre = session.genre();
    let wrong = lesson.wrong_mark(&session.position().board);
    match wrong.filter(|_| session.is_settled()) {
        Some(Mark::Shaded) => say!("prompt-wrongly-shaded", genre),
        Some(_) => say!("prompt-wrongly-open", genre),
        None => say!("prompt-taps", genre),
    }
}
