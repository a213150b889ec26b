//! A page as plain data. Lengths are in points, 72 to the inch, from its top left corner.

use super::line::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn offset(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(top_left: Point, width: f32, height: f32) -> Self {
        Self {
            left: top_left.x,
            top: top_left.y,
            width,
            height,
        }
    }

    pub fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// What is left without a strip along the top and one along the bottom.
    pub fn between(self, above: f32, below: f32) -> Self {
        Self {
            top: self.top + above,
            height: self.height - above - below,
            ..self
        }
    }
}

/// Everything is black but the shading, so that any printer draws it sharply.
#[derive(Clone, Debug)]
pub enum Shape {
    /// One area, in light grey.
    Shading(Vec<Rect>),
    /// A path that ends where it began is closed.
    Paths {
        paths: Vec<Vec<Point>>,
        thickness: f32,
        /// The length of each dash, and of each gap.
        dash: Option<f32>,
    },
    /// White inside, which hides what is under it.
    Circle {
        centre: Point,
        radius: f32,
        thickness: f32,
    },
    /// `start` is on the baseline.
    Text { start: Point, line: Line },
}

/// Later shapes lie over earlier ones.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub shapes: Vec<Shape>,
}

impl Page {
    pub fn text(&mut self, start: Point, line: Line) {
        self.shapes.push(Shape::Text { start, line });
    }

    pub fn paths(&mut self, paths: Vec<Vec<Point>>, thickness: f32, dash: Option<f32>) {
        self.shapes.push(Shape::Paths {
            paths,
            thickness,
            dash,
        });
    }
}
