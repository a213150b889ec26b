//! Sheets to print, which the device is then asked to save.

use bevy::prelude::*;

use super::awaited::{Subject, wait_for};
use super::background::Background;
use super::puzzle_maker::{PuzzleMaker, making};
use crate::engine::job::Job;
use crate::game::{Action, DeviceRequest, Library, Sheet};
use crate::print::{FreshSheet, Printing};

pub fn order(
    In(sheet): In<Sheet>,
    mut commands: Commands,
    library: Res<Library>,
    mut maker: ResMut<PuzzleMaker>,
) {
    let (options, (genre, size)) = (library.settings().print, sheet.shape());
    let name = format!("karst-{}-{size}.pdf", genre.id());
    let save = move |printed| Action::Device(DeviceRequest::SaveSheet(name.clone(), printed));
    let job = match sheet {
        Sheet::Of(entry) => {
            let alone = crate::print::Options {
                per_page: default(),
                ..options
            };
            Background::start(Printing::new(vec![*entry], alone).map(save))
        }
        Sheet::Fresh(recipe) => making(FreshSheet::new(recipe, options, maker.next_seed()), save),
    };
    wait_for(&mut commands, Subject::Sheet, job);
}
