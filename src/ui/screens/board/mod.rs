//! The board, with a puzzle, a page of a lesson, a drill or a review on it.

mod arrangement;
mod controls;
mod drill_panel;
mod errors;
mod header;
mod hint_panel;
mod lesson_panel;
mod misstep_line;
mod note_tools;
mod panels;
mod picture;
mod review_panel;
mod review_plot;
mod status;
mod touch;
mod win_card;
mod win_scene;

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::egui::{Event, FocusDirection, Id, Key, Ui};

pub(super) use self::status::offer_fit;
pub(super) use self::touch::position_bars;

use self::arrangement::{Arrangement, Needs};
use self::lesson_panel::Teaching;
use self::picture::Animations;
use self::win_card::WinCards;
use self::win_scene::WinScenes;
use crate::game::{Action, Current, Library, PressAreas};
use crate::play::input::geometry::Point;
use crate::play::input::view::Viewport;
use crate::play::session::Session;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Appearance;
use crate::ui::widgets::{TOUCH_SIZE, ease, report};
use crate::ui::{notice, targets};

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
    let playback = session.playback().filter(|_| !session.help().is_showing());
    let plot_height = playback.map_or(0.0, |_| review_plot::height(ui.max_rect().height()));
    let needs = Needs {
        genre,
        size: puzzle.size(),
        left_hand: settings.left_hand,
        swipe_margin: canvas.swipe_margin(),
        controls: session.has_tools(),
        has_scene: cover.is_some(),
        panel_height: &|room| match &card {
            Some(card) => Some(card.height(&ui, room)),
            None => panel
                .as_ref()
                .map(|panel| panel.height(&ui, room.x) + plot_height),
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
    if canvas.has_dialog() && session.has_tools() {
        header::show(&ui, &mut canvas, places.header, session, settings);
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

    let appearance = Appearance::of(ui.ctx());
    let lettering = cover.and_then(|cover| cover.back_header(&ui, places.header, rect));
    let palette = lettering.unwrap_or(appearance.palette);
    let on_scene = Appearance {
        palette,
        ..appearance
    };
    on_scene.put(ui.ctx());
    header::show(&ui, &mut canvas, places.header, session, settings);
    appearance.put(ui.ctx());
    if !canvas.has_dialog() {
        // A tap that was meant for a cell must not put the scene away.
        let page = session.lesson().map(|lesson| lesson.place.page);
        let id = Id::new((puzzle, page, session.game().solved, session.is_visit()));
        targets::declare(&ui, id, rect, Some(placement));
        report::board(&ui, picture::bounds(&ui, placement, session));
        areas.board = Some(viewport);
        keep_arrows_for_the_board(&ui);
    }

    let above_message = places.message.with_min_y(places.header.bottom());
    notice::keep_in(&ui, above_message.with_max_y(places.message.top() - 6.0));
    if let Some((brushes, tools)) = places.controls {
        controls::brushes(&ui, &mut canvas, brushes, session);
        controls::tools(&ui, &mut canvas, tools, session);
    }
    if panel.is_some() || card.is_some() {
        let foot = rect.shrink(6.0);
        let foot = foot.with_min_y(foot.bottom() - TOUCH_SIZE);
        offer_fit(&ui, &mut canvas, foot, session.camera());
        let (plot, below) =
            (places.message).split_top_bottom_at_y(places.message.top() + plot_height);
        if let Some(playback) = playback {
            review_plot::show(&ui, &mut canvas, plot, playback);
        }
        let pressed = panel.and_then(|panel| panel.show(&ui, below));
        if let Some(action) = pressed.or_else(|| card?.show(&ui, places.message)) {
            canvas.send(action);
        }
    } else if session.tools().note.is_some() {
        let row = offer_fit(&ui, &mut canvas, places.message, session.camera());
        note_tools::show(&ui, &mut canvas, row, session);
    } else {
        let error = animations.errors.told();
        status::show(&ui, &mut canvas, places.message, session, &library, error);
    }
    Ok(())
}

/// egui would move the focus between controls with the arrows; here they take it back instead.
pub(super) fn keep_arrows_for_the_board(ui: &Ui) {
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
