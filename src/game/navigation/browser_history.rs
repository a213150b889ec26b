//! Keeps a browser's history the same as the route: one entry for each place, and one more for
//! whatever Back would close.

use bevy::prelude::*;

use crate::engine::formats::link;
use crate::game::state::route::{Navigator, Place, Route};
use crate::game::{Action, Current, Library, Screen};
use crate::platform::device::Device;
use crate::play::session::Command;

/// No place reads as this, so coming forward to it opens nothing.
const CLOSABLE: &str = "closable";

/// What the browser was last told, unless it has moved since.
#[derive(Resource, Default)]
pub struct Reported(Option<(Vec<Place>, bool)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reported>()
        .add_systems(PostUpdate, report);
}

/// The browser has gone back, gone forward or reloaded, to the entry that lists `places`.
pub fn arrive(
    In(places): In<Vec<String>>,
    mut navigator: Navigator,
    library: Res<Library>,
    mut reported: ResMut<Reported>,
    mut actions: MessageWriter<Action>,
) {
    let can_open = |place: &Place| navigator.board() == Some(place) || place.exists(&library);
    let (mut route, was_on_board) = (Route::default(), navigator.screen() == Screen::Board);
    places
        .iter()
        .map_while(|text| ron::from_str(text).ok().filter(can_open))
        .for_each(|place| route.go(place));
    navigator.change(|old| *old = route);
    reported.0 = None;
    actions.write_batch(was_on_board.then_some(Action::Play(Command::CloseHint)));
}

fn report(
    route: Res<State<Route>>,
    current: Option<Res<Current>>,
    device: Res<Device>,
    mut reported: ResMut<Reported>,
) {
    let places = route.places();
    let closable = super::closing(&route, current.as_deref()).is_some();
    if (reported.0.as_ref()).is_some_and(|last| (&last.0[..], last.1) == (places, closable)) {
        return;
    }
    let entries = places.iter().flat_map(ron::to_string);
    device.show_history(
        entries.chain(closable.then(|| CLOSABLE.into())).collect(),
        places.last().and_then(Place::puzzle).map(link::key),
    );
    reported.0 = Some((places.to_vec(), closable));
}
