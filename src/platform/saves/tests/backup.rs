//! The backup, from which each sound line is rescued by itself.

use std::time::Duration;

use super::*;

/// A game for each number, each on a board of another size.
fn folder_with(numbers: impl Iterator<Item = usize>) -> (TempDir, Vec<Game>) {
    let mut source = Saves::in_memory();
    for number in numbers {
        let (width, height) = (2 + number % 25, 2 + number / 25);
        let blank = vec!["?".repeat(width); height].join("/");
        let board = blank.replacen('?', "#", 1);
        source.put_game(Game {
            elapsed: Duration::from_secs(number as u64),
            played_at: number as i64,
            ..played(&format!("creek/{width}/{height}"), &[&board])
        });
    }
    let folder = tempdir().unwrap();
    let export = source.export().unwrap();
    let summary = Saves::open_in(folder.path()).import(export.as_bytes());
    assert_eq!(summary.unwrap().added, source.games().count());
    (folder, games(&source))
}

/// Changes a bit in every copy that the file has of a game's record.
fn flip_bit_in(path: &Path, game: &Game) {
    let (mut bytes, record) = (fs::read(path).unwrap(), save::write_game(game));
    let is_record = |&start: &usize| bytes[start..].starts_with(record.as_bytes());
    let starts = Vec::from_iter((0..bytes.len()).filter(is_record));
    assert!(!starts.is_empty());
    // The last digit of `played_at`, which leaves a record that can still be read.
    (starts.iter()).for_each(|start| bytes[start + record.len() - 2] ^= 1);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_wrong_bit_in_each_file_costs_one_game_of_five_hundred() {
    let (folder, mut all) = folder_with(0..500);
    flip_bit_in(&folder.path().join(MAIN), &all[100]);
    flip_bit_in(&folder.path().join(BACKUP), &all.remove(400));
    let damaged = fs::read(folder.path().join(BACKUP)).unwrap();
    let mut saves = Saves::open_in(folder.path());
    assert_told(&mut saves, "damaged in part");
    assert!(games(&saves) == all);
    drop(saves);
    assert_opens_quietly_with(folder.path(), &all);
    let aside = |number| folder.path().join(format!("{BACKUP}.damaged-{number}"));
    assert!(fs::read(aside(1)).unwrap() == damaged && !aside(2).exists());
}

/// These very writes leave a file that redb's `check_integrity` finds fault with.
#[test]
fn a_store_that_shrank_on_closing_is_not_taken_for_damaged() {
    let (folder, all) = folder_with((0..500).filter(|&number| number != 92));
    let nothing = Saves::in_memory().export().unwrap();
    (Saves::open_in(folder.path()).import(nothing.as_bytes())).unwrap();
    assert_opens_quietly_with(folder.path(), &all);
}

#[test]
fn no_wrong_bit_in_the_backup_alters_a_game_or_costs_two() {
    let (folder, all) = folder_with(0..3);
    fs::remove_file(folder.path().join(MAIN)).unwrap();
    let sound = fs::read(folder.path().join(BACKUP)).unwrap();
    for bit in 0..8 * sound.len() {
        let mut bytes = sound.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        fs::write(folder.path().join(BACKUP), bytes).unwrap();
        let left = games(&Saves::load(None, peek(folder.path())));
        assert!(left.len() >= 2, "bit {bit}");
        assert!(left.iter().all(|game| all.contains(game)), "bit {bit}");
    }
}

#[test]
fn a_stroke_adds_one_line_and_the_backup_stays_short() {
    let (folder, all) = folder_with(0..20);
    let backup = || fs::read_to_string(folder.path().join(BACKUP)).unwrap();
    let before = backup();
    Saves::open_in(folder.path()).put_game(cave());
    let added = backup().strip_prefix(&before).unwrap().to_owned();
    assert!(added[9..] == format!("\t{CAVE_KEY}\t{}\n", save::write_game(&cave())));

    let mut large = played("cave/64/64", &[]);
    let mut saves = Saves::open_in(folder.path());
    for played_at in 0..150 {
        large.played_at = played_at;
        saves.put_game(large.clone());
        saves.flush();
    }
    saves.remove_from(List::Mine, &cave().puzzle);
    drop(saves);
    assert!(backup().len() < 75 * save::write_game(&large).len());
    fs::remove_file(folder.path().join(MAIN)).unwrap();
    assert!(games(&Saves::open_in(folder.path())) == [vec![large], all].concat());
}

#[test]
fn a_record_of_several_lines_comes_back_as_it_was() {
    let folder = folder_with_two_games();
    let newer = "(\r\n\tversion: 3,\n\tname: \"%41 é\",\n)";
    overwrite(folder.path(), CAVE_KEY, newer);
    drop(Saves::open_in(folder.path()));
    fs::remove_file(folder.path().join(MAIN)).unwrap();
    assert_eq!(peek(folder.path()).entries[CAVE_KEY], newer);
}

#[test]
fn a_second_instance_takes_over_what_reached_only_the_first_ones_backup() {
    let folder = folder_with_two_games();
    let main = folder.path().join(MAIN);
    let earlier = fs::read(&main).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Saves::open_in(folder.path()));
    let win = cave_won_later();
    first.put_game(win.clone());
    drop(first);
    fs::write(&main, earlier).unwrap();
    second.catch_up(|| true);
    assert_eq!(second.game(&win.puzzle), Some(&win));
    drop(second);
    assert_opens_quietly_with(folder.path(), &[win, creek()]);
}

#[test]
fn a_line_that_was_cut_off_is_cleared_away_once() {
    let folder = folder_with_two_games();
    let backup = folder.path().join(BACKUP);
    let sound = fs::read_to_string(&backup).unwrap();
    fs::write(&backup, format!("{sound}{}", &sound[..40])).unwrap();
    assert_opens_quietly_with(folder.path(), &[cave(), creek()]);
    assert_eq!(fs::read_to_string(&backup).unwrap(), sound);
}

#[test]
fn a_backup_that_cannot_be_written_is_told_of_once_and_made_good_when_the_disk_allows() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join(format!("{BACKUP}.karst-new"));
    fs::create_dir(&obstacle).unwrap();
    let mut saves = Saves::open_in(folder.path());
    let save = |saves: &mut Saves, game| {
        saves.put_game(game);
        // The backup is written after one flush has returned, and before the next.
        (0..2).for_each(|_| saves.flush());
    };
    save(&mut saves, cave_won_later());
    assert_told(&mut saves, "being saved, but its backup is not");
    save(&mut saves, cave());
    assert!(saves.take_notices().is_empty() && !saves.is_losing(&cave().puzzle));

    fs::remove_dir(obstacle).unwrap();
    save(&mut saves, creek());
    drop(saves);
    fs::remove_file(folder.path().join(MAIN)).unwrap();
    assert_eq!(games(&Saves::open_in(folder.path())), [cave(), creek()]);
}
