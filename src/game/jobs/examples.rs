//! An example of each technique, made while its page or the list is on screen.

use std::collections::HashMap;

use bevy::prelude::*;

use super::background::Background;
use crate::engine::Genre;
use crate::engine::deducer::Technique;
use crate::engine::generator::Refusal;
use crate::engine::generator::drill::{Drill, DrillMaker};
use crate::game::{Phase, Screen};

type Subject = (Genre, Technique);
type Made = Result<Drill, Refusal>;

#[derive(Resource, Default)]
pub struct Examples {
    /// With the seed that each came from.
    made: HashMap<Subject, (u64, Made)>,
    making: Option<(Subject, u64, Background<Made>)>,
}

impl Examples {
    pub fn of(&self, genre: Genre, technique: Technique) -> Option<&Drill> {
        self.made.get(&(genre, technique))?.1.as_ref().ok()
    }

    pub fn is_busy(&self) -> bool {
        self.making.is_some()
    }

    fn make(&mut self, subject: Subject, seed: u64) {
        let job = Background::start(DrillMaker::new(subject.0, subject.1, seed));
        self.making = Some((subject, seed, job));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Examples>()
        .add_systems(Update, keep_up.in_set(Phase::Advance));
}

/// The old one stays until the new one is ready.
pub fn replace(In(subject): In<Subject>, mut examples: ResMut<Examples>) {
    let seed = examples.made.get(&subject).map_or(0, |(seed, _)| seed + 1);
    examples.make(subject, seed);
}

fn keep_up(mut examples: ResMut<Examples>, screen: Res<State<Screen>>) {
    if let Some((subject, seed, job)) = &mut examples.making
        && let Some(drill) = job.take()
    {
        let (subject, seed) = (*subject, *seed);
        examples.made.insert(subject, (seed, drill));
        examples.making = None;
    }
    let (genre, shown) = match screen.get() {
        Screen::Techniques(genre) => (*genre, genre.techniques().all()),
        Screen::Technique(genre, technique) => (*genre, std::slice::from_ref(technique)),
        _ => return,
    };
    let mut subjects = shown.iter().map(|&technique| (genre, technique));
    if !examples.is_busy()
        && let Some(missing) = subjects.find(|subject| !examples.made.contains_key(subject))
    {
        examples.make(missing, 0);
    }
}
