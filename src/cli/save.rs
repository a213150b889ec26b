//! `karst-cli save show`, `save export FILE` and `save import FILE`

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use super::{Failure, Outcome, Output, picture};
use crate::engine::Tier;
use crate::engine::formats::{link, text};
use crate::platform::saves::{SaveNotice, Saves};
use crate::platform::storage;
use crate::play::progress::game::Game;
use crate::text::{lists, say};

#[derive(clap::Subcommand)]
pub enum Action {
    /// List every saved game
    Show,
    /// Write all progress to a file
    Export { file: PathBuf },
    /// Merge an exported file into the saved progress; no win is ever lost
    Import { file: PathBuf },
}

#[derive(Serialize)]
struct Listing {
    url: String,
    board: String,
    solved: bool,
    ever_solved: bool,
    tier: Option<&'static str>,
    moves: usize,
    seconds: u64,
    hints: u32,
}

pub fn run(action: Action, out: &mut Output) -> Outcome {
    match action {
        Action::Show => show(out),
        Action::Export { file } => export(&file, out),
        Action::Import { file } => import(&file, out),
    }
}

fn show(out: &Output) -> Outcome {
    let mut saves = Saves::peek();
    tell(saves.take_notices(), out);
    for game in saves.games() {
        let listing = Listing {
            url: link::write(&game.puzzle),
            board: game.marks.board.to_string(),
            solved: game.solved,
            ever_solved: game.record.is_some(),
            tier: game.tier.map(Tier::id),
            moves: game.history.moves_made(),
            seconds: game.elapsed.as_secs(),
            hints: game.hints,
        };
        out.answer(&listing, || for_people(game, &listing))?;
    }
    let solved = saves.games().filter(|game| game.record.is_some()).count();
    let games = saves.games().count();
    out.remark(say!("save-cli-totals", games, solved))
}

fn for_people(game: &Game, listing: &Listing) -> String {
    let clock = format!("{}:{:02}", listing.seconds / 60, listing.seconds % 60);
    let state = if game.solved {
        say!("save-cli-solved", clock)
    } else {
        say!("save-cli-unfinished", moves = listing.moves, clock)
    };
    let picture = picture::draw(&game.puzzle, &game.marks.board);
    format!("{}\n{picture}\n{state}\n", listing.url)
}

fn export(file: &Path, out: &Output) -> Outcome {
    let mut saves = Saves::peek();
    let notices = saves.take_notices();
    // The file may be the last good copy.
    if saves.games().next().is_none() && !notices.is_empty() {
        let notices = lists::sentences(notices.iter().map(ToString::to_string));
        return Err(Failure::input(say!("save-cli-not-exported", notices)));
    }
    tell(notices, out);
    let export = saves.export().map_err(Failure::input)?;
    storage::write_progress_file(file, &export).map_err(Failure::input)?;
    let (games, file) = (saves.games().count(), file.to_string_lossy());
    out.answer(&json!({ "file": file, "games": games }), || {
        say!("save-cli-exported", file = text::printable(&file), games)
    })
}

fn import(file: &Path, out: &Output) -> Outcome {
    let bytes = storage::read_progress_file(file).map_err(Failure::input)?;
    let mut saves = Saves::open();
    let imported = saves.import(&bytes);
    saves.flush();
    if let Some(trouble) = saves.trouble() {
        let notices = trouble.to_string();
        return Err(Failure::input(say!("save-cli-not-imported", notices)));
    }
    tell(saves.take_notices(), out);
    let summary = imported.map_err(|error| {
        let (file, refusal) = (storage::shown(file), error.to_string());
        Failure::input(say!("save-cli-bad-file", file, refusal))
    })?;
    out.answer(&summary, || &summary)
}

fn tell(notices: Vec<SaveNotice>, out: &Output) {
    notices.into_iter().for_each(|notice| out.warn(notice));
}
