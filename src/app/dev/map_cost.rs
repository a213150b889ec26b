//! The part of `karst --bench` that times the map, as it scrolls with every level solved.

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use cpu_time::ProcessTime;

use super::staged::won;
use crate::app::headless::{Headless, STEADY};
use crate::engine::Genre;
use crate::game::{Action, Overview, Screen};
use crate::platform::device::Device;
use crate::platform::saves::Saves;
use crate::play::content::levels::levels;

const WINDOWS: [[u32; 2]; 2] = [[390, 844], [2560, 1440]];
/// The map opens at its foot, and a finger drags it towards its head.
const FRAMES: u16 = 260;
const PIXELS_A_FRAME: f32 = 24.0;

pub fn report() {
    println!("\nCPU ms a frame of the scrolling map, with every level solved");
    println!("genre     window   mean  99th percentile");
    for genre in Genre::ALL {
        for [width, height] in WINDOWS {
            let mut times = scroll(genre, width, height);
            times.sort_by(f64::total_cmp);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let (window, slow) = (format!("{width}x{height}"), times[times.len() * 99 / 100]);
            println!("{genre:<5}  {window:>9}  {mean:5.2}  {slow:15.2}");
        }
    }
}

fn scroll(genre: Genre, width: u32, height: u32) -> Vec<f64> {
    let mut saves = Saves::in_memory();
    levels(genre).for_each(|level| saves.put_game(won(level)));
    let mut game = Headless::new(saves, Device::default(), None);
    game.until(|world| world.contains_resource::<Overview>());
    game.resize(width, height);
    game.app
        .world_mut()
        .write_message(Action::Go(Screen::Journey(genre)));
    game.wait(STEADY);
    let finger = |frame: u16| Vec2::new(100.0, 200.0 + PIXELS_A_FRAME * f32::from(frame));
    game.touch(0, TouchPhase::Started, finger(0));
    let time = |frame| {
        game.touch(0, TouchPhase::Moved, finger(frame));
        let began = ProcessTime::now();
        game.frame();
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..FRAMES).map(time).collect()
}
