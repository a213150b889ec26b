//! Two games of one puzzle, made into one. The best of both records is always kept, and of two
//! unfinished positions the one that is not shown lies one undo away.

use crate::engine::Mark;
use crate::play::game::{Game, Record};
use crate::play::marks::Marks;

/// For games from two devices, which may have nothing in common.
pub fn across_devices(ours: &Game, theirs: &Game) -> Game {
    let worth = |game: &Game, other: &Game| {
        // A replay is as good as the win before it, or an old export would undo it.
        let is_won = game.record.is_some() && (game.solved || game.is_under_way());
        let progress = (!game.solved && !other.solved).then(|| {
            let Marks { board, lines } = &game.marks;
            let marked = board.size().area() - board.count(Mark::Blank) + lines.len();
            (has_passed(game, &other.marks), marked)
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
pub fn across_windows(base: &Marks, ours: &Game, theirs: &Game) -> Game {
    if theirs.marks == *base || (ours.solved && ours.marks != *base) {
        with_record_of(ours, theirs)
    } else if ours.marks == *base {
        with_record_of(theirs, ours)
    } else {
        joined(theirs, ours)
    }
}

/// For a game and its backup, either of which may have missed a write.
pub fn with_backup(game: &Game, backup: &Game) -> Game {
    if backup.played_at > game.played_at {
        with_record_of(backup, game)
    } else {
        with_record_of(game, backup)
    }
}

/// Whether undo or redo would reach `marks`.
fn has_passed(game: &Game, marks: &Marks) -> bool {
    let mut position = Marks::start(&game.puzzle);
    position == *marks
        || game.history.timeline().any(|changes| {
            changes.iter().for_each(|&change| position.apply(change));
            position == *marks
        })
}

fn joined(kept: &Game, other: &Game) -> Game {
    let mut game = with_record_of(kept, other);
    if !kept.solved && !other.solved && !has_passed(kept, &other.marks) {
        let (there, back) = (&other.marks, &kept.marks);
        let detour = [back.changes_to(there), there.changes_to(back)];
        game.history.done.extend(detour);
    }
    game
}

fn with_record_of(kept: &Game, other: &Game) -> Game {
    let record = match (&kept.record, &other.record) {
        (Some(a), Some(b)) => Some(Record {
            best: a.best.min(b.best),
            hints: a.hints.min(b.hints),
            days: &a.days | &b.days,
        }),
        (a, b) => a.as_ref().or(b.as_ref()).cloned(),
    };
    Game {
        record,
        tier: kept.tier.or(other.tier),
        verdict: kept.verdict.or(other.verdict),
        ..kept.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Board;
    use crate::play::save::tests::{played, won};
    use crate::play::save::{read_game, write_game};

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
        assert_eq!(
            (merged.elapsed, merged.record),
            (later.elapsed, fast.record)
        );
    }

    #[test]
    fn a_window_replaces_anothers_moves_only_with_a_new_win() {
        let base = played(LINK, &[".#?/???"]);
        let (ours, theirs) = (played(LINK, &[".#?/.??"]), played(LINK, &[".##/???"]));
        let win = won(LINK, ".../###", 10);
        let shown = |base: &Game, ours, theirs| across_windows(&base.marks, ours, theirs).marks;
        assert_eq!(shown(&base, &ours, &base), ours.marks);
        assert_eq!(shown(&base, &ours, &theirs), theirs.marks);
        assert_eq!(shown(&base, &win, &theirs), win.marks);
        assert_eq!(shown(&win, &win, &theirs), theirs.marks);
        assert_eq!(across_windows(&base.marks, &base, &theirs), theirs);
    }
}
