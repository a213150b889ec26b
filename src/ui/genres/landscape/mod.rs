//! A won Creek, seen from above: water that runs from a spring through meadows and woods.

mod afloat;
mod land;
mod water;

use bevy_egui::egui::Color32;

use crate::ui::palette::{Palette, rgb};
use crate::ui::scene::{Scenery, Site, Sketch};
use water::Course;

struct Colours {
    grass: Color32,
    /// Patches in the grass, paler and darker.
    meadow: [Color32; 2],
    shadow: Color32,
    sand: Color32,
    earth: Color32,
    wood: Color32,
    foam: Color32,
    /// From the shallows to the deeps.
    water: [Color32; 3],
    /// The shaded, plain and lit parts of a leafy tree, of a pine, and of two trees in colour.
    leaves: [[Color32; 3]; 4],
    stone: [Color32; 2],
    petals: [Color32; 3],
    roof: Color32,
    lettering: Palette,
}

const DAY: Colours = Colours {
    grass: rgb(0xA4D47E),
    meadow: [rgb(0xD3EB96), rgb(0x62B068)],
    shadow: rgb(0x1F5A48),
    sand: rgb(0xF5E6B3),
    earth: rgb(0xC29A62),
    wood: rgb(0x86552F),
    foam: rgb(0xFFFFFF),
    water: [rgb(0x9BE7EC), rgb(0x3DB1E8), rgb(0x1B7FD0)],
    leaves: [
        [rgb(0x2F8049), rgb(0x49A350), rgb(0x7FC75E)],
        [rgb(0x185C48), rgb(0x267A55), rgb(0x3F9B62)],
        [rgb(0xD9739A), rgb(0xF5A0BC), rgb(0xFFD3E0)],
        [rgb(0xCC6A28), rgb(0xEE9A33), rgb(0xFBC958)],
    ],
    stone: [rgb(0x8792A0), rgb(0xC5CCD2)],
    petals: [rgb(0xFFFFFF), rgb(0xFFE066), rgb(0xFF9DBE)],
    roof: rgb(0xD9503C),
    lettering: Palette {
        ink: rgb(0x10301E),
        soft_ink: rgb(0x214A30),
        ..Palette::LIGHT
    },
};

const NIGHT: Colours = Colours {
    grass: rgb(0x1A3F3E),
    meadow: [rgb(0x2F6650), rgb(0x0F2733)],
    shadow: rgb(0x020B14),
    sand: rgb(0x7D8C82),
    earth: rgb(0x434A4C),
    wood: rgb(0x5E4538),
    foam: rgb(0xDDF8FF),
    water: [rgb(0x62D3E3), rgb(0x1E8FD0), rgb(0x155BB0)],
    leaves: [
        [rgb(0x184F43), rgb(0x267055), rgb(0x4A9A6E)],
        [rgb(0x0E363A), rgb(0x19564F), rgb(0x2E7D68)],
        [rgb(0x6B447A), rgb(0x96629E), rgb(0xC794C4)],
        [rgb(0x74492F), rgb(0xA16C38), rgb(0xCB9B52)],
    ],
    stone: [rgb(0x45566A), rgb(0x7A8DA0)],
    petals: [rgb(0xBCD4E6), rgb(0xE8D078), rgb(0xD98CB8)],
    roof: rgb(0x9A4048),
    lettering: Palette {
        soft_ink: rgb(0xBFDDD6),
        ..Palette::DARK
    },
};

fn colours(dark: bool) -> &'static Colours {
    if dark { &NIGHT } else { &DAY }
}

pub struct Landscape;

impl Scenery for Landscape {
    fn sketch(&self, site: &Site) -> Sketch {
        let course = Course::new(site);
        let reach = site.bounds().size().length() * 0.85;
        let mut sketch = Sketch::new(course.spring(), reach, site.detail.cell());
        land::meadow(&mut sketch, site);
        course.draw(&mut sketch, site);
        afloat::furnish(&mut sketch, site, &course);
        land::plant(&mut sketch, site, &course);
        sketch
    }

    fn ground(&self, dark: bool) -> Color32 {
        colours(dark).grass
    }

    fn lettering(&self, dark: bool) -> &'static Palette {
        &colours(dark).lettering
    }
}
