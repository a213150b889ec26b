//! The techniques: a list for each genre, and a page for each.

pub mod list;
pub mod page;

use bevy_egui::egui::{Color32, Pos2, Ui, vec2};

use crate::play::progress::skills::{RECENT, Skill};
use crate::text::say;
use crate::ui::theme::palette;

const DOT_PITCH: f32 = 12.0;
const DOTS_WIDTH: f32 = DOT_PITCH * RECENT as f32;

/// In a few words.
fn standing(skill: Option<&Skill>) -> String {
    match skill {
        Some(skill) if !skill.recent.is_empty() => {
            let (found, tried) = (skill.recently_found(), skill.recent.len());
            say!("skill-recent", found, tried)
        }
        Some(skill) => say!("skill-hints", hints = skill.hints),
        None => say!("skill-none"),
    }
}

/// The latest drills: a disc for one that was found, a ring for a miss, and a speck for none yet.
fn dots(ui: &Ui, right: Pos2, skill: Option<&Skill>, colour: Color32) {
    for index in 0..RECENT {
        let centre = right - vec2(DOTS_WIDTH - DOT_PITCH * (index as f32 + 0.5), 0.0);
        let painter = ui.painter();
        match skill.and_then(|skill| skill.recent.get(index)) {
            Some(true) => painter.circle_filled(centre, 4.5, colour),
            Some(false) => painter.circle_stroke(centre, 3.7, (1.6, palette(ui).soft_ink)),
            None => painter.circle_filled(centre, 2.0, palette(ui).faint_ink),
        };
    }
}
