//! Techniques, and the reasons that they give.

use fluent_bundle::FluentValue;

use super::{catalogue, lists, say};
use crate::engine::deducer::{Argument, Figure, Frame, Step, Technique};
use crate::engine::{Direction, Genre, Mark, Pos};

pub fn technique_name(technique: Technique) -> String {
    catalogue::format(&format!("technique-{}", technique.id()), [])
}

/// The idea in one line, for any board.
pub fn technique_summary(genre: Genre, technique: Technique) -> String {
    let id = format!("technique-{}-summary", technique.id());
    catalogue::format(&id, [("genre", genre.into())])
}

pub fn step(genre: Genre, step: &Step) -> String {
    // The supposition and the contradiction are not steps.
    let steps = step.what_if.len().saturating_sub(2);
    word(&step.argument, context(genre, &step.marks, steps))
}

pub fn frame(genre: Genre, frame: &Frame) -> String {
    word(&frame.argument, context(genre, &frame.marks, 0))
}

type Context = [(&'static str, FluentValue<'static>); 4];

/// What every argument's message may use besides its own figures.
fn context(genre: Genre, marks: &[(Pos, Mark)], steps: usize) -> Context {
    let mark = match marks {
        [] => "none".into(),
        [(_, mark), rest @ ..] if rest.iter().all(|(_, other)| other == mark) => (*mark).into(),
        _ => "mixed".into(),
    };
    [
        ("genre", genre.into()),
        ("mark", mark),
        ("outlined", marks.len().into()),
        ("steps", steps.into()),
    ]
}

fn word(argument: &Argument, context: Context) -> String {
    let figures = argument.figures.iter();
    let figures = figures.map(|(name, figure)| (*name, value(figure)));
    catalogue::format(argument.id, figures.chain(context))
}

fn value(figure: &Figure) -> FluentValue<'static> {
    match figure {
        Figure::Number(number) => number.into(),
        Figure::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
        Figure::Mark(mark) => (*mark).into(),
        Figure::Way(way) | Figure::Side(Some(way)) => FluentValue::from(match way {
            Direction::Up => "up",
            Direction::Right => "right",
            Direction::Down => "down",
            Direction::Left => "left",
        }),
        Figure::Side(None) => "none".into(),
        Figure::Amounts(amounts) => alternatives(amounts).into(),
        Figure::Clues(numbers) => clues(numbers.clone()).into(),
    }
}

/// "0 to 3, 6 or 7".
fn alternatives(amounts: &[usize]) -> String {
    let stretches = amounts.chunk_by(|a, b| a + 1 == *b);
    let items = stretches.flat_map(|stretch| match *stretch {
        [first, _, .., last] => vec![say!("why-range", first, last)],
        _ => stretch.iter().map(usize::to_string).collect(),
    });
    lists::or(items)
}

/// "2 and 3s".
fn clues(mut numbers: Vec<usize>) -> String {
    numbers.sort_unstable();
    let alike = numbers.chunk_by(usize::eq);
    lists::and(alike.map(|same| say!("why-clues", number = same[0], count = same.len())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deducer::{tell_apart, why};

    #[test]
    fn every_argument_has_a_message_that_needs_only_its_figures() {
        for genre in Genre::ALL {
            let context = context(genre, &[], 0).map(|(name, _)| name);
            for (id, figures) in genre.techniques().arguments.iter().chain(why::ALL) {
                let given = [figures, &context[..]].concat();
                assert!(catalogue::accepts(id, &given), "{id}");
                for figure in *figures {
                    let others = figures.iter().chain(&context).filter(|it| *it != figure);
                    let unused = catalogue::accepts(id, &Vec::from_iter(others.copied()));
                    assert!(!unused, "{id} does not use its own ${figure}");
                }
            }
        }
    }

    #[test]
    fn every_technique_has_a_name_and_a_summary() {
        for technique in Genre::ALL.iter().flat_map(|it| it.techniques().table) {
            let id = format!("technique-{}", technique.id());
            assert!(catalogue::accepts(&id, &[]), "{id}");
            let summary = format!("{id}-summary");
            assert!(catalogue::accepts(&summary, &["genre"]), "{summary}");
        }
    }

    #[test]
    fn lists_and_equal_clues_read_as_english() {
        assert_eq!(alternatives(&[4]), "4");
        assert_eq!(alternatives(&[0, 1, 2, 3, 6, 7]), "0 to 3, 6 or 7");
        assert_eq!(clues(vec![3, 2, 3]), "2 and 3s");
        let (number, other, side) = tell_apart([(Pos::new(2, 0), 3), (Pos::new(1, 4), 3)]);
        let side = || value(&Figure::Side(side));
        assert_eq!(say!("why-number", number, side = side()), "lower 3");
        assert_eq!(say!("why-other", other, side = side()), "upper 3");
    }
}
