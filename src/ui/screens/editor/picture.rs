//! The draft's board, with whatever the verdict points at.

use bevy_egui::egui::{Rect, Ui};

use crate::engine::setting::Appraisal;
use crate::engine::{Board, ClueSite, Mark, Pos};
use crate::play::editor::{Drawing, Editor};
use crate::play::input::view::Placement;
use crate::play::session::Diagram;
use crate::play::session::position::Fault;
use crate::ui::genres::look;
use crate::ui::painter::{BoardPainter, ClueLook};
use crate::ui::screens::board::position_bars;
use crate::ui::spoken;
use crate::ui::widgets::report;

pub fn paint(ui: &Ui, rect: Rect, placement: Placement, editor: &Editor) {
    let (look, size) = (look(editor.genre()), editor.puzzle().size());
    let painter = BoardPainter::placed(ui, rect.expand(4.0), look, size, placement);
    match editor.drawing() {
        Some(drawing) => paint_drawing(&painter, drawing, editor.cursor()),
        None => paint_clues(&painter, editor),
    }
    position_bars(ui, rect, painter.bounds());
    report::board(ui, painter.bounds());
}

fn paint_drawing(painter: &BoardPainter, drawing: &Drawing, cursor: Option<Pos>) {
    painter.cells(&drawing.answer, |_| false);
    painter.boundary_of(&drawing.answer);
    if let Some(violation) = drawing.violations.first() {
        painter.fault(&Fault::Broken(violation.clone()), 1.0);
    }
    cursor.into_iter().for_each(|cell| painter.cursor(cell));
}

fn paint_clues(painter: &BoardPainter, editor: &Editor) {
    let puzzle = editor.puzzle();
    let board: Board = editor
        .shown_answer()
        .cloned()
        .unwrap_or_else(|| puzzle.start());
    painter.cells(&board, |cell| puzzle.is_given(cell));
    painter.boundary_of(&board);
    painter.doubts(
        doubts(editor)
            .iter()
            .copied()
            .filter(|&cell| board[cell] == Mark::Blank),
    );
    let diagram = diagram(editor);
    painter.diagram_cells(puzzle, &board, &diagram);
    if editor.genre().clue_site() == ClueSite::Corner {
        painter.posts();
    }
    painter.diagram_clues(puzzle, &diagram, |_| ClueLook::Waiting);
    editor
        .cursor()
        .into_iter()
        .for_each(|at| painter.clue_cursor(at));
}

/// In words, whatever the verdict points at.
pub fn legend(editor: &Editor) -> String {
    let (puzzle, mut diagram) = (editor.puzzle(), diagram(editor));
    diagram.evidence.cells = doubts(editor).to_vec();
    match editor.drawing() {
        Some(drawing) => {
            let cells = drawing.violations.first().map_or(&[][..], |it| &it.cells);
            spoken::wrong_marks(puzzle.size(), cells, &[])
        }
        None => spoken::legend(puzzle, &puzzle.start(), &diagram),
    }
}

/// A board with no clues is all in doubt, which is not worth showing.
fn doubts(editor: &Editor) -> &[Pos] {
    match editor.appraisal() {
        Some(Appraisal::Several { doubtful, .. }) if editor.draft().version().has_clues() => {
            doubtful
        }
        _ => &[],
    }
}

fn diagram(editor: &Editor) -> Diagram {
    let mut diagram = Diagram::default();
    match editor.appraisal() {
        Some(Appraisal::One { .. }) if editor.wants_spares() => {
            let spares = editor.spares().map(|spares| spares.clues.clone());
            diagram.evidence.clues = spares.unwrap_or_default();
        }
        Some(Appraisal::One {
            break_in: Some(break_in),
            ..
        }) => {
            diagram.evidence.clues.clone_from(&break_in.clues);
            diagram.outlined.clone_from(&break_in.cells);
        }
        Some(Appraisal::None { clash }) => {
            (diagram.evidence.clues, diagram.is_contradiction) = (clash.clone(), true);
        }
        _ => {}
    }
    diagram
}
