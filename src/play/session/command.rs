//! What a session can be asked to do, and what it says of the outcome.

use crate::engine::{Direction, Mark, Pos};
use crate::play::input::geometry::Point;
use crate::play::input::gesture::Gesture;
use crate::play::input::stroke::{Brush, NoteTool};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Gesture(Gesture),
    /// Where the mouse is, if over the board.
    Hover(Option<Point>),
    Zoom(f32),
    /// Shows the whole board.
    Fit,
    MoveCursor(Direction),
    PutCursor(Pos),
    CycleAtCursor,
    MarkAtCursor(Mark),
    /// Cycles Corral's line on one side of the cursor, or writes a note there.
    LineAtCursor(Direction),
    Brush(Brush),
    /// Takes the Notes brush with this tool, or with the next.
    Notes(Option<NoteTool>),
    ToggleInspect,
    Undo,
    Redo,
    Restart,
    BeginTrial,
    KeepTrial,
    DropTrial,
    Check,
    /// Shows every broken rule, or again only the moves that broke them.
    ToggleEvidence,
    /// Takes back the misstep with this index, and leaves the moves since.
    TakeBack(usize),
    /// Asks for a hint, or for its next stage.
    Hint,
    /// Goes back by one case, or by one frame of a what-if.
    HintBack,
    /// Goes to the last frame of a what-if.
    SkipWhatIf,
    CloseHint,
    /// Goes back to before the first wrong mark.
    Rewind,
    /// Leaves the hint's fences on the board, as notes.
    KeepFences,
    NextDrill,
    /// Goes to the board before this turn of a review.
    Seek(usize),
}

/// Something worth a sound or a buzz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Marked(Mark),
    LongPress,
    Undone,
    Hint,
    Error,
    Praise,
    Win,
}
