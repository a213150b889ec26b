//! A link that carries more than clues: `SITE?KEY&beat=…&marks=…&title=…&by=…`.

use std::time::Duration;

use super::ending::mark_breaks;
use super::{PUZZ_LINK, challenge, key, sealed};
use crate::engine::formats::fields::moves_in;
use crate::engine::formats::{Credits, text};
use crate::engine::grid::{Board, Mark};
use crate::engine::puzzle::Puzzle;

const MARKS: &str = "&marks=";
const TITLE: &str = "&title=";
const AUTHOR: &str = "&by=";

/// Marks are digits in base 3, the first cell of each byte the lowest.
const DIGITS: [Mark; 3] = [Mark::Blank, Mark::Shaded, Mark::Open];
const MARKS_PER_BYTE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub to_beat: Option<Duration>,
    pub marks: Option<Board>,
    pub credits: Credits,
}

/// A link to `puzzle` on `site`, or on puzz.link if that is no web address.
pub fn write(site: Option<&str>, puzzle: &Puzzle, extras: &Extras) -> String {
    let (page, key) = (site.and_then(page_of).unwrap_or(PUZZ_LINK), key(puzzle));
    let mut link = format!("{page}?{key}");
    link.extend(extras.to_beat.and_then(challenge::parameter));
    let marks = (extras.marks.as_ref()).filter(|marks| marks.size() == puzzle.size());
    if let Some(marks) = marks.and_then(|marks| moves_in(puzzle, marks)) {
        link.extend([MARKS, &sealed::seal(&pack(&marks), &key)]);
    }
    let Credits { title, author } = Credits::new(&extras.credits.title, &extras.credits.author);
    for (name, words) in [(TITLE, title), (AUTHOR, author)] {
        if !words.is_empty() {
            link.extend([name, &sealed::seal(words.as_bytes(), name)]);
        }
    }
    link
}

/// What `pasted` carries for `puzzle`, and whether it also has marks that are damaged.
pub fn read(pasted: &str, puzzle: &Puzzle) -> (Extras, bool) {
    /// A link and its label, quoted a few times over.
    const MOST_COPIES: usize = 8;
    let text = mark_breaks(&text::tidy(&text::unescape(pasted))).replace("&amp;", "&");
    let value = |name: &str, context: &str| {
        let mut copies = text.split(name).skip(1).take(MOST_COPIES);
        copies.find_map(|copy| sealed::open(copy, context))
    };
    let words = |name| value(name, name).and_then(|bytes| String::from_utf8(bytes).ok());
    let [title, author] = [TITLE, AUTHOR].map(|name| words(name).unwrap_or_default());
    let marks = value(MARKS, &key(puzzle)).and_then(|bytes| unpack(&bytes, puzzle));
    let is_damaged = marks.is_none() && text.contains(MARKS);
    let extras = Extras {
        to_beat: challenge::time_to_beat(pasted),
        marks: marks.and_then(|marks| moves_in(puzzle, &marks)),
        credits: Credits::new(&title, &author),
    };
    (extras, is_damaged)
}

fn pack(marks: &Board) -> Vec<u8> {
    let digit = |(_, mark)| DIGITS.iter().take_while(|&&it| it != mark).count() as u8;
    let digits: Vec<u8> = marks.iter().map(digit).collect();
    let byte = |digits: &[u8]| digits.iter().rfold(0, |byte, digit| 3 * byte + digit);
    digits.chunks(MARKS_PER_BYTE).map(byte).collect()
}

fn unpack(bytes: &[u8], puzzle: &Puzzle) -> Option<Board> {
    let size = puzzle.size();
    let mark = |index: usize| {
        let power = 3u8.pow((index % MARKS_PER_BYTE) as u32);
        DIGITS[usize::from(bytes[index / MARKS_PER_BYTE] / power % 3)]
    };
    let fits = bytes.len() == size.area().div_ceil(MARKS_PER_BYTE);
    fits.then(|| Board::from_fn(size, |cell| mark(size.index(cell))))
}

/// `site` without its query or fragment.
fn page_of(site: &str) -> Option<&str> {
    let page = site.trim().split(['?', '#']).next()?;
    let rest = (page.strip_prefix("https://")).or_else(|| page.strip_prefix("http://"))?;
    (!rest.is_empty() && !rest.contains(char::is_whitespace)).then_some(page)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::formats::import::Caveat;
    use crate::engine::formats::import::tests::{any_puzzle, open};
    use crate::engine::formats::link;
    use crate::engine::genres::brute_force;

    const KEY: &str = "cave/3/2/3k";

    fn half_solved() -> (Puzzle, Extras) {
        let extras = Extras {
            to_beat: Some(Duration::from_secs(252)),
            marks: Some("..?/#??".parse().unwrap()),
            credits: Credits::new("First steps", "Ann"),
        };
        (link::read(KEY).unwrap(), extras)
    }

    fn reopened(text: &str) -> (Puzzle, Extras) {
        let opened = open(text).expect(text);
        let extras = Extras {
            to_beat: opened.to_beat,
            marks: opened.marks,
            credits: opened.credits,
        };
        (opened.puzzle, extras)
    }

    #[test]
    fn a_link_leads_to_the_site_or_else_to_puzz_link() {
        let puzzle = link::read(KEY).unwrap();
        let timed = |to_beat| Extras {
            to_beat,
            ..Extras::default()
        };
        let extras = timed(Some(Duration::from_millis(252_900)));
        for (site, page) in [
            (Some("https://example.org/k/"), "https://example.org/k/"),
            (Some(" http://a.org/?a=1#top\n"), "http://a.org/"),
            (Some(""), PUZZ_LINK),
            (Some("file:///karst/index.html"), PUZZ_LINK),
            (None, PUZZ_LINK),
        ] {
            let expected = format!("{page}?{KEY}&beat=252");
            assert_eq!(write(site, &puzzle, &extras), expected);
        }
        for time in [None, Some(Duration::ZERO), Some(Duration::MAX)] {
            assert_eq!(write(None, &puzzle, &timed(time)), link::write(&puzzle));
        }
    }

    #[test]
    fn the_extras_survive_what_messages_do_to_links() {
        let (puzzle, extras) = half_solved();
        let link = write(None, &puzzle, &extras);
        let inside_marks = link.find(MARKS).unwrap() + MARKS.len() + 4;
        let (head, tail) = link.split_at(inside_marks);
        for text in [
            format!("Stuck on {link}. Any ideas?"),
            format!("_{link}_"),
            format!("[{link}]({link})"),
            format!("{head}\r\n> {tail} thanks"),
            format!("{head}=\n{tail}"),
            link.replace('&', "&amp;"),
            link.replace('&', "%26").replace('=', "%3D") + "&sa=D",
        ] {
            assert_eq!(reopened(&text), half_solved(), "{text}");
        }
    }

    #[test]
    fn damaged_marks_are_left_out_and_reported() {
        let (puzzle, extras) = half_solved();
        let link = write(None, &puzzle, &extras);
        let value = link.find(MARKS).unwrap() + MARKS.len()..link.find(TITLE).unwrap();
        let damage = |index: usize| {
            let (head, tail) = (&link[..index], &link[index + 1..]);
            [
                head.into(),
                format!("{head}{tail}"),
                format!("{head}Z{tail}"),
            ]
        };
        let other_clues = link.replace(KEY, "cave/3/2/2k");
        for text in value.flat_map(damage).chain([other_clues]) {
            let opened = open(&text).unwrap();
            let expected = (None, Some(Caveat::DamagedMarks));
            assert_eq!((opened.marks, opened.caveat), expected, "{text}");
        }
    }

    proptest! {
        #![proptest_config(brute_force::seeded(300))]

        #[test]
        fn a_whole_shared_line_gives_everything_back(
            puzzle in any_puzzle(),
            seconds in prop::option::of(1..360_000u64),
            pattern in "[#.?]{1,9}",
            title in "(&by=|%41|%|cave/3/2/2k|pzprv3/|<b>|洞窟| |\\PC){0,9}",
            author in "\\PC{0,9}",
        ) {
            let size = puzzle.size();
            let pattern: Vec<Mark> = pattern.chars().filter_map(Mark::from_symbol).collect();
            let marks = Board::from_fn(size, |cell| pattern[size.index(cell) % pattern.len()]);
            let extras = Extras {
                to_beat: seconds.map(Duration::from_secs),
                marks: moves_in(&puzzle, &marks),
                credits: Credits::new(&title, &author),
            };
            let link = write(Some("https://example.org/cave/2027/1/"), &puzzle, &extras);
            let line = format!("Karst, Cave · 5–4: solved in 4:12 with 1 hint. Beat it? {link}");
            prop_assert_eq!(reopened(&line), (puzzle, extras));
        }
    }
}
