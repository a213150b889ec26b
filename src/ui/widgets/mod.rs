//! Karst's own controls. egui supplies layout, input and shapes, and none of its stock look.

pub mod layout;
pub mod report;
pub mod shapes;
pub mod text;

mod aside;
mod button;
mod chips;
mod choice;
mod control;
mod field;
mod panel;
mod rows;
mod size;
mod wrapping;

pub(crate) use super::targets::{Label, label};
pub use aside::Aside;
pub use button::{Button, card_button, icon_button, tool_button};
pub use chips::chips;
pub use choice::{choice, segments};
#[cfg(test)]
pub use control::controls_on_screen;
pub use control::{Control, TOUCH_SIZE, ease};
pub use field::text_field;
pub use panel::Panel;
pub use rows::{link_row, progress_bar, row_control, stepper_row, switch_row, under_way_mark};
pub use size::size_rows;
#[cfg(test)]
pub use wrapping::splits_a_word;
