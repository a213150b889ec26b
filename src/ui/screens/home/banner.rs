//! The picture at the top of Home: towers under the sky, and the rock that both journeys lead into.

use bevy_egui::egui::{Color32, Rangef, Rect, Ui, lerp, pos2, remap_clamp, vec2};

use crate::engine::Genre;
use crate::ui::genres::look;
use crate::ui::genres::map::{Place, Sky};
use crate::ui::palette::rgb;
use crate::ui::scene::Chance;
use crate::ui::theme::palette;
use crate::ui::widgets::shapes::{layer, pebble};

/// From the top down, by day and by night.
const STRATA: [[u32; 3]; 2] = [
    [0x7A5B6E, 0x5E4B78, 0x433660],
    [0x45344F, 0x372B54, 0x2A2142],
];
/// The page lies over this much of the picture's foot.
pub const OVERLAP: f32 = 24.0;

/// Fills the width of the window down to the bottom of `rect`, keeping the sky clear for `title`
/// and the sun.
pub fn paint(ui: &Ui, rect: Rect, title: Rect) {
    let (painter, dark, window) = (ui.painter(), palette(ui).is_dark, ui.ctx().viewport_rect());
    let (sky, across) = (Sky::of(dark), window.x_range().expand(2.0));
    let rock = rect.with_min_y(rect.bottom() - (rect.height() * 0.3).min(96.0));
    let horizon = rock.top() - rock.height() * 0.2;
    let air = Rect::from_x_y_ranges(across, Rangef::new(rect.top() - 80.0, horizon + 6.0));
    let headroom = horizon - rect.top();
    let radius = (headroom * 0.15).min(34.0);
    // Below the buttons, even on a low picture.
    let sun = pos2(
        lerp(rect.x_range(), 0.7),
        (horizon - headroom * 0.46).max(rect.top() + 48.0 + radius),
    );
    sky.paint(painter, air, sun, radius);

    let towers = air.with_min_y(rect.top() + 50.0);
    let under_title = ((towers.bottom() - title.bottom()) / towers.height()).clamp(0.2, 1.0);
    sky.paint_towers(painter, towers, |x| {
        let beyond = (x - title.right()).max(title.left() - x);
        let under_sun = remap_clamp((x - sun.x).abs(), radius..=3.0 * radius, 0.6..=1.0);
        remap_clamp(beyond, 20.0..=110.0, under_title..=1.0).min(under_sun)
    });

    let down_from = |top: f32| Rect::from_x_y_ranges(across, top..=rect.bottom() + OVERLAP);
    layer(painter, down_from(horizon), 3.0, 1.0, [sky.grass; 2]);
    for (stratum, colour) in [0.0, 1.0, 2.0].into_iter().zip(STRATA[usize::from(dark)]) {
        let top = rock.top() + rock.height() * stratum * 0.36;
        layer(
            painter,
            down_from(top),
            3.0 + stratum,
            2.0 + stratum,
            [rgb(colour); 2],
        );
    }
    let mut chance = Chance::keyed(5);
    for _ in 0..(across.span() / 14.0) as usize {
        let [x, y, size] = chance.shares();
        let (at, fill) = (
            down_from(rock.top() + 8.0).lerp_inside([x, y]),
            Color32::from_white_alpha(16),
        );
        pebble(
            painter,
            at,
            vec2(2.5 + 3.0 * size, 1.5 + size),
            size - 0.5,
            fill,
        );
    }
    let stage = Rect::from_center_size(
        rock.center(),
        vec2(rock.width().min(rock.height() * 8.0), rock.height()),
    );
    for genre in Genre::ALL {
        look(genre).paint_on_home(ui, &Place::new(painter, genre, 1, dark), stage);
    }
}
