//! The board, with a puzzle or a page of a lesson on it.

mod arrangement;
mod controls;
mod hint_panel;
mod lesson_panel;
mod panels;
mod picture;
mod status;
mod touch;

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::egui::{Color32, Event, FocusDirection, Id, Key, Rect, Ui, vec2};

use self::arrangement::{Arrangement, Needs};
use self::panels::Panels;
use self::picture::Animations;
use crate::game::{Action, Current, Dialog, LessonAction, Library, PressAreas};
use crate::play::input::geometry::Point;
use crate::play::input::view::Viewport;
use crate::play::progress::settings::Settings;
use crate::play::session::Session;
use crate::text::calendar;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Control, TOUCH_SIZE, ease, icon_button, label, layout};
use crate::ui::{notice, targets, words};

pub fn show(
    mut canvas: Canvas,
    current: Res<Current>,
    library: Res<Library>,
    panels: Panels,
    animations: Animations,
    mut areas: ResMut<PressAreas>,
    mut wanted_squeeze: Local<f32>,
) -> Result {
    let ui = canvas.ui()?;
    let (session, settings): (&Session, _) = (&current, library.settings());
    let panel = panels.of(&ui, session);
    let (genre, puzzle) = (session.genre(), &session.game().puzzle);
    let needs = Needs {
        genre,
        size: puzzle.size(),
        left_hand: settings.left_hand,
        swipe_margin: canvas.swipe_margin(),
        controls: session.has_tools(),
        panel_height: &|width| panel.as_ref().map(|panel| panel.height(&ui, width)),
    };
    let places = Arrangement::new(ui.max_rect(), &needs);

    // The board does not grow under a finger, or between the two halves of a double tap.
    if session.is_settled() || places.squeeze > *wanted_squeeze {
        *wanted_squeeze = places.squeeze;
    }
    // Eased in points from the resting bottom, so that a resize is followed at once.
    let squeeze = ease(&ui, ui.id().with("squeeze"), *wanted_squeeze);
    let bottom = (places.board.bottom() - squeeze).max(places.board.top() + 1.0);
    let rect = places.board.with_max_y(bottom);
    let viewport = Viewport {
        area: targets::area(rect),
        rest: Point::new(places.rest.x, places.rest.y),
        genre,
        size: puzzle.size(),
    };
    let placement = session.camera().place(&viewport);
    header(&ui, &mut canvas, places.header, session, settings);
    // A dialog stops the clock, so it must leave nothing to think about.
    if canvas.has_dialog() && !session.game().solved {
        picture::paint_covered(&ui, rect, placement, session);
        return Ok(());
    }
    picture::paint(&ui, rect, placement, session, settings, &animations);
    if !canvas.has_dialog() {
        let id = Id::new((puzzle, session.lesson().map(|lesson| lesson.place.page)));
        targets::declare(&ui, id, rect, Some(placement));
        areas.board = Some(viewport);
        keep_arrows_for_the_board(&ui);
    }

    let above_message = places.message.with_min_y(places.header.bottom());
    notice::keep_in(&ui, above_message.with_max_y(places.message.top() - 6.0));
    if let Some((brushes, tools)) = places.controls {
        controls::brushes(&ui, &mut canvas, brushes, session);
        controls::tools(&ui, &mut canvas, tools, session);
    }
    if let Some(panel) = panel {
        let foot = rect.shrink(6.0);
        let foot = foot.with_min_y(foot.bottom() - TOUCH_SIZE);
        status::offer_fit(&ui, &mut canvas, foot, session);
        if let Some(action) = panel.show(&ui, places.message) {
            canvas.send(action);
        }
    } else {
        let fault = animations.explained_fault();
        status::show(&ui, &mut canvas, places.message, session, &library, fault);
    }
    Ok(())
}

fn header(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session, settings: &Settings) {
    let (palette, corner) = (palette(ui), rect.right_center() - vec2(26.0, 0.0));
    let (title, subtitle) = if let Some(lesson) = session.lesson() {
        let skip = Rect::from_center_size(corner - vec2(6.0, 0.0), vec2(56.0, TOUCH_SIZE));
        let button = Button::filled(label!("board-skip"), Color32::TRANSPARENT, palette.soft_ink);
        canvas.send_if(button.at(ui, skip), Action::Lesson(LessonAction::Skip));
        words::title_and_subject(&lesson)
    } else {
        let (title, kind) = words::title_and_kind(session.game());
        let elapsed = session.game().elapsed;
        let clock = settings.show_clock.then(|| calendar::clock(elapsed));
        let name = label!("board-menu");
        let pressed = icon_button(ui, corner, icons::DOTS_THREE, name, Some(palette.ink));
        canvas.send_if(pressed, Action::Open(Dialog::Menu));
        if settings.show_clock && !session.game().solved {
            let room = layout::title_room(rect).shrink(4.0);
            let control = Control::new(ui, room, label!("board-pause"), true);
            control.paint(ui, room, 14.0, Color32::TRANSPARENT);
            canvas.send_if(control.clicked(), Action::Open(Dialog::Pause));
        }
        (title, words::joined(&[kind, clock.unwrap_or_default()]))
    };
    canvas.send_if(layout::header(ui, rect, &title, &subtitle), Action::Leave);
}

/// egui would move the focus between controls with the arrows; here they take it back instead.
fn keep_arrows_for_the_board(ui: &Ui) {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

    let arrows = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    let is_arrow = |event: &Event| matches!(event, Event::Key { key, .. } if arrows.contains(key));
    if ui.input(|input| input.events.iter().any(is_arrow)) {
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.stop_text_input();
        });
    }
}
