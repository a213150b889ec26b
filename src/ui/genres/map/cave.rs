//! Cave's journey goes down through the strata, from the topsoil to the fire.

use bevy_egui::egui::Color32;

use super::MapLook;
use crate::ui::genres::cave::CaveLook;
use crate::ui::palette::rgb;

impl MapLook for CaveLook {
    fn grounds(&self) -> &'static [[u32; 2]] {
        &[
            [0x6F4B33, 0xFFC857], // soil
            [0x86452E, 0x5EDCCB], // clay
            [0x715423, 0xFFA94D], // sandstone
            [0x57463F, 0x9BE564], // shale
            [0x7A393F, 0xFFB3C1], // ironstone
            [0x545463, 0x9ADCFF], // limestone
            [0x57456E, 0xC4A1FF], // amethyst
            [0x2C4660, 0x4FD8EB], // slate
            [0x1F5450, 0x6EF0B0], // malachite
            [0x3F5233, 0xE6E86A], // serpentine
            [0x66385A, 0xFF9BD2], // rose quartz
            [0x2F3A78, 0xFFD666], // lapis
            [0x17465A, 0x7FF0F5], // flooded rock
            [0x3B3744, 0xFF8A65], // basalt
            [0x3E2466, 0xE08CFF], // fluorite
            [0x571B2B, 0xFF9F43], // the fire's edge
        ]
    }

    fn night(&self) -> Color32 {
        rgb(0xA6A3B3)
    }
}
