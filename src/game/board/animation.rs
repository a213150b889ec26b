//! Entities that follow the board, each with a tween: changed cells, the boundary and wins.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::feedback::Feedback;
use crate::engine::grid::boundary;
use crate::engine::{Board, Edge, Mark, Pos};
use crate::game::motion::{Passing, Tween};
use crate::game::state::route::BoardState;
use crate::game::{Current, Phase, ReducedMotion};
use crate::play::board::marks::{Line, Marks};
use crate::play::session::Cue;

const SETTLE_SECONDS: f32 = 0.24;
const GROW_SECONDS: f32 = 0.3;
const CELEBRATION_SECONDS: f32 = 2.2;
/// How quickly a gliding view closes on its goal, per second.
const GLIDE_RATE: f32 = 12.0;

#[derive(Component, Default)]
#[require(DespawnOnExit::<BoardState>(BoardState::Open))]
pub(super) struct OnBoard;

#[derive(Component)]
#[require(OnBoard, Passing)]
pub struct CellChange {
    pub cell: Pos,
    pub from: Mark,
}

/// One stretch of Cave's boundary.
#[derive(Component)]
#[require(OnBoard)]
pub struct Stretch {
    pub edge: Edge,
    /// The end that it grows from.
    pub root: Pos,
}

/// The light round the loop or the ripple through the water, and a won puzzle's scene unfolding.
#[derive(Component)]
#[require(OnBoard, Passing)]
pub struct Celebration {
    pub origin: Pos,
}

/// The board that the animations last caught up with.
#[derive(Component)]
#[require(OnBoard)]
struct Shown(Board);

pub(super) fn plugin(app: &mut App) {
    let follow_board = (settle_cells, grow_boundary, celebrate, glide_view);
    let is_open = in_state(BoardState::Open);
    app.add_systems(Update, follow_board.in_set(Phase::Animate).run_if(is_open));
}

fn settle_cells(
    mut commands: Commands,
    current: Res<Current>,
    mut shown: Query<&mut Shown>,
    changes: Query<(Entity, &CellChange)>,
) {
    let board = &current.position().board;
    let Ok(mut shown) = shown.single_mut() else {
        commands.spawn(Shown(board.clone()));
        return;
    };
    if shown.0 == *board {
        return;
    }
    for (entity, change) in &changes {
        if shown.0[change.cell] != board[change.cell] {
            commands.entity(entity).despawn();
        }
    }
    for (cell, from) in shown.0.iter().filter(|&(cell, from)| from != board[cell]) {
        commands.spawn((CellChange { cell, from }, Tween::new(SETTLE_SECONDS)));
    }
    shown.0.clone_from(board);
}

fn grow_boundary(
    mut commands: Commands,
    current: Res<Current>,
    stretches: Query<(Entity, &Stretch)>,
    mut drawn: Local<Option<Marks>>,
) {
    let position = current.position();
    let unchanged = drawn.as_ref() == Some(&position.marks) && !stretches.is_empty();
    if unchanged || !current.genre().has_boundary() {
        return;
    }
    *drawn = Some(position.marks.clone());
    let lines = position.marks.lines.iter();
    let fences = lines.filter_map(|(&edge, &line)| (line == Line::Fence).then_some(edge));
    let mut wanted: BTreeSet<Edge> = boundary::edges(&position.board).chain(fences).collect();
    let mut reached = BTreeSet::new();
    for (entity, stretch) in &stretches {
        if wanted.remove(&stretch.edge) {
            reached.extend(stretch.edge.ends());
        } else {
            commands.entity(entity).despawn();
        }
    }
    for edge in wanted {
        let [near, far] = edge.ends();
        let only_far = reached.contains(&far) && !reached.contains(&near);
        let root = if only_far { far } else { near };
        commands.spawn((Stretch { edge, root }, Tween::new(GROW_SECONDS)));
    }
}

fn celebrate(mut commands: Commands, current: Res<Current>, mut cues: MessageReader<Feedback>) {
    let is_success = |cue: &&Feedback| matches!(cue.0, Cue::Win | Cue::Praise);
    if cues.read().filter(is_success).count() > 0 && current.position().board.is_full() {
        let origin = current.focus().last_cell.unwrap_or_default();
        commands.spawn((Celebration { origin }, Tween::new(CELEBRATION_SECONDS)));
    }
}

fn glide_view(mut current: ResMut<Current>, time: Res<Time<Real>>, reduced: Res<ReducedMotion>) {
    // The first frame after a sleep is long, and none of it was spent gliding.
    let seconds = time.delta_secs().min(0.05);
    let share = 1.0 - (-GLIDE_RATE * seconds).exp();
    current.glide(if reduced.0 { 1.0 } else { share });
}
