//! Creek's journey follows a river from its spring to the sea.

use bevy_egui::egui::Color32;

use super::MapLook;
use crate::ui::genres::creek::CreekLook;
use crate::ui::palette::rgb;

impl MapLook for CreekLook {
    fn grounds(&self) -> &'static [[u32; 2]] {
        &[
            [0xC5DDC4, 0x5B7CFA], // high pasture
            [0x9CC9A0, 0xFFFFFF], // pinewood
            [0xC9BBD9, 0xA855C7], // heath
            [0xB0D784, 0xFFE14D], // meadow
            [0x86BF78, 0xFF8FA3], // forest
            [0xDDB48F, 0xE8590C], // gorge
            [0xC6DC8E, 0xFFFFFF], // birches
            [0x8CC79A, 0xFFD43B], // glade
            [0xE5B96B, 0xD9480F], // beeches in autumn
            [0x9FCD7B, 0xFFC2D6], // orchard
            [0xE6D37F, 0xE03131], // wheat
            [0xD8BBCB, 0x7950F2], // lavender
            [0x93C98B, 0xFFF3BF], // water meadow
            [0xB0BF7F, 0xFCC419], // marsh
            [0x9FCBB5, 0xF783AC], // saltings
            [0xEBD7A4, 0xFF7A59], // sand
        ]
    }

    fn night(&self) -> Color32 {
        rgb(0x475261)
    }
}
