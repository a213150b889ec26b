use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::formats::import::tests::{any_puzzle, assert_refused, generated, open};
use crate::engine::formats::{Credits, import, link};
use crate::engine::genres::brute_force;
use crate::engine::grid::Pos;
use crate::engine::job::Job;

const CAVE: &str = "3 . . 5\n6 . . .\n. 3 . .\n. . . 4\n";
const KEY: &str = "cave/4/4/3h56j3k4";

fn typed(puzzle: &Puzzle, separator: &str, no_clue: &str, line_end: &str) -> String {
    let lattice = puzzle.genre().clue_lattice(puzzle.size());
    let entry = |at: Pos| {
        let is_last = at.col + 1 == lattice.width;
        let clue = puzzle.clue(at).map_or(no_clue.into(), |it| it.to_string());
        clue + if is_last { line_end } else { separator }
    };
    lattice.positions().map(entry).collect()
}

fn sheet(separator: &str) -> String {
    CAVE.replace(' ', separator).replace('.', "")
}

#[test]
fn every_way_of_typing_gives_the_same_puzzle() {
    let each_line = |text: &str, edit: fn(&str) -> String| -> String {
        text.lines().map(|line| edit(line) + "\n").collect()
    };
    let run_together = CAVE.replace(' ', "");
    for text in [
        CAVE.to_owned(),
        CAVE.replace('.', "0"),
        CAVE.replace('.', "--"),
        CAVE.replace('.', "・")
            .replace('3', "３")
            .replace(' ', "\u{3000}"),
        CAVE.replace('\n', "\n\n"),
        CAVE.replacen('\n', "\n\n", 1),
        CAVE.replacen(" . . ", "..", 1),
        run_together.replace("...", "…"),
        run_together.replace('.', "0"),
        run_together.replace('\n', "/"),
        format!("\u{feff}{}", sheet(";").replace('\n', "\r\n")),
        format!("sep=;\n{}", sheet(";")),
        format!("\"{}\"", sheet("\",\"").trim_end().replace('\n', "\"\n\"")),
        sheet(",").replace('3', "3.0"),
        sheet(" | "),
        each_line(&sheet(" | "), |row| format!("| {row} |\n|---|---|---|---|")),
        each_line(&run_together, |row| format!("|{row}|")),
        each_line(CAVE, |row| format!(">   {row}  ")),
        each_line(&CAVE.replace(' ', ","), |row| format!(",{row},,")) + ",,,,,,\n",
        format!(
            "+---------+\n{}+---------+",
            each_line(CAVE, |row| format!("| {row} |"))
        ),
        format!("Stuck on this:\n```\n{CAVE}```\nAny ideas? :-)\n2026"),
        format!("Sunday\n------\n2026-12-27\n#12\n\n{run_together}"),
        format!("From https://example.org/blog\n4 4\n\n{CAVE}"),
        format!("4\n4\n{run_together}"),
        format!("4x4\n{run_together}Solution\n.#..\n....\n..#.\n###."),
        format!("Puzzle,12,,\nSize,4,,\n{}", sheet(",")),
        format!("4,4,,\n{}", sheet(",")),
        format!("Sunday,,,\n,,,\n{},,,\n", sheet(",")),
        ",A,B,C,D\n1,3,,,5\n2,6,,,\n3,,3,,\n4,,,,4".into(),
        "  1 2 3 4\n1 3 . . 5\n2 6 . . .\n3 . 3 . .\n4 . . . 4".into(),
    ] {
        let key = open(&text).map(|it| link::key(&it.puzzle));
        assert_eq!(key, Ok(KEY.into()), "{text}");
    }
}

#[test]
fn a_heading_gives_the_credits_and_the_genre() {
    use GenreFrom::{OnlyFit, Stated};
    for (heading, title, author, genre_from) in [
        ("Deep – 洞窟！", "Deep – 洞窟！", "", OnlyFit),
        ("# Step by step", "Step by step", "", OnlyFit),
        (
            "Up the creek, by Ann Lee",
            "Up the creek",
            "Ann Lee",
            OnlyFit,
        ),
        ("Cave 4x4\nby ann", "", "ann", Stated),
        ("Corral no. 7", "Corral no. 7", "", Stated),
        ("\"Dark, deep\",,,", "Dark, deep", "", OnlyFit),
        (
            "Hello\nTitle: <b>\nAuthor,Bo,,\nGenre: Bag\nSize: 4",
            "<b>",
            "Bo",
            Stated,
        ),
        ("Can you help?", "", "", OnlyFit),
    ] {
        let opened = open(format!("{heading}\n{CAVE}")).expect(heading);
        let expected = (Credits::new(title, author), genre_from);
        assert_eq!((opened.credits, opened.genre_from), expected, "{heading}");
    }
}

#[test]
fn a_janko_file_opens() {
    let rows = CAVE.replace('.', "-");
    let file = format!(
        "begin\npuzzle corral\nauthor Ann Lee\nsolver Bo\nsource https://example.org/1\n\
         unit 30\nrows 4\ncols 4\nproblem\n{rows}solution\n- x - -\n- - - -\n- - x -\nx x x -\n\
         moves\nz;ab,x;\nend\n"
    );
    for text in [&file, &file.replace("problem", "[problem]")] {
        let opened = open(text).unwrap();
        assert_eq!(link::key(&opened.puzzle), KEY);
        assert_eq!(opened.credits, Credits::new("", "Ann Lee"));
        assert_eq!(opened.genre_from, GenreFrom::Stated);
    }
    assert_refused(&file.replace("corral", "nurikabe"), "\"nurikabe\"");
    assert_refused(&file.replace("rows 4", "rows 5"), "given as 4x5");
    assert_refused(&file.repeat(2), "several");
}

#[test]
fn faults_and_doubts_are_refused_with_their_place() {
    for (sound, faulty, cause) in [
        ("6 . . .", "6 . .", "row 2 of the grid is 3 long"),
        ("3 . . 5", "3 . . . 5", "row 1 of the grid is 5 long"),
        (". . . 4", ". 4", "row 4 of the grid is 2 long"),
        ("6 . . .", "6 . # .", "row 2, column 3 has \"#\""),
        ("3 . . 5", "3 . ab 5", "row 1, column 3 has \"ab\""),
        ("3 . . 5", "about 3 . . 5", "row 1, column 1 has \"about\""),
        (
            CAVE,
            "NaN,,,5\n6,,,\n,3,,\n,,,4",
            "row 1, column 1 has \"NaN\"",
        ),
        (
            CAVE,
            ",,inf,\n6,,,\n,3,,\n,,,4",
            "row 1, column 3 has \"inf\"",
        ),
        (CAVE, "3..5\n6...\n.3..\n...4 thanks", "row 4, column 1"),
        (". . . 4", "x x x x", "row 4, column 1 has \"x\""),
        (".", "*", "row 1, column 2 has \"*\""),
        (". 3 . .", ". 3 - .", "dash at row 3, column 3"),
        (
            ". 3 . .",
            ". 8 . .",
            "8 at row 3, column 2 is impossible: a Cave",
        ),
        (". 3 . .", ". 3 0 .", "0 at row 3, column 3 is impossible"),
        ("3 . . 5", "6x6\n3 . . 5", "given as 6x6"),
        ("3 . . 5", "Creek\n3 . . 5", "a Creek number"),
    ] {
        assert_refused(&CAVE.replace(sound, faulty), cause);
    }
    assert_refused("3..5\n10...\n.3..\n...4", "above 9");
    assert_refused("3--5\n-----\n-3--\n---4", "row 2 of the grid is 5 long");
    assert_refused("3\t\t\t5\n\n\t3\t\t\n\t\t\t4", "blank line follows row 1");
    assert_refused("3   5\n6 2\n  3 4", "spaces");
    assert_refused(&format!("{CAVE}\n{CAVE}"), "blank line follows row 4");
    assert_refused(&format!("One\n{CAVE}Two\n{CAVE}"), "several");
    assert_refused(&"2.\n".repeat(66), "too large");
    assert_refused("...\n...", "no numbers");
    for text in ["42", "1\n2\n3", "12/25/26", "Dear Ann,\nhello"] {
        assert_refused(text, "no puzzle here");
    }
}

#[test]
fn the_genre_is_the_only_one_that_fits_or_has_one_answer() {
    let outcome = |text: &str, asked| {
        let told = |it: Imported| (it.puzzle.genre(), it.genre_from);
        let readings = import::read(text.as_bytes(), asked).unwrap();
        let choice = |all: Vec<Imported>| Vec::from_iter(all.iter().map(|it| it.puzzle.genre()));
        readings.finish().map(told).map_err(choice)
    };
    let (cave, creek) = (Genre::CAVE, Genre::CREEK);
    assert_eq!(outcome(CAVE, None), Ok((cave, GenreFrom::OnlyFit)));
    assert_eq!(
        outcome("0..\n.1.\n...", None),
        Ok((creek, GenreFrom::OnlyFit))
    );
    assert_eq!(
        outcome("1..\n...\n...", None),
        Ok((cave, GenreFrom::OnlyUnique))
    );
    assert_eq!(outcome("1.1\n...\n.2.", None), Err(vec![cave, creek]));
    let open_to_both = "...\n.2.\n...";
    assert_eq!(outcome(open_to_both, None), Err(vec![cave, creek]));
    assert_eq!(
        outcome(open_to_both, Some(creek)),
        Ok((creek, GenreFrom::Stated))
    );
    let sized = format!("2x2\n{open_to_both}");
    assert_eq!(outcome(&sized, None), Ok((creek, GenreFrom::OnlyFit)));
    let refusal = import::read(format!("Cave\n{CAVE}").as_bytes(), Some(creek)).unwrap_err();
    assert!(refusal.to_string().contains("says that it is Cave"));
}

#[test]
fn empty_edges_belong_to_the_board_unless_it_has_one_answer_only_without_them() {
    let kept = open("Cave\n1,,\n,,\n,,").unwrap();
    assert_eq!((kept.puzzle.size(), kept.caveat), (Size::square(3), None));
    let tall = open(sheet(",") + ",,,\n,,,\n").unwrap();
    assert_eq!(
        (tall.puzzle.size(), tall.caveat),
        (Size::new(4, 6), Some(Caveat::MarginsKept))
    );
    for genre in Genre::ALL {
        let puzzle = generated(genre, Size::square(6));
        let padded = typed(&puzzle, ",", "", ",,\n");
        let sized = open(format!("6x6\n{padded}")).unwrap();
        assert_eq!(sized.puzzle, puzzle);
        let opened = open(padded).unwrap();
        assert_eq!(
            (opened.puzzle, opened.caveat),
            (puzzle, Some(Caveat::MarginsDropped))
        );
    }
}

proptest! {
    #![proptest_config(brute_force::seeded(600))]

    #[test]
    fn grids_round_trip(
        puzzle in any_puzzle(),
        separator in select(&["", " ", "  ", "\t", ",", ", ", ";", "|", " | "][..]),
        no_clue in select(&[".", "-", "_", ""][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        title in select(&["", "Sunday\n", "Puzzle 12, by Ann\n\n"][..]),
    ) {
        let lattice = puzzle.genre().clue_lattice(puzzle.size());
        let clues = puzzle.clues().count();
        prop_assume!(lattice.width > 2 && lattice.height > 1 && (1..lattice.area()).contains(&clues));
        let is_parted = !separator.trim_matches(' ').is_empty();
        let no_clue = if is_parted || !no_clue.is_empty() { no_clue } else { "." };
        let has_long_numbers = puzzle.numbers().any(|(_, number)| number > 9);
        let separator = if separator.is_empty() && has_long_numbers { " " } else { separator };
        let text = format!("{title}{}", typed(&puzzle, separator, no_clue, line_end));
        let readings = import::read(text.as_bytes(), Some(puzzle.genre()));
        prop_assert_eq!(readings.map(|it| it.likeliest().puzzle.clone()), Ok(puzzle), "{}", text);
    }
}
