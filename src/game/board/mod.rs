//! The session on the board: its commands, its clock, and the jobs that serve it.

pub mod animation;
pub mod errors;
pub(super) mod feedback;
pub mod win_scene;

use std::time::Duration;

use bevy::prelude::*;

use super::jobs::awaited::Waiting;
use super::jobs::background::Background;
use super::jobs::puzzle_maker::PuzzleMaker;
use super::redraw::ask_for_frame;
use super::state::presence::Presence;
use super::state::route::{BoardState, Navigator, Place};
use super::{Action, Dialog, Library, Notice, Notices, Phase, PressAreas, Route};
use crate::engine::Puzzle;
use crate::engine::hints::{Analyse, Analysis, CheckMarks, Hint, HintSearch, MarkCheck};
use crate::play::progress::game::{Game, Verdict};
use crate::play::progress::sources::Role;
use crate::play::session::{Command, Round, Session};
use feedback::Feedback;

/// Frames come at least once a second, so a longer gap means that the device slept.
const LONGEST_FRAME: Duration = Duration::from_secs(3);

/// Present in [`BoardState::Open`].
#[derive(Resource, Deref, DerefMut)]
pub struct Current {
    #[deref]
    session: Session,
    solving: Option<Background<MarkCheck>>,
    /// Begun when the solver is done.
    analysing: Option<Background<Analysis>>,
    /// With the revision of the position that it is for.
    hinting: Option<(u64, Background<Hint>)>,
    /// The revision at the last frame. The time before a change is not time since it.
    last_revision: u64,
}

/// The round that the board is about to open on.
#[derive(Resource, Default)]
pub struct NextRound(pub Option<Round>);

/// The turn that a review was at, while a round of drills covers it.
#[derive(Resource, Default)]
struct ReviewLeftAt(Option<usize>);

pub(super) fn plugin(app: &mut App) {
    let advance = (
        follow_settings,
        run_clock,
        collect_analysis,
        collect_verdict,
        make_ahead.run_if(not(in_state(Waiting))),
        find_hint,
        judge,
    );
    let is_moving = |current: Option<Res<Current>>| current.is_some_and(|it| it.is_in_motion());
    let is_open = || in_state(BoardState::Open);
    let sense = follow_screen.in_set(Phase::Sense);
    let advance = advance.chain().in_set(Phase::Advance);
    app.init_resource::<ReviewLeftAt>()
        .init_resource::<NextRound>()
        .add_plugins((animation::plugin, errors::plugin))
        .add_plugins((feedback::plugin, win_scene::plugin))
        .add_systems(OnEnter(BoardState::Open), open)
        .add_systems(OnExit(BoardState::Open), close)
        .add_systems(PreUpdate, sense.run_if(is_open()))
        .add_systems(Update, advance.run_if(is_open()))
        .add_systems(Last, ask_for_frame.run_if(is_moving));
}

pub(super) fn play(
    In(command): In<Command>,
    current: Option<ResMut<Current>>,
    mut navigator: Navigator,
    mut feedback: MessageWriter<Feedback>,
) {
    if command == Command::Restart && navigator.dialog == Some(Dialog::Menu) {
        navigator.show(None);
    }
    let cue = current.and_then(|mut current| current.apply(command));
    feedback.write_batch(cue.map(Feedback));
}

fn open(
    mut commands: Commands,
    route: Res<State<Route>>,
    library: Res<Library>,
    left_at: Res<ReviewLeftAt>,
    mut next_round: ResMut<NextRound>,
    mut actions: MessageWriter<Action>,
) {
    let saved = |puzzle: &Puzzle| {
        let saved = library.game(puzzle).cloned();
        saved.unwrap_or_else(|| Game::new(puzzle.clone(), None))
    };
    let brush = library.settings().brush;
    let own = |puzzle: &Puzzle| {
        let mut game = saved(puzzle);
        // A browser's history can lead to a puzzle that has since been removed.
        game.sources.opened |= !game.is_reachable();
        Session::for_puzzle(game, brush)
    };
    let session = match route.board() {
        Some(Place::Lesson(lesson)) => Session::for_lesson(*lesson),
        Some(Place::Puzzle(puzzle)) => Some(own(puzzle)),
        Some(Place::Visit(puzzle, board)) => Some(Session::for_visit(&saved(puzzle), board, brush)),
        Some(Place::Review(puzzle)) => {
            let review =
                (library.game(puzzle)).and_then(|game| Session::for_review(game, left_at.0));
            // Another window may have begun the puzzle again.
            actions.write_batch(review.is_none().then_some(Action::Leave));
            review.or_else(|| Some(own(puzzle)))
        }
        Some(Place::Drills(_)) => next_round.0.take().map(Session::for_round),
        Some(Place::Screen(_)) | None => None,
    };
    let session = session.expect("the route takes only pages and rounds that exist");
    let puzzle = &session.game().puzzle;
    let solve = || Background::start(CheckMarks::new(puzzle.clone(), puzzle.start()));
    commands.insert_resource(Current {
        solving: session.wants_analysis().then(solve),
        analysing: None,
        session,
        hinting: None,
        last_revision: 0,
    });
}

fn close(
    mut commands: Commands,
    mut current: ResMut<Current>,
    mut library: ResMut<Library>,
    mut left_at: ResMut<ReviewLeftAt>,
) {
    if current.round().is_none() {
        left_at.0 = current.playback().map(|playback| playback.index);
    }
    library.store(&mut current);
    commands.remove_resource::<Current>();
}

/// Only ever one puzzle ahead: a stockpile would cost battery.
fn make_ahead(current: Res<Current>, mut maker: ResMut<PuzzleMaker>) {
    if let (Role::FreePlay(recipe), Some(_)) = (current.game().role(), current.analysis()) {
        maker.make_ahead(recipe);
    }
}

/// Pointers are read against the board as the player last saw it.
fn follow_screen(mut current: ResMut<Current>, areas: Res<PressAreas>) {
    if let Some(viewport) = areas.board {
        current.set_viewport(viewport);
    }
}

fn follow_settings(mut current: ResMut<Current>, library: Res<Library>) {
    current.follow_settings(library.settings());
}

fn run_clock(
    mut current: ResMut<Current>,
    time: Res<Time<Real>>,
    presence: Res<Presence>,
    areas: Res<PressAreas>,
    mut was_watching: Local<bool>,
) {
    // The time since the last frame was spent looking at that frame.
    let watched = std::mem::replace(&mut *was_watching, presence.is_watching());
    let was_on_show = areas.board.is_some() && !current.is_added();
    if watched && was_on_show && time.delta() < LONGEST_FRAME {
        current.run_clock(time.delta());
    }
}

fn collect_verdict(mut current: ResMut<Current>, mut notices: ResMut<Notices>) {
    let Some(checked) = current.solving.as_mut().and_then(Background::take) else {
        return;
    };
    let is_news = current.game().sources.opened && current.game().verdict.is_none();
    current.receive_solutions(checked.solutions.clone());
    let analyse = Analyse::new(current.game().puzzle.clone(), checked);
    (current.solving, current.analysing) = (None, Some(Background::start(analyse)));
    if is_news
        && let Some(verdict) = current.game().verdict
        && verdict != Verdict::Unique
    {
        notices.post(Notice::Verdict(verdict));
    }
}

fn collect_analysis(mut current: ResMut<Current>) {
    if let Some(analysis) = current.analysing.as_mut().and_then(Background::take) {
        current.analysing = None;
        current.receive_analysis(analysis);
    }
}

fn find_hint(mut current: ResMut<Current>, mut feedback: MessageWriter<Feedback>) {
    let Current {
        session, hinting, ..
    } = &mut *current;
    let revision = session.position().revision;
    hinting.take_if(|(began_at, _)| *began_at != revision || !session.wants_hint());
    if !session.wants_hint() {
        return;
    }
    let (_, search) = hinting.get_or_insert_with(|| {
        let (puzzle, board) = (&session.game().puzzle, &session.position().board);
        let search = HintSearch::new(puzzle.clone(), board.clone(), session.focus().last_cell);
        (revision, Background::start(search))
    });
    if let Some(hint) = search.take() {
        *hinting = None;
        feedback.write_batch(session.receive_hint(hint).map(Feedback));
    }
}

fn judge(
    mut current: ResMut<Current>,
    time: Res<Time<Real>>,
    mut feedback: MessageWriter<Feedback>,
) {
    let revision = current.position().revision;
    if std::mem::replace(&mut current.last_revision, revision) == revision {
        feedback.write_batch(current.settle(time.delta()).map(Feedback));
    }
}
