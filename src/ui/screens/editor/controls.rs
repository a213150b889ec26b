//! The number pad, or the choice of a tier for a drawing, and the tools below either.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::arrangement::KEY_GAP;
use crate::engine::{Genre, Tier};
use crate::game::{Action, Dialog, Start};
use crate::play::editor::{Drawing, Edit, Editor};
use crate::play::session::Command;
use crate::text::names;
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::theme::{icons, mirror_for_hand, palette};
use crate::ui::widgets::{Button, Control, Label, label, layout, segments, text, tool_button};

/// The most that fit across the smallest phone.
const KEYS_ACROSS: usize = 6;

fn keys(editor: &Editor) -> Vec<Edit> {
    let digits = editor.digits().into_iter().map(Edit::Digit);
    let unknown = editor.offers_unknown().then_some(Edit::Unknown);
    digits.chain(unknown).chain([Edit::Erase]).collect()
}

pub fn pad_rows(editor: &Editor) -> usize {
    match editor.drawing() {
        Some(_) => 2,
        None => keys(editor).len().div_ceil(KEYS_ACROSS),
    }
}

fn rows(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let height = (rect.height() + KEY_GAP) / count as f32 - KEY_GAP;
    let first = rect.with_max_y(rect.top() + height);
    (0..count).map(move |index| first.translate(vec2(0.0, index as f32 * (height + KEY_GAP))))
}

pub fn pad(ui: &Ui, canvas: &mut Canvas, rect: Rect, editor: &Editor) {
    let (palette, keys, count) = (palette(ui), keys(editor), pad_rows(editor));
    let across = keys.len().div_ceil(count);
    let slots = rows(rect, count).flat_map(|row| layout::columns(row, across, KEY_GAP));
    for (edit, slot) in keys.into_iter().zip(slots) {
        let (name, enabled) = match edit {
            Edit::Digit(it) => (Label::keyed(it, it.to_string()), editor.takes_digit(it)),
            Edit::Unknown => (label!("editor-unknown"), editor.cursor().is_some()),
            _ => (label!("editor-erase"), editor.cursor().is_some()),
        };
        let control = Control::new(ui, slot, name, enabled);
        control.paint(ui, slot, 12.0, palette.card);
        let ink = if enabled {
            palette.ink
        } else {
            palette.faint_ink
        };
        let face = text::SECTION.reported_as(None);
        match edit {
            Edit::Digit(_) => face.centred(ui, slot, &control.name, ink),
            Edit::Unknown => face.centred(ui, slot, "?", ink),
            _ => text::icon(ui, slot.center(), icons::BACKSPACE, 25.0, ink),
        }
        canvas.send_if(control.clicked(), Action::Edit(edit));
    }
}

pub fn setting(
    ui: &Ui,
    canvas: &mut Canvas,
    rect: Rect,
    (genre, drawing): (Genre, &Drawing),
    tier: &mut Tier,
) {
    let (palette, accent) = (palette(ui), accent(ui, genre));
    let (names, mut rows) = (
        Tier::ALL.map(|it| Label::keyed(it, names::tier(it))),
        rows(rect, 2),
    );
    let (Some(track), Some(button)) = (rows.next(), rows.next()) else {
        return;
    };
    let widest = names
        .iter()
        .map(|it| text::LABEL.width(ui, &it.text))
        .fold(1.0, f32::max);
    let fit = (track.width() / names.len() as f32 - 10.0) / widest;
    let style = text::LABEL.tightened(ui, fit.min(1.0));
    let face = |index: usize, slot, ink| style.centred(ui, slot, &names[index].text, ink);
    let chosen = Tier::ALL.iter().position(|it| it == tier);
    if let Some(index) = segments(ui, track, &names, chosen, (palette.card, accent), face) {
        *tier = Tier::ALL[index];
    }
    let set = match drawing.violations.is_empty() {
        true => Button::primary(ui, label!("editor-set-clues"), accent),
        false => Button::quiet(label!("editor-set-clues")),
    };
    canvas.send_if(
        set.icon(icons::SPARKLE).at(ui, button),
        Action::SetClues(*tier),
    );
}

pub fn tools(ui: &Ui, canvas: &mut Canvas, rect: Rect, editor: &Editor) {
    let (draft, ink, accent) = (editor.draft(), palette(ui).ink, accent(ui, editor.genre()));
    let is_drawing = editor.drawing().is_some();
    let (undo, redo) = (Action::Play(Command::Undo), Action::Play(Command::Redo));
    let resize = Action::Open(Dialog::Resize(editor.puzzle().size()));
    let (draw, play) = (
        Action::Edit(Edit::ToggleDrawing),
        Action::Start(Start::Draft(draft.id)),
    );
    let mut tools = [
        (
            icons::ARROW_U_UP_LEFT,
            label!("tool-undo"),
            draft.can_undo().then_some(ink),
            undo,
        ),
        (
            icons::ARROW_U_UP_RIGHT,
            label!("tool-redo"),
            draft.can_redo().then_some(ink),
            redo,
        ),
        (icons::ARROWS_OUT, label!("editor-size"), Some(ink), resize),
        (
            icons::PAINT_BRUSH,
            label!("editor-draw"),
            Some(if is_drawing { accent } else { ink }),
            draw,
        ),
        (
            icons::PLAY,
            label!("item-play"),
            draft.version().has_clues().then_some(accent),
            play,
        ),
    ];
    mirror_for_hand(ui, &mut tools);
    let slots = layout::columns(rect, tools.len(), 0.0);
    for ((icon, name, colour, action), slot) in tools.into_iter().zip(slots) {
        let lit = (icon == icons::PAINT_BRUSH).then_some(is_drawing);
        canvas.send_if(tool_button(ui, slot, icon, name, colour, lit), action);
    }
}
