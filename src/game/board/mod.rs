//! The session on the board: its commands, its clock, and the jobs that serve it.

pub mod animation;
pub mod feedback;

use std::time::Duration;

use bevy::prelude::*;

use super::board::animation::OnBoard;
use super::board::feedback::Feedback;
use super::input::pointer::PressAreas;
use super::input::presence::Presence;
use super::jobs::background::Background;
use super::navigation::route::{Dialog, Place, Route};
use super::notices::Notices;
use super::{Library, Phase};
use crate::engine::hints::{Analyse, Analysis, Hint, HintSearch};
use crate::play::progress::game::{Game, Verdict};
use crate::play::session::{Command, Help, Session};

/// Frames come at least once a second, so a longer gap means that the device slept.
const LONGEST_FRAME: Duration = Duration::from_secs(3);

/// Present for as long as the board is on the route.
#[derive(Resource, Deref, DerefMut)]
pub struct Current {
    #[deref]
    session: Session,
    analysing: Option<Background<Analysis>>,
    /// With the revision of the position that it is for.
    hinting: Option<(u64, Background<Hint>)>,
    /// The revision at the last frame. The time before a change is not time since it.
    last_revision: u64,
}

impl Current {
    fn new(session: Session) -> Self {
        let analyse = || Background::start(Analyse::new(session.game.puzzle.clone()));
        Self {
            analysing: session.lesson.is_none().then(analyse),
            session,
            hinting: None,
            last_revision: 0,
        }
    }

    fn is_at(&self, place: &Place) -> bool {
        match self.lesson {
            Some(lesson) => *place == Place::Lesson(lesson.place),
            None => place.puzzle() == Some(&self.game.puzzle),
        }
    }

    pub fn needs_frames(&self) -> bool {
        self.is_in_motion()
            || matches!(self.help, Help::Searching)
            || self
                .analysing
                .as_ref()
                .is_some_and(|job| job.needs_frames() || self.game.solved)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        follow_screen
            .in_set(Phase::Sense)
            .run_if(resource_exists::<Current>),
    );
    app.add_systems(
        Update,
        (
            follow_settings,
            run_clock,
            collect_analysis,
            find_hint,
            judge,
        )
            .chain()
            .in_set(Phase::Advance)
            .run_if(resource_exists::<Current>),
    );
}

pub fn play(
    In(command): In<Command>,
    current: Option<ResMut<Current>>,
    mut route: ResMut<Route>,
    mut feedback: MessageWriter<Feedback>,
) {
    if command == Command::Restart {
        route.dialog.take_if(|dialog| *dialog == Dialog::Menu);
    }
    feedback.write_batch(
        current
            .and_then(|mut current| current.apply(command))
            .map(Feedback),
    );
}

/// Puts on the board whatever the route says is there, and saves what was there before.
pub fn follow_route(
    _: In<()>,
    mut commands: Commands,
    route: Res<Route>,
    current: Option<ResMut<Current>>,
    mut library: ResMut<Library>,
    animations: Query<Entity, With<OnBoard>>,
) {
    if let Some(mut current) = current {
        if route.board().is_some_and(|place| current.is_at(place)) {
            return;
        }
        library.store(&mut current);
        commands.remove_resource::<Current>();
        for entity in &animations {
            commands.entity(entity).despawn();
        }
    }
    if let Some(session) = route.board().and_then(|place| session_at(place, &library)) {
        commands.insert_resource(Current::new(session));
    }
}

fn session_at(place: &Place, library: &Library) -> Option<Session> {
    let puzzle = match place {
        Place::Screen(_) => return None,
        Place::Lesson(lesson) => return Session::lesson(*lesson),
        Place::Puzzle(puzzle) => puzzle,
    };
    let saved = library.game(puzzle).cloned();
    let mut game = saved.unwrap_or_else(|| Game::new(puzzle.clone(), None));
    // A browser's history can lead to a puzzle that has since been removed.
    game.sources.opened |= !game.is_reachable();
    let mut session = Session::new(game);
    session.brush = library.settings().brush;
    Some(session)
}

/// Pointers are read against the board as the player last saw it.
fn follow_screen(mut current: ResMut<Current>, areas: Res<PressAreas>) {
    if let Some(viewport) = areas.board {
        current.set_viewport(viewport);
    }
}

fn follow_settings(mut current: ResMut<Current>, library: Res<Library>) {
    current.prefer_corral(library.settings().corral);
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
    if watched && was_on_show && !current.game.solved && time.delta() < LONGEST_FRAME {
        current.game.elapsed = current.game.elapsed.saturating_add(time.delta());
    }
}

fn collect_analysis(mut current: ResMut<Current>, mut notices: ResMut<Notices>) {
    let Some(analysis) = current.analysing.as_mut().and_then(Background::poll) else {
        return;
    };
    current.analysing = None;
    let is_news = current.game.sources.opened && current.game.verdict.is_none();
    current.receive_analysis(analysis);
    notices.extend(match current.game.verdict.filter(|_| is_news) {
        Some(Verdict::NoAnswer) => Some("This puzzle has no answer. You can still play it."),
        Some(Verdict::Multiple) => Some("This puzzle has more than one answer. Any of them wins."),
        Some(Verdict::Undecided) => Some("Karst could not tell how many answers this puzzle has."),
        Some(Verdict::Unique) | None => None,
    });
}

fn find_hint(mut current: ResMut<Current>, mut feedback: MessageWriter<Feedback>) {
    let Current {
        session, hinting, ..
    } = &mut *current;
    hinting.take_if(|(revision, _)| *revision != session.revision || !session.wants_hint());
    if !session.wants_hint() {
        return;
    }
    let (_, search) = hinting.get_or_insert_with(|| {
        let search = HintSearch::new(
            session.game.puzzle.clone(),
            session.position.board.clone(),
            session.last_cell,
        );
        (session.revision, Background::start(search))
    });
    if let Some(hint) = search.poll() {
        *hinting = None;
        feedback.write(Feedback(session.receive_hint(hint)));
    }
}

fn judge(
    mut current: ResMut<Current>,
    time: Res<Time<Real>>,
    mut feedback: MessageWriter<Feedback>,
) {
    let revision = current.revision;
    if std::mem::replace(&mut current.last_revision, revision) == revision {
        feedback.write_batch(current.settle(time.delta()).map(Feedback));
    }
}
