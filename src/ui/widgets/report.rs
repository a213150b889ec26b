//! Tells AccessKit about what is painted but takes no input. While accessibility is off, each of
//! these returns after one look at egui's context.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{Id, Rect, Sense, Ui};

/// The words that the latest widget has reported for itself.
#[derive(Clone)]
struct Claim {
    pass: u64,
    rect: Rect,
    words: String,
}

/// How many nodes `ui` holds so far, if accessibility is on.
fn reported(ui: &Ui) -> Option<usize> {
    let count = |parent: &mut Node| parent.children().len();
    ui.ctx().accesskit_node_builder(ui.unique_id(), count)
}

/// Adds a node after those that `ui` has, which is the order that they are read in.
pub fn node(ui: &Ui, rect: Rect, role: Role, describe: impl FnOnce(&mut Node)) {
    let Some(index) = reported(ui) else { return };
    let id = ui.unique_id().with(("reported", index));
    // egui learns a node's parent only from a widget. One with no area is never under the pointer.
    ui.interact(Rect::NOTHING, id, Sense::hover());
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(role);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        describe(node);
    });
}

/// Keeps a widget's own `words` from being reported again as they are painted in `rect`.
pub fn claim(ui: &Ui, rect: Rect, words: &[&str]) {
    if reported(ui).is_some() {
        let (pass, words) = (ui.ctx().cumulative_pass_nr(), words.join("\n"));
        ui.data_mut(|data| data.insert_temp(Id::NULL, Claim { pass, rect, words }));
    }
}

pub fn text(ui: &Ui, rect: Rect, role: Role, text: &str) {
    let covers = |claim: Claim| {
        claim.pass == ui.ctx().cumulative_pass_nr()
            && claim.rect.contains(rect.center())
            && claim.words.contains(text)
    };
    let is_claimed = || ui.data(|data| data.get_temp(Id::NULL)).is_some_and(covers);
    if reported(ui).is_some() && !text.is_empty() && !is_claimed() {
        node(ui, rect, role, |node| match role {
            Role::Label => node.set_value(text),
            _ => node.set_label(text),
        });
    }
}
