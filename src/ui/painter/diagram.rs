//! A hint's diagram. Each word that a reason uses has a shape: an outlined cell has a dashed
//! square, a ringed one a circle, and a tinted one is a tile in a stronger shade of its own mark.

use bevy_egui::egui::{Color32, Pos2, Stroke};

use super::{BoardPainter, ClueLook};
use crate::engine::{Board, Mark, Pos, Puzzle};
use crate::play::session::Diagram;

/// How much of the backdrop is laid over the cells that a reason does not rest on.
const DIMMING: f32 = 0.42;

impl BoardPainter {
    /// All of a diagram that lies under the numbers.
    pub fn diagram_cells(&self, puzzle: &Puzzle, board: &Board, diagram: &Diagram) {
        let evidence = &diagram.evidence;
        let tile = |cell: Pos, fill| {
            let rect = self.rect(cell).shrink(self.boundary_width() / 2.0);
            self.painter.rect_filled(rect, self.cell * 0.16, fill);
            if board[cell] == Mark::Open && !puzzle.is_given(cell) {
                self.glyph(rect.center(), 1.0);
            }
        };
        if diagram.dims {
            let all = self.bounds().expand(self.boundary_width());
            let veil = self.backdrop.gamma_multiply(DIMMING);
            self.painter.rect_filled(all, 0.0, veil);
            for &cell in &diagram.outlined {
                tile(cell, self.terrain.fill(board[cell]));
            }
        }
        for &cell in &evidence.cells {
            tile(cell, self.terrain.lit_fill(diagram.mark_shown(board, cell)));
        }
        self.capsules(&evidence.bounds);
        for &fence in &evidence.fences {
            self.hint_line(self.segment(fence).to_vec(), self.weight(0.11, 2.0, 6.5));
        }
        for &(cell, mark) in &evidence.ghosts {
            if board[cell] == Mark::Blank {
                self.ghost(cell, mark);
            }
        }
        if let Some((cell, _)) = evidence.supposed {
            // It has to fit inside an outline.
            let is_outlined = diagram.outlined.contains(&cell);
            self.ring(cell, self.cell * if is_outlined { 0.25 } else { 0.34 });
        }
        self.targets(diagram.outlined.iter().copied());
    }

    /// The numbers, and the labels over them. `plain` is how a number looks without the diagram.
    pub fn diagram_clues(
        &self,
        puzzle: &Puzzle,
        diagram: &Diagram,
        plain: impl Fn(&Pos) -> ClueLook,
    ) {
        let evidence = &diagram.evidence;
        let is_tinted = |at| puzzle.is_given(at) && evidence.cells.contains(&at);
        self.lettered_clues(puzzle, &evidence.letters, |at| {
            match (evidence.clues.contains(&at), plain(&at)) {
                (true, _) if diagram.is_contradiction => ClueLook::Broken,
                (true, _) => ClueLook::Lit,
                (false, look) if !diagram.dims || is_tinted(at) => look,
                (false, ClueLook::Waiting) => ClueLook::Dimmed { finished: false },
                // Written on a dimmed cell, its pale ink would be lost.
                (false, ClueLook::Finished) if puzzle.is_given(at) => {
                    ClueLook::Dimmed { finished: true }
                }
                (false, look) => look,
            }
        });
        self.capsule_labels(puzzle, diagram);
    }

    /// Dashes round each cell that a step decides.
    pub fn targets(&self, cells: impl IntoIterator<Item = Pos>) {
        const ARM: f32 = 0.2;
        let width = self.weight(0.06, 1.2, 3.6);
        for cell in cells {
            let rect = self.rect(cell).shrink(self.cell * 0.11);
            let corners = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
            ];
            for (index, &corner) in corners.iter().enumerate() {
                let (before, after) = (corners[(index + 3) % 4], corners[(index + 1) % 4]);
                let bend = [(before, ARM), (before, 0.05), (after, 0.05), (after, ARM)];
                let bend = bend.map(|(end, along)| corner.lerp(end, along));
                let dash = [0.39, 0.61].map(|along| corner.lerp(after, along));
                self.hint_line(bend.to_vec(), width);
                self.hint_line(dash.to_vec(), width);
            }
        }
    }

    /// A supposed mark: a disc, with a rim too fine to be taken for the ring.
    fn ghost(&self, cell: Pos, mark: Mark) {
        // A middle grey shows on the palest and the darkest cell alike.
        let rim = Stroke::new(0.8, Color32::from_gray(150));
        let (centre, fill) = (self.rect(cell).center(), self.terrain.fill(mark));
        self.painter.circle(centre, self.cell * 0.24, fill, rim);
        if mark == Mark::Open {
            self.glyph(centre, 0.8);
        }
    }

    fn ring(&self, cell: Pos, radius: f32) {
        let (centre, width) = (self.rect(cell).center(), self.weight(0.075, 1.6, 4.5));
        for stroke in [
            Stroke::new(width + 2.0, self.palette.card),
            Stroke::new(width, self.palette.ink),
        ] {
            let outer = radius + stroke.width / 2.0;
            self.disc(centre, outer, Color32::TRANSPARENT, stroke);
        }
    }

    /// Gold over a dark casing, like a lit clue.
    fn hint_line(&self, points: Vec<Pos2>, width: f32) {
        let casing = Stroke::new(width + 2.0, self.palette.on_hint);
        self.round_ended(points.clone(), casing);
        self.round_ended(points, Stroke::new(width, self.palette.hint));
    }
}
