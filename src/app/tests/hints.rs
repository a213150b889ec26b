//! Hints, as a player meets them.

use bevy_egui::egui::Shape;

use super::player::*;
use crate::engine::{Genre, Mark};
use crate::game::{Action, Current};
use crate::play::input::geometry::Point;
use crate::play::progress::settings::TextSize;
use crate::play::session::{Command, Help, HintStage};
use crate::text::hints;

#[test]
fn a_hint_says_where_then_why_then_makes_the_move() {
    let mut player = Player::on("cave/6x6/medium/1");
    player.press("Hint");
    player.until(|world| matches!(world.resource::<Current>().help(), Help::Step(..)));
    player.wait(STEADY);
    let Help::Step(step, HintStage::Where) = player.session().help().clone() else {
        panic!("the first stage")
    };
    let genre = player.session().genre();
    let reason = hints::reason(genre, &step);
    let conclusion = hints::conclusion(genre, &step.marks);
    assert!(player.reads(&hints::technique_name(step.technique)));
    assert!(player.reads(&hints::technique_look(genre, step.technique)) && !player.reads(&reason));
    player.press("Tell me why");
    assert!(player.reads(&reason) && !player.reads(&conclusion));
    assert_eq!(player.moves(), 0);
    player.press("Show the move");
    assert!(player.reads(&reason) && player.reads(&conclusion));
    for (cell, mark) in step.marks {
        assert_eq!(player.mark(cell.row, cell.col), mark);
    }
    assert_eq!((player.moves(), player.game().hints), (1, 1));
}

#[test]
fn hints_alone_finish_a_master_puzzle_and_its_what_ifs_step_through() {
    for recipe in ["cave/5x5/master/1", "creek/5x5/master/1"] {
        let mut player = Player::on(recipe);
        let mut frames = 0;
        while !player.has_won() {
            player.queue(Action::Play(Command::Hint));
            player.until(|world| !matches!(world.resource::<Current>().help(), Help::Searching));
            match player.session().help().clone() {
                Help::Step(step, HintStage::WhatIf(frame)) => {
                    let told = hints::frame(player.session().genre(), &step.what_if[frame]);
                    assert!(player.reads(&told));
                    frames += 1;
                }
                Help::Step(_, HintStage::Move) => player.wait(SETTLED),
                Help::Step(..) => {}
                other => panic!("{recipe}: {other:?}"),
            }
        }
        assert!(frames > 1);
    }
}

#[test]
fn on_a_small_phone_each_stage_is_legible_and_the_board_stays_put() {
    for recipe in ["cave/6x6/master/1", "creek/6x6/master/1"] {
        let mut player = Player::on(recipe);
        player.resize(320, 568);
        player.configure(|settings| settings.text_size = TextSize::Largest);
        let mut place = None;
        while !player.has_won() {
            player.ask();
            let Help::Step(step, stage) = player.session().help().clone() else {
                continue;
            };
            let now = player.session().camera().placement();
            assert!(stage == HintStage::Where || now == place, "{stage:?}");
            place = now;
            if stage == HintStage::Why {
                let reason = hints::reason(player.session().genre(), &step);
                let is_reason = |shape| match shape {
                    Shape::Text(text) if text.galley.text() == reason => Some(text),
                    _ => None,
                };
                let text = player.shapes().into_iter().find_map(is_reason).unwrap();
                let size = text.galley.job.sections[0].format.font_id.size;
                let buttons_top = player.find("I see it").unwrap().y - 22.0;
                let fits = text.pos.y + text.galley.size().y <= buttons_top;
                assert!(fits && size >= 15.0, "{size}: {reason}");
            }
        }
    }
}

#[test]
fn a_mistake_forty_moves_back_is_owned_up_to_and_rewound() {
    let mut player = Player::on("creek/10x10/hard/2");
    let answer = player.answer();
    let mut right = answer.cells(Mark::Shaded);
    player.tap_each(right.by_ref().take(2));
    let before = player.board();
    let breaks_no_rule = |player: &mut Player, row, col| {
        player.tap(row, col);
        let quiet = player.session().position().faults.is_empty();
        if !quiet {
            player.act(Action::Play(Command::Undo));
        }
        quiet
    };
    let slip = answer
        .cells(Mark::Open)
        .find(|cell| breaks_no_rule(&mut player, cell.row, cell.col))
        .unwrap();
    player.tap_each(right.take(40));
    assert_eq!(player.moves(), 43);

    player.ask();
    assert!(matches!(player.session().help(), Help::Mistakes { cells, .. } if *cells == [slip]));
    player.press("Undo to before it");
    assert_eq!(player.board(), before);
}

#[test]
fn a_wrong_fence_is_a_mistake_even_where_it_colours_no_cell() {
    let mut player = Player::on("cave/6x6/medium/1");
    player.configure(|settings| settings.corral = true);
    let (answer, start) = (player.answer(), player.game().marks.board.clone());
    let wrong = crate::engine::Edge::all(answer.size()).find(|edge| {
        matches!(edge.sides(answer.size()), [Some(a), Some(b)] if edge.vertical && answer[a] == answer[b] && [start[a], start[b]] == [Mark::Blank; 2])
    });
    let corner = wrong.unwrap().corner;
    player.tap_at(player.spot(Point::new(corner.col as f32, corner.row as f32 + 0.5)));
    player.ask();
    assert!(matches!(player.session().help(), Help::Mistakes { lines, .. } if lines.len() == 1));
    player.press("Undo to before it");
    assert!(player.game().marks.lines.is_empty());
}

#[test]
fn a_hint_pans_a_zoomed_board_to_its_cells() {
    // The only thing forced is in the far corner.
    let mut clues = vec!["-".repeat(21); 21];
    clues[20].replace_range(20.., "1");
    let mut player = Player::on(&link_of(Genre::CREEK, &clues.join("/")));
    player.pinch(player.cell(1, 2), 3.5);
    let in_sight = |player: &Player| {
        let at = player.cell(19, 19);
        player.viewport().area.contains(Point::new(at.x, at.y))
    };
    assert!(!in_sight(&player));
    player.ask();
    player.wait(1000);
    assert!(in_sight(&player));
}

#[test]
fn no_hint_or_lesson_speaks_of_black_or_white() {
    use crate::engine::hints::explain::Explain;
    use crate::engine::job::Job;
    use crate::play::content::{lessons, levels};

    let mut sentences = Vec::new();
    for genre in Genre::ALL {
        for chapter in levels::chapters(genre) {
            let pages = lessons::lesson(genre, chapter.number).iter();
            sentences.extend(pages.flat_map(|page| [page.text(), page.praise()]));
            let puzzle = &chapter.levels[0].puzzle;
            for step in Explain::new(puzzle.clone(), puzzle.start()).finish().steps {
                sentences.extend(step.what_if.iter().map(|frame| hints::frame(genre, frame)));
                sentences.extend([
                    hints::step(genre, &step),
                    hints::technique_summary(genre, step.technique),
                ]);
            }
        }
    }
    assert!(sentences.len() > 100);
    for sentence in sentences.iter().map(|sentence| sentence.to_lowercase()) {
        for word in ["black", "white", "dark", "light "] {
            assert!(!sentence.contains(word), "{sentence}");
        }
    }
}
