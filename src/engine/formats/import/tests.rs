use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::deducer::Tier;
use crate::engine::formats::Credits;
use crate::engine::formats::fields::place_number;
use crate::engine::generator::{Generator, Recipe};
use crate::engine::genres::brute_force;
use crate::engine::grid::{Board, Clue, Mark, Pos, Size};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;

const CAVE: &str = "pzprv3\ncave\n2\n3\n3 . - \n. 2 . \n+ . . \n# . # \n";

/// For a text that leaves the player no choice.
pub fn open(text: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
    read(text.as_ref(), None).map(|readings| readings.finish().unwrap())
}

pub fn generated(genre: Genre, size: Size) -> Puzzle {
    let recipe = Recipe::plain(genre, size, Tier::Easy);
    Generator::new(recipe, 1).finish().unwrap().puzzle
}

/// Any puzzle that can be opened, with or without an answer.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let side = || prop_oneof![8 => 1..=12usize, 1 => 1..=Puzzle::MAX_SIDE];
    let clues = vec((any::<prop::sample::Index>(), 0..=130u32), 0..60);
    let parts = (prop::sample::select(&Genre::ALL), side(), side(), clues);
    parts.prop_map(|(genre, width, height, clues)| {
        let mut puzzle = Puzzle::without_clues(genre, Size::new(width, height));
        let lattice = genre.clue_lattice(puzzle.size());
        for (index, number) in clues {
            let at = lattice.pos(index.index(lattice.area()));
            let mut fits = |number| place_number(&mut puzzle, at, number).is_ok();
            if !fits(number) && !fits(number % 5) {
                puzzle.set_clue(at, Some(Clue::Unknown));
            }
        }
        puzzle
    })
}

fn pzprv3(puzzle: &Puzzle, marks: &Board) -> String {
    let block = |size: Size, entry: &dyn Fn(Pos) -> String| -> String {
        let end = |at: Pos| if at.col + 1 == size.width { " \n" } else { " " };
        size.positions().map(|at| entry(at) + end(at)).collect()
    };
    let (genre, size) = (puzzle.genre(), puzzle.size());
    let clue = |at| match puzzle.clue(at) {
        Some(clue) => clue.to_string().replace('?', "-"),
        None => ".".into(),
    };
    let symbol = |at| marks[at].symbol().to_string();
    let mark = |at| symbol(at).replace('.', "+").replace('?', ".");
    let (clues, marks) = (block(genre.clue_lattice(size), &clue), block(size, &mark));
    let Size { width, height } = size;
    format!("pzprv3\n{}\n{height}\n{width}\n{clues}{marks}", genre.id())
}

fn cave() -> Imported {
    Imported {
        marks: Some(".?./#.#".parse().unwrap()),
        ..Puzzle::from_rows(Genre::CAVE, "3-?/-2-").into()
    }
}

/// A file as a link carries it.
fn escape(file: &str) -> String {
    let on_one_line = file.replace('\n', "/");
    on_one_line.replace(' ', "%20").replace('#', "%23")
}

#[test]
fn a_file_survives_editors_and_chats() {
    let escaped = escape(CAVE);
    let spellings = [
        CAVE.to_owned(),
        CAVE.replace('\n', "\r\n"),
        CAVE.replace('\n', "\r"),
        CAVE.replace('\n', "\n\n  "),
        CAVE.replace('\n', "/"),
        CAVE.replace('\n', "\n> "),
        CAVE.replace(' ', "\t"),
        CAVE.replace(' ', "\u{a0}"),
        CAVE.replace("pzprv3\ncave", "PZPRV3.1\nBag"),
        CAVE.replace(' ', ""),
        CAVE.replace(' ', ","),
        CAVE.replace(' ', ";").replace("cave", "cave;;"),
        CAVE.replace(' ', " | "),
        CAVE.replace("+ . . \n# . #", "+..\n#.# I am stuck"),
        CAVE.trim_end().to_owned(),
        format!("\u{feff}\n{CAVE}\u{1a}"),
        format!("Stuck on this one:\n```\n{CAVE}```\nAny ideas?"),
        format!(
            "{CAVE}0 -1 \n0 0 \n0 0 1 \ninfo:{{\n \"metadata\": {{\"source\": \"http://a/b\"}}\n}}"
        ),
        format!("See https://puzz.link/p?type=player&{escaped}&utm_source=x (mine)"),
    ];
    for spelling in spellings {
        assert_eq!(open(&spelling), Ok(cave()), "{spelling}");
    }
}

#[test]
fn every_unicode_encoding_is_read_with_or_without_a_mark() {
    for text in [CAVE.to_owned(), format!("\u{feff}{CAVE}")] {
        let utf32 = || text.chars().map(u32::from);
        let encodings: [Vec<u8>; 4] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            utf32().flat_map(u32::to_le_bytes).collect(),
            utf32().flat_map(u32::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            assert_eq!(open(&bytes), Ok(cave()));
        }
    }
    let harden_space = |byte| if byte == b' ' { 0xa0 } else { byte };
    let latin: Vec<u8> = CAVE.bytes().map(harden_space).collect();
    assert_eq!(open(&latin), Ok(cave()));
}

#[test]
fn a_link_may_stand_beside_the_word_pzprv3() {
    let imported = open(b"I have no pzprv3\nhttps://puzz.link/p?cave/3/2/3g.g2g").unwrap();
    assert_eq!(imported.puzzle, cave().puzzle);
}

#[test]
fn a_files_metadata_gives_its_author() {
    let file = format!("{CAVE}info:{{\n \"metadata\": {{\n  \"author\": \"Ann 洞\"\n }}\n}}\n");
    let escaped = percent_encoding::utf8_percent_encode(&file, percent_encoding::NON_ALPHANUMERIC);
    let link = format!("p?{}", escaped.to_string().replace("%0A", "/"));
    for text in [&file, &file.replace('\n', "/"), &link] {
        let credits = Credits::new("", "Ann 洞");
        assert_eq!(open(text), Ok(Imported { credits, ..cave() }), "{text}");
    }
}

#[test]
fn a_game_id_fills_its_board_exactly() {
    for text in ["2x2:12a1d0", "Try 2x2de:12a1d0."] {
        assert_eq!(link::key(&open(text).unwrap().puzzle), "creek/2/2/17bha");
    }
    assert_refused("2x2:12a1d", "stop short");
    assert_refused("2x2:12a1f", "too many");
    assert_refused("2x2:12A1d0", "stray \"A\"");
    assert_refused("2x2:12a1d0 2x2:1h", "several");
}

#[test]
fn marks_are_optional() {
    let clues = "pzprv3/bag/2/3/3 . -/. 2 ./";
    let loop_style = "0 0 0/0 0 0/1 0 0 1/0 1 1 0/1 1 1/1 0 1/0 1 0/";
    for tail in ["", ". . ./. . ./", loop_style] {
        let Imported { puzzle, marks, .. } = open(format!("{clues}{tail}")).unwrap();
        assert_eq!((puzzle, marks), (cave().puzzle, None));
    }
}

#[test]
fn text_after_a_file_is_ignored() {
    let remarks = [
        "/I am stuck",
        "/2 hours so far",
        "/# Notes",
        "/:-(",
        "/-----",
        "/2026-12-25",
        "/25.12.2026",
        "/Hmm...",
        "/...",
        " I am stuck",
        "/saved as pzprv3",
        ".",
        "/.",
    ];
    for file in ["3 . -/. 2 .", "3 . -/. 2 ./+ . ./# . #"] {
        let file = format!("pzprv3/cave/2/3/{file}");
        let escaped = escape(&file);
        let links = [".", "/.", "%20/. Any ideas?", "%20."]
            .map(|end| format!("See https://puzz.link/p?{escaped}{end}"));
        let texts = remarks.map(|remark| format!("{file}{remark}"));
        for text in texts.iter().chain(&links) {
            assert_eq!(open(text), open(&file), "{text}");
        }
    }
    assert!(open(b"pzprv3/cave/2/3/I am stuck").is_ok());
}

#[test]
fn entries_may_be_run_together() {
    let cases = [
        ("cave\n4\n4\n3..5\n6...\n.3..\n...4", "cave/4/4/3h56j3k4"),
        ("cave\n4\n4\n3..5\n6…\n. 3 . .\n…4", "cave/4/4/3h56j3k4"),
        ("creek\n2\n2\n12.\n1..\n..0", "creek/2/2/17bha"),
        ("cave\n1\n3\n---", "cave/3/1/.../"),
        ("cave/10/1/10/././././././././.", "cave/1/10/ao"),
    ];
    for (file, key) in cases {
        let imported = open(format!("pzprv3\n{file}\n")).expect(file);
        assert_eq!(link::key(&imported.puzzle), key);
    }
}

#[test]
fn a_file_in_a_link_may_be_wrapped_between_its_rows() {
    let link = format!("p?{}", CAVE.replace(' ', "%20").replace('\n', "/"));
    for (index, _) in link.match_indices('/').skip(3) {
        let wrapped = format!("{}\n{}", &link[..=index], &link[index + 1..]);
        assert_eq!(open(&wrapped), Ok(cave()), "{wrapped}");
    }
}

#[track_caller]
pub fn assert_refused(text: &str, cause: &str) {
    let refusal = open(text).expect_err(cause).to_string();
    assert!(refusal.contains(cause), "{text:.200}: {refusal}");
}

#[test]
fn no_row_is_ever_dropped() {
    let cases = [
        ("3x-\nx2x", "row 1 of the clues has \"x\""),
        ("3·-\n·2·", "row 1 of the clues has \"·\""),
        ("3g.g2g", "row 1 of the clues has \"g\""),
        ("3.\n.2.", "row 1 of the clues is 2 long"),
        ("3.-\n.2..", "row 2 of the clues is 4 long"),
        ("3 . -\n. 2 . .", "row 2 of the clues is 4 long"),
        ("3 . -\n. 2 . 4..", "row 2 of the clues has \"4..\""),
        ("3,,-\n,2,", "row 1 of the clues is 2 long"),
        ("3.-", "after 1 of its 2 rows of clues"),
        ("3.-\n.2.\n..4", "too many rows of clues"),
        (
            "3 . -\n. 2 .\n2 2 2\n3 3 3\n4 4 4",
            "too many rows of clues",
        ),
        ("3.-\n.2.\n...", "after 1 of its 2 rows of marks"),
        ("3.-\n.2.\n+...\n#.#", "row 1 of the marks is 4 long"),
        ("3.-\n.2.\nooo\n#o#", "row 1 of the marks has \"o\""),
        ("3.-\n.2.\no o o\nx o x", "row 1 of the marks has \"o\""),
        ("3.-\n.2.\nMy marks\n+..\n#.#", "marks has \"My\""),
        ("3.-\n.2.\n+..\n#.#\n##.", "too many rows of marks"),
    ];
    for (rows, cause) in cases {
        let cave = format!("pzprv3\ncave\n2\n3\n{rows}\n");
        // This board too has two rows of three clues.
        let creek = format!("pzprv3\ncreek\n1\n2\n{}\n", rows.replace('3', "1"));
        assert_refused(&cave, cause);
        if cause.contains("clues") {
            assert_refused(&creek, cause);
        }
    }
}

#[test]
fn refusals_name_the_cause_and_the_row() {
    for (sound, faulty, cause) in [
        ("cave", "lits", "\"lits\""),
        ("2\n3\n", "2 3\n", "\"2 3\" for a width"),
        ("\n2\n", "\n70\n", "3x70 is too large"),
        (
            "2\n3\n",
            "3\n2\n",
            "row 1 of the clues is 3 long and should be 2",
        ),
        (". 2 .", "\n. 2", "row 2 of the clues is 2 long"),
        (". 2 .", ". 2x .", "row 2 of the clues has \"2x\""),
        (". 2 .", ". 9 .", "9 at row 2, column 2 is impossible"),
        ("+ . .", ". 4 .", "too many rows of clues"),
        ("# . # \n", "", "after 1 of its 2 rows of marks"),
    ] {
        assert_refused(&CAVE.replace(sound, faulty), cause);
    }
    assert_refused(" \n", "empty");
    assert_refused(&format!("v:\n{CAVE}"), "variant");
    assert_refused("pzprv3\ncave\n2", "size is missing");
    assert_refused(&format!("{CAVE}# # #"), "too many rows of marks");
    assert_refused(&CAVE.repeat(2), "several");
    assert_refused("?pzprv3/cave/1/2/1%20. ?pzprv3/cave/1/2/2%20.", "several");
    assert_refused(&format!("{CAVE}{}", " ".repeat(MAX_BYTES)), "1 MiB");
}

proptest! {
    #![proptest_config(brute_force::seeded(500))]

    #[test]
    fn files_round_trip(puzzle in any_puzzle(), pattern in "[#.?]{1,9}") {
        let (size, start) = (puzzle.size(), puzzle.start());
        let pattern: Vec<Mark> = pattern.chars().filter_map(Mark::from_symbol).collect();
        let marks = Board::from_fn(size, |cell| match start[cell] {
            Mark::Blank => pattern[size.index(cell) % pattern.len()],
            given => given,
        });
        let file = pzprv3(&puzzle, &marks);
        let marks = Some(marks).filter(|marks| *marks != start);
        let has_long_numbers = puzzle.numbers().any(|(_, number)| number > 9);
        let expected = Ok(Imported { marks, ..puzzle.into() });
        prop_assert_eq!(&open(&file), &expected);
        let run_together = open(file.replace(' ', ""));
        prop_assert!(run_together == expected || has_long_numbers && run_together.is_err());
    }
}
