//! Where lines of text break.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Galley, Ui};

use crate::text::lines;

/// egui would start a Japanese line with a small kana or a closing bracket, and end one with an
/// opening bracket, so those are broken for it. The galley keeps the text that it was given.
pub fn lay_out(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    let is_japanese = job.text.contains(lines::is_wide);
    let Some(section) = job.sections.first().filter(|_| is_japanese) else {
        return ui.painter().layout_job(job);
    };
    let unwrapped = |text: String| {
        let mut unwrapped = LayoutJob::single_section(text, section.format.clone());
        unwrapped.halign = job.halign;
        ui.painter().layout_job(unwrapped)
    };
    let paragraphs = unwrapped(job.text.clone());
    let mut broken = Vec::new();
    for (text, row) in job.text.split('\n').zip(&paragraphs.rows) {
        // egui has a glyph for each character.
        let advances = row.glyphs.iter().map(|glyph| glyph.advance_width);
        let glyphs = Vec::from_iter(text.split_inclusive(|_| true).zip(advances));
        let ranges = lines::wrap(&glyphs, job.wrap.max_width).into_iter();
        let wrapped = ranges.map(|line| String::from_iter(glyphs[line].iter().map(|it| it.0)));
        broken.push(Vec::from_iter(wrapped).join("\n"));
    }
    let mut galley = unwrapped(broken.join("\n"));
    Arc::make_mut(&mut galley).job = Arc::new(job);
    galley
}

/// Whether a word was too long for a line, and runs on in the next.
pub fn splits_a_word(galley: &Galley) -> bool {
    galley.rows.array_windows().any(|[row, next]| {
        let ends = [row.glyphs.last(), next.glyphs.first()];
        let is_within_word = ends.map(|end| end.is_some_and(|it| it.chr.is_alphanumeric()));
        !row.ends_with_newline && is_within_word == [true; 2]
    })
}
