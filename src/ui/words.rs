//! What games, lessons and choices are called, for the screens that share them.

use super::targets::Label;
use crate::engine::formats::Credits;
use crate::engine::{Difficulty, Genre, Puzzle, Recipe};
use crate::play::content::daily::Series;
use crate::play::content::levels::{self, Chapter, Level};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::progress::teaching::Lesson;
use crate::play::session::LessonPage;
use crate::text::hints::technique_name;
use crate::text::{calendar, names, say};

/// As many characters of a title and of an author's name as a small phone has room for.
const TITLE_LENGTH: usize = 24;
const AUTHOR_LENGTH: usize = 16;

pub fn streak(days: usize) -> String {
    say!("title-streak", days)
}

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Tier(tier) => names::tier(tier),
        Difficulty::Rung(rung) => say!("title-rung", rung),
    }
}

pub fn recipe(recipe: Recipe) -> String {
    let (size, difficulty) = (names::size(recipe.size), difficulty(recipe.difficulty));
    say!("making-recipe", genre = recipe.genre, size, difficulty)
}

/// A puzzle's genre and size.
pub fn shape(puzzle: &Puzzle) -> String {
    say!(
        "title-puzzle",
        genre = puzzle.genre(),
        size = names::size(puzzle.size())
    )
}

pub fn given_title(credits: &Credits) -> Option<String> {
    (!credits.title.is_empty()).then(|| shortened(&credits.title, TITLE_LENGTH))
}

/// A draft's name, and its shape unless that is its name.
pub fn of_draft(puzzle: &Puzzle, credits: &Credits) -> (String, String) {
    match given_title(credits) {
        Some(title) => (title, shape(puzzle)),
        None => (shape(puzzle), String::new()),
    }
}

/// A puzzle's name and what else there is to say of it, with nothing cut short.
pub fn in_full(puzzle: &Puzzle, credits: &Credits) -> (String, String) {
    match &*credits.title {
        "" => (shape(puzzle), by(&credits.author)),
        title => (
            title.to_owned(),
            joined(&[shape(puzzle), by(&credits.author)]),
        ),
    }
}

fn by(author: &str) -> String {
    match author {
        "" => String::new(),
        _ => say!("title-by", author),
    }
}

fn shortened(text: &str, length: usize) -> String {
    let start = String::from_iter(text.chars().take(length - 1));
    match text.chars().nth(length) {
        Some(_) => say!("title-cut", start = start.trim_end()),
        None => text.to_owned(),
    }
}

pub fn genre(genre: Genre) -> Label {
    Label::keyed(genre.id(), genre.to_string())
}

/// The options of a choice of genre.
pub fn genres() -> [(Genre, Label); Genre::ALL.len()] {
    Genre::ALL.map(|option| (option, genre(option)))
}

pub fn level_title(level: &Level) -> String {
    let (genre, (chapter, number)) = (level.id.genre, level.place());
    say!("title-level", genre, chapter, number)
}

fn chapter_of(genre: Genre, number: usize) -> Option<&'static Chapter> {
    levels::chapters(genre)
        .iter()
        .find(|chapter| chapter.number == number)
}

/// A game's name, and what kind of puzzle it is.
pub fn title_and_kind(game: &Game) -> (String, String) {
    let genre = game.puzzle.genre();
    let tier = game.tier.map(names::tier);
    match game.role() {
        Role::Level(id) if let Some(level) = levels::level(id) => {
            let chapter = levels::chapter_of(level);
            let kind = match level.is_finale() {
                true => say!("title-finale", name = chapter.finale_name()),
                false => chapter.title(),
            };
            (level_title(level), kind)
        }
        Role::Daily(date) => {
            let kind = match Series::of(&game.puzzle) {
                Series::Quick => say!("title-quick-daily"),
                Series::Full(_) => tier.unwrap_or_default(),
            };
            let date = calendar::day_and_month(date);
            (say!("title-daily", genre, date), kind)
        }
        role => {
            let kind = match role {
                Role::FreePlay(recipe) if let Difficulty::Rung(rung) = recipe.difficulty => {
                    say!("title-up-to-rung", rung)
                }
                _ => tier.unwrap_or_else(|| say!("title-opened")),
            };
            let theme = game.sources.generated.and_then(|recipe| recipe.theme);
            let author = by(&shortened(&game.credits.author, AUTHOR_LENGTH));
            let kind = joined(&[kind, theme.map(names::theme).unwrap_or_default(), author]);
            (
                given_title(&game.credits).unwrap_or_else(|| shape(&game.puzzle)),
                kind,
            )
        }
    }
}

/// A lesson's name, and what it teaches.
pub fn title_and_subject(lesson: &LessonPage) -> (String, String) {
    let Lesson { genre, chapter, .. } = lesson.place;
    let names: Vec<String> = match chapter_of(genre, chapter).filter(|_| !lesson.teaches_rules()) {
        // More names than two would not fit on a phone.
        Some(chapter) if chapter.teaches.len() > 2 => vec![chapter.title()],
        Some(chapter) => Vec::from_iter(chapter.teaches.iter().copied().map(technique_name)),
        None => vec![say!("title-the-rules")],
    };
    (say!("title-lesson", genre, chapter), joined(&names))
}

/// The parts that are not empty, with dots between.
pub fn joined(parts: &[impl ToString]) -> String {
    let parts = parts.iter().map(ToString::to_string);
    parts
        .filter(|part| !part.is_empty())
        .reduce(|first, second| say!("title-parts", first, second))
        .unwrap_or_default()
}
