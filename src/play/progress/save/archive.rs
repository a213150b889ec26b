//! All of a player's progress in one file, for export and import.

use std::fmt;

use ron::value::RawValue;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{SaveError, VERSION, from_ron, read_draft, read_game, read_settings};
use crate::engine::formats::text;
use crate::play::progress::draft::Draft;
use crate::play::progress::game::Game;
use crate::play::progress::settings::Settings;
use crate::text::say;

/// Room for about 300,000 solved 10x10 puzzles. The web and Android shells repeat it.
pub const MAX_BYTES: usize = 128 << 20;

const HEADING: &str = "// Karst progress.";

#[derive(Deserialize)]
struct SavedArchive {
    version: u32,
    settings: Box<RawValue>,
    games: Records<Game>,
    #[serde(default)]
    drafts: Records<Draft>,
}

/// Each record is read by itself, straight from the file's text, so a bad one costs only itself.
struct Records<T> {
    read: Vec<T>,
    unreadable: usize,
}

trait Record: Sized {
    const READ: fn(&str) -> Result<Self, SaveError>;
}

impl Record for Game {
    const READ: fn(&str) -> Result<Self, SaveError> = read_game;
}

impl Record for Draft {
    const READ: fn(&str) -> Result<Self, SaveError> = read_draft;
}

impl<T> Default for Records<T> {
    fn default() -> Self {
        Self {
            read: Vec::new(),
            unreadable: 0,
        }
    }
}

impl<'de, T: Record> Deserialize<'de> for Records<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de, T: Record> Visitor<'de> for Records<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of records")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut records: A) -> Result<Self, A::Error> {
        while let Some(record) = records.next_element::<&RawValue>()? {
            match T::READ(record.get_ron()) {
                Ok(read) => self.read.push(read),
                Err(_) => self.unreadable += 1,
            }
        }
        Ok(self)
    }
}

pub struct Archive {
    pub settings: Option<Settings>,
    pub games: Vec<Game>,
    pub drafts: Vec<Draft>,
    /// How many more games and drafts are damaged, or from a newer release.
    pub unreadable: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    #[error("{}", say!("save-file-too-large", mebibytes = MAX_BYTES >> 20))]
    TooLong,
    #[error("{}", say!("save-file-foreign"))]
    Foreign,
    #[error("{}", say!("save-file-newer"))]
    Newer,
    #[error("{}", say!("save-file-damaged", line = *line))]
    Damaged { line: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("save-export-too-large", mebibytes = MAX_BYTES >> 20))]
pub struct TooMuchProgress;

/// Wraps records that are already text, unless `read` would refuse the result.
pub fn write(
    settings: &str,
    games: impl Iterator<Item = String>,
    drafts: impl Iterator<Item = String>,
) -> Result<String, TooMuchProgress> {
    let start = format!(
        "{HEADING} To use it, choose Import in the game, or run karst-cli save import.\n\
         (\n    version: {VERSION},\n    settings: {settings},\n    games: [\n"
    );
    let line = |record| format!("        {record},\n");
    let between = "    ],\n    drafts: [\n".to_owned();
    let lists = games.map(line).chain([between]).chain(drafts.map(line));
    let (mut file, end) = (String::new(), "    ],\n)\n".to_owned());
    for part in [start].into_iter().chain(lists).chain([end]) {
        if file.len() + part.len() > MAX_BYTES {
            return Err(TooMuchProgress);
        }
        file.push_str(&part);
    }
    Ok(file)
}

/// A file that is as Export wrote it is read where it lies, with no copy.
pub fn read(bytes: &[u8]) -> Result<Archive, ArchiveError> {
    if bytes.len() > MAX_BYTES {
        return Err(ArchiveError::TooLong);
    }
    let mut text = text::decode(bytes);
    if !text::is_tidy(&text) {
        text = text::tidy(&text).into();
    }
    let is_ours = || text.contains(HEADING) || text.contains("version:") && text.contains("games:");
    let saved = from_ron(&text, |saved: &SavedArchive| saved.version);
    let saved = saved.map_err(|error| match error {
        SaveError::Newer => ArchiveError::Newer,
        SaveError::Malformed(line) if is_ours() => ArchiveError::Damaged { line },
        _ => ArchiveError::Foreign,
    })?;
    Ok(Archive {
        settings: read_settings(saved.settings.get_ron()).ok(),
        games: saved.games.read,
        drafts: saved.drafts.read,
        unreadable: saved.games.unreadable + saved.drafts.unreadable,
    })
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;
    use crate::play::progress::save::tests::{VERSION_1, won};
    use crate::play::progress::save::{write_game, write_settings};

    fn export(games: impl Iterator<Item = String>) -> Result<String, TooMuchProgress> {
        write(&write_settings(&Settings::default()), games, iter::empty())
    }

    #[test]
    fn a_lifetime_of_solved_games_round_trips() {
        let game = won("cave/16/16/3", &["................"; 16].join("/"), 90);
        let file = export(iter::repeat_n(write_game(&game), 78_000)).unwrap();
        assert!(4 * file.len() > MAX_BYTES);
        let archive = read(file.as_bytes()).unwrap();
        assert_eq!((archive.games.len(), archive.unreadable), (78_000, 0));
        assert_eq!(archive.games[77_999], game);
    }

    #[test]
    fn export_stops_at_the_very_byte_where_import_does() {
        let game = won("cave/3/2/3k", ".../###", 5);
        let padded = |spaces| export(iter::once(write_game(&game) + &" ".repeat(spaces)));
        let room = MAX_BYTES - padded(0).unwrap().len();
        assert_eq!(padded(room + 1).err(), Some(TooMuchProgress));
        let mut file = padded(room).unwrap();
        assert_eq!(read(file.as_bytes()).unwrap().games, [game]);
        file.push('\n');
        assert_eq!(read(file.as_bytes()).err(), Some(ArchiveError::TooLong));
    }

    #[test]
    fn the_shells_have_the_same_limit() {
        let limit = format!("_BYTES = {} << 20;", MAX_BYTES >> 20);
        let web = include_str!("../../../../web/src/host.js");
        let android =
            include_str!("../../../../android/app/src/main/java/app/karst/Documents.java");
        assert!(web.contains(&limit) && android.contains(&limit));
    }

    #[test]
    fn an_export_survives_editors_and_mail() {
        let games = |bytes: &[u8]| read(bytes).unwrap().games;
        let spellings = [
            format!("\u{feff}{VERSION_1}").into_bytes(),
            VERSION_1.replace('\n', "\r\n").into_bytes(),
            VERSION_1.replace('\n', "\r").into_bytes(),
            VERSION_1.replace('\n', "\n> ").into_bytes(),
            VERSION_1.replace(' ', "\u{a0}").into_bytes(),
            (VERSION_1.encode_utf16().flat_map(u16::to_le_bytes)).collect(),
        ];
        for bytes in spellings {
            assert_eq!(games(&bytes), games(VERSION_1.as_bytes()));
        }
    }

    #[test]
    fn damage_is_told_in_a_players_words() {
        let nested = format!("games: {}", "[".repeat(500));
        let cases = [
            (VERSION_1.replace("games:", "games"), 5),
            (VERSION_1.replace("games: [", &nested), 5),
            (VERSION_1.replace("version: 1", "version: \u{1b}[2J"), 3),
            (VERSION_1[..40].to_owned(), 1),
        ];
        for (text, line) in cases {
            let expected = format!(
                "this progress file is damaged or cut off: line {line} cannot be read. \
                 Export it again"
            );
            assert_eq!(read(text.as_bytes()).err().unwrap().to_string(), expected);
        }
        let other = read(b"name: another program\nversion: 3\n");
        assert_eq!(other.err(), Some(ArchiveError::Foreign));
    }
}
