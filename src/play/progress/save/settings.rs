//! The settings as they are stored.

use serde::{Deserialize, Serialize};

use super::{SaveError, VERSION, from_ron, to_ron};
use crate::engine::{Difficulty, Recipe};
use crate::play::content::levels;
use crate::play::progress::settings::Settings;

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    version: u32,
    settings: Settings,
}

pub fn write_settings(settings: &Settings) -> String {
    to_ron(&SavedSettings {
        version: VERSION,
        settings: settings.clone(),
    })
}

pub fn read_settings(text: &str) -> Result<Settings, SaveError> {
    let mut settings = from_ron(text, |saved: &SavedSettings| saved.version)?.settings;
    if !is_offered(settings.recipe) {
        settings.recipe = Settings::default().recipe;
    }
    (settings.lessons_taken).retain(|&(genre, chapter)| chapter <= levels::chapters(genre).len());
    settings.skills.tidy();
    // A window that no GPU can draw would end every later start.
    let is_drawable = |size: &[u32; 2]| size.iter().all(|side| (100..=8192).contains(side));
    settings.window_size = settings.window_size.filter(is_drawable);
    Ok(settings)
}

/// Whether free play could have asked for this.
pub fn is_offered(recipe: Recipe) -> bool {
    let has_difficulty = match recipe.difficulty {
        Difficulty::Tier(_) => true,
        Difficulty::Rung(rung) => recipe.genre.techniques().rungs().contains(&rung),
    };
    let sides = [recipe.size.width, recipe.size.height];
    has_difficulty && sides.iter().all(|side| Recipe::SIDES.contains(side))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_stored_only_once_chosen_and_as_the_web_page_looks_for_it() {
        let mut settings = Settings::default();
        assert!(!write_settings(&settings).contains("language"));
        settings.language = Some("ja".into());
        let text = write_settings(&settings);
        assert!(text.contains(r#"language:Some("ja")"#), "{text}");
        assert_eq!(read_settings(&text).ok(), Some(settings));
    }
}
