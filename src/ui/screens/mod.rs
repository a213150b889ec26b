//! One system per screen.

mod board;
mod daily;
mod editor;
mod free_play;
mod game_list;
mod home;
mod how_to_play;
mod journey;
mod my_puzzles;
mod notes;
mod reading;
mod safekeeping;
mod settings;
mod stage_words;
mod statistics;
mod techniques;
mod today;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::game::jobs::notes::OpenNote;
use crate::game::{Editing, Overview, Screen};

pub(super) fn plugin(app: &mut App) {
    let on = |wanted: fn(Screen) -> bool| move |screen: Res<State<Screen>>| wanted(**screen);
    let showing_progress = (
        home::show.run_if(in_state(Screen::Home)),
        journey::show.run_if(on(|screen| matches!(screen, Screen::Journey(_)))),
        daily::show.run_if(in_state(Screen::Daily)),
        free_play::show.run_if(in_state(Screen::FreePlay)),
        my_puzzles::show.run_if(in_state(Screen::MyPuzzles)),
        statistics::show.run_if(in_state(Screen::Statistics)),
    );
    let shows_progress = on(|screen| {
        use Screen::*;
        matches!(
            screen,
            Home | Journey(_) | Daily | FreePlay | MyPuzzles | Statistics
        )
    });
    app.init_resource::<journey::LastCentred>()
        .init_resource::<daily::CalendarPage>()
        .init_resource::<techniques::page::ExamplePage>()
        .add_systems(
            OnEnter(Screen::Home),
            (journey::forget_position, daily::turn_to_today),
        );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            showing_progress.run_if(resource_exists::<Overview>),
            reading::show.run_if(shows_progress.and_then(not(resource_exists::<Overview>))),
            settings::show.run_if(in_state(Screen::Settings)),
            safekeeping::show.run_if(in_state(Screen::Safekeeping)),
            how_to_play::show.run_if(on(|screen| matches!(screen, Screen::HowToPlay(_)))),
            techniques::list::show.run_if(on(|screen| matches!(screen, Screen::Techniques(_)))),
            techniques::page::show.run_if(on(|screen| matches!(screen, Screen::Technique(..)))),
            notes::list.run_if(in_state(Screen::Notes)),
            notes::show.run_if(resource_exists::<OpenNote>),
            editor::show.run_if(resource_exists::<Editing>),
            board::show.run_if(in_state(Screen::Board)),
        )
            .in_set(Layer::Screen),
    );
}
