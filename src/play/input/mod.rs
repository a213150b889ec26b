//! From fingers and the mouse to gestures, strokes and the view.

pub mod camera;
pub mod geometry;
pub mod gesture;
pub mod stroke;
pub mod targets;
pub mod view;
