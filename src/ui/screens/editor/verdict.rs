//! The card that says what the draft is: one answer, several or none, or a drawing's broken rule.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::picture;
use crate::engine::Genre;
use crate::engine::setting::{Appraisal, BreakIn};
use crate::game::Action;
use crate::play::editor::{Drawing, Edit, Editor};
use crate::text::{hints, rules, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{label, layout, report, text, tool_button};

const PADDING: f32 = 12.0;
const SPARES_WIDTH: f32 = 58.0;

struct Verdict {
    icon: &'static str,
    tint: Color32,
    title: String,
    note: String,
}

pub fn show(ui: &Ui, canvas: &mut Canvas, rect: Rect, editor: &Editor, is_losing: bool) {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 16.0, palette.card);
    let mut verdict = match editor.drawing() {
        Some(drawing) => of_drawing(ui, editor.genre(), drawing),
        None => of_clues(ui, editor),
    };
    if is_losing {
        verdict.note = say!("editor-not-saving");
    }
    let has_one = matches!(editor.appraisal(), Some(Appraisal::One { .. }));
    let offers_spares = has_one && editor.drawing().is_none();
    let (end, words) = layout::split_off(rect.shrink(6.0), false, SPARES_WIDTH, 0.0);
    let words = if offers_spares {
        words
    } else {
        rect.shrink(6.0)
    };
    let words = words.shrink2(vec2(PADDING - 6.0, 0.0));

    let (top, below) = words.split_top_bottom_at_y(words.top() + words.height() * 0.38);
    text::icon(
        ui,
        top.left_center() + vec2(10.0, 0.0),
        verdict.icon,
        20.0,
        verdict.tint,
    );
    let top = top.with_min_x(top.left() + 26.0);
    text::LABEL.line(ui, top, Align2::LEFT_CENTER, &verdict.title, palette.ink);
    let note = text::CAPTION.filling(ui, &verdict.note, palette.soft_ink, below.size());
    text::paint(ui, below.min, note, palette.soft_ink);
    report::unseen(ui, below, || picture::legend(editor));
    report::announce(ui, || verdict.title);
    if offers_spares {
        let (is_on, name) = (editor.wants_spares(), label!("editor-spares"));
        let colour = if is_on {
            accent(ui, editor.genre())
        } else {
            palette.ink
        };
        let pressed = tool_button(ui, end, icons::SCISSORS, name, Some(colour), Some(is_on));
        canvas.send_if(pressed, Action::Edit(Edit::ToggleSpares));
    }
}

fn of_drawing(ui: &Ui, genre: Genre, drawing: &Drawing) -> Verdict {
    match drawing.violations.first() {
        Some(violation) => Verdict {
            icon: icons::WARNING,
            tint: palette(ui).error,
            title: say!("editor-drawing-broken"),
            note: rules::broken(genre, violation.rule),
        },
        None => Verdict {
            icon: icons::PAINT_BRUSH,
            tint: accent(ui, genre),
            title: say!("editor-drawing"),
            note: say!("editor-drawing-note", genre),
        },
    }
}

fn of_clues(ui: &Ui, editor: &Editor) -> Verdict {
    let (palette, genre) = (palette(ui), editor.genre());
    let (icon, tint, title, note) = match editor.appraisal() {
        _ if !editor.draft().version().has_clues() => {
            let note = say!("editor-empty-note", genre);
            (
                icons::PENCIL_SIMPLE,
                accent(ui, genre),
                say!("editor-empty"),
                note,
            )
        }
        None => (
            icons::TIMER,
            palette.soft_ink,
            say!("editor-checking"),
            String::new(),
        ),
        Some(Appraisal::One { tier, break_in, .. }) => {
            let title = tier.map_or_else(
                || say!("editor-one"),
                |tier| say!("editor-one-of-tier", tier),
            );
            (
                icons::CHECK_CIRCLE,
                accent(ui, genre),
                title,
                of_one(editor, break_in.as_ref()),
            )
        }
        Some(Appraisal::Several { doubtful, is_exact }) => {
            let note = match (doubtful.len(), is_exact) {
                (cells, true) => say!("editor-several-note", cells),
                (cells, false) => say!("editor-several-at-most-note", cells),
            };
            (
                icons::QUESTION,
                palette.hint_ink,
                say!("list-several-answers"),
                note,
            )
        }
        Some(Appraisal::None { clash }) => {
            let note = say!("editor-none-note", clues = clash.len());
            (icons::WARNING, palette.error, say!("list-no-answer"), note)
        }
        Some(Appraisal::Unknown) => {
            let note = say!("notice-answers-unknown");
            (
                icons::INFO,
                palette.soft_ink,
                say!("editor-undecided"),
                note,
            )
        }
    };
    Verdict {
        icon,
        tint,
        title,
        note,
    }
}

fn of_one(editor: &Editor, break_in: Option<&BreakIn>) -> String {
    match (editor.spares(), break_in) {
        (Some(spares), _) if spares.is_exact => {
            say!("editor-spares-note", clues = spares.clues.len())
        }
        (Some(spares), _) => say!("editor-spares-at-least-note", clues = spares.clues.len()),
        (None, _) if editor.wants_spares() => say!("editor-checking"),
        (None, Some(break_in)) => {
            let (technique, cells) = (
                hints::technique_name(break_in.technique),
                break_in.cells.len(),
            );
            say!("editor-break-in", technique, cells)
        }
        (None, None) => String::new(),
    }
}
