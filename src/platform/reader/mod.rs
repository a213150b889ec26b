//! What a screen reader is told, and what it asks, in AccessKit's terms on every platform.

#[cfg(any(target_os = "android", target_os = "ios"))]
pub(super) mod handlers;
#[cfg(any(target_arch = "wasm32", test))]
pub(super) mod mirror;

use std::sync::Arc;

use bevy_egui::egui::accesskit::{ActionRequest, Node, NodeId};

#[derive(Clone, Debug, PartialEq)]
pub enum ReaderEvent {
    /// One has begun to listen, and needs a whole description.
    Arrived,
    Asked(ActionRequest),
}

/// All that is on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    /// The window, in which lengths are pixels.
    pub root: Part,
    pub focus: NodeId,
    /// Whether the keyboard has put the focus there.
    pub is_keyed: bool,
}

/// A node, with its children in reading order in place of their ids.
#[derive(Clone, Debug)]
pub struct Part {
    pub id: NodeId,
    pub node: Node,
    /// Shared between descriptions while they are unchanged, so a large board costs nothing.
    pub children: Arc<[Part]>,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        let are_shared = Arc::ptr_eq(&self.children, &other.children);
        (self.id, &self.node) == (other.id, &other.node)
            && (are_shared || self.children == other.children)
    }
}

impl Part {
    pub fn leaf(id: NodeId, node: Node) -> Self {
        let children = Arc::default();
        Self { id, node, children }
    }

    pub fn name(&self) -> Option<&str> {
        self.node.label().or(self.node.value())
    }

    /// Itself and all that it holds, in reading order.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut due = vec![self];
        std::iter::from_fn(move || {
            due.pop()
                .inspect(|part| due.extend(part.children.iter().rev()))
        })
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Description {
    /// Always the whole tree, since a reader may have started afresh since the last.
    pub fn tree_update(&self) -> bevy_egui::egui::accesskit::TreeUpdate {
        use bevy_egui::egui::accesskit::{Tree, TreeId, TreeUpdate};

        let with_children = |part: &Part| {
            let mut node = part.node.clone();
            node.set_children(Vec::from_iter(part.children.iter().map(|child| child.id)));
            (part.id, node)
        };
        TreeUpdate {
            nodes: self.root.all().map(with_children).collect(),
            tree: Some(Tree::new(self.root.id)),
            tree_id: TreeId::ROOT,
            focus: self.focus,
        }
    }
}
