//! Two games of one puzzle, from two devices or two tabs, made into one.

use crate::play::game::{Game, Record};

/// Keeps the position that is worth more, and the best of both records.
pub fn merge(ours: &Game, theirs: &Game) -> Game {
    // A replay is as good as the win before it, or an old export would undo it.
    let worth = |game: &Game| {
        let has_marks = game.solved || game.is_under_way();
        let is_won = has_marks && game.record.is_some();
        (is_won, has_marks, game.played_at)
    };
    if worth(theirs) > worth(ours) {
        with_record_of(theirs, ours)
    } else {
        with_record_of(ours, theirs)
    }
}

/// What to store for `ours` when another tab has stored `theirs` meanwhile. `None` if that would
/// lose the other tab's position.
pub fn overwrite(ours: &Game, theirs: &Game) -> Option<Game> {
    let moves = &theirs.history.done;
    let continues = !theirs.solved && ours.history.timeline().take(moves.len()).eq(moves);
    (ours.solved || continues).then(|| with_record_of(ours, theirs))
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
