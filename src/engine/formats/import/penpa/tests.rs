use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use super::*;
use crate::engine::formats::import::tests::{any_puzzle, assert_refused, generated, open};
use crate::engine::formats::{Credits, import, link};
use crate::engine::genres::brute_force;
use crate::engine::grid::{ClueSite, Pos, Size};
use crate::fuzzing::penpa_link;

/// A puzzle as Penpa+ writes it. `margins` are above, below, left and right.
fn drawn(puzzle: &Puzzle, margins: [usize; 4]) -> String {
    let [above, below, left, right] = margins;
    let size = puzzle.size();
    let (columns, rows) = (size.width + left + right, size.height + above + below);
    let canvas = Size::new(columns + 4, rows + 4);
    let cell = |at: Pos| canvas.index(Pos::new(at.row + above + 2, at.col + left + 2));
    let point = |at| match puzzle.genre().clue_site() {
        ClueSite::Cell => cell(at),
        ClueSite::Corner => canvas.area() + cell(at) - canvas.width - 1,
    };
    let number = |(at, clue)| format!(r#""{}":["{clue}",1,"1"]"#, point(at));
    let numbers = Vec::from_iter(puzzle.clues().map(number)).join(",");
    let mut last = 0;
    let step = |at| cell(at) - std::mem::replace(&mut last, cell(at));
    let steps = Vec::from_iter(size.positions().map(step));
    format!(
        "square,{columns},{rows},38,0,1,1,0,0,0,0,0,0,0,0,Title: ,Author: ,,,OFF,false\n\
         {margins:?}\n[\"2\",\"2\",\"1\"]~zS~[\"\",1]\n\
         {{zR:{{z_:[]}},zU:{{z_:[[zN,9,zO]]}},zS:{{}},zN:{{{numbers}}},z1:{{}},zY:{{}},zT:[],\
         z3:[],z0:[],zL:{{}},zE:{{}},z4:{{}},z6:[]}}\n\n{steps:?}{}[]\nfalse",
        "\n".repeat(12)
    )
}

/// On a 7x6 canvas: the cells are points 16 to 18 and 23 to 25, and the corners 50 to 67.
fn small() -> String {
    drawn(&Puzzle::from_rows(Genre::CAVE, "3--/-2-"), [0; 4])
}

fn key_of(document: &str) -> String {
    link::key(
        &open(penpa_link(document.as_bytes()))
            .expect(document)
            .puzzle,
    )
}

#[test]
fn a_link_survives_what_messages_do_to_it() {
    let puzzle = generated(Genre::CAVE, Size::new(7, 6));
    let link = penpa_link(drawn(&puzzle, [0; 4]).as_bytes());
    assert!(link.contains('+'));
    let wrapped = |end: &str| {
        let lines = link.as_bytes().chunks(23).map(String::from_utf8_lossy);
        Vec::from_iter(lines).join(end)
    };
    let escaped = utf8_percent_encode(&link, NON_ALPHANUMERIC);
    for text in [
        link.replace('#', "?").replace("solve", "edit"),
        link.split_once('#').unwrap().1.to_owned(),
        link.replace('+', " "),
        link.replace("p=", "p=\n"),
        format!("{link}&a=RY9BCgA="),
        format!("Try {link} and tell me how it goes."),
        format!("[{}…]({link})", &link[..70]),
        format!("<a href=\"{}\">Solve</a>", link.replace('&', "&amp;")),
        format!("https://example.org/url?q={escaped}&sa=D"),
        format!("{link} or {}", link::write(&puzzle)),
        format!(
            "https://example.org/penpa-edit/#m=edit&p={}",
            link::write(&puzzle)
        ),
        wrapped("\r\n> "),
        wrapped("=\n"),
        wrapped(" "),
    ] {
        assert_eq!(
            open(&text).map(|it| it.puzzle),
            Ok(puzzle.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_faulty_link_is_refused_with_its_cause() {
    let link = penpa_link(small().as_bytes());
    for end in link.find("p=").unwrap() + 2..link.len() - 4 {
        assert_refused(&link[..end], "cut off or damaged");
    }
    let other = penpa_link(small().replace("\"3\"", "\"4\"").as_bytes());
    assert_refused(&format!("{link} {other}"), "several");
    assert_refused(&format!("{link} cave/3/2/4k"), "several");
    assert_refused("Solve it at https://tinyurl.com/2abc9xyz", "shortened");
    let padded = small() + &" ".repeat(import::MAX_BYTES);
    assert_refused(&penpa_link(padded.as_bytes()), "1 MiB");
}

#[test]
fn style_and_decoration_change_nothing() {
    let circles = r#"zY:{"16":[1,"circle_L",1],"24":[1,"circle_L",1]}"#;
    for (plain, styled) in [
        (r#"["3",1,"1"]"#, r#"[3,6,"10"]"#),
        (r#"["3",1,"1"]"#, r#"[" ３",9,"8"]"#),
        (r#"["3",1,"1"]"#, r#"["3",1,"4"]"#),
        (r#"["3",1,"1"]"#, r#"[[0,0,1,0,0,0,0,0,0],1,"7"]"#),
        (r#""16":"#, r#""16E":"#),
        (
            "zN:{",
            r#"zN:{"17":["",1,"1"],"18":zO,"9":["Example",1,"8"],"#,
        ),
        ("zY:{}", circles),
        ("zE:{}", r#"zE:{"50,51":2,"53,60":2}"#),
        ("zS:{}", r#"zS:{"17":0,"9":4}"#),
        ("zT:[]", "zT:[[]]"),
        ("z1:{}", r#"z1:{"200":["",1]}"#),
        ("zN", "\"number\""),
    ] {
        assert!(small().contains(plain));
        assert_eq!(key_of(&small().replace(plain, styled)), "cave/3/2/3i2g");
    }
    let empty_circle = small().replace("zN:{", r#"zN:{"17":["",6,"1"],"#);
    assert_eq!(key_of(&empty_circle), "cave/3/2/3.h2g");
}

#[test]
fn a_board_opens_as_it_is_shown() {
    for (view, rows) in [
        ("90,1,1", "-3/2-/--"),
        ("180,1,1", "-2-/--3"),
        ("0,-1,1", "--3/-2-"),
        ("270,1,-1", "3-/-2/--"),
    ] {
        let turned = small().replace("38,0,1,1", &format!("38,{view}"));
        let expected = Puzzle::from_rows(Genre::CAVE, rows);
        assert_eq!(key_of(&turned), link::key(&expected), "{view}");
    }
}

#[test]
fn other_grids_and_other_rules_are_refused_by_name() {
    for (plain, foreign, cause) in [
        ("square", "hex", "hexagonal"),
        ("square", "cairo_pentagonal", "\"cairo_pentagonal\""),
        ("square", "9", "first version"),
        ("[16, 1, 1, 5", "[16, 2, 5", "cells removed"),
        ("z4:{}", r#"z4:{"51,58":1}"#, "removed or joined"),
        ("zS:{}", r#"zS:{"17":1}"#, "given shading"),
        ("zY:{}", r#"zY:{"16":[1,"circle_L",1]}"#, "symbols"),
        ("zE:{}", r#"zE:{"51,58":2}"#, "lines or regions"),
        ("zL:{}", r#"zL:{"16,17":3}"#, "lines or regions"),
        ("z6:[]", "z6:[[16,17]]", "cages"),
        ("zT:[]", "zT:[[16,17]]", "thermometers"),
        ("z3:[]", "z3:[[16,17]]", "arrows"),
        ("z0:[]", "z0:[[16,17]]", "shapes"),
        ("z1:{}", r#"z1:{"200":["7",1]}"#, "small ones"),
        (r#""3",1,"1""#, r#""13",1,"4""#, "small ones"),
        (
            r#""3",1,"1""#,
            r#""3_2",1,"2""#,
            "row 1, column 1 has \"3_2\"",
        ),
        (r#""2",1,"1""#, r#""A",1,"1""#, "row 2, column 2 has \"A\""),
        (r#""2",1,"1""#, r#""24",1,"1""#, "24 at row 2, column 2"),
        (r#""16":"#, r#""9":"#, "outside the board"),
        (r#""16":"#, r#""58":"#, "both in cells and on corners"),
        ("[]\nfalse", "[\"nurikabe\"]\nfalse", "\"nurikabe\""),
        ("[]\nfalse", "[\"creek\"]\nfalse", "numbers in cells"),
        (",zN:", ",z8:", "no numbers"),
    ] {
        assert!(small().contains(plain), "{plain}");
        let document = small().replace(plain, foreign);
        assert_refused(&penpa_link(document.as_bytes()), cause);
    }
}

#[test]
fn the_genre_and_the_credits_are_told() {
    let document = drawn(&generated(Genre::CAVE, Size::square(5)), [0; 4]);
    let opened = |from, to| open(penpa_link(document.replace(from, to).as_bytes())).unwrap();
    let named = opened("Title: ,Author: ", "Title: PuzZzZle%2C <b>洞窟,Author: Liz");
    assert_eq!(named.credits, Credits::new("Puzzle, <b>洞窟", "Liz"));
    assert_eq!((named.genre_from, named.caveat), (GenreFrom::OnlyFit, None));
    for (from, to, expected) in [
        ("[]\nfalse", "[\"cave\"]\nfalse", GenreFrom::Stated),
        ("Title: ", "Title: Corral 7", GenreFrom::Stated),
        ("Title: ", "Title: Up the creek", GenreFrom::OnlyFit),
    ] {
        let opened = opened(from, to);
        assert_eq!(
            (opened.puzzle.genre(), opened.genre_from),
            (Genre::CAVE, expected)
        );
    }
    let link = penpa_link(document.as_bytes());
    let refusal = import::read(link.as_bytes(), Some(Genre::CREEK)).unwrap_err();
    assert_eq!(
        refusal,
        ImportError::WrongSite(Genre::CREEK, ClueSite::Cell)
    );
}

#[test]
fn a_drawing_without_one_answer_may_be_a_variant() {
    for rows in ["1-1", "-2-"] {
        let document = drawn(&Puzzle::from_rows(Genre::CAVE, rows), [0; 4]);
        let opened = open(penpa_link(document.as_bytes())).unwrap();
        assert_eq!(opened.caveat, Some(Caveat::MaybeVariant));
    }
}

proptest! {
    #![proptest_config(brute_force::seeded(200))]

    #[test]
    fn links_round_trip(puzzle in any_puzzle(), margins in prop::array::uniform4(0..3usize)) {
        let link = penpa_link(drawn(&puzzle, margins).as_bytes());
        let expected = match puzzle.clues().count() {
            1.. => Ok(puzzle),
            0 => Err(ImportError::NoClues),
        };
        prop_assert_eq!(read(&link, None).unwrap().map(|it| it.puzzle), expected);
    }
}
