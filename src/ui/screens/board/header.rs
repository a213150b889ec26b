//! The board's title, between Back and the menu or a lesson's Skip.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use crate::game::{Action, Dialog, LessonAction};
use crate::play::progress::settings::Settings;
use crate::play::session::Session;
use crate::text::{calendar, hints, say};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Control, TOUCH_SIZE, icon_button, label, layout};
use crate::ui::words;

pub fn show(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session, settings: &Settings) {
    // First, because a screen reader starts at the title and goes on from there.
    let (title, subtitle) = titles(session, settings);
    canvas.send_if(layout::header(ui, rect, &title, &subtitle), Action::Leave);

    let (palette, corner) = (palette(ui), rect.right_center() - vec2(26.0, 0.0));
    if session.lesson().is_some() {
        let skip = Rect::from_center_size(corner - vec2(6.0, 0.0), vec2(56.0, TOUCH_SIZE));
        let button = Button::filled(label!("board-skip"), Color32::TRANSPARENT, palette.soft_ink);
        canvas.send_if(button.at(ui, skip), Action::Lesson(LessonAction::Skip));
    } else if session.own_game().is_some() {
        let name = label!("board-menu");
        let pressed = icon_button(ui, corner, icons::DOTS_THREE, name, Some(palette.ink));
        canvas.send_if(pressed, Action::Open(Dialog::Menu));
        if settings.show_clock && !session.game().solved {
            let room = layout::title_room(rect).shrink(4.0);
            let control = Control::new(ui, room, label!("board-pause"), true);
            control.paint(ui, room, 14.0, Color32::TRANSPARENT);
            canvas.send_if(control.clicked(), Action::Open(Dialog::Pause));
        }
    }
}

fn titles(session: &Session, settings: &Settings) -> (String, String) {
    if let Some(lesson) = session.lesson() {
        return words::title_and_subject(&lesson);
    }
    if let Some(round) = session.round() {
        let subject = words::joined(&[session.genre().to_string(), say!("drill-subject")]);
        return (hints::technique_name(round.technique), subject);
    }
    let (title, kind) = words::title_and_kind(session.game());
    let clock = calendar::clock(session.game().elapsed);
    if session.is_visit() {
        (say!("title-visit"), title)
    } else if session.playback().is_some() {
        (say!("review-title"), words::joined(&[title, clock]))
    } else if settings.show_clock {
        (title, words::joined(&[kind, clock]))
    } else {
        (title, kind)
    }
}
