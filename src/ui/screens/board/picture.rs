//! The live board: the session's position, its animations and whatever help is showing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Query, Real, Res, Time};
use bevy_egui::egui::{Rect, Ui};

use super::errors::Errors;
use super::touch;
use crate::engine::{Edge, Mark, Pos};
use crate::game::board::animation::{Celebration, CellChange, Stretch};
use crate::game::input::pointer::Pointers;
use crate::game::motion::Tween;
use crate::play::board::marks::Line;
use crate::play::input::stroke::{NoteTool, edge_at};
use crate::play::input::view::{Placement, cell_at};
use crate::play::progress::settings::Settings;
use crate::play::session::{Diagram, Help, HintStage, Playback, Session, Standing};
use crate::ui::genres::look;
use crate::ui::painter::{BoardPainter, ClueLook, Growth};
use crate::ui::spoken;

#[derive(SystemParam)]
pub struct Animations<'w, 's> {
    changes: Query<'w, 's, (&'static CellChange, &'static Tween)>,
    stretches: Query<'w, 's, (&'static Stretch, &'static Tween)>,
    pub errors: Errors<'w, 's>,
    celebrations: Query<'w, 's, (&'static Celebration, &'static Tween)>,
    pointers: Res<'w, Pointers>,
    time: Res<'w, Time<Real>>,
}

fn painter(ui: &Ui, rect: Rect, placement: Placement, session: &Session) -> BoardPainter {
    let size = session.game().puzzle.size();
    BoardPainter::placed(ui, rect.expand(4.0), look(session.genre()), size, placement)
}

/// The grid, with no clues and no marks.
pub fn paint_covered(ui: &Ui, rect: Rect, placement: Placement, session: &Session) {
    let painter = painter(ui, rect, placement, session);
    painter.tiles(|_| Mark::Blank);
}

pub fn paint(
    ui: &Ui,
    rect: Rect,
    placement: Placement,
    session: &Session,
    settings: &Settings,
    animations: &Animations,
) {
    let (puzzle, position) = (&session.game().puzzle, session.position());
    let painter = painter(ui, rect, placement, session);
    let diagram = shown_diagram(session).unwrap_or_default();

    marks(&painter, session, settings, animations);
    lines(&painter, session, animations);
    for &note in &position.marks.notes {
        painter.note(note, position.is_trial_note(note));
    }
    painter.diagram_cells(puzzle, &position.board, &diagram);
    pointer_light(&painter, session);
    animations.errors.paint(&painter, session);
    mistakes(&painter, session);
    if let Some(at) = session.metered() {
        painter.meter(&position.board, at);
    }
    if let Some(cell) = session.focus().cursor {
        painter.cursor(cell);
    }
    painter.diagram_clues(puzzle, &diagram, |&at| match session.metered() {
        _ if animations.errors.marks_number(session, at) => ClueLook::Broken,
        Some(inspected) if inspected == at => ClueLook::Inspected,
        _ => ClueLook::plain(position.finished[at] && !session.game().solved),
    });
    touch::position_bars(ui, rect, painter.bounds());
    let now = animations.time.elapsed();
    if let Some((at, share)) = animations.pointers.machine.hold(now, settings.long_press()) {
        touch::long_press_ring(ui, session, at, share);
    }
}

fn marks(painter: &BoardPainter, session: &Session, settings: &Settings, animations: &Animations) {
    let (puzzle, position) = (&session.game().puzzle, session.position());
    let board = &position.board;
    let is_pencilled = |cell: Pos| position.is_trial_cell(cell);
    let pencilled = Vec::from_iter(board.size().positions().filter(|&cell| is_pencilled(cell)));
    let changes = animations.changes.iter();
    let settling = Vec::from_iter(changes.filter(|(change, _)| !is_pencilled(change.cell)));
    let mut ground = board.clone();
    for &cell in &pencilled {
        ground[cell] = Mark::Blank;
    }
    for (change, _) in &settling {
        ground[change.cell] = change.from;
    }

    painter.tiles(|cell| ground[cell]);
    for (change, tween) in settling {
        painter.settling(change.cell, board[change.cell], tween.share());
    }
    if settings.tint_pieces {
        painter.pieces(board);
    }
    let is_plain = |cell| !puzzle.is_given(cell) && !is_pencilled(cell);
    painter.glyphs(|cell| board[cell] == Mark::Open && is_plain(cell));
    for cell in pencilled {
        painter.pencilled(cell, board[cell]);
    }
}

fn lines(painter: &BoardPainter, session: &Session, animations: &Animations) {
    let position = session.position();
    if session.tools().corral && !session.game().solved {
        painter.posts();
    }
    let grown = animations.stretches.iter().map(|(stretch, tween)| {
        let (root, share) = (stretch.root, tween.share());
        (stretch.edge, Growth { root, share })
    });
    // A trial's cells have a blank rim, which is what a rounded corner must show.
    painter.boundary(&grown.collect(), |cell| {
        if position.is_trial_cell(cell) {
            Mark::Blank
        } else {
            position.board[cell]
        }
    });
    for (&edge, &line) in &position.marks.lines {
        match (line, position.is_trial_line(edge)) {
            (Line::Cross, pencilled) => painter.cross(edge, pencilled),
            (Line::Fence, true) => painter.pencilled_fence(edge),
            _ => {}
        }
    }
    // On a won puzzle it ends early, before the scene covers it.
    let pace = if session.game().solved { 2.8 } else { 1.0 };
    for (celebration, tween) in &animations.celebrations {
        let share = tween.share() * pace;
        if share < 1.0 && position.board.is_full() {
            painter.flourish(&position.board, celebration.origin, share);
        }
    }
}

fn pointer_light(painter: &BoardPainter, session: &Session) {
    let (game, corral) = (session.game(), session.tools().corral);
    let hover = session.focus().hover.filter(|_| !session.is_finished());
    let draws_lines = (session.tools().note).map_or(corral, |tool| tool == NoteTool::Fence);
    if draws_lines {
        if let Some(edge) = hover.and_then(|at| edge_at(&game.puzzle, at)) {
            painter.hovered_edge(edge);
        }
    } else if let Some(cell) = session.touched_cell() {
        painter.crosshair(cell);
    } else if let Some(cell) = hover.and_then(|at| cell_at(painter.size, at)) {
        painter.hovered_cell(cell);
    }
}

/// In words, whatever a panel points at.
pub fn legend(session: &Session) -> String {
    let (puzzle, board) = (&session.game().puzzle, &session.position().board);
    let diagram = shown_diagram(session).map(|it| spoken::legend(puzzle, board, &it));
    let (cells, lines) = wrong_marks(session);
    spoken::sentences(
        diagram
            .into_iter()
            .chain([spoken::wrong_marks(puzzle.size(), cells, lines)]),
    )
}

/// Where the cells are.
pub fn bounds(ui: &Ui, placement: Placement, session: &Session) -> Rect {
    painter(ui, Rect::NOTHING, placement, session).bounds()
}

fn shown_diagram(session: &Session) -> Option<Diagram> {
    match (session.lesson(), session.help()) {
        (Some(lesson), _) if !lesson.passed => Some(Diagram {
            evidence: lesson.page.evidence.clone(),
            outlined: lesson.page.goal.iter().map(|&(cell, _)| cell).collect(),
            ..Diagram::default()
        }),
        (None, Help::Step(step, stage)) => Some(stage.diagram(step)),
        _ => Some(Diagram::of_move(&session.playback()?.turn()?.marks)),
    }
}

/// Those that a hint shows, a missed drill's until its argument has been read, or a review's slip.
fn wrong_marks(session: &Session) -> (&[Pos], &[Edge]) {
    match (session.round().map(|round| &round.standing), session.help()) {
        (
            _,
            Help::Mistakes {
                cells,
                lines,
                revealed: true,
            },
        ) => (cells, lines),
        (Some(Standing::Missed(wrong)), Help::Step(_, HintStage::Why)) => (wrong, &[]),
        (None, Help::None) if let Some(turn) = session.playback().and_then(Playback::turn) => {
            (&turn.slips, &[])
        }
        _ => (&[], &[]),
    }
}

fn mistakes(painter: &BoardPainter, session: &Session) {
    let (cells, lines) = wrong_marks(session);
    painter.wrong_cells(cells, 1.0);
    lines.iter().for_each(|&edge| painter.wrong_line(edge, 1.0));
}
