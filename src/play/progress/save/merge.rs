//! Two games of one puzzle, made into one. Every fact and win of both is kept, and of two
//! unfinished positions the one that is not shown can be reached by undo.

use crate::engine::Mark;
use crate::play::board::marks::Marks;
use crate::play::progress::game::Game;
use crate::play::progress::sources::Sources;

/// For games from two devices, which may have nothing in common.
pub fn across_devices(ours: &Game, theirs: &Game) -> Game {
    let worth = |game: &Game, other: &Game| {
        // A replay is as good as the win before it, or an old export would undo it.
        let is_won = game.record.is_some() && (game.solved || game.is_under_way());
        let progress = (!game.solved && !other.solved).then(|| {
            let Marks { board, lines, .. } = &game.marks;
            let marked = board.size().area() - board.count(Mark::Blank) + lines.len();
            (game.has_passed(&other.marks), marked)
        });
        (is_won, progress, game.played_at)
    };
    if worth(theirs, ours) > worth(ours, theirs) {
        joined(theirs, ours)
    } else {
        joined(ours, theirs)
    }
}

/// For games from two tabs or windows that both began from `base`. Theirs was stored first, so
/// only a new win takes its place.
pub fn across_windows(base: &Game, ours: &Game, theirs: &Game) -> Game {
    let has_moved = |game: &Game| (&game.marks, &game.history) != (&base.marks, &base.history);
    let mut game = if ours.solved && has_moved(ours) || !has_moved(theirs) {
        with_facts_of(ours, theirs)
    } else if has_moved(ours) {
        joined(theirs, ours)
    } else {
        with_facts_of(theirs, ours)
    };
    game.played_at = ours.played_at.max(theirs.played_at);
    // They may have forgotten an old replay.
    if ours.replay == base.replay && game.marks == theirs.marks {
        game.replay = theirs.replay.clone();
    }
    // They may have taken it off a list.
    if ours.sources == base.sources {
        game.sources = theirs.sources;
    }
    let renamer = if ours.credits == base.credits {
        theirs
    } else {
        ours
    };
    game.credits = renamer.credits.clone();
    game
}

/// Whether merging has put `ours` behind another unfinished position.
pub fn has_displaced(merged: &Game, ours: &Game) -> bool {
    !merged.solved && ours.is_under_way() && merged.marks != ours.marks
}

/// For a game and its backup, either of which may have missed a write.
pub fn with_backup(game: &Game, backup: &Game) -> Game {
    if backup.played_at > game.played_at {
        with_facts_of(backup, game)
    } else {
        with_facts_of(game, backup)
    }
}

fn joined(kept: &Game, other: &Game) -> Game {
    let mut game = with_facts_of(kept, other);
    if !kept.solved && !other.solved && !kept.has_passed(&other.marks) {
        game.history
            .visit(&kept.marks, &other.history, &other.marks);
    }
    game
}

fn with_facts_of(kept: &Game, other: &Game) -> Game {
    let record = match (&kept.record, &other.record) {
        (Some(a), Some(b)) if a.first <= b.first => Some(a.followed_by(b)),
        (Some(a), Some(b)) => Some(b.followed_by(a)),
        (a, b) => a.as_ref().or(b.as_ref()).cloned(),
    };
    let mut game = Game {
        sources: Sources {
            daily: kept.sources.daily.or(other.sources.daily),
            generated: kept.sources.generated.or(other.sources.generated),
            opened: kept.sources.opened || other.sources.opened,
            drafted: kept.sources.drafted || other.sources.drafted,
        },
        record,
        tier: kept.tier.or(other.tier),
        verdict: kept.verdict.or(other.verdict),
        to_beat: kept.to_beat.or(other.to_beat),
        ..kept.clone()
    };
    game.credits.fill_from(&other.credits);
    // Time and help spent on one attempt are not given back.
    if !kept.solved && !other.solved && kept.record == other.record {
        game.elapsed = kept.elapsed.max(other.elapsed);
        game.head_start |= other.head_start;
        if other.hints > kept.hints {
            (game.hints, game.hinted) = (other.hints, other.hinted.clone());
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::Board;
    use crate::play::progress::save::tests::{played, won};
    use crate::play::progress::save::{read_game, write_game};

    const LINK: &str = "cave/3/2/3k";

    fn at(played_at: i64, game: Game) -> Game {
        Game { played_at, ..game }
    }

    #[test]
    fn an_import_prefers_a_win_then_the_game_that_went_further() {
        let mut replay = won(LINK, ".../###", 30);
        replay.restart();
        replay.play(Marks::from(".?#/???".parse::<Board>().unwrap()));
        let rising = [
            at(9, played(LINK, &[])),
            at(8, played(LINK, &["..?/???"])),
            at(7, played(LINK, &[".#?/..?"])),
            at(1, won(LINK, ".../###", 30)),
            at(2, replay),
        ];
        for (index, better) in rising.iter().enumerate() {
            for worse in &rising[..index] {
                assert_eq!(across_devices(better, worse).marks, better.marks);
                assert_eq!(across_devices(worse, better), across_devices(better, worse));
            }
        }
    }

    #[test]
    fn a_game_that_another_window_only_looked_at_is_the_later_for_it() {
        let [base, looked_at] = [1, 2].map(|time| at(time, played(LINK, &[])));
        assert_eq!(across_windows(&base, &base, &looked_at), looked_at);
    }

    #[test]
    fn an_old_export_does_not_bring_back_erased_marks() {
        let old = played(LINK, &[".##/???"]);
        let mended = played(LINK, &[".##/???", ".#?/???"]);
        assert_eq!(across_devices(&mended, &old), mended);
    }

    #[test]
    fn the_position_that_gives_way_is_one_undo_away() {
        let (ours, theirs) = (played(LINK, &["..?/???"]), played(LINK, &[".#?/..?"]));
        let mut merged = across_devices(&ours, &theirs);
        assert_eq!(read_game(&write_game(&merged)).as_ref(), Ok(&merged));
        assert_eq!(across_devices(&merged, &ours), merged);
        merged.undo();
        assert_eq!(merged.marks, ours.marks);
    }

    #[test]
    fn the_best_of_both_records_is_kept() {
        let (fast, later) = (won(LINK, ".../###", 10), at(5, won(LINK, ".../###", 60)));
        let merged = across_devices(&fast, &later);
        assert_eq!(merged.elapsed, later.elapsed);
        assert_eq!(merged.record, fast.record);
    }

    #[test]
    fn a_window_replaces_anothers_moves_only_with_a_new_win() {
        let base = played(LINK, &[".#?/???"]);
        let (ours, theirs) = (played(LINK, &[".#?/.??"]), played(LINK, &[".##/???"]));
        let win = won(LINK, ".../###", 10);
        let shown = |base: &Game, ours, theirs| across_windows(base, ours, theirs).marks;
        assert_eq!(shown(&base, &ours, &base), ours.marks);
        assert_eq!(shown(&base, &ours, &theirs), theirs.marks);
        assert_eq!(shown(&base, &win, &theirs), win.marks);
        assert_eq!(shown(&win, &win, &theirs), theirs.marks);
        assert_eq!(across_windows(&base, &base, &theirs), theirs);
    }

    #[test]
    fn a_merge_turns_no_guess_into_a_sure_mark_and_no_sure_mark_into_a_guess() {
        let guessing = |sure, guess: &str| {
            let mut game = played(LINK, &[sure]);
            game.begin_trial();
            game.play(Marks::from(guess.parse::<Board>().unwrap()));
            game
        };
        let position = |game: &Game| (game.marks.clone(), game.marks_before_trial());
        for ours in [played(LINK, &["..?/???"]), guessing("..?/???", "..#/???")] {
            for theirs in [played(LINK, &[".#?/..."]), guessing(".#?/???", ".#?/...")] {
                let mut merged = across_devices(&ours, &theirs);
                assert_eq!(read_game(&write_game(&merged)).as_ref(), Ok(&merged));
                assert!(has_displaced(&merged, &ours));
                assert_eq!(position(&merged), position(&theirs));
                merged.rewind(|marks| *marks != ours.marks);
                assert_eq!(position(&merged), position(&ours));
            }
        }
    }

    #[test]
    fn no_merge_winds_back_the_clock_or_the_hints() {
        let base = played(LINK, &[".#?/???"]);
        let pondered = Game {
            elapsed: Duration::from_secs(90),
            hints: 2,
            ..base.clone()
        };
        let further = played(LINK, &[".#?/???", ".#?/..?"]);
        for merged in [
            across_windows(&base, &base, &pondered),
            across_windows(&base, &pondered, &further),
            across_devices(&pondered, &further),
        ] {
            assert_eq!((merged.elapsed.as_secs(), merged.hints), (90, 2));
        }
    }
}
