//! Field notes: a list of six, and for each a live figure beside a few sentences.

mod chequer;
mod closed_form;
mod ladder;
mod list;
mod loops;
mod stamp;
mod twins;

use bevy::prelude::{Res, Result};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::engine::Genre;
use crate::game::jobs::notes::OpenNote;
use crate::game::{Action, Screen};
use crate::play::content::notes::{Figure, Input, Live, Note};
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, look};
use crate::ui::painter::BoardPainter;
use crate::ui::targets;
use crate::ui::theme::palette;
use crate::ui::widgets::layout::{self, CARD_RADIUS, GAP, MARGIN};
use crate::ui::widgets::{Button, Label, label, text};
pub use list::list;

const LARGEST_FIGURE: f32 = 600.0;
const BUTTON_HEIGHT: f32 = 46.0;

/// How a figure is shown. Controls add what they ask for to `inputs`.
trait FigureUi: Live {
    fn genre(&self) -> Genre;

    /// Room round the board for whatever is drawn outside it, in cells.
    fn overhang(&self) -> f32 {
        0.0
    }

    fn paint(&self, ui: &Ui, painter: &BoardPainter);

    /// The first card.
    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>);

    /// Further cards, before the prose.
    fn details(&self, _: &mut Ui, _: &mut Vec<Input>) {}
}

pub fn show(mut canvas: Canvas, open: Res<OpenNote>) -> Result {
    let page: &dyn FigureUi = match &open.figure {
        Figure::Loops(page) => page,
        Figure::Chequer(page) => page,
        Figure::Stamp(page) => page,
        Figure::ClosedForm(page) => page,
        Figure::Twins(page) => page,
        Figure::Ladder(page) => page,
    };
    let (note, mut ui) = (open.note, canvas.ui()?);
    let [header, figure, column] = arrange(ui.max_rect());
    let (number, total) = (note as usize + 1, Note::ALL.len());
    let place = say!("note-place", number, total);
    let back = layout::header(&ui, header, &note.title(), &place);
    canvas.send_if(back, Action::Back);

    let mut inputs = show_figure(&ui, figure, page);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column));
    caption(&mut ui, &page.caption());
    layout::scrolling(&mut ui, layout::COLUMN, |ui| {
        layout::card(ui, |ui| page.controls(ui, &mut inputs));
        layout::card(ui, |ui| {
            layout::heading(ui, &note.gist());
            text::BODY.paragraph(ui, &note.body(), palette(ui).ink);
        });
        page.details(ui, &mut inputs);
        if let Some(next) = note.next() {
            let button = Button::quiet(Label::keyed(next, say!("note-next", title = next.title())));
            canvas.send_if(button.show(ui), Action::Go(Screen::Note(next)));
            ui.add_space(GAP);
        }
    });
    for input in inputs {
        canvas.send(Action::Note(input));
    }
    Ok(())
}

/// The header, the figure and the column of text. The figure stays put while the text scrolls, so
/// a stroke on it is never taken for a scroll.
fn arrange(room: Rect) -> [Rect; 3] {
    let height = room.height() - layout::HEADER_HEIGHT;
    let beside = room.width() > 1.1 * room.height();
    let side = if beside {
        f32::min(height - MARGIN, 0.48 * room.width()).min(LARGEST_FIGURE)
    } else {
        f32::min(room.width() - 2.0 * MARGIN, 0.5 * height).min(layout::COLUMN)
    };
    let width = layout::COLUMN + 2.0 * MARGIN + if beside { side + MARGIN } else { 0.0 };
    let page = Rect::from_center_size(room.center(), vec2(width, room.height())).intersect(room);
    let (header, body) = page.split_top_bottom_at_y(page.top() + layout::HEADER_HEIGHT);
    if beside {
        let figure = Rect::from_min_size(body.min + vec2(MARGIN, 0.0), Vec2::splat(side));
        [header, figure, body.with_min_x(figure.right())]
    } else {
        let inner = body.shrink2(vec2(MARGIN, 0.0));
        let figure = inner.with_max_y(body.top() + side);
        [header, figure, body.with_min_y(figure.bottom() + GAP)]
    }
}

fn show_figure(ui: &Ui, rect: Rect, page: &dyn FigureUi) -> Vec<Input> {
    ui.painter()
        .rect_filled(rect, CARD_RADIUS, palette(ui).card);
    let size = page.size();
    let cell =
        rect.size().min_elem() / (size.width.max(size.height) as f32 + 2.0 * page.overhang());
    let board = rect.shrink(GAP.max(cell * page.overhang()));
    let painter = BoardPainter::fitted(ui, board, look(page.genre()), size);
    page.paint(ui, &painter);

    let unnamed = Label::keyed("figure", "");
    let response = targets::interact(ui, rect, unnamed, Sense::CLICK | Sense::DRAG);
    let cell_at = |at: Pos2| size.positions().find(|&it| painter.rect(it).contains(at));
    let pointer = response.interact_pointer_pos();
    let Some(now) = pointer.filter(|_| targets::is_aimed(&response)) else {
        return Vec::new();
    };
    let mut inputs = Vec::new();
    let mut from = now - response.drag_delta();
    if response.clicked() || response.drag_started() {
        let origin = ui.input(|input| input.pointer.press_origin());
        from = origin.unwrap_or(now);
        inputs.extend(cell_at(from).map(Input::Touch));
    }
    if response.dragged() {
        // A quick finger crosses several cells between frames.
        let samples = (4.0 * from.distance(now) / painter.cell).ceil();
        let points = (1..=samples as u16).map(|at| from.lerp(now, f32::from(at) / samples));
        inputs.extend(points.filter_map(cell_at).map(Input::Drag));
        inputs.dedup();
    }
    inputs
}

/// A row of buttons, of which the first is the main one.
fn buttons(ui: &mut Ui, genre: Genre, row: &[(Label, Input)], inputs: &mut Vec<Input>) {
    let slots = layout::columns(layout::strip(ui, BUTTON_HEIGHT), row.len(), 8.0);
    for (index, ((label, input), slot)) in row.iter().cloned().zip(slots).enumerate() {
        let button = match index {
            0 => Button::primary(ui, label, accent(ui, genre)),
            _ => Button::quiet(label),
        };
        inputs.extend(button.at(ui, slot).then_some(input));
    }
}

fn playback_buttons(ui: &mut Ui, genre: Genre, playing: bool, inputs: &mut Vec<Input>) {
    let toggle = if playing {
        label!("note-pause")
    } else {
        label!("note-play")
    };
    let row = [
        (toggle, Input::PlayOrPause),
        (label!("note-step"), Input::Step),
        (label!("note-new"), Input::Shuffle),
    ];
    buttons(ui, genre, &row, inputs);
}

/// It answers a touch on the figure, so it does not scroll away. Two lines are kept for it, so that
/// the page seldom shifts.
fn caption(ui: &mut Ui, words: &str) {
    let (style, ink) = (text::LABEL, palette(ui).ink);
    let words = style.wrapped(ui, words, ink, ui.available_width() - 3.0 * MARGIN);
    let rect = layout::strip(ui, words.size().y.max(2.0 * style.height(ui)) + GAP);
    text::paint(ui, rect.min + vec2(1.5 * MARGIN, 0.0), words, ink);
}

/// A name, with a computed value at the other end of the line.
fn reading(ui: &mut Ui, name: &str, value: &str) {
    let (palette, rect) = (palette(ui), layout::strip(ui, 30.0));
    let name = text::BODY.line(ui, rect, Align2::LEFT_CENTER, name, palette.soft_ink);
    let rest = rect.with_min_x(name.right() + GAP);
    let style = text::HEADING.reported_as(Some(Role::Label));
    style.line(ui, rest, Align2::RIGHT_CENTER, value, palette.ink);
}
