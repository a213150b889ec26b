//! Field notes: a list of six, and for each a live figure beside a few sentences.

mod chequer;
mod closed_form;
mod ladder;
mod loops;
mod prose;
mod stamp;
mod twins;

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::engine::Genre;
use crate::game::jobs::notes::OpenNote;
use crate::game::{Action, Screen};
use crate::play::content::notes::{Figure, Input, Live, Note};
use crate::ui::canvas::Canvas;
use crate::ui::painter::BoardPainter;
use crate::ui::targets;
use crate::ui::theme::palette;
use crate::ui::widgets::layout::{self, CARD_RADIUS, GAP, MARGIN};
use crate::ui::widgets::{Button, Control, text};
use prose::Prose;

const LARGEST_FIGURE: f32 = 600.0;
const BUTTON_HEIGHT: f32 = 46.0;

/// How a figure is shown. Controls add what they ask for to `inputs`.
trait Page: Live {
    fn genre(&self) -> Genre;

    /// Room round the board for whatever is drawn outside it, in cells.
    fn overhang(&self) -> f32 {
        0.0
    }

    fn paint(&self, ui: &Ui, painter: &BoardPainter);

    /// What the figure shows now.
    fn caption(&self) -> String;

    /// The first card.
    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>);

    /// Further cards, before the prose.
    fn details(&self, _: &mut Ui, _: &mut Vec<Input>) {}
}

pub fn list(mut canvas: Canvas) -> Result {
    let mut ui = canvas.ui()?;
    let subtitle = "The mathematics, computed live";
    let back = layout::page(&mut ui, "Field notes", subtitle, 860.0, |ui| {
        layout::grid(ui, Note::ALL.len(), 330.0, |ui, index| {
            let note = Note::ALL[index];
            canvas.send_if(entry(ui, Prose::of(note)), Action::Go(Screen::Note(note)));
        });
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn entry(ui: &mut Ui, prose: &Prose) -> bool {
    const EMBLEM: f32 = 64.0;
    let palette = palette(ui);
    let width = ui.available_width() - EMBLEM - 3.0 * MARGIN;
    let title = text::HEADING.wrapped(ui, prose.title, palette.ink, width);
    let gist = text::CAPTION.wrapped(ui, prose.gist, palette.soft_ink, width);
    let height = title.size().y + gist.size().y;
    let rect = layout::strip(ui, height.max(EMBLEM) + 2.0 * MARGIN);
    ui.add_space(GAP);
    let control = Control::new(ui, rect, prose.title, true);
    control.paint(ui, rect, CARD_RADIUS, palette.card);
    let emblem =
        Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(EMBLEM), rect.shrink(MARGIN));
    if let Ok(board) = prose.emblem.parse() {
        BoardPainter::thumbnail(ui, emblem, prose.genre, &board);
    }
    let top = emblem.right_center() + vec2(MARGIN, -height / 2.0);
    let below = top + vec2(0.0, title.size().y);
    ui.painter().galley(top, title, palette.ink);
    ui.painter().galley(below, gist, palette.soft_ink);
    control.clicked()
}

pub fn show(mut canvas: Canvas, open: Res<OpenNote>) -> Result {
    let page: &dyn Page = match &open.figure {
        Figure::Loops(page) => page,
        Figure::Chequer(page) => page,
        Figure::Stamp(page) => page,
        Figure::ClosedForm(page) => page,
        Figure::Twins(page) => page,
        Figure::Ladder(page) => page,
    };
    let (prose, mut ui) = (Prose::of(open.note), canvas.ui()?);
    let [header, figure, column] = arrange(ui.max_rect());
    let place = format!("Note {} of {}", open.note as usize + 1, Note::ALL.len());
    canvas.send_if(
        layout::header(&ui, header, prose.title, &place),
        Action::Back,
    );

    let mut inputs = show_figure(&ui, figure, page);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column));
    caption(&mut ui, &page.caption());
    layout::scrolling(&mut ui, layout::COLUMN, |ui| {
        layout::card(ui, |ui| page.controls(ui, &mut inputs));
        layout::card(ui, |ui| {
            layout::heading(ui, prose.gist);
            text::BODY.paragraph(ui, prose.body, palette(ui).ink);
        });
        page.details(ui, &mut inputs);
        if let Some(next) = open.note.next() {
            let label = format!("Next: {}", Prose::of(next).title);
            canvas.send_if(
                Button::quiet(&label).show(ui),
                Action::Go(Screen::Note(next)),
            );
            ui.add_space(GAP);
        }
    });
    inputs
        .into_iter()
        .for_each(|input| canvas.send(Action::Note(input)));
    Ok(())
}

/// The header, the figure and the column of text. The figure stays put while the text scrolls, so
/// a stroke on it is never taken for a scroll.
fn arrange(room: Rect) -> [Rect; 3] {
    let height = room.height() - layout::HEADER_HEIGHT;
    let beside = room.width() > 1.1 * room.height();
    let side = if beside {
        (height - MARGIN)
            .min(0.48 * room.width())
            .min(LARGEST_FIGURE)
    } else {
        (room.width() - 2.0 * MARGIN)
            .min(0.5 * height)
            .min(layout::COLUMN)
    };
    let width = layout::COLUMN + 2.0 * MARGIN + if beside { side + MARGIN } else { 0.0 };
    let page = Rect::from_center_size(room.center(), vec2(width, room.height())).intersect(room);
    let (header, body) = page.split_top_bottom_at_y(page.top() + layout::HEADER_HEIGHT);
    if beside {
        let figure = Rect::from_min_size(body.min + vec2(MARGIN, 0.0), Vec2::splat(side));
        [header, figure, body.with_min_x(figure.right())]
    } else {
        let figure = body
            .shrink2(vec2(MARGIN, 0.0))
            .with_max_y(body.top() + side);
        [header, figure, body.with_min_y(figure.bottom() + GAP)]
    }
}

fn show_figure(ui: &Ui, rect: Rect, page: &dyn Page) -> Vec<Input> {
    ui.painter()
        .rect_filled(rect, CARD_RADIUS, palette(ui).card);
    let size = page.size();
    let cell =
        rect.size().min_elem() / (size.width.max(size.height) as f32 + 2.0 * page.overhang());
    let board = rect.shrink(GAP.max(cell * page.overhang()));
    let painter = BoardPainter::fitted(ui, board, page.genre(), size);
    page.paint(ui, &painter);

    let response = targets::interact(ui, rect, "figure", Sense::CLICK | Sense::DRAG);
    let cell_at = |point: Pos2| {
        size.positions()
            .find(|&it| painter.rect(it).contains(point))
    };
    let Some(now) = response
        .interact_pointer_pos()
        .filter(|_| targets::is_aimed(&response))
    else {
        return Vec::new();
    };
    let mut inputs = Vec::new();
    let mut from = now - response.drag_delta();
    if response.clicked() || response.drag_started() {
        from = ui
            .input(|input| input.pointer.press_origin())
            .unwrap_or(now);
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

fn accent(ui: &Ui, genre: Genre) -> Color32 {
    palette(ui).terrain(genre).accent
}

/// A row of buttons, of which the first is the main one.
fn buttons(ui: &mut Ui, genre: Genre, row: &[(&str, Input)], inputs: &mut Vec<Input>) {
    let slots = layout::columns(layout::strip(ui, BUTTON_HEIGHT), row.len(), 8.0);
    for (index, (&(label, input), slot)) in row.iter().zip(slots).enumerate() {
        let button = match index {
            0 => Button::filled(label, accent(ui, genre), palette(ui).on_accent),
            _ => Button::quiet(label),
        };
        inputs.extend(button.at(ui, slot).then_some(input));
    }
}

fn transport(ui: &mut Ui, genre: Genre, playing: bool, inputs: &mut Vec<Input>) {
    let row = [
        (if playing { "Pause" } else { "Play" }, Input::PlayOrPause),
        ("Step", Input::Step),
        ("New", Input::Shuffle),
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
    text::HEADING.line(ui, rest, Align2::RIGHT_CENTER, value, palette.ink);
}
