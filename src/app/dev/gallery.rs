//! `karst --gallery FOLDER`: a picture of every scene, in both themes, at every size.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;

use super::beats::{Beat, configure, hint, play};
use super::examples::examples;
use super::{film, scenes, staged};
use crate::engine::Genre;
use crate::engine::deducer::Technique;
use crate::game::jobs::awaited::{Awaited, Subject};
use crate::game::jobs::examples::Examples;
use crate::game::jobs::notes::OpenNote;
use crate::game::jobs::puzzle_maker::PuzzleMaker;
use crate::game::motion::{Fade, Tween};
use crate::game::{Action, Current, Editing, Library, Notices, Safekeeping, Screen};
use crate::play::progress::settings::{Motion, Settings, TextSize, Theme};
use crate::play::session::{Command, Help, HintStage};

const SIZES: [[u32; 2]; 5] = [
    [320, 568],
    [390, 844],
    [844, 390],
    [820, 1180],
    [1920, 1080],
];
/// How every lesson page and every technique is pictured.
const PHONE: ([u32; 2], Theme) = (SIZES[1], Theme::Light);
/// Techniques are pictured again like this, with the largest text.
const SMALL_PHONE: ([u32; 2], Theme) = (SIZES[0], Theme::Dark);
/// For an action to be applied, its screen to change, and egui to lay it out.
const FRAMES_A_BEAT: u32 = 3;

#[derive(Resource)]
pub struct Gallery {
    beats: VecDeque<Beat>,
    frames_to_wait: u32,
}

impl Gallery {
    /// Where `KARST_GALLERY` is set, only pictures whose names hold all its words are taken.
    /// `KARST_GALLERY_LANG` names their language.
    pub fn new(folder: PathBuf) -> Self {
        let filter = std::env::var("KARST_GALLERY").unwrap_or_default();
        let is_wanted = |name: &str| {
            let is_in_name = |word: &str| word.split('|').any(|part| name.contains(part));
            filter.split_whitespace().all(is_in_name)
        };
        let mut beats = VecDeque::new();
        // A film is a great many pictures, so it has to be asked for.
        for genre in Genre::ALL.into_iter().filter(|_| filter.contains("film")) {
            let name = format!("film-{}", genre.id());
            if is_wanted(&name) {
                beats.extend(start_afresh(PHONE.0, PHONE.1));
                let frame = |index| capture(folder.join(format!("{name}-{index:03}.png")));
                beats.extend(film::solve_and_win(genre, frame));
            }
        }
        for size in SIZES {
            for (theme, shade) in [(Theme::Light, "light"), (Theme::Dark, "dark")] {
                let look = format!("{shade}-{}x{}", size[0], size[1]);
                let lessons = ((size, theme) == PHONE).then(scenes::lessons);
                let lessons = lessons.unwrap_or_default();
                for (scene, script) in scenes::screens().into_iter().chain(lessons) {
                    let name = format!("{scene}-{look}.png");
                    if is_wanted(&name) {
                        beats.extend(start_afresh(size, theme));
                        beats.extend(script);
                        beats.push_back(capture(folder.join(name)));
                    }
                }
                for (genre, technique) in techniques() {
                    let name = format!("technique-{}-{}-{look}", genre.id(), technique.id());
                    if [PHONE, SMALL_PHONE].contains(&(size, theme)) && is_wanted(&name) {
                        let stem = folder.join(name);
                        beats.push_back(every_stage(genre, technique, (size, theme), stem));
                    }
                }
            }
        }
        Self {
            beats,
            frames_to_wait: 10,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, direct);
}

fn direct(world: &mut World) {
    world.write_message(RequestRedraw);
    let working = |current: &Current| {
        !current.is_settled()
            || matches!(current.help(), Help::Searching)
            || current.wants_analysis()
            || current.wants_hint()
    };
    // The wait for a puzzle is pictured itself.
    let is_worth_awaiting = |it: &Awaited| !matches!(it.subject, Subject::Puzzle(_));
    let mut fades = world.query_filtered::<&Tween, With<Fade>>();
    let busy = fades.iter(world).any(|fade| !fade.is_done())
        || world.get_resource::<Current>().is_some_and(working)
        || !world.get_resource().is_none_or(OpenNote::is_at_rest)
        || world.resource::<Examples>().is_busy()
        || world.get_resource().is_some_and(is_worth_awaiting)
        || !world.get_resource().is_none_or(Editing::is_at_rest)
        || world.query::<&Screenshot>().iter(world).next().is_some();
    let is_filming = film::is_running(world);
    let mut gallery = world.resource_mut::<Gallery>();
    gallery.frames_to_wait = if is_filming {
        0
    } else if busy {
        gallery.frames_to_wait.max(2)
    } else {
        gallery.frames_to_wait.saturating_sub(1)
    };
    if gallery.frames_to_wait == 0 {
        gallery.frames_to_wait = FRAMES_A_BEAT;
        match gallery.beats.pop_front() {
            Some(beat) => beat(world),
            None => _ = world.write_message(AppExit::Success),
        }
    }
}

fn techniques() -> impl Iterator<Item = (Genre, Technique)> {
    let of = |genre: Genre| genre.techniques().table.iter().map(move |&it| (genre, it));
    Genre::ALL.into_iter().flat_map(of)
}

/// Pictures each stage of each example. They are slow to find, so that waits for this beat.
fn every_stage(genre: Genre, technique: Technique, look: ([u32; 2], Theme), stem: PathBuf) -> Beat {
    Box::new(move |world| {
        let mut script = VecDeque::new();
        for (example, letter) in examples(genre, technique).into_iter().zip('a'..) {
            let stages = HintStage::all(&example.step).count();
            script.extend(start_afresh(look.0, look.1));
            if look == SMALL_PHONE {
                script.push_back(configure(|it| it.text_size = TextSize::Largest));
            }
            script.extend(hint(example));
            for stage in 1..=stages {
                let path = format!("{}-{letter}{stage:02}.png", stem.display());
                script.push_back(capture(path.into()));
                script.extend((stage < stages).then(|| play([Command::Hint])));
            }
        }
        if script.is_empty() {
            eprintln!("no hint in {} uses {}", genre.id(), technique.id());
        }
        let beats = &mut world.resource_mut::<Gallery>().into_inner().beats;
        script.append(beats);
        *beats = script;
    })
}

fn start_afresh(size: [u32; 2], theme: Theme) -> [Beat; 2] {
    [
        Box::new(go_home),
        Box::new(move |world| reset(world, size, theme)),
    ]
}

fn go_home(world: &mut World) {
    world.insert_resource(PuzzleMaker::seeded(1));
    world.write_message(Action::Go(Screen::Home));
}

fn reset(world: &mut World, size: [u32; 2], theme: Theme) {
    let mut saves = staged::saves();
    saves.put_settings(Settings {
        language: Some(std::env::var("KARST_GALLERY_LANG").unwrap_or_else(|_| "en".into())),
        theme,
        motion: Motion::Reduced,
        sound: false,
        ..default()
    });
    world.insert_resource(Library(saves));
    world.insert_resource(Notices::default());
    world.insert_resource(Safekeeping::default());
    let mut resized = false;
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        resized |= window.physical_size().to_array() != size;
        window.resolution.set_physical_resolution(size[0], size[1]);
    }
    world.resource_mut::<Gallery>().frames_to_wait = if resized { 12 } else { 1 };
}

fn capture(path: PathBuf) -> Beat {
    let save = move |shot: On<ScreenshotCaptured>, mut exits: MessageWriter<AppExit>| {
        if let Err(error) = write_png(&shot.image, &path) {
            eprintln!("cannot write {}: {error}", path.display());
            exits.write(AppExit::error());
        }
    };
    Box::new(|world| _ = world.spawn(Screenshot::primary_window()).observe(save))
}

fn write_png(image: &Image, path: &Path) -> Result {
    let blue_first = matches!(
        image.texture_descriptor.format,
        TextureFormat::Bgra8Unorm | TextureFormat::Bgra8UnormSrgb
    );
    let order = if blue_first { [2, 1, 0] } else { [0, 1, 2] };
    let pixels = image.data.as_deref().ok_or("the screenshot is empty")?;
    let rgb: Vec<u8> = pixels
        .chunks_exact(4)
        .flat_map(|pixel| order.map(|channel| pixel[channel]))
        .collect();
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut encoder = png::Encoder::new(
        BufWriter::new(File::create(path)?),
        image.width(),
        image.height(),
    );
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&rgb)?)
}
