//! What must hold of each reader for any bytes. The targets in `fuzz/` call these.

use crate::engine::Puzzle;
use crate::engine::formats::{import, link};
use crate::engine::puzzle::rules;
use crate::play::board::marks::Marks;
use crate::play::progress::game::Game;
use crate::play::progress::save::{self, archive};

pub fn link(bytes: &[u8]) {
    match link::read(&String::from_utf8_lossy(bytes)) {
        Ok(puzzle) => can_be_shared(puzzle),
        Err(error) => is_one_short_line(error),
    }
}

pub fn file(bytes: &[u8]) {
    match import::read(bytes, None).map(import::Readings::only) {
        Ok(Err(_)) => {}
        Ok(Ok(import::Imported { puzzle, marks, .. })) => {
            assert!(marks.is_none_or(|marks| marks.size() == puzzle.size()));
            can_be_shared(puzzle);
        }
        Err(error) => is_one_short_line(error),
    }
}

pub fn save(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    save::read_game(&text).into_iter().for_each(can_be_played);
    if let Ok(settings) = save::read_settings(&text) {
        let written = save::write_settings(&settings);
        assert_eq!(save::read_settings(&written), Ok(settings));
    }
    match archive::read(bytes) {
        Ok(archive) => archive.games.into_iter().for_each(can_be_played),
        Err(error) => is_one_short_line(error),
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
        let files = ["link", "file", "save"].into_iter().flat_map(folder);
        let mut seeds = Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()));
        seeds.sort();
        seeds
    }

    fn read_every_way(bytes: &[u8]) {
        super::link(bytes);
        super::file(bytes);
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
