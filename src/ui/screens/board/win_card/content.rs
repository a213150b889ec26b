//! What the win card says and offers.

use std::cmp::Ordering;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::Ui;
use chrono::{Local, NaiveDate};

use super::{Remark, WinCard};
use crate::engine::Genre;
use crate::game::win::Outcome;
use crate::game::{Action, Safekeeping, Screen, Start};
use crate::play::content::daily::Series;
use crate::play::content::levels::{self, Level};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Role;
use crate::play::progress::win::{Milestone, Pace, Win};
use crate::play::session::Session;
use crate::text::calendar::clock;
use crate::text::{hints, names, say};
use crate::ui::genres::accent;
use crate::ui::screens::safekeeping::warning;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Aside, Label, label};
use crate::ui::{share, words};

/// An icon and its words.
type Fact = (&'static str, String);

#[derive(SystemParam)]
pub struct WinCards<'w> {
    outcome: Option<Res<'w, Outcome>>,
    safekeeping: Res<'w, Safekeeping>,
}

impl WinCards<'_> {
    pub fn of(&self, ui: &Ui, session: &Session, has_scene: bool) -> Option<WinCard<'_>> {
        let outcome = self.outcome.as_deref()?;
        let (win, game): (&Win, _) = (outcome, session.game());
        let (genre, time) = (session.genre(), clock(game.elapsed));
        let today = Local::now().date_naive();
        let days = win.dailies.as_ref().map_or(0, |it| it.streak(today));
        let title = match win.milestone {
            Some(Milestone::Journey { .. }) => say!("win-journey-complete"),
            Some(Milestone::Chapter { number, left: 0 }) => say!("win-chapter-cleared", number),
            Some(Milestone::Chapter { number, .. }) => say!("win-chapter-passed", number),
            None if game.earlier_win().is_some() => say!("win-replayed-in", time),
            None => say!("win-solved-in", time),
        };
        let facts = [
            figures(game, win),
            streak(game, days),
            against_friend(game),
            pace(game, win),
        ];
        let facts = facts.into_iter().flatten().chain(earlier_wins(game));
        let remarks = facts.chain(progress(game, win)).map(|(icon, text)| {
            let is_flame = icon == icons::FIRE;
            let tint = if is_flame {
                palette(ui).hint_ink
            } else {
                accent(ui, genre)
            };
            Remark { icon, tint, text }
        });
        let warns = self.safekeeping.warns_on_this_win;
        let warning = warns.then(|| (warning(), Action::Go(Screen::Safekeeping)));
        let offers = [warning, win.jump.map(jump), practice(genre, outcome)];
        Some(WinCard {
            genre,
            title,
            is_milestone: win.milestone.is_some(),
            remarks: remarks.collect(),
            answers: &win.answers,
            review: review(outcome),
            offers: Vec::from_iter(offers.into_iter().flatten()),
            has_scene,
            share: share::action(game, days),
            next: next(game, win, today),
        })
    }
}

fn review(outcome: &Outcome) -> Option<Aside> {
    let review = outcome.review.as_ref()?;
    let pause = review.longest_pause().filter(|_| review.is_whole());
    let pause = pause.map(|index| clock(review.turns()[index].pause));
    let way_on = outcome.way_on.map(hints::technique_name);
    Some(Aside {
        icon: icons::CLOCK_COUNTER_CLOCKWISE,
        label: label!("win-review"),
        note: match (pause, way_on) {
            (Some(time), Some(technique)) => say!("win-pause-and-way-on", time, technique),
            (Some(time), None) => say!("win-pause", time),
            (None, _) => say!("win-review-note"),
        },
    })
}

fn practice(genre: Genre, outcome: &Outcome) -> Option<(Aside, Action)> {
    let (technique, hints) = outcome.review.as_ref()?.most_hinted()?;
    let aside = Aside {
        icon: icons::TARGET,
        label: label!(
            "coach-practise-named",
            technique = hints::technique_name(technique)
        ),
        note: say!("coach-hinted", hints),
    };
    Some((aside, Action::Practise(genre, technique)))
}

fn streak(game: &Game, days: usize) -> Option<Fact> {
    (game.sources.daily.is_some() && days > 0).then(|| (icons::FIRE, words::streak(days)))
}

/// The name of where [`Action::Next`] leads, unless that is only back.
fn next(game: &Game, win: &Win, today: NaiveDate) -> Option<Label> {
    Some(match game.role() {
        Role::Level(_) if next_chapter(game, win).is_some() => label!("win-next-chapter"),
        Role::Level(_) => win.next_level.map(|_| label!("win-next-level"))?,
        Role::FreePlay(_) => label!("win-next-puzzle"),
        Role::Daily(_) => match win.dailies.as_ref()?.next_unwon(today)? {
            Series::Quick => label!("win-next-quick"),
            Series::Full(genre) => label!("win-next-daily", genre),
        },
        Role::Opened => return None,
    })
}

fn start(head_start: bool) -> &'static str {
    if head_start { "file" } else { "clean" }
}

/// The time is here only where a milestone has the title.
fn figures(game: &Game, win: &Win) -> Option<Fact> {
    let (time, hints, from) = (clock(game.elapsed), game.hints, start(game.head_start));
    let icon = if hints == 0 {
        icons::CHECK_CIRCLE
    } else {
        icons::LIGHTBULB
    };
    Some(match win.milestone {
        Some(_) => (icon, say!("win-time", time, hints, from)),
        None => (icon, say!("win-help", hints, from)),
    })
}

/// It is the first solve that races, and only one from an empty board.
fn against_friend(game: &Game) -> Option<Fact> {
    let (theirs, solve) = (game.to_beat?, game.record.as_ref()?.first);
    let own = Duration::from_secs(solve.time.as_secs());
    let (time, lead) = (clock(theirs), clock(theirs.abs_diff(own)));
    let is_fair = !solve.head_start && game.earlier_win().is_none();
    let text = match own.cmp(&theirs) {
        Ordering::Less if is_fair => say!("win-beat-friend", time, lead),
        Ordering::Equal if is_fair => say!("win-tied-friend", time),
        _ => say!("win-friend-took", time),
    };
    Some((icons::FLAG_CHECKERED, text))
}

fn pace(game: &Game, win: &Win) -> Option<Fact> {
    let (genre, tier) = (game.puzzle.genre(), names::tier(game.tier?));
    let size = names::size(game.puzzle.size());
    let text = match win.pace? {
        Pace::Fastest => say!("win-fastest", genre, tier, size),
        Pace::FasterThanUsual(lead) => say!("win-faster", lead = clock(lead), tier, size),
    };
    Some((icons::LIGHTNING, text))
}

/// A replay is set beside the first solve, which is the one that counts.
fn earlier_wins(game: &Game) -> Vec<Fact> {
    let Some(first) = game.earlier_win() else {
        return Vec::new();
    };
    let best = game.record.as_ref().and_then(|record| record.best);
    let best = best.filter(|&best| best < game.elapsed && best != first.time);
    let best = best.map(|best| (icons::LIGHTNING, say!("win-best", time = clock(best))));
    let (time, hints, from) = (clock(first.time), first.hints, start(first.head_start));
    let first = (icons::TIMER, say!("win-first-solve", time, hints, from));
    [first].into_iter().chain(best).collect()
}

/// Where the journey now stands.
fn progress(game: &Game, win: &Win) -> Vec<Fact> {
    let genre = game.puzzle.genre();
    let mut facts = match win.milestone {
        Some(Milestone::Journey {
            levels,
            unaided,
            time,
        }) => vec![
            (
                icons::SPARKLE,
                say!("win-journey-levels", genre, levels, time = clock(time)),
            ),
            (icons::CHECK, say!("win-journey-unaided", unaided)),
        ],
        Some(Milestone::Chapter {
            left: left @ 1.., ..
        }) => {
            vec![(icons::INFO, say!("win-levels-left", left))]
        }
        _ => Vec::new(),
    };
    facts.extend(next_chapter(game, win).map(|level| {
        let title = levels::chapter_of(level).title();
        (icons::CARET_RIGHT, say!("win-chapter-ahead", title))
    }));
    facts
}

/// The next level, if it lies in a later chapter.
fn next_chapter(game: &Game, win: &Win) -> Option<&'static Level> {
    let won = levels::level_of(&game.puzzle)?;
    win.next_level.filter(|next| next.chapter > won.chapter)
}

fn jump(finale: &Level) -> (Aside, Action) {
    let aside = Aside {
        icon: icons::FAST_FORWARD,
        label: label!("win-jump"),
        note: say!("win-jump-note"),
    };
    (aside, Action::Start(Start::Level(finale.id)))
}
