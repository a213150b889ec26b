//! Measuring text and breaking it into lines, in scripts with spaces and without.

use std::collections::BTreeSet;
use std::iter;
use std::ops::Range;

/// Kana, kanji and their punctuation, which are square and have no spaces between their words.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}')
}

/// Its width on a terminal, which is also a fair measure of how much there is to read.
pub fn columns(text: &str) -> usize {
    text.chars().map(|it| 1 + usize::from(is_wide(it))).sum()
}

/// Divides a paragraph's glyphs, each a text and an advance, into lines within `width`. They break
/// where Unicode allows, or anywhere if a line has no such place, and lose the spaces at their ends.
pub fn wrap(glyphs: &[(&str, f32)], width: f32) -> Vec<Range<usize>> {
    let text = String::from_iter(glyphs.iter().map(|&(text, _)| text));
    let breaks = BTreeSet::from_iter(unicode_linebreak::linebreaks(&text).map(|(at, _)| at));
    let may_end_line = Vec::from_iter(glyphs.iter().scan(0, |end, (text, _)| {
        *end += text.len();
        Some(breaks.contains(end))
    }));
    let mut start = 0;
    let lines = iter::from_fn(|| {
        let rest = glyphs.get(start..).filter(|rest| !rest.is_empty())?;
        let mut used = 0.0;
        let fitting = rest.iter().take_while(|&&(text, advance)| {
            used += advance;
            used <= width || text == " "
        });
        let most = fitting.count().max(1);
        let last = may_end_line[start..][..most].iter().rposition(|&may| may);
        let taken = &rest[..last.map_or(most, |last| last + 1)];
        let spaces = taken.iter().rev().take_while(|(text, _)| *text == " ");
        let line = start..start + taken.len() - spaces.count();
        start += taken.len();
        Some(line)
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: usize) -> Vec<String> {
        let characters = text.split_inclusive(|_| true);
        let glyphs = Vec::from_iter(characters.map(|it| (it, columns(it) as f32)));
        let text = |line: Range<usize>| glyphs[line].iter().map(|glyph| glyph.0).collect();
        Vec::from_iter(wrap(&glyphs, width as f32).into_iter().map(text))
    }

    #[test]
    fn a_word_is_split_only_if_no_line_can_hold_it() {
        assert_eq!(wrapped("a big cave", 5), ["a big", "cave"]);
        assert_eq!(wrapped("im Höhlenfeld", 6), ["im", "Höhlen", "feld"]);
        assert_eq!(wrapped("ab", 0), ["a", "b"]);
        assert_eq!(wrapped("", 5), [""; 0]);
    }

    #[test]
    fn japanese_marks_stay_with_what_they_belong_to() {
        let text = "ループは「チェック」で、ちょっと（少し）分かります。本当？はい！";
        for width in 8..40 {
            let lines = wrapped(text, width);
            assert_eq!(lines.concat(), text);
            for line in lines {
                assert!(columns(&line) <= width);
                assert!(!line.starts_with(|it| "。、）」？！ーェッょっ".contains(it)));
                assert!(!line.ends_with(['「', '（']), "{line}");
            }
        }
    }
}
