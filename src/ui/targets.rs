//! Tells input what the frame shows, and widgets whether a press was aimed at them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    AsId, Context, Id, PointerButton, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
};

use crate::game::PressAreas;
use crate::game::input::pointer::Pointers;
use crate::play::input::geometry::{Area, Point};
use crate::play::input::targets::Target;
use crate::play::input::view::Placement;

/// What a target is called. Its id is the same in every language and unique within its `Ui`. The
/// rule for presses goes by it, so a button that changes its meaning must change its id.
#[derive(Clone, Debug)]
pub struct Label {
    pub id: Id,
    pub text: String,
    /// What tests and other tools know it by, where that is not its text.
    pub code: Option<String>,
}

impl Label {
    /// For things that repeat, such as options, and so cannot go by their message's id.
    pub fn keyed(key: impl AsId, text: impl Into<String>) -> Self {
        Self {
            id: Id::new(key),
            text: text.into(),
            code: None,
        }
    }

    /// For things that have a name for machines already: a level's id, a date, a link.
    pub fn coded(code: impl ToString, text: String) -> Self {
        let code = code.to_string();
        let label = Self::keyed(&code, text);
        Self {
            code: Some(code),
            ..label
        }
    }
}

/// A [`Label`] that is worded as by `say!`, and goes by the message's id.
macro_rules! label {
    ($id:literal $($arguments:tt)*) => {
        $crate::ui::targets::Label::keyed($id, $crate::text::say!($id $($arguments)*))
    };
}
pub(crate) use label;

/// Kept in egui's context while a frame is painted.
#[derive(Clone, Default)]
struct Painted {
    targets: Vec<Target>,
    missed: bool,
}

fn with_painted<T>(ctx: &Context, read: impl FnOnce(&mut Painted) -> T) -> T {
    ctx.data_mut(|data| read(data.get_temp_mut_or_default(Id::NULL)))
}

pub(super) fn begin(mut contexts: EguiContexts, pointers: Res<Pointers>) -> Result {
    with_painted(contexts.ctx_mut()?, |painted| {
        painted.missed = pointers.missed
    });
    Ok(())
}

pub(super) fn finish(mut contexts: EguiContexts, mut areas: ResMut<PressAreas>) -> Result {
    areas.targets = with_painted(contexts.ctx_mut()?, std::mem::take).targets;
    Ok(())
}

pub fn area(rect: Rect) -> Area {
    Area {
        min: Point::new(rect.left(), rect.top()),
        max: Point::new(rect.right(), rect.bottom()),
    }
}

/// Says that something takes presses in `rect`: a board, if it has `cells`.
pub fn declare(ui: &Ui, id: Id, rect: Rect, cells: Option<Placement>) {
    let seen = rect.intersect(ui.clip_rect());
    if seen.is_positive() {
        let (id, area) = (id.value(), area(seen));
        with_painted(ui.ctx(), |painted| {
            painted.targets.push(Target { id, area, cells })
        });
    }
}

/// Every widget takes its input through this, and asks [`is_clicked`] or [`is_aimed`] of it.
/// It is reported as a button, unless its label has no text.
pub fn interact(ui: &Ui, rect: Rect, label: Label, sense: Sense) -> Response {
    let id = ui.id().with(label.id);
    declare(ui, id, rect, None);
    let response = ui.interact(rect, id, sense);
    if !label.text.is_empty() {
        let enabled = sense.interactive();
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &label.text));
    }
    if let Some(code) = label.code {
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_author_id(code));
    }
    response
}

pub fn is_aimed(response: &Response) -> bool {
    !with_painted(&response.ctx, |painted| painted.missed)
}

/// By a key, or by a press that was aimed.
pub fn is_clicked(response: &Response) -> bool {
    response.clicked() && (!response.clicked_by(PointerButton::Primary) || is_aimed(response))
}
