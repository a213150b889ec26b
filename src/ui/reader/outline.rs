//! egui's tree, without its layout: only what has a name, and only a dialog while one is up.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::accesskit_root_id;

use crate::platform::reader::Part;
use crate::text::say;

struct Outline<'a, F> {
    nodes: HashMap<NodeId, &'a Node>,
    grid: F,
    headings: usize,
}

/// `grid` gives the board that belongs in a place which a screen has kept for it.
pub fn of(update: &TreeUpdate, grid: impl FnMut(&Node) -> Option<Part>) -> Part {
    let nodes = HashMap::from_iter(update.nodes.iter().map(|(id, node)| (*id, node)));
    let id = accesskit_root_id().accesskit_id();
    let mut window = nodes
        .get(&id)
        .map_or_else(|| Node::new(Role::Window), |&it| it.clone());
    let is_dialog = |id: &NodeId| nodes.get(id).is_some_and(|it| it.role() == Role::Dialog);
    // What is painted after a dialog lies over it.
    let first = window.children().iter().position(is_dialog).unwrap_or(0);
    let (mut outline, mut parts) = (
        Outline {
            nodes,
            grid,
            headings: 0,
        },
        Vec::new(),
    );
    outline.add(&window.children()[first..], &mut parts);
    window.clear_children();
    window.set_label(say!("home-title"));
    Part {
        id,
        node: window,
        children: parts.into(),
    }
}

impl<F: FnMut(&Node) -> Option<Part>> Outline<'_, F> {
    fn add(&mut self, ids: &[NodeId], parts: &mut Vec<Part>) {
        for &id in ids {
            let Some(&node) = self.nodes.get(&id) else {
                continue;
            };
            match node.role() {
                Role::Grid => parts.extend((self.grid)(node)),
                Role::Dialog => parts.push(self.dialog(id, node)),
                Role::TextRun => {}
                _ if node.label().or(node.value()).is_none() => self.add(node.children(), parts),
                _ => parts.push(self.part(id, node)),
            }
        }
    }

    fn part(&mut self, id: NodeId, node: &Node) -> Part {
        let (mut own, mut children) = (node.clone(), Vec::new());
        own.clear_children();
        // It would refer to the runs of text, which are left out.
        own.clear_text_selection();
        if node.role() == Role::Heading {
            self.headings += 1;
            own.set_level(self.headings.min(2));
        }
        self.add(node.children(), &mut children);
        Part {
            id,
            node: own,
            children: children.into(),
        }
    }

    /// It goes by its heading.
    fn dialog(&mut self, id: NodeId, node: &Node) -> Part {
        let mut dialog = self.part(id, node);
        let heading = dialog.all().find(|part| part.node.role() == Role::Heading);
        let name = heading.and_then(Part::name).map(String::from);
        dialog
            .node
            .set_label(name.unwrap_or_else(|| say!("board-menu")));
        dialog
    }
}
