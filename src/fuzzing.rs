//! What must hold of each reader for any bytes. The targets in `fuzz/` call these.

use std::task::Poll;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::engine::formats::import::{self, Imported};
use crate::engine::formats::link::shared::{self, Extras};
use crate::engine::formats::{Credits, link};
use crate::engine::job::Job;
use crate::engine::puzzle::rules;
use crate::engine::{Board, Genre, Mark, Puzzle, Size};
use crate::play::board::marks::Marks;
use crate::play::progress::draft::Draft;
use crate::play::progress::game::Game;
use crate::play::progress::save::{self, archive};

pub fn link(bytes: &[u8]) {
    match link::read(&String::from_utf8_lossy(bytes)) {
        Ok(puzzle) => can_be_shared(puzzle),
        Err(error) => is_one_short_line(error),
    }
}

pub fn file(bytes: &[u8]) {
    opens_soundly(bytes, None);
}

/// Each genre may be asked for, and then no other comes back.
pub fn grid(bytes: &[u8]) {
    opens_soundly(bytes, None);
    for genre in Genre::ALL {
        opens_soundly(bytes, Some(genre));
    }
}

/// `bytes` are the inflated text, which no fuzzer would reach through its compression.
pub fn penpa(bytes: &[u8]) {
    opens_soundly(penpa_link(bytes).as_bytes(), None);
}

pub fn penpa_link(document: &[u8]) -> String {
    let data = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(document, 1));
    format!("https://example.org/penpa-edit/#m=solve&p={data}")
}

/// `bytes` are first marks, a title and an author to share, and then a link's damaged end.
pub fn shared(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (title, author) = text.split_once('\n').unwrap_or((&text, ""));
    let puzzle = Puzzle::without_clues(Genre::ALL[0], Size::new(3, 2));
    let mut marks = text.chars().map(Mark::from_symbol);
    let marks = Board::from_fn(puzzle.size(), |_| {
        marks.next().flatten().unwrap_or_default()
    });
    let extras = Extras {
        to_beat: None,
        marks: Some(marks).filter(|marks| *marks != puzzle.start()),
        credits: Credits::new(title, author),
    };
    let link = shared::write(None, &puzzle, &extras);
    let opened = import::read(link.as_bytes(), None).unwrap().only().unwrap();
    assert_eq!(
        (&opened.marks, opened.credits),
        (&extras.marks, extras.credits)
    );
    let damaged = format!("{}{text}", &link[..bytes.len().min(link.len())]);
    let marks = shared::read(&damaged, &puzzle).0.marks;
    assert!(marks.is_none() || marks == extras.marks);
}

pub fn save(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    save::read_game(&text).into_iter().for_each(can_be_played);
    save::read_draft(&text).into_iter().for_each(can_be_edited);
    if let Ok(settings) = save::read_settings(&text) {
        let written = save::write_settings(&settings);
        assert_eq!(save::read_settings(&written), Ok(settings));
    }
    match archive::read(bytes) {
        Ok(archive) => {
            archive.games.into_iter().for_each(can_be_played);
            archive.drafts.into_iter().for_each(can_be_edited);
        }
        Err(error) => is_one_short_line(error),
    }
}

fn opens_soundly(bytes: &[u8], asked: Option<Genre>) {
    /// Enough to choose between small readings. The solver has tests of its own.
    const STEPS: usize = 12;
    let mut readings = match import::read(bytes, asked) {
        Ok(readings) => readings,
        Err(error) => return is_one_short_line(error),
    };
    let mut opened = vec![readings.likeliest().clone()];
    if let Some(Poll::Ready(choice)) = (0..STEPS).map(|_| readings.step()).find(Poll::is_ready) {
        opened.extend(choice.map_or_else(|all| all, |one| vec![one]));
    }
    for Imported {
        puzzle,
        marks,
        credits,
        ..
    } in opened
    {
        assert!(asked.is_none_or(|asked| asked == puzzle.genre()));
        assert!(marks.is_none_or(|marks| marks.size() == puzzle.size()));
        assert_eq!(Credits::new(&credits.title, &credits.author), credits);
        can_be_shared(puzzle);
    }
}

fn can_be_shared(puzzle: Puzzle) {
    assert_eq!(link::read(&link::write(&puzzle)), Ok(puzzle));
}

fn can_be_played(mut game: Game) {
    let written = save::write_game(&game);
    assert_eq!(save::read_game(&written).as_ref(), Ok(&game));
    rules::violations(&game.puzzle, &game.marks.board);
    game.marks_before_trial();
    while game.redo() {}
    while game.undo() {}
    assert!(game.solved || game.marks == Marks::start(&game.puzzle));
}

fn can_be_edited(draft: Draft) {
    let read = save::read_draft(&save::write_draft(&draft)).unwrap();
    assert_eq!(
        (read.version(), &read.credits),
        (draft.version(), &draft.credits)
    );
}

fn is_one_short_line(error: impl ToString) {
    let sentence = error.to_string();
    assert!(!sentence.contains(char::is_control), "{sentence:?}");
    assert!(sentence.chars().count() < 400, "{sentence}");
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use crate::engine::genres::brute_force;

    fn seeds() -> Vec<Vec<u8>> {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/seeds");
        let folder = |target| fs::read_dir(format!("{root}/{target}")).unwrap();
        let files = ["link", "file", "grid", "penpa", "shared", "save"]
            .into_iter()
            .flat_map(folder);
        let mut seeds = Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()));
        seeds.sort();
        seeds
    }

    fn read_every_way(bytes: &[u8]) {
        super::link(bytes);
        super::file(bytes);
        super::grid(bytes);
        super::penpa(bytes);
        super::shared(bytes);
        super::save(bytes);
    }

    proptest! {
        #![proptest_config(brute_force::seeded(2000))]

        #[test]
        fn arbitrary_bytes_break_no_reader(bytes in vec(any::<u8>(), 0..80)) {
            read_every_way(&bytes);
        }

        #[test]
        fn garbled_seeds_break_no_reader(
            mut bytes in select(seeds()),
            edits in vec((any::<Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]), 0..3),
        ) {
            for (place, byte) in edits {
                *place.get_mut(&mut bytes) = byte;
            }
            read_every_way(&bytes);
        }
    }
}
