//! A link with a time to beat: `SITE?KEY&beat=SECONDS`.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{PUZZ_LINK, key};
use crate::engine::formats::text;
use crate::engine::puzzle::Puzzle;

const PARAMETER: &str = "&beat=";
/// Up to 99:59:59.
const SECONDS: RangeInclusive<u64> = 1..=359_999;

/// A link to `puzzle` on `site`, or on puzz.link if that is no web address.
pub fn write(site: Option<&str>, puzzle: &Puzzle, time: Option<Duration>) -> String {
    let page = site.and_then(page_of).unwrap_or(PUZZ_LINK);
    let time = time.and_then(|time| plausible(time.as_secs()));
    let parameter = time.map(|time| format!("{PARAMETER}{}", time.as_secs()));
    format!("{page}?{}{}", key(puzzle), parameter.unwrap_or_default())
}

/// The time that `pasted` carries. One that is garbled, absurd or contradicted is no time.
pub fn time_to_beat(pasted: &str) -> Option<Duration> {
    let text = text::unescape(pasted).replace("&amp;", "&");
    let mut times = text.split(PARAMETER).skip(1).map(leading_time);
    let first = times.next()?;
    first.filter(|_| times.all(|other| other == first))
}

/// The time, if it is one that a link may carry.
pub fn plausible(seconds: u64) -> Option<Duration> {
    SECONDS
        .contains(&seconds)
        .then(|| Duration::from_secs(seconds))
}

/// Punctuation may follow the number, but `4:12` is not 4 seconds.
fn leading_time(text: &str) -> Option<Duration> {
    const PUNCTUATION: [char; 5] = ['.', ',', ':', '-', '_'];
    let ends_word = |c: char| !c.is_ascii_alphanumeric() && !PUNCTUATION.contains(&c);
    let word = text.split(ends_word).next()?;
    plausible(word.trim_end_matches(PUNCTUATION).parse().ok()?)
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
    use crate::engine::formats::import::{self, tests::any_puzzle};
    use crate::engine::formats::link;
    use crate::engine::genres::brute_force;

    const KEY: &str = "cave/3/2/3k";

    #[test]
    fn a_link_leads_to_the_site_or_else_to_puzz_link() {
        let puzzle = link::read(KEY).unwrap();
        let time = Some(Duration::from_millis(252_900));
        for (site, page) in [
            (
                Some("https://example.org/karst/"),
                "https://example.org/karst/",
            ),
            (
                Some(" http://example.org/?a=1#top\n"),
                "http://example.org/",
            ),
            (Some(""), PUZZ_LINK),
            (Some("file:///karst/index.html"), PUZZ_LINK),
            (None, PUZZ_LINK),
        ] {
            assert_eq!(write(site, &puzzle, time), format!("{page}?{KEY}&beat=252"));
        }
        for time in [None, Some(Duration::ZERO), Some(Duration::MAX)] {
            assert_eq!(write(None, &puzzle, time), link::write(&puzzle));
        }
    }

    #[test]
    fn a_time_survives_what_messages_do_to_links() {
        for tail in [
            "&beat=252",
            "&beat=252. Good luck!",
            "&amp;beat=252\">",
            "%26beat%3D252&sa=D",
            "&fbclid=A9&beat=252#top",
            "&beat=252](cave/3/2/3k&beat=252)",
        ] {
            let opened = import::read(format!("{KEY}{tail}").as_bytes()).unwrap();
            assert_eq!(opened.to_beat, Some(Duration::from_secs(252)), "{tail}");
        }
    }

    #[test]
    fn a_bad_time_is_dropped_and_the_puzzle_still_opens() {
        let words = "0 -5 +5 4:12 2.5 1e3 25x 360000 99999999999999999999 <b>9</b> 9&beat=8 ٢٥";
        for time in words.split(' ').chain([""]) {
            let opened = import::read(format!("{KEY}&beat={time}").as_bytes()).unwrap();
            assert_eq!((key(&opened.puzzle), opened.to_beat), (KEY.into(), None));
        }
    }

    proptest! {
        #![proptest_config(brute_force::seeded(200))]

        #[test]
        fn a_whole_shared_line_opens_its_puzzle_and_time(
            puzzle in any_puzzle(),
            seconds in SECONDS,
        ) {
            let time = Some(Duration::from_secs(seconds));
            let link = write(Some("https://example.org/cave/2027/1/"), &puzzle, time);
            let line = format!("Karst, Cave · 5–4: solved in 4:12 with 1 hint. Beat it? {link}");
            let opened = import::read(line.as_bytes()).unwrap();
            prop_assert_eq!((opened.puzzle, opened.to_beat), (puzzle, time));
        }
    }
}
