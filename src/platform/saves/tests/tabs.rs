//! A browser's storage, of which each tab reads no more than it needs.

use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Poll;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::formats::link;
use crate::engine::genres::brute_force;
use crate::engine::job::Job;
use crate::engine::{Board, Mark, Size};
use crate::platform::storage::shared::{SharedStorage, SharedStore};
use crate::play::progress::save::Entries;
use crate::play::progress::summary::Progress;

#[derive(Default)]
struct Shared {
    records: Entries,
    /// For each tab, the keys that the others have changed, unless it has lost track.
    changed: Vec<Option<Vec<String>>>,
    reads: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Browser(Arc<Mutex<Shared>>);

#[derive(Clone)]
struct Tab(Browser, usize);

impl Browser {
    /// With this many games, each of one move.
    fn with_games(count: usize) -> Self {
        let browser = Self::default();
        let mut saves = browser.open();
        (0..count).for_each(|number| mark(&mut saves, number, 0));
        browser.take_reads();
        browser
    }

    pub fn open(&self) -> Saves {
        let tab = Tab(self.clone(), self.shared().changed.len());
        self.shared().changed.push(Some(Vec::new()));
        let (store, stored) = SharedStore::open(tab);
        Saves::load(Some(Box::new(store)), stored)
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap()
    }

    fn take_reads(&self) -> Vec<String> {
        std::mem::take(&mut self.shared().reads)
    }
}

impl SharedStorage for Tab {
    fn is_blocked(&self) -> bool {
        false
    }

    fn keys(&self) -> Vec<String> {
        self.0.shared().records.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let mut shared = self.0.shared();
        shared.reads.push(key.into());
        shared.records.get(key).cloned()
    }

    fn put(&self, key: &str, value: Option<&str>) -> bool {
        let mut shared = self.0.shared();
        match value {
            Some(text) => shared.records.insert(key.into(), text.into()),
            None => shared.records.remove(key),
        };
        for (tab, changed) in shared.changed.iter_mut().enumerate() {
            if let Some(keys) = changed.as_mut().filter(|_| tab != self.1) {
                keys.push(key.into());
            }
        }
        true
    }

    fn take_changed_keys(&self) -> Option<Vec<String>> {
        self.0.shared().changed[self.1].replace(Vec::new())
    }
}

fn puzzle(number: usize) -> Puzzle {
    link::read(&format!("creek/{}/2", 2 + number)).unwrap()
}

fn key(number: usize) -> String {
    save::game_key(&puzzle(number))
}

/// Opens a puzzle from its link, and plays on from whatever is saved.
fn play(saves: &mut Saves, number: usize, moves: impl FnOnce(&mut Game)) {
    let saved = saves.game(&puzzle(number)).cloned();
    let mut game = saved.unwrap_or_else(|| Game::new(puzzle(number), None));
    game.sources.opened = true;
    moves(&mut game);
    saves.put_game(game);
}

fn mark(saves: &mut Saves, number: usize, cell: usize) {
    play(saves, number, |game| {
        let mut marks = game.marks.clone();
        marks.board[game.puzzle.size().pos(cell)] = Mark::Shaded;
        game.play(marks);
    });
}

fn win(saves: &mut Saves, number: usize) {
    play(saves, number, |game| {
        let Size { width, height } = game.puzzle.size();
        let rows = vec![".".repeat(width); height].join("/");
        game.win(rows.parse::<Board>().unwrap());
    });
}

fn shaded(saves: &Saves, number: usize) -> usize {
    let game = saves.game(&puzzle(number)).unwrap();
    game.marks.board.count(Mark::Shaded)
}

#[test]
fn the_first_board_reads_the_settings_and_its_own_game_alone() {
    let browser = Browser::with_games(20);
    browser.open().put_settings(Settings {
        left_on_board: true,
        left_puzzle: Some(link::key(&puzzle(7))),
        ..Settings::default()
    });
    browser.take_reads();
    let mut saves = browser.open();
    let Poll::Ready(Some(game)) = saves.game_left_on_board() else {
        panic!("it was left on a board")
    };
    assert!(game.puzzle == puzzle(7) && game.is_under_way());
    assert_eq!(browser.take_reads(), [SETTINGS_KEY.into(), key(7)]);

    let mut reader = saves.reader();
    assert!(reader.step().is_pending() && browser.take_reads().len() == 1);
    reader.finish();
    assert_eq!(browser.take_reads().len(), 18);
    saves.finish_reading();
    assert!(browser.take_reads().is_empty() && !saves.is_reading());
}

#[test]
fn coming_back_rereads_only_what_changed() {
    let browser = Browser::with_games(20);
    let [mut left, mut other] = [(); 2].map(|()| browser.open());
    left.read_all();
    browser.take_reads();
    assert!(!left.catch_up(|| true) && browser.take_reads().is_empty());

    (1..4).for_each(|cell| mark(&mut other, 3, cell));
    other.remove_from(List::Mine, &puzzle(5));
    win(&mut other, 25);
    browser.take_reads();
    assert!(left.catch_up(|| true));
    assert_eq!(browser.take_reads(), [5, 3, 25].map(key));
    assert_eq!(games(&left), games(&other));
}

#[test]
fn a_tab_that_has_lost_track_looks_at_every_record_but_a_few_at_a_time() {
    let browser = Browser::with_games(20);
    let [mut left, mut other] = [(); 2].map(|()| browser.open());
    left.read_all();
    browser.shared().changed[1] = None;
    mark(&mut other, 3, 1);
    other.remove_from(List::Mine, &puzzle(5));
    win(&mut other, 25);
    browser.take_reads();
    left.catch_up(|| false);
    assert!(browser.take_reads().len() == 1 && left.is_catching_up());
    left.catch_up(|| true);
    assert_eq!(games(&left), games(&other));
}

#[test]
fn a_move_in_a_tab_that_is_behind_overwrites_nothing() {
    let browser = Browser::with_games(3);
    let [mut late, mut other] = [(); 2].map(|()| browser.open());
    assert_eq!(shaded(&late, 0), 1);
    // One that the late tab has read, one that it has not, and one that it has never heard of.
    let numbers = [0, 1, 9];
    for number in numbers {
        win(&mut other, number);
        mark(&mut late, number, 1);
    }
    assert!(late.is_behind());
    late.catch_up(|| false);
    for saves in [late, browser.open()] {
        assert!(
            numbers
                .iter()
                .all(|&number| saves.game(&puzzle(number)).unwrap().solved)
        );
    }
}

#[test]
fn a_damaged_or_newer_record_is_kept_even_if_its_puzzle_is_played_before_its_turn() {
    let browser = Browser::with_games(5);
    let (damaged, newer) = ("(version:2,puzz", "(version:3,shape:Hexagons)");
    let records = [(key(3), damaged.into()), (key(4), newer.into())];
    browser.shared().records.extend(records);
    let mut saves = browser.open();
    mark(&mut saves, 4, 1);
    assert_eq!(
        saves.take_notices(),
        [SaveNotice::Records(RecordNotice::Newer)]
    );
    mark(&mut saves, 3, 1);
    assert_told(&mut saves, "1 saved game could not be read");
    assert_eq!(shaded(&browser.open(), 3), 1);
    let records = &browser.shared().records;
    assert_eq!(records[&format!("damaged/1/{}", key(3))], damaged);
    assert_eq!(records[&key(4)], newer);
}

#[test]
fn what_the_first_release_left_in_a_browser_opens_whole_and_is_not_rewritten() {
    let json = include_str!("../../../../tests/fixtures/local-storage-v1.json");
    let unwrap = |(key, value): (String, String)| {
        let text = serde_json::from_str(&value).unwrap();
        (key.replace("karst.save/", ""), text)
    };
    let released: Entries = serde_json::from_str(json).unwrap();
    let released = Entries::from_iter(released.into_iter().map(unwrap));
    let browser = Browser::default();
    browser.shared().records = released.clone();
    let mut saves = browser.open();
    saves.read_all();
    let [won, under_way] = games(&saves).try_into().unwrap();
    assert!(won.solved && under_way.is_in_trial());
    assert_eq!(saves.game_left_on_board(), Poll::Ready(Some(&under_way)));
    assert_eq!(saves.take_notices(), []);
    assert_eq!(browser.shared().records, released);
}

/// An action, a puzzle's number and a cell.
type Step = (u8, usize, usize);

/// What a player of two tabs sees, and what is stored in the end. One record is damaged.
fn carelessly(steps: &[Step], reads_at_once: bool) -> Vec<String> {
    let browser = Browser::with_games(6);
    browser.shared().records.insert(key(2), "(version:2".into());
    let open = || {
        let mut saves = browser.open();
        if reads_at_once {
            saves.read_all();
        }
        (saves.reader(), saves)
    };
    let (mut tabs, mut seen) = ([open(), open()], Vec::new());
    for &(action, number, cell) in steps {
        let saves = &mut tabs[0].1;
        match action {
            0..4 => mark(saves, number, cell),
            4 => win(saves, number),
            5 => play(saves, number, Game::restart),
            6 => saves.remove_from(List::Mine, &puzzle(number)),
            7 => seen.push(format!("{:?}", saves.import(VERSION_1.as_bytes()))),
            8 => seen.push(saves.export().unwrap()),
            9 => seen.push(format!("{:?}", Progress::of(saves).list(List::Mine))),
            10 => tabs[0] = open(),
            // A hidden tab reads on.
            11..14 => (0..number).for_each(|_| _ = tabs[cell % 2].0.step()),
            _ => {
                if cell == 0 {
                    browser.shared().changed.fill(None);
                }
                tabs.reverse();
                tabs[0].1.catch_up(|| true);
            }
        }
        seen.push(format!("{:?}", tabs[0].1.game(&puzzle(number))));
    }
    let [(_, mut saves), _] = tabs;
    saves.read_all();
    seen.push(saves.export().unwrap());
    seen.push(format!("{:?}", browser.shared().records));
    seen
}

proptest! {
    #![proptest_config(brute_force::seeded(200))]

    #[test]
    fn how_far_the_reading_has_come_changes_nothing_that_is_seen_or_stored(
        steps in vec((0..18u8, 0..8usize, 0..4usize), 0..30),
    ) {
        let [late, early] = [false, true].map(|at_once| carelessly(&steps, at_once));
        for (late, early) in late.iter().zip(&early) {
            prop_assert_eq!(late, early);
        }
    }
}
