//! Puts the game together and runs it.

#[cfg(feature = "dev")]
mod dev;
#[cfg(any(test, feature = "dev"))]
pub mod headless;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::time::TimeReceiver;

use crate::game::{self, Action, Library, Start};
use crate::platform::saves::Saves;
use crate::{platform, text, ui};

/// Opens the game's window, and returns when it closes.
pub fn play() -> ExitCode {
    platform::failure::report(run)
}

fn run() -> Result<AppExit, String> {
    let launch = platform::app::launch();
    #[cfg(feature = "dev")]
    if launch.bench {
        return Ok(dev::frame_cost::report());
    }
    // For whatever fails before the settings have been read.
    text::choose(platform::app::system_language());
    platform::app::check_graphics()?;
    #[cfg(feature = "dev")]
    if let Some(folder) = launch.gallery {
        let mut app = windowed(dev::staged::saves(), None);
        app.insert_resource(dev::gallery::Gallery::new(folder))
            .add_plugins(dev::gallery::plugin);
        return Ok(app.run());
    }
    Ok(windowed(Saves::open(), launch.puzzle).run())
}

fn windowed(saves: Saves, puzzle: Option<String>) -> App {
    let mut app = App::new();
    app.add_plugins((
        platform::app::plugins(saves.settings().window_size),
        platform::app::plugin,
    ));
    // Bevy would take each frame's time from the end of the last one, which in a loop that sleeps
    // is up to a second stale: enough to turn a tap into a long press.
    app.world_mut().remove_resource::<TimeReceiver>();
    assemble(&mut app, saves, puzzle);
    app
}

/// Adds the game to an app that has Bevy's own plugins, with or without a window.
fn assemble(app: &mut App, saves: Saves, puzzle: Option<String>) {
    app.insert_resource(Library(saves)).add_plugins((
        platform::graphics::egui_plugin,
        game::plugin,
        ui::plugin,
    ));
    // The systems are so small that handing them to other threads costs more than running them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app.world_mut()
        .write_message_batch(puzzle.map(|puzzle| Action::Start(Start::Argument(puzzle))));
}
