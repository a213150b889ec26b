use proptest::prelude::*;

use super::*;
use crate::engine::formats::error::ImportError;
use crate::engine::formats::import::tests::any_puzzle;
use crate::engine::genres::brute_force;
use crate::engine::grid::{Clue, Pos, Size};
use crate::engine::puzzle::Genre;

const KEY: &str = "cave/9/9/h4q-10g.zi2zy3";

fn key_of(pasted: &str) -> String {
    key(&read(pasted).unwrap_or_else(|error| panic!("{pasted:?}: {error}")))
}

fn refusal(pasted: &str) -> String {
    read(pasted).expect_err(pasted).to_string()
}

#[test]
fn bodies_are_written_as_puzz_link_writes_them() {
    let cases = [
        (Genre::CAVE, "2--/--4", "cave/3/2/2j4"),
        (Genre::CAVE, "3-?", "cave/3/1/3g./"),
        (Genre::CAVE, "g---------------", "cave/16/1/-10u"),
        (Genre::CREEK, "12-/1--/--0", "creek/2/2/17bha"),
        (Genre::CREEK, "0?-/---", "creek/2/1/0.j"),
    ];
    for (genre, rows, expected) in cases {
        let puzzle = Puzzle::from_rows(genre, rows);
        assert_eq!(write(&puzzle), format!("https://puzz.link/p?{expected}"));
        assert_eq!(read(expected), Ok(puzzle));
    }
    assert_eq!(key_of("cave/7/6"), "cave/7/6/zzh");
}

#[test]
fn the_width_comes_first() {
    let puzzle = read("cave/3/2/i4h").unwrap();
    assert_eq!(puzzle.size(), Size::new(3, 2));
    assert_eq!(puzzle.clue(Pos::new(1, 0)), Some(Clue::Number(4)));
}

#[test]
fn whatever_surrounds_a_link_is_ignored() {
    let wrappers = [
        "http://pzv.jp/p.html?{}",
        "https://example.com/cave/2024/05/p?{}/",
        "puzz.link/p?type=player&{}",
        "puzz.link/p?type=player&amp;{}",
        "https://puzz.link/p?{}&utm_source=cave/1/1&fbclid=A9",
        "https://puzz.link/p?{}?si=42#top",
        "\u{feff}\u{202a} {}\u{200b}\r\n",
        "Try this: https://puzz.link/p?{}. It took 20 minutes!",
        "cave/creek fans, on 12/25/2026 (see <https://puzz.link/p?{}>)...",
        "[puzz.link/p?cave/9/9/h4q…](https://puzz.link/p?{})",
        "[{}]({})",
        "<a href=\"https://puzz.link/p?{}\">here</a>",
        "**{}**",
        "_{}_",
        "“{}”",
        "{}...",
        "これ「https://puzz.link/p?{}」です",
    ];
    for wrapper in wrappers {
        assert_eq!(key_of(&wrapper.replace("{}", KEY)), KEY, "{wrapper}");
    }
}

#[test]
fn a_link_survives_being_respelled() {
    let escaped = KEY.replace('/', "%2F");
    let spellings = [
        format!("https://example.com/url?q=https%3A%2F%2Fpuzz.link%2Fp%3F{escaped}&sa=D"),
        escaped.replace('%', "%25"),
        KEY.replace('/', "\\/"),
        KEY.replace('/', " / "),
        KEY.replace("9/h", "9 h"),
        format!("https://example.com/puzzles/{KEY}"),
        KEY.replace('/', "／"),
        KEY.replace('-', "–"),
        KEY.replace('q', "q\n> > "),
    ];
    let names = "Cave BAG corral correl cave_edit cave_play cave/m".split(' ');
    let renamed = names.map(|name| KEY.replace("cave", name));
    for spelling in spellings.into_iter().chain(renamed) {
        assert_eq!(key_of(&spelling), KEY, "{spelling}");
    }
}

#[test]
fn a_body_may_stop_early() {
    for rest in ["", "/", "z", " is a good one", "&x=1"] {
        let pasted = format!("cave/3/2/3{rest}");
        assert_eq!(key_of(&pasted), "cave/3/2/3k", "{pasted}");
    }
    assert_eq!(key_of("(cave/3/2/3)"), "cave/3/2/3k");
    assert_eq!(key_of("cave/3/2/3."), "cave/3/2/3.j");
}

#[test]
fn soft_breaks_and_tags_inside_a_body_are_passed_over() {
    for gap in [
        "=\n", "=\r\n", "\\\n", "<wbr>", "<WBR/>", "<br />", "</b><b>", "&shy;", "&#8203;",
    ] {
        for place in 1..KEY.len() {
            let pasted = format!("{}{gap}{}", &KEY[..place], &KEY[place..]);
            assert_eq!(key_of(&pasted), KEY, "{pasted}");
        }
    }
}

#[test]
fn what_may_be_more_clues_is_never_dropped() {
    let spaced = [" chb", " chb is hard", " cha", " cha 606"];
    for rest in spaced.into_iter().chain(["=", "=\nchb", "<i x>chb"]) {
        refusal(&format!("creek/5/5/gci85636{rest}"));
    }
}

#[test]
fn words_after_a_short_or_empty_body_are_never_read_as_clues() {
    for chat in ["can be edited", "is a good one", "thanks", "nice!", "- Sam"] {
        for side in 4..=20 {
            for link in ["cave/N/N/", "cave/N/N/3", "creek/N/N/", "creek/N/N/h1"] {
                let link = link.replace('N', &side.to_string());
                let pasted = format!("{link} {chat}");
                assert_eq!(read(&pasted), read(&link), "{pasted}");
            }
        }
    }
}

#[test]
fn dots_that_fill_the_board_are_no_ellipsis() {
    assert_eq!(key_of("creek/d/2/2/12.1....."), "creek/2/2/17bi");
    assert_eq!(key_of("Try creek/d/2/2/12.1......"), "creek/2/2/17bi");
    assert_eq!(key_of("cave/3/2/3g2..."), "cave/3/2/3g2.../");
    assert!(refusal("creek/d/2/2/12.1...").contains("ellipsis"));
}

#[test]
fn a_second_puzzle_is_refused_however_it_is_written() {
    for pasted in [
        "cave/3/2/3k or cave/3/2/2k",
        "https://puzz.link/p?cave/3/2/3k or cave/3/2/2k",
        "cave/3/2/2k\nhttps://puzz.link/p?cave/3/2/3k",
        "https://puzz.link/p?cave/3/2/3k (creek/2/2/17bha)",
        "cave/3/2/3k http://indi.s58.xrea.com/creek/sa/q.html?/2/2/12.1....0",
    ] {
        assert_eq!(read(pasted), Err(ImportError::Several), "{pasted}");
    }
    assert_eq!(key_of(&format!("A cave/9/9 puzzle: p?{KEY}")), KEY);
}

#[test]
fn creeks_old_body_has_a_character_for_each_corner() {
    for pasted in [
        "creek/d/2/2/12.1....0",
        "http://indi.s58.xrea.com/creek/sa/q.html?/2/2/12.1....0",
    ] {
        assert_eq!(key_of(pasted), "creek/2/2/17bha");
    }
}

#[test]
fn a_pages_address_holds_no_puzzle() {
    for address in [
        "https://example.org/creek/0x6zx8",
        "https://example.org/cave",
        "https://example.org/Creek/001.a.htm",
        "https://example.org/old-creek/7",
        "https://example.org/cave/2024/05/3-new-puzzles",
        "https://example.org/cave/10/10/",
        "https://example.org/creek/12/25/hiking",
        "https://example.org/?tag=cave",
        "https://example.org/rules#creek",
        "https://example.org/blog/2024/05/",
        "www.example.org/2024/05/",
    ] {
        assert_eq!(read(address), Err(ImportError::Page), "{address}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let cases = [
        ("I like cave", "no puzzle here"),
        ("https://puzz.link/p?coral/3/2/3k", "\"coral\""),
        ("https://example.com/cave/1/1/p?lits/3/2/3k", "\"lits\""),
        ("cave/v:/3/2/3k", "variant"),
        ("https://puzz.link/p?cave", "size is missing"),
        ("cave/3", "size is missing"),
        ("cave/0/0/", "\"0\" for a width"),
        ("cave/-3/2/3k", "\"-3\" for a width"),
        ("cave/3/2x/3k", "\"2x\" for a width"),
        ("cave/3/2.5/3k", "\"2.5\" for a width"),
        ("cave/65/2/", "65x2 is too large"),
        ("creek/2/99999999999999999999/", "too large"),
        ("cave/9/9/3g-1", "character 3 of its clues is cut off"),
        ("cave/9/9/3g-1g", "character 3 of its clues is cut off"),
        ("cave/3/2/g5", "5 at row 1, column 2 is impossible"),
        ("cave/3/2/0", "is 1 to 4"),
        ("cave/3/2/%2B100", "clue 256"),
        ("creek/2/2/n2", "2 at row 3, column 3 is impossible"),
        ("cave/3/2/3K", "\"K\" at character 2"),
        ("creek/2/2/1f1", "\"f\" at character 2"),
        ("cave/3/2/3g!2i", "\"!\" at character 3"),
        ("cave/3/2/3g/2i", "\"/\" at character 3"),
        ("cave/3/2/3k2", "too many clues for a 3x2 board"),
        ("cave/3/2/3k.2", "too many clues"),
        ("cave/3/2/3g/.2", "\"/\" at character 3"),
        ("cave/3/2///3k", "\"/\" at character 1"),
        ("cave/9/9/3g,,-10", "\",\" at character 3"),
        ("cave/3/2,3k", "\",\" at character 1"),
        ("cave/3/2?3k", "\"?\" at character 1"),
        ("cave/3/2/3g, 2i", "\",\" at character 3"),
        ("cave/3/2/3../.../", "\"/\" at character 4"),
        ("cave/9/9 h4q", "a space breaks"),
        ("cave/10/1...", "ellipsis"),
        ("creek/d/2/2/6675a", "6 at row 1, column 1 is impossible"),
        ("cave/9/9/h4q...", "ellipsis"),
        ("cave/9/9/h4q 2g3", "a space breaks"),
        ("Try cave/3/2/3g.", "full stop"),
    ];
    for (pasted, cause) in cases {
        let refusal = refusal(pasted);
        assert!(refusal.contains(cause), "{pasted}: {refusal}");
    }
}

proptest! {
    #![proptest_config(brute_force::seeded(500))]

    #[test]
    fn links_round_trip(puzzle in any_puzzle()) {
        prop_assert_eq!(read(&write(&puzzle)), Ok(puzzle));
    }

    #[test]
    fn a_space_anywhere_changes_nothing(
        puzzle in any_puzzle(),
        place: prop::sample::Index,
        space in "[ \t\n\u{a0}\u{200b}\u{ad}\u{3000}]|\r\n|%20",
    ) {
        let mut link = write(&puzzle);
        link.insert_str(place.index(link.len()), &space);
        let pasted = format!("Here is one: {link} and it is hard.");
        prop_assert_eq!(read(&pasted), Ok(puzzle), "{}", link);
    }

    #[test]
    fn whatever_is_read_from_a_garbled_link_round_trips(
        text in "(cave|creek)(/d)?/[1-4]/[1-4]/[0-9a-k./ +*%…é-]{0,12}"
    ) {
        if let Ok(puzzle) = read(&text) {
            prop_assert_eq!(read(&key(&puzzle)), Ok(puzzle));
        }
    }
}
