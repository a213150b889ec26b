//! What a tap or a drag does with the Notes brush.

use std::collections::BTreeSet;

use super::{Stroke, StrokeContext, edge_beside, middle_of};
use crate::engine::{Direction, Edge, Genre, Pos, Size};
use crate::play::board::annotations::{Annotation, Pencil};
use crate::play::board::corral;
use crate::play::board::marks::Marks;
use crate::play::input::geometry::Point;
use crate::play::input::view::{cell_at, centre_of, nearest_edge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteTool {
    Fence,
    Link,
    Pencil(Pencil),
}

impl NoteTool {
    /// A fence would be taken for the boundary, in a genre that draws one.
    pub fn of(genre: Genre) -> &'static [Self] {
        const ALL: [NoteTool; 4] = [
            NoteTool::Fence,
            NoteTool::Link,
            NoteTool::Pencil(Pencil::First),
            NoteTool::Pencil(Pencil::Second),
        ];
        &ALL[usize::from(genre.has_boundary())..]
    }

    /// What it writes in `cell`, or on one `side` of it.
    pub fn at(self, cell: Pos, side: Option<Direction>, size: Size) -> Option<Annotation> {
        match self {
            Self::Fence => fence(corral::edge_of(cell, side?), size),
            Self::Link => Annotation::link(cell, size.step(cell, side?)?),
            Self::Pencil(pencil) => Some(Annotation::Pencil(cell, pencil)),
        }
    }
}

/// The border needs none.
fn fence(edge: Edge, size: Size) -> Option<Annotation> {
    (!edge.sides(size).contains(&None)).then_some(Annotation::Fence(edge))
}

impl Stroke {
    pub(super) fn write_notes(&self, context: StrokeContext, tool: NoteTool) -> Marks {
        let size = context.puzzle.size();
        let mut notes: Vec<Annotation> = match tool {
            NoteTool::Fence => (self.edges_in_reach(context).into_iter())
                .filter_map(|edge| fence(edge, size))
                .collect(),
            NoteTool::Link => self.link(size).into_iter().collect(),
            NoteTool::Pencil(pencil) => (self.cells_in_reach(context).into_iter())
                .map(|cell| Annotation::Pencil(cell, pencil))
                .collect(),
        };
        notes.retain(|note| !note.hides_a_number(context.puzzle));
        let mut painted = context.marks.clone();
        painted.toggle_notes(&notes);
        painted
    }

    /// A press on a fence takes only fences, and any other whatever touches the cells it crosses.
    pub(super) fn erase_notes(&self, context: StrokeContext) -> Marks {
        let (size, mut painted) = (context.puzzle.size(), context.marks.clone());
        let pressed = edge_beside(context.puzzle, self.origin).map(Annotation::Fence);
        if pressed.is_some_and(|fence| painted.notes.contains(&fence)) {
            let edges = self.edges_in_reach(context).into_iter();
            painted.notes = &painted.notes - &BTreeSet::from_iter(edges.map(Annotation::Fence));
        } else {
            let cells = self.cells_in_reach(context);
            (painted.notes).retain(|note| !cells.iter().any(|&cell| note.touches(cell, size)));
        }
        painted
    }

    /// From the pressed cell to the neighbour that a drag heads for, or across the line that a tap
    /// is nearest to.
    fn link(&self, size: Size) -> Option<Annotation> {
        let from = cell_at(size, self.origin)?;
        let end = self
            .path
            .last()
            .filter(|&&it| cell_at(size, it) != Some(from));
        let Some(&end) = end else {
            let edge = nearest_edge(size, self.origin)?;
            let [a, b] = edge.sides(size);
            let is_aimed = self.origin.distance(middle_of(edge)) < 0.45;
            return Annotation::link(a?, b?).filter(|_| is_aimed);
        };
        let reach = end - centre_of(from);
        let heading = reach / reach.x.abs().max(reach.y.abs());
        let step = Point::new(heading.x.round(), heading.y.round());
        Annotation::link(from, cell_at(size, centre_of(from) + step)?)
    }
}
