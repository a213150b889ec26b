//! The editor on screen: its commands, its saving, and the jobs that say what the draft is.

use std::time::Duration;

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use super::board::feedback::Feedback;
use super::jobs::awaited::{Subject, wait_for};
use super::jobs::background::Background;
use super::jobs::puzzle_maker::{PuzzleMaker, making};
use super::{Action, Library, Phase, PressAreas, Route, Screen};
use crate::engine::generator::Generator;
use crate::engine::setting::{Appraisal, Appraise, FindSpares, Spares};
use crate::engine::{Puzzle, Recipe, Tier};
use crate::play::editor::{Edit, Editor};

/// How long what was said of the last clues may stay up.
const STALE_AFTER: Duration = Duration::from_millis(200);

/// Present on [`Screen::Editor`].
#[derive(Resource, Deref, DerefMut)]
pub struct Editing {
    #[deref]
    editor: Editor,
    /// The clues that the jobs are for.
    appraised: Option<Puzzle>,
    /// With the time at which it began.
    appraising: Option<(Duration, Background<Appraisal>)>,
    finding_spares: Option<Background<Spares>>,
}

impl Editing {
    /// Whether all that is said of the draft is up to date.
    #[cfg(any(test, feature = "dev"))]
    pub fn is_at_rest(&self) -> bool {
        let is_busy = self.appraising.is_some() || self.finding_spares.is_some();
        self.appraised.as_ref() == Some(self.puzzle()) && !is_busy
    }

    fn follow(&mut self, library: &Library) {
        if let Some(stored) = library
            .draft(self.draft().id)
            .filter(|&it| it != self.draft())
        {
            self.editor.follow(stored);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Editing>;
    let follow_library = |mut editing: ResMut<Editing>, it: Res<Library>| editing.follow(&it);
    let advance = (follow_library, appraise, find_spares).chain();
    let follow_route = follow_route.after(StateTransitionSystems::EnterSchedules);
    app.add_systems(StateTransition, follow_route)
        .add_systems(
            PreUpdate,
            follow_screen.in_set(Phase::Sense).run_if(is_open()),
        )
        .add_systems(Update, advance.in_set(Phase::Advance).run_if(is_open()));
}

/// Every change is saved as it is made.
pub(super) fn handle(
    In(edit): In<Edit>,
    editing: Option<ResMut<Editing>>,
    mut library: ResMut<Library>,
    mut feedback: MessageWriter<Feedback>,
) {
    let Some(mut editing) = editing else { return };
    editing.follow(&library);
    let before = editing.draft().clone();
    feedback.write_batch(editing.edit(edit).map(Feedback));
    if before != *editing.draft() {
        library.store_draft(editing.draft().clone());
    }
}

pub(super) fn set_clues(
    In(tier): In<Tier>,
    mut commands: Commands,
    editing: Option<Res<Editing>>,
    mut maker: ResMut<PuzzleMaker>,
) {
    let Some((editing, drawing)) = editing.as_ref().and_then(|it| Some((it, it.drawing()?))) else {
        return;
    };
    let recipe = Recipe::plain(editing.genre(), drawing.answer.size(), tier);
    let generator = Generator::for_answer(recipe, drawing.answer.clone(), maker.next_seed());
    let job = making(generator, |made| Action::Edit(Edit::SetClues(made.puzzle)));
    wait_for(&mut commands, Subject::Clues(recipe), job);
}

/// Not `OnEnter` and `OnExit`, which would have to name each draft.
fn follow_route(
    mut commands: Commands,
    route: Res<State<Route>>,
    editing: Option<Res<Editing>>,
    mut library: ResMut<Library>,
    mut actions: MessageWriter<Action>,
) {
    if let Some(editing) = editing {
        let id = editing.draft().id;
        if route.screen() == Screen::Editor(id) {
            return;
        }
        if library.draft(id).is_some_and(|draft| draft.is_untouched()) {
            library.remove_draft(id);
        }
        commands.remove_resource::<Editing>();
    }
    if let Screen::Editor(id) = route.screen() {
        match library.draft(id) {
            Some(draft) => commands.insert_resource(Editing {
                editor: Editor::new(draft.clone()),
                appraised: None,
                appraising: None,
                finding_spares: None,
            }),
            None if route.is_changed() => _ = actions.write(Action::Leave),
            None => {}
        }
    }
}

/// Pointers are read against the board as the player last saw it.
fn follow_screen(mut editing: ResMut<Editing>, areas: Res<PressAreas>) {
    if let Some(viewport) = areas.board {
        editing.set_viewport(viewport);
    }
}

fn appraise(mut editing: ResMut<Editing>, time: Res<Time<Real>>) {
    if editing.appraised.as_ref() != Some(editing.puzzle()) {
        let puzzle = editing.puzzle().clone();
        let mut job = Background::start(Appraise::new(puzzle.clone()));
        job.watch();
        // Changes in quick succession do not put the moment off.
        let since = (editing.appraising.take()).map_or(time.elapsed(), |(since, _)| since);
        (editing.appraised, editing.finding_spares) = (Some(puzzle), None);
        editing.appraising = Some((since, job));
    }
    let Some((since, job)) = &mut editing.appraising else {
        return;
    };
    let (is_stale, found) = (time.elapsed() > *since + STALE_AFTER, job.take());
    editing.appraising.take_if(|_| found.is_some());
    if found.is_some() || is_stale {
        editing.receive_appraisal(found);
    }
}

fn find_spares(mut editing: ResMut<Editing>) {
    let is_wanted = editing.wants_spares() && editing.spares().is_none();
    let Editing {
        editor,
        appraising,
        finding_spares,
        ..
    } = &mut *editing;
    let (true, None, Some(Appraisal::One { answer, .. })) =
        (is_wanted, appraising, editor.appraisal())
    else {
        *finding_spares = None;
        return;
    };
    let start = || Background::start(FindSpares::new(editor.puzzle().clone(), answer.clone()));
    if let Some(spares) = finding_spares.get_or_insert_with(start).take() {
        *finding_spares = None;
        editor.receive_spares(spares);
    }
}
