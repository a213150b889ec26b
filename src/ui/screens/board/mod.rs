//! The board, with a puzzle or a page of a lesson on it.

mod arrangement;
mod controls;
mod hint_panel;
mod lesson_panel;
mod panels;
mod picture;
mod status;
mod touch;
mod win_card;
mod win_scene;

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::egui::{Color32, Event, FocusDirection, Id, Key, Rect, Ui, vec2};

use self::arrangement::{Arrangement, Needs};
use self::lesson_panel::Teaching;
use self::picture::Animations;
use self::win_card::WinCards;
use self::win_scene::WinScenes;
use crate::game::{Action, Current, Dialog, LessonAction, Library, PressAreas};
use crate::play::input::geometry::Point;
use crate::play::input::view::Viewport;
use crate::play::progress::settings::Settings;
use crate::play::session::Session;
use crate::text::calendar;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Appearance, icons, palette};
use crate::ui::widgets::{Button, Control, TOUCH_SIZE, ease, icon_button, label, layout};
use crate::ui::{notice, targets, words};

pub fn show(
    mut canvas: Canvas,
    current: Res<Current>,
    library: Res<Library>,
    (teaching, cards): (Teaching, WinCards),
    (animations, scenes): (Animations, WinScenes),
    mut areas: ResMut<PressAreas>,
    mut wanted_squeeze: Local<f32>,
) -> Result {
    let mut ui = canvas.ui()?;
    let (session, settings): (&Session, _) = (&current, library.settings());
    let cover = scenes.cover(&ui, session);
    let panel = panels::of(&ui, session, &teaching);
    let card = cover.as_ref().filter(|_| panel.is_none());
    let card = card.and_then(|cover| cards.of(&ui, session, cover.is_shown));
    let (genre, puzzle) = (session.genre(), &session.game().puzzle);
    let needs = Needs {
        genre,
        size: puzzle.size(),
        left_hand: settings.left_hand,
        swipe_margin: canvas.swipe_margin(),
        controls: session.has_tools(),
        has_scene: cover.is_some(),
        panel_height: &|room| match &card {
            Some(card) => Some(card.height(&ui, room)),
            None => panel.as_ref().map(|panel| panel.height(&ui, room.x)),
        },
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

    // A dialog stops the clock, so it must leave nothing to think about.
    if canvas.has_dialog() && !session.game().solved {
        header(&ui, &mut canvas, places.header, session, settings);
        picture::paint_covered(&ui, rect, placement, session);
        return Ok(());
    }
    if !cover.as_ref().is_some_and(|cover| cover.hides_board()) {
        picture::paint(&ui, rect, placement, session, settings, &animations);
    }
    if let Some(cover) = &cover {
        cover.paint(&mut ui, placement, rect);
        canvas.send_if(cover.is_tapped(&ui, rect, session), Action::ToggleScene);
    }
    picture::paint_flourish(&ui, rect, placement, session, &animations);
    let appearance = Appearance::of(ui.ctx());
    if let Some(palette) = cover.and_then(|cover| cover.back_header(&ui, places.header, rect)) {
        Appearance {
            palette,
            ..appearance
        }
        .put(ui.ctx());
    }
    header(&ui, &mut canvas, places.header, session, settings);
    appearance.put(ui.ctx());
    if !canvas.has_dialog() {
        // A tap that was meant for a cell must not put the scene away.
        let page = session.lesson().map(|lesson| lesson.place.page);
        let id = Id::new((puzzle, page, session.game().solved));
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
    } else if let Some(card) = card {
        if let Some(action) = card.show(&ui, places.message) {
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
