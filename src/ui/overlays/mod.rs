//! What is drawn over a screen: menus, questions and waits, one system for each kind of dialog.

mod board_menu;
mod card;
mod genre;
mod item;
mod print;
mod rename;
mod shape;
mod wait;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::game::jobs::awaited::Awaited;
use crate::game::{Current, Dialog, Route};

pub(super) fn plugin(app: &mut App) {
    let is_open = |wanted| move |route: Res<State<Route>>| route.dialog.as_ref() == Some(wanted);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            board_menu::menu.run_if(is_open(&Dialog::Menu).and_then(resource_exists::<Current>)),
            board_menu::pause.run_if(is_open(&Dialog::Pause).and_then(resource_exists::<Current>)),
            item::menu,
            item::confirm_removal,
            rename::show,
            shape::show,
            print::show,
            genre::show,
            wait::show.run_if(resource_exists::<Awaited>),
        )
            .chain()
            .in_set(Layer::Overlay),
    );
}
