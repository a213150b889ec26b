//! Rub out the border.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2};

use super::{FigureUi, accent, buttons, reading};
use crate::engine::genres::creek::twins::graph::leaves_row;
use crate::engine::genres::creek::twins::without_border;
use crate::engine::{Genre, Mark, Pos};
use crate::play::content::notes::twins::TwinFinder;
use crate::play::content::notes::{Input, Live};
use crate::text::say;
use crate::ui::painter::{BoardPainter, ClueLook};
use crate::ui::theme::palette;
use crate::ui::widgets::{ease, label, layout, text};

const NODE_RADIUS: f32 = 15.0;

impl FigureUi for TwinFinder {
    fn genre(&self) -> Genre {
        Genre::CREEK
    }

    fn paint(&self, ui: &Ui, painter: &BoardPainter) {
        let (board, size) = (self.board(), self.size());
        let flipped = ease(ui, ui.id().with("flip"), self.is_flipped().into());
        let under = if flipped < 1.0 { &self.original } else { board };
        painter.tiles(|cell| under[cell]);
        let changed: Vec<Pos> = size.positions().filter(|&it| changes(self, it)).collect();
        for &cell in changed.iter().filter(|_| flipped > 0.0 && flipped < 1.0) {
            painter.settling(cell, self.original[cell].opposite(), flipped);
        }
        painter.glyphs(|cell| board[cell] == Mark::Open);
        painter.pieces(board);
        painter.targets(changed);
        painter.clues(&without_border(board), |_| ClueLook::Waiting);
        let (rows, columns) = flipped_lines(self);
        for &row in rows {
            let edge = painter.rect(Pos::new(row, 0)).left_center();
            painter.clue(edge, &row_name(row), ClueLook::Lit);
        }
        for &col in columns {
            let edge = painter.rect(Pos::new(0, col)).center_top();
            painter.clue(edge, &column_name(col), ClueLook::Lit);
        }
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let flip = if self.is_flipped() {
            label!("note-twins-flip-back")
        } else {
            label!("note-twins-flip")
        };
        let row = [(flip, Input::Step), (label!("note-new"), Input::Shuffle)];
        let first = usize::from(self.twin().is_none());
        buttons(ui, self.genre(), &row[first..], inputs);
    }

    fn details(&self, ui: &mut Ui, _: &mut Vec<Input>) {
        layout::card(ui, |ui| {
            layout::heading(ui, &say!("note-twins-graph"));
            layout::note(ui, &say!("note-twins-arrows"));
            let rect = layout::strip(ui, 190.0);
            graph(ui, rect, self);
        });
        layout::card(ui, |ui| {
            layout::heading(ui, &say!("note-twins-room"));
            let cells = self.size().area();
            for (name, count) in [
                (say!("note-twins-cells"), cells),
                (say!("note-twins-independent"), cells - self.freedom),
                (say!("note-twins-freedom"), self.freedom),
            ] {
                reading(ui, &name, &count.to_string());
            }
            layout::note(ui, &say!("note-twins-formula"));
        });
    }
}

fn row_name(row: usize) -> String {
    say!("note-twins-row", number = row + 1)
}

fn column_name(col: usize) -> String {
    say!("note-twins-column", number = col + 1)
}

fn flipped_lines(twins: &TwinFinder) -> (&[usize], &[usize]) {
    twins
        .twin()
        .map_or((&[], &[]), |twin| (&twin.rows, &twin.columns))
}

fn changes(twins: &TwinFinder, cell: Pos) -> bool {
    let twin = twins.twin();
    twin.is_some_and(|twin| twin.board[cell] != twins.original[cell])
}

/// Rows above and columns below. The arrows of the cells that flip are bold, and drawn last.
fn graph(ui: &Ui, rect: Rect, twins: &TwinFinder) {
    let (palette, size) = (palette(ui), twins.size());
    let inner = rect
        .shrink(NODE_RADIUS + 2.0)
        .with_min_y(rect.top() + 2.0 * NODE_RADIUS);
    let along =
        |line: usize, lines: usize| inner.left() + inner.width() * line as f32 / (lines - 1) as f32;
    let row_node = |row| pos2(along(row, size.height), inner.top());
    let column_node = |col| pos2(along(col, size.width), inner.bottom());
    let strokes = [
        (false, Stroke::new(1.0, palette.faint_ink)),
        (true, Stroke::new(1.8, accent(ui, Genre::CREEK))),
    ];
    for (bold, stroke) in strokes {
        let cells = twins.board().iter();
        for (cell, mark) in cells.filter(|&(it, _)| changes(twins, it) == bold) {
            let mut ends = [column_node(cell.col), row_node(cell.row)];
            if leaves_row(cell, mark) {
                ends.reverse();
            }
            arrow(ui, ends, stroke);
        }
    }
    let node = |centre, name: String, lit: bool| {
        let (ground, ink) = if lit {
            (palette.hint, palette.on_hint)
        } else {
            (palette.well, palette.ink)
        };
        ui.painter().circle_filled(centre, NODE_RADIUS, ground);
        let rect = Rect::from_center_size(centre, Vec2::splat(1.7 * NODE_RADIUS));
        text::TOOL.centred(ui, rect, &name, ink);
    };
    let (rows, columns) = flipped_lines(twins);
    for row in 0..size.height {
        node(row_node(row), row_name(row), rows.contains(&row));
    }
    for col in 0..size.width {
        node(column_node(col), column_name(col), columns.contains(&col));
    }
}

/// The head stops well short of the node, where the lines are still apart.
fn arrow(ui: &Ui, [from, to]: [Pos2; 2], stroke: Stroke) {
    let back = (from - to).normalized();
    let tip = to + back * 2.0 * NODE_RADIUS;
    let [left, right] = [1.0, -1.0].map(|side| tip + back * 9.0 + back.rot90() * 3.6 * side);
    ui.painter().line_segment([from, to], stroke);
    let head = Shape::convex_polygon(vec![tip, left, right], stroke.color, Stroke::NONE);
    ui.painter().add(head);
}
