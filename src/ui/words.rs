//! How times, counts and puzzles are put into words.

use std::time::Duration;

use crate::engine::deducer::words::counted;
use crate::engine::{Difficulty, Genre, Size};
use crate::play::content::levels::{self, Chapter, LevelId};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::progress::teaching::Lesson;
use crate::play::session::LessonPage;

pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "no hints", "1 hint", "2 hints".
pub fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        _ => counted(number, noun),
    }
}

pub fn streak(days: usize) -> String {
    format!("{days}-day streak")
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

pub fn genres() -> [(Genre, String); 2] {
    Genre::ALL.map(|genre| (genre, genre.to_string()))
}

pub fn level_title(id: LevelId) -> String {
    format!("{} · {}–{}", id.genre, id.chapter, id.number)
}

fn chapter_of(genre: Genre, number: usize) -> Option<&'static Chapter> {
    levels::chapters(genre)
        .iter()
        .find(|chapter| chapter.number == number)
}

/// A game's name, and what kind of puzzle it is.
pub fn title_and_kind(game: &Game) -> (String, String) {
    let genre = game.puzzle.genre();
    let tier = game.tier.map(|tier| capitalised(tier.id()));
    match game.role() {
        Role::Level(id) => (
            level_title(id),
            chapter_of(genre, id.chapter)
                .map(|chapter| chapter.title.clone())
                .unwrap_or_default(),
        ),
        Role::Daily(date) => (
            format!("{genre} · {}", date.format("%-d %B")),
            tier.unwrap_or_default(),
        ),
        role => {
            let kind = match role {
                Role::FreePlay(recipe) if matches!(recipe.difficulty, Difficulty::Rung(_)) => {
                    format!("Up to {}", recipe.difficulty)
                }
                _ => tier.unwrap_or_else(|| "Opened".to_owned()),
            };
            (format!("{genre} · {}", size(game.puzzle.size())), kind)
        }
    }
}

/// A lesson's name, and what it teaches.
pub fn title_and_subject(lesson: &LessonPage) -> (String, String) {
    let Lesson { genre, chapter, .. } = lesson.place;
    let names: Vec<String> = match chapter_of(genre, chapter).filter(|_| !lesson.teaches_rules()) {
        // More names than two would not fit on a phone.
        Some(chapter) if chapter.teaches.len() > 2 => vec![chapter.title.clone()],
        Some(chapter) => chapter
            .teaches
            .iter()
            .map(|&taught| crate::text::hints::technique_name(taught))
            .collect(),
        None => vec!["The rules".into()],
    };
    (format!("{genre} · Lesson {chapter}"), names.join(" · "))
}

/// The parts that are not empty, with dots between.
pub fn joined(parts: &[&str]) -> String {
    parts
        .iter()
        .copied()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_shows_hours_only_when_there_are_some() {
        assert_eq!(
            [7, 161, 3725].map(Duration::from_secs).map(clock),
            ["0:07", "2:41", "1:02:05"]
        );
    }
}
