//! The card on a won puzzle: what is true of the solve, and what comes next.

mod content;
mod layout;

use bevy_egui::egui::Color32;

pub use content::WinCards;

use crate::engine::{Board, Genre};
use crate::game::Action;
use crate::ui::widgets::{Aside, Label};

pub struct WinCard<'a> {
    genre: Genre,
    title: String,
    is_milestone: bool,
    /// From the most important to the least, which is the first to go where room is short.
    remarks: Vec<Remark>,
    /// The scenes that a milestone looks back on.
    answers: &'a [Board],
    review: Option<Aside>,
    offers: Vec<(Aside, Action)>,
    /// Whether the scene is showing, rather than the grid.
    has_scene: bool,
    share: Action,
    /// Where there is nowhere to go on to, Share is the main button.
    next: Option<Label>,
}

struct Remark {
    icon: &'static str,
    tint: Color32,
    text: String,
}
