//! Into a lesson, through its pages and out again.

use bevy::prelude::*;

use crate::game::state::route::{Navigator, Place};
use crate::game::{Action, LessonAction, Library, Screen, Start};
use crate::play::content::levels::Level;
use crate::play::progress::teaching::{Lesson, RULES};

pub fn handle(
    In(action): In<LessonAction>,
    mut navigator: Navigator,
    mut library: ResMut<Library>,
    mut actions: MessageWriter<Action>,
) {
    let lesson = match (action, navigator.places().last()) {
        (LessonAction::Take(genre, chapter), _) => {
            let level = library.journey(genre).way_into(chapter).map(|it| it.id);
            let then = level.filter(|_| navigator.puzzle().is_none());
            let lesson = Lesson::resumed(genre, chapter, then, library.settings());
            return turn_to(&mut navigator, Some(lesson));
        }
        (LessonAction::KnowRules(genre), _) => {
            let mut settings = library.settings().clone();
            settings.lessons_taken.insert((genre, RULES));
            return library.put_settings(settings);
        }
        (_, Some(&Place::Lesson(lesson))) => lesson,
        _ => return,
    };
    let skipped = matches!(action, LessonAction::Skip);
    match (action, lesson.next_page()) {
        (LessonAction::PreviousPage, _) => turn_to(&mut navigator, lesson.previous_page()),
        (LessonAction::NextPage, next @ Some(_)) => turn_to(&mut navigator, next),
        _ => {
            // Back on the puzzle, the rules that were skipped are not to be offered again.
            let was_offered = lesson.chapter == RULES && navigator.puzzle().is_some();
            close(&mut library, lesson, skipped && !was_offered);
            actions.write(match lesson.then {
                Some(level) if skipped => Action::Start(Start::LevelAtOnce(level)),
                Some(level) => Action::Start(Start::Level(level)),
                None if navigator.puzzle().is_some() => Action::Go(Screen::Board),
                None => Action::Leave,
            });
        }
    }
}

fn turn_to(navigator: &mut Navigator, page: Option<Lesson>) {
    if let Some(page) = page.filter(|page| page.content().is_some()) {
        navigator.go(Place::Lesson(page));
    }
}

/// A lesson that is skipped on the way to a level far ahead comes again in its turn.
fn close(library: &mut Library, lesson: Lesson, skipped: bool) {
    let journey = library.journey(lesson.genre);
    let is_reached = |level: &Level| journey.has_reached(level.chapter);
    let mut settings = library.settings().clone();
    settings.bookmark = None;
    let has_used_notes = !skipped && lesson.content().is_some_and(|page| !page.notes.is_empty());
    settings.notes |= has_used_notes;
    if !skipped || lesson.level().is_some_and(is_reached) {
        let taken = (lesson.genre, lesson.chapter);
        settings.lessons_taken.insert(taken);
    }
    library.put_settings(settings);
}
