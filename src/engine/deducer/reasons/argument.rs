//! Arguments as data: which one was used, and with what figures.

use crate::engine::grid::{Direction, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// Also the id of the message that words it.
    pub id: &'static str,
    pub figures: Vec<(&'static str, Figure)>,
}

macro_rules! figures {
    ($($(#[$doc:meta])* $kind:ident($type:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Figure { $($(#[$doc])* $kind($type),)* }

        /// What each kind of figure holds.
        pub mod kind { $(pub type $kind = $type;)* }
    };
}

figures! {
    Number(usize),
    Flag(bool),
    Mark(crate::engine::grid::Mark),
    Way(crate::engine::grid::Direction),
    /// See [`tell_apart`].
    Side(Option<crate::engine::grid::Direction>),
    /// Alternatives, in rising order.
    Amounts(Vec<usize>),
    /// The numbers of several clues.
    Clues(Vec<usize>),
}

/// Declares arguments. `"id" = name(figure: Kind, …);` gives a function `name` that takes the
/// figures and begins a [`Reason`](super::Reason).
macro_rules! arguments {
    ($($id:literal = $name:ident($($figure:ident: $kind:ident),*);)*) => {
        use $crate::engine::deducer as deducer;

        $(pub fn $name($($figure: deducer::kind::$kind),*) -> deducer::Reason {
            let figures = vec![$((stringify!($figure), deducer::Figure::$kind($figure))),*];
            deducer::Reason::new(deducer::Argument { id: $id, figures })
        })*

        /// Each argument's id, and the names of its figures.
        #[cfg(test)]
        pub const ALL: &[(&str, &[&str])] = &[$(($id, &[$(stringify!($figure)),*])),*];
    };
}
pub(crate) use arguments;

/// The arguments that belong to no one genre.
pub mod why {
    arguments! {
        "why-only-exit" = only_exit();
        "why-wall-escape" = wall_escape();
        "why-sealed-pocket" = sealed_pocket();
        "why-hollow" = hollow();
        "why-neck" = neck();
        "why-wall-neck" = wall_neck();
        "why-nothing-open" = nothing_open();
        "why-open-cut-off" = open_cut_off();
        "why-wall-cut-off" = wall_cut_off();
        "why-suppose" = suppose();
        "why-first-case" = first_case();
        "why-other-case" = other_case();
        "why-searched-cell" = searched_cell();
        "why-searched-rest" = searched_rest();
    }
}

/// Two clues' numbers and, if they are equal, the side of the second on which the first lies.
pub fn tell_apart([(a, first), (b, second)]: [(Pos, usize); 2]) -> (usize, usize, kind::Side) {
    let side = match (a.row == b.row, a < b) {
        (true, true) => Direction::Left,
        (true, false) => Direction::Right,
        (false, true) => Direction::Up,
        (false, false) => Direction::Down,
    };
    (first, second, (first == second).then_some(side))
}
