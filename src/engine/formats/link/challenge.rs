//! A shared link's time to beat: `&beat=SECONDS`.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::formats::text;

const PARAMETER: &str = "&beat=";
/// Up to 99:59:59.
const SECONDS: RangeInclusive<u64> = 1..=359_999;

pub(super) fn parameter(time: Duration) -> Option<String> {
    plausible(time.as_secs()).map(|time| format!("{PARAMETER}{}", time.as_secs()))
}

/// The time that `pasted` carries. One that is garbled, absurd or contradicted is no time.
pub(super) fn time_to_beat(pasted: &str) -> Option<Duration> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::formats::import::tests::open;
    use crate::engine::formats::link::key;

    const KEY: &str = "cave/3/2/3k";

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
            let opened = open(format!("{KEY}{tail}")).unwrap();
            assert_eq!(opened.to_beat, Some(Duration::from_secs(252)), "{tail}");
        }
    }

    #[test]
    fn a_bad_time_is_dropped_and_the_puzzle_still_opens() {
        let words = "0 -5 +5 4:12 2.5 1e3 25x 360000 99999999999999999999 <b>9</b> 9&beat=8 ٢٥";
        for time in words.split(' ').chain([""]) {
            let opened = open(format!("{KEY}&beat={time}")).unwrap();
            assert_eq!((key(&opened.puzzle), opened.to_beat), (KEY.into(), None));
        }
    }
}
