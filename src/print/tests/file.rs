//! The PDF, read back as a viewer would read it.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::*;
use crate::print::pdf;
use crate::text::{self, Language, say};

/// Its objects by number, found through its cross-reference table, with their streams inflated.
struct File(Vec<String>);

impl File {
    fn read(bytes: &[u8]) -> Self {
        // A character for each byte, so that offsets hold.
        let ascii = |&byte: &u8| if byte.is_ascii() { byte as char } else { '.' };
        let text = String::from_iter(bytes.iter().map(ascii));
        assert!(text.starts_with("%PDF-1.") && text.ends_with("%%EOF"));
        let table = &text[number_after(text.rsplit_once("trailer").unwrap().1, "startxref")..];
        let rows = table.lines().skip(3).take_while(|&row| row != "trailer");
        let objects = rows.zip(1..).map(|(row, id)| {
            let start = number_after(row, "");
            assert!(text[start..].starts_with(&format!("{id} 0 obj")));
            let (head, _) = text[start..].split_once("\n>>").unwrap();
            let Some(stream) = text[start + head.len()..].strip_prefix("\n>>\nstream\n") else {
                return head.to_owned();
            };
            let stream = &bytes[text.len() - stream.len()..][..number_after(head, "/Length")];
            String::from_iter(decompress_to_vec_zlib(stream).unwrap().iter().map(ascii))
        });
        Self([String::new()].into_iter().chain(objects).collect())
    }

    fn follow(&self, object: &str, key: &str) -> &str {
        &self.0[number_after(object, &format!("{key} "))]
    }

    fn pages(&self) -> Vec<&String> {
        Vec::from_iter(self.0.iter().filter(|it| it.contains("/Type /Page\n")))
    }

    /// For each line of text on a page, each glyph's text and outline.
    fn lines(&self, page: &str) -> Vec<Vec<(String, &str)>> {
        let (mut lines, mut font) = (Vec::<Vec<_>>::new(), "");
        for operator in self.follow(page, "/Contents").lines() {
            if operator == "BT" {
                lines.push(Vec::new());
            } else if operator.ends_with(" Tf") {
                font = self.follow(page, operator.split(' ').next().unwrap());
            } else if operator.ends_with(" TJ") {
                let glyphs = codes(operator).into_iter().map(|it| self.glyph(font, it));
                lines.last_mut().unwrap().extend(glyphs);
            }
        }
        lines
    }

    fn glyph(&self, font: &str, code: u8) -> (String, &str) {
        let map = self.follow(font, "/ToUnicode");
        let (_, map) = map.split_once("beginbfchar").unwrap();
        let (_, hex) = map.split_once(&format!("\n<{code:02X}> <")).unwrap();
        let unit = |index| u16::from_str_radix(&hex[4 * index..][..4], 16).unwrap();
        let units = Vec::from_iter((0..hex.find('>').unwrap() / 4).map(unit));
        let (_, outlines) = font.split_once("/CharProcs").unwrap();
        let outline = self.follow(outlines, &format!("/glyph{code}"));
        (String::from_utf16(&units).unwrap(), outline)
    }

    fn texts(&self, page: &str) -> Vec<String> {
        let text = |line: Vec<(String, &str)>| line.into_iter().map(|(text, _)| text).collect();
        self.lines(page).into_iter().map(text).collect()
    }
}

fn number_after(text: &str, key: &str) -> usize {
    let (_, rest) = text.split_once(key).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

/// The one-byte strings in an operator.
fn codes(mut operator: &str) -> Vec<u8> {
    let mut codes = Vec::new();
    while let Some(start) = operator.find(['(', '<']) {
        let rest = &operator[start..];
        let (code, length) = match rest.as_bytes() {
            [b'<', ..] => (u8::from_str_radix(&rest[1..3], 16).unwrap(), 4),
            [_, b'\\', b'0'..=b'3', ..] => (u8::from_str_radix(&rest[2..5], 8).unwrap(), 6),
            [_, b'\\', letter, ..] => match b"btn fr".iter().position(|it| it == letter) {
                Some(index) => (b'\x08' + index as u8, 4),
                None => (*letter, 4),
            },
            bytes => (bytes[1], 3),
        };
        codes.push(code);
        operator = &rest[length..];
    }
    codes
}

#[test]
fn the_file_has_each_page_on_its_paper_and_is_the_same_every_time() {
    let entries = mixed(&[6; 7]);
    for options in every_layout(true) {
        let bytes = pdf(&entries, options);
        assert_eq!(bytes, pdf(&entries, options));
        let file = File::read(&bytes);
        let count = 7usize.div_ceil(options.per_page.count()) + 1;
        assert_eq!(file.pages().len(), count);
        let media_box = match options.paper {
            Paper::A4 => "/MediaBox [0 0 595.28 841.89]",
            Paper::Letter => "/MediaBox [0 0 612 792]",
        };
        for (page, number) in file.pages().into_iter().zip(1..) {
            assert!(page.contains(media_box));
            assert_eq!(number_after(file.follow(page, "/Parent"), "/Count"), count);
            assert_eq!(file.texts(page).pop(), Some(format!("{number} / {count}")));
        }
    }
}

#[test]
fn no_puzzles_still_make_a_file_that_opens() {
    assert_eq!(File::read(&pdf(&[], WITH_ANSWERS)).pages().len(), 1);
}

#[test]
fn any_title_or_author_can_be_copied_out_as_it_was_given() {
    for text in AWKWARD_TEXTS {
        let file = File::read(&pdf(&[credited(text, text)], Options::default()));
        let texts = file.texts(file.pages()[0]);
        assert_eq!(texts[1], text);
        assert_eq!(texts[2], format!("Cave · 4×4 · Hard · by {text}"));
    }
}

#[test]
fn more_characters_than_one_font_holds_keep_their_text() {
    let characters = Vec::from_iter(('一'..).take(600));
    let titles = Vec::from_iter(characters.chunks(20).map(String::from_iter));
    let entries = Vec::from_iter(titles.iter().map(|title| credited(title, "")));
    let file = File::read(&pdf(&entries, Options::default()));
    let found = file.pages().into_iter().map(|it| file.texts(it).remove(1));
    assert_eq!(Vec::from_iter(found), titles);
}

#[test]
fn latin_greek_cyrillic_and_kana_have_outlines_of_their_own_and_the_rest_a_visible_stand_in() {
    let file = File::read(&pdf(&[credited("鬱🦇ßệλЖぬヌ", "")], Options::default()));
    let title = file.lines(file.pages()[0]).swap_remove(1);
    let outlines = Vec::from_iter(title.into_iter().map(|(_, outline)| outline));
    assert!(outlines.iter().all(|it| it.trim_end().ends_with("\nf")));
    assert_eq!(outlines[0], outlines[1]);
    assert!(!outlines[2..].contains(&outlines[0]));
}

#[test]
fn a_sheet_in_any_language_has_its_rules_and_no_stand_in() {
    for language in Language::all() {
        text::choose(language);
        let file = File::read(&pdf(&[credited("🦇", "")], Options::default()));
        let glyphs = file.lines(file.pages()[0]).concat();
        let (_, stand_in) = glyphs.iter().find(|(text, _)| text == "🦇").unwrap();
        let stand_ins = glyphs.iter().filter(|(_, outline)| outline == stand_in);
        assert_eq!(stand_ins.count(), 1, "{language:?}");
        let rules = say!("print-rules-with-unknown", genre = Genre::CAVE);
        let printed = file.texts(file.pages()[0]).concat();
        assert!(printed.replace(' ', "").contains(&rules.replace(' ', "")));
    }
}
