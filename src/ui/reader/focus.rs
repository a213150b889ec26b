//! Where a screen reader's attention goes: with the keyboard or the reader itself, to the top of a
//! new screen, and to whatever has taken the place of a control that is gone.

use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, Point, Role};

use crate::game::state::route::Place;
use crate::platform::reader::Part;

#[derive(Default)]
pub struct Focus {
    at: Option<NodeId>,
    /// Where that was last seen.
    spot: Option<Point>,
    /// The route, and the dialog over it.
    view: (Vec<Place>, Option<NodeId>),
    /// egui's focus and the board's cursor, as they were last.
    keyboard: [Option<NodeId>; 2],
}

impl Focus {
    pub fn follow(&mut self, request: &ActionRequest) {
        if matches!(request.action, Action::Click | Action::Focus) {
            self.at = Some(request.target_node);
        }
    }

    pub fn is_keyed(&self) -> bool {
        self.at.is_some() && self.keyboard.contains(&self.at)
    }

    pub fn choose(
        &mut self,
        root: &Part,
        places: &[Place],
        control: NodeId,
        cursor: Option<NodeId>,
    ) -> NodeId {
        let dialog = root
            .children
            .iter()
            .find(|part| part.node.role() == Role::Dialog);
        let dialog = dialog.map(|part| part.id);
        let keyboard = [Some(control).filter(|&id| id != root.id), cursor];
        let before = std::mem::replace(&mut self.keyboard, keyboard);
        let moved = (0..2).find_map(|it| keyboard[it].filter(|_| keyboard[it] != before[it]));
        if (&self.view.0[..], self.view.1) != (places, dialog) {
            (self.view, self.at, self.spot) = ((places.to_vec(), dialog), None, None);
        }
        let wanted = moved.or(self.at);
        let kept = wanted.and_then(|id| root.all().find(|part| part.id == id));
        let part = kept
            .or_else(|| self.nearest_control(root))
            .or_else(|| start(root));
        (self.at, self.spot) = (part.map(|it| it.id), part.and_then(middle_of_control));
        self.at.unwrap_or(root.id)
    }

    fn nearest_control<'a>(&self, root: &'a Part) -> Option<&'a Part> {
        let spot = self.spot?;
        let distance = |part| Some((middle_of_control(part)? - spot).to_point());
        let near = root.all().filter_map(|part| Some((distance(part)?, part)));
        let nearest = near.min_by_key(|(off, _)| off.x.hypot(off.y) as u32);
        nearest.map(|(_, part)| part)
    }
}

/// A cell is none: its bounds are not in points.
fn middle_of_control(part: &Part) -> Option<Point> {
    let is_control = part.node.supports_action(Action::Click) && part.node.role() != Role::Cell;
    let bounds = part.node.bounds().filter(|_| is_control)?;
    Some(Point::new(
        (bounds.x0 + bounds.x1) / 2.0,
        (bounds.y0 + bounds.y1) / 2.0,
    ))
}

/// The first heading, or else the first thing that takes the focus.
fn start(root: &Part) -> Option<&Part> {
    let heading = root.all().find(|part| part.node.role() == Role::Heading);
    heading.or_else(|| {
        root.all()
            .find(|part| part.node.supports_action(Action::Focus))
    })
}
