//! A description as the elements that `web/src/mirror.js` keeps in the page.

use std::sync::Arc;

use bevy_egui::egui::accesskit::{Affine, Node, Role, Toggled};
use serde::Serialize;

use super::{Description, Part};

#[derive(Serialize)]
struct Page<'a> {
    elements: Vec<Element<'a>>,
    focus: String,
    keyed: bool,
}

#[derive(Serialize)]
struct Element<'a> {
    /// As text, since JavaScript's numbers are too short for it.
    id: String,
    attributes: Vec<(&'static str, String)>,
    text: Option<&'a str>,
    /// Left, top, width and height in the window's pixels. A grid's rows and cells share its room.
    place: Option<[i32; 4]>,
    /// `None` where they are as they were.
    children: Option<Vec<Self>>,
}

/// `now` as JSON, without the children that it shares with `before`.
pub fn json(now: &Description, before: Option<&Description>) -> String {
    let scale = now.root.node.transform().copied().unwrap_or_default();
    let page = Page {
        elements: elements(&now.root, before.map(|it| &it.root), scale),
        focus: now.focus.0.to_string(),
        keyed: now.is_keyed,
    };
    serde_json::to_string(&page).expect("it holds only text and whole numbers")
}

fn elements<'a>(parent: &'a Part, before: Option<&Part>, scale: Affine) -> Vec<Element<'a>> {
    let element = |part: &'a Part| {
        let before = before.and_then(|it| it.children.iter().find(|old| old.id == part.id));
        let is_same = before.is_some_and(|old| Arc::ptr_eq(&old.children, &part.children));
        let (node, role) = (&part.node, part.node.role());
        let transform = scale * node.transform().copied().unwrap_or_default();
        let bounds = node
            .bounds()
            .filter(|_| !matches!(role, Role::Row | Role::Cell));
        let bounds = bounds.map(|it| transform.transform_rect_bbox(it));
        Element {
            id: part.id.0.to_string(),
            attributes: attributes(part),
            text: part.name().filter(|_| is_named_by_text(role)),
            place: bounds.map(|it| [it.x0, it.y0, it.width(), it.height()].map(|it| it as i32)),
            children: (!is_same).then(|| elements(part, before, scale)),
        }
    };
    parent.children.iter().map(element).collect()
}

fn is_named_by_text(role: Role) -> bool {
    use Role::*;
    matches!(
        role,
        Label | Heading | Status | Button | RadioButton | Switch | Cell
    )
}

fn attributes(part: &Part) -> Vec<(&'static str, String)> {
    let (node, role) = (&part.node, part.node.role());
    let state = if role == Role::Button {
        "aria-pressed"
    } else {
        "aria-checked"
    };
    let label = part.name().filter(|_| !is_named_by_text(role));
    let number = |get: fn(&Node) -> Option<f64>| get(node).map(|it| it.to_string());
    let value = node.value().filter(|_| role == Role::SpinButton);
    let all = [
        ("role", Some(aria_role(role).to_owned())),
        ("aria-label", label.map(String::from)),
        ("aria-level", node.level().map(|it| it.to_string())),
        (
            "aria-disabled",
            node.is_disabled().then(|| true.to_string()),
        ),
        (
            state,
            node.toggled().map(|it| (it == Toggled::True).to_string()),
        ),
        ("aria-valuenow", number(Node::numeric_value)),
        ("aria-valuemin", number(Node::min_numeric_value)),
        ("aria-valuemax", number(Node::max_numeric_value)),
        ("aria-valuetext", value.map(String::from)),
    ];
    Vec::from_iter(
        all.into_iter()
            .filter_map(|(name, value)| Some((name, value?))),
    )
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Button => "button",
        Role::Cell => "gridcell",
        Role::Dialog => "dialog",
        Role::Figure | Role::Image => "img",
        Role::Grid => "grid",
        Role::Heading => "heading",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::Row => "row",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Status => "status",
        Role::Switch => "switch",
        _ => "paragraph",
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::accesskit::{NodeId, Rect};
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn an_element_has_its_role_state_and_place_and_shared_children_are_left_out() {
        let mut switch = Node::new(Role::Switch);
        switch.set_label("<b>Clock");
        switch.set_toggled(true.into());
        switch.set_bounds(Rect::new(1.0, 2.0, 11.0, 7.0));
        let mut window = Node::new(Role::Window);
        window.set_transform(Affine::scale(2.0));
        let children = [Part::leaf(NodeId(u64::MAX), switch)].into();
        let root = Part {
            id: NodeId(0),
            node: window,
            children,
        };
        let now = Description {
            root,
            focus: NodeId(0),
            is_keyed: false,
        };
        let first = |before| {
            serde_json::from_str::<Value>(&json(&now, before)).unwrap()["elements"][0].take()
        };
        let mut expected = json!({
            "id": u64::MAX.to_string(),
            "attributes": [["role", "switch"], ["aria-checked", "true"]],
            "text": "<b>Clock",
            "place": [2, 4, 20, 10],
            "children": [],
        });
        assert_eq!(first(None), expected);
        expected["children"] = Value::Null;
        assert_eq!(first(Some(&now)), expected);
    }
}
