//! The board as a grid. A row is worded again only when one of its cells has changed.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::accesskit::{self, ActionRequest, Affine, Node, NodeId, Rect, Role};

use crate::engine::{Grid, Pos, Puzzle, Size};
use crate::game::{Action, Current, Editing};
use crate::platform::reader::Part;
use crate::play::session::Command;
use crate::text::say;
use crate::ui::spoken::CellFacts;

/// egui's own ids are hashes, and so do not fall among these.
const GRID: NodeId = NodeId(3);
const FIRST_ROW: u64 = 100;
const FIRST_CELL: u64 = 1000;

/// Whichever board is on screen.
#[derive(SystemParam)]
pub struct Boards<'w> {
    current: Option<Res<'w, Current>>,
    editing: Option<Res<'w, Editing>>,
}

impl Boards<'_> {
    fn puzzle(&self) -> Option<&Puzzle> {
        let played = self.current.as_ref().map(|it| &it.game().puzzle);
        self.editing.as_ref().map(|it| it.puzzle()).or(played)
    }

    fn cursor(&self) -> Option<Pos> {
        match &self.editing {
            Some(editor) => editor.cursor(),
            None => self.current.as_ref()?.focus().cursor,
        }
    }

    fn facts(&self) -> Option<Grid<CellFacts>> {
        let (puzzle, Some(editor)) = (self.puzzle()?, &self.editing) else {
            let (puzzle, position) = (self.puzzle()?, self.current.as_ref()?.position());
            let facts = |at| CellFacts::of(puzzle, &position.board, at, position.is_trial_cell(at));
            return Some(Grid::from_fn(puzzle.size(), facts));
        };
        let bare = Puzzle::without_clues(puzzle.genre(), puzzle.size());
        Some(Grid::from_fn(editor.places(), |at| {
            match editor.drawing() {
                Some(drawing) => CellFacts::of(&bare, &drawing.answer, at, false),
                None => CellFacts::Place(puzzle.clue(at)),
            }
        }))
    }
}

#[derive(Default)]
pub struct Cells {
    /// It changes with the genre, the size and the language.
    name: String,
    facts: Option<Grid<CellFacts>>,
    rows: Arc<[Part]>,
    /// The cell under the cursor, if it has just changed.
    news: Option<String>,
}

impl Cells {
    /// `place` has the bounds of the board's cells. Within the grid, a cell is one unit wide.
    pub fn grid(&mut self, place: &Node, boards: &Boards) -> Option<Part> {
        let (puzzle, facts, bounds) = (boards.puzzle()?, boards.facts()?, place.bounds()?);
        let Size { width, height } = facts.size();
        let name = say!("spoken-board", genre = puzzle.genre(), width, height);
        let before = self
            .facts
            .take()
            .filter(|it| name == self.name && it.size() == facts.size());
        if before.as_ref() != Some(&facts) {
            let has_changed = |at| before.as_ref().is_none_or(|before| before[at] != facts[at]);
            let row = |row| match (0..width).any(|col| has_changed(Pos::new(row, col))) {
                true => row_of(puzzle, &facts, row),
                false => self.rows[row].clone(),
            };
            self.rows = (0..height).map(row).collect();
            let marked = boards
                .cursor()
                .filter(|&at| before.is_some() && facts.size().contains(at) && has_changed(at));
            self.news = marked.map(|at| facts[at].name(puzzle, at));
        }
        let mut node = Node::new(Role::Grid);
        node.set_label(name.as_str());
        node.set_row_count(height);
        node.set_column_count(width);
        node.set_bounds(Rect::new(0.0, 0.0, width as f64, height as f64));
        let side = bounds.width() / puzzle.size().width as f64;
        // The editor's corners reach half a cell beyond the board.
        let overhang = (width - puzzle.size().width) as f64 * side / 2.0;
        let corner = Affine::translate((bounds.x0 - overhang, bounds.y0 - overhang));
        node.set_transform(corner * Affine::scale(side));
        (self.name, self.facts) = (name, Some(facts));
        Some(Part {
            id: GRID,
            node,
            children: Arc::clone(&self.rows),
        })
    }

    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    pub fn cursor(&self, boards: &Boards) -> Option<NodeId> {
        Some(cell_id(self.facts.as_ref()?.size(), boards.cursor()?))
    }

    /// The cursor follows the reader's focus, and a click does what a tap does.
    pub fn actions_for(&self, request: &ActionRequest, boards: &Boards) -> Vec<Action> {
        let size = self.facts.as_ref().map_or(Size::square(0), Grid::size);
        let Some(at) = size
            .positions()
            .find(|&at| cell_id(size, at) == request.target_node)
        else {
            return Vec::new();
        };
        let only_selects = boards
            .editing
            .as_ref()
            .is_some_and(|it| it.drawing().is_none());
        let marks = request.action == accesskit::Action::Click && !only_selects;
        let commands = [
            Some(Command::PutCursor(at)),
            marks.then_some(Command::CycleAtCursor),
        ];
        commands.into_iter().flatten().map(Action::Play).collect()
    }
}

fn cell_id(size: Size, at: Pos) -> NodeId {
    NodeId(FIRST_CELL + size.index(at) as u64)
}

fn row_of(puzzle: &Puzzle, facts: &Grid<CellFacts>, row: usize) -> Part {
    let (size, top) = (facts.size(), row as f64);
    let cell = |col: usize| {
        let (at, mut node) = (Pos::new(row, col), Node::new(Role::Cell));
        node.set_label(facts[at].name(puzzle, at));
        node.set_bounds(Rect::new(col as f64, top, col as f64 + 1.0, top + 1.0));
        node.set_row_index(row);
        node.set_column_index(col);
        node.add_action(accesskit::Action::Click);
        node.add_action(accesskit::Action::Focus);
        Part::leaf(cell_id(size, at), node)
    };
    let mut node = Node::new(Role::Row);
    node.set_bounds(Rect::new(0.0, top, size.width as f64, top + 1.0));
    Part {
        id: NodeId(FIRST_ROW + row as u64),
        node,
        children: (0..size.width).map(cell).collect(),
    }
}
