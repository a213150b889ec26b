//! Where the editor's parts go: the board above the rest on a phone, and beside it when wide.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::ui::widgets::TOUCH_SIZE;
use crate::ui::widgets::layout::{HEADER_HEIGHT, split_off_near_end};

pub const KEY_GAP: f32 = 4.0;
const WIDEST_CONTROLS: f32 = 480.0;
const TOOLS_HEIGHT: f32 = 56.0;
const SPACE: f32 = 6.0;
/// On a screen this high the keys and the verdict have more room.
const TALL: f32 = 700.0;

pub struct Arrangement {
    pub header: Rect,
    pub board: Rect,
    pub verdict: Rect,
    pub pad: Rect,
    pub tools: Rect,
}

impl Arrangement {
    pub fn new(ui: &Ui, swipe_margin: f32, pad_rows: usize) -> Self {
        let room = ui.max_rect();
        let (key, verdict) = match room.height() < TALL {
            true => (TOUCH_SIZE, 72.0),
            false => (52.0, 88.0),
        };
        let heights = [
            TOOLS_HEIGHT,
            pad_rows as f32 * (key + KEY_GAP) - KEY_GAP,
            verdict,
        ];
        let controls = heights.iter().map(|height| height + SPACE).sum::<f32>();
        let inner = room.shrink2(vec2(swipe_margin.max(SPACE), 0.0));
        let (header, column, board);
        if room.width() > 1.15 * room.height() {
            let width = (room.width() * 0.4).clamp(288.0, 380.0);
            let pair = vec2((room.height() + width).min(inner.width()), room.height());
            let pair = Rect::from_center_size(room.center(), pair);
            let (side, rest) = split_off_near_end(ui, pair, width, 2.0 * SPACE);
            let size = vec2(width, (HEADER_HEIGHT + controls).min(room.height()));
            let side = Rect::from_center_size(side.center(), size);
            (header, column) = side.split_top_bottom_at_y(side.top() + HEADER_HEIGHT);
            board = rest.shrink2(vec2(0.0, (room.height() * 0.04).max(SPACE)));
        } else {
            let body;
            (header, body) = room.split_top_bottom_at_y(room.top() + HEADER_HEIGHT);
            let inset = ((room.width() - WIDEST_CONTROLS) / 2.0).max(12.0);
            column = body.shrink2(vec2(inset, 0.0));
            let bottom = (body.bottom() - controls - SPACE).max(body.top() + 1.0);
            board = Rect::from_x_y_ranges(inner.x_range(), body.top()..=bottom);
        }
        let mut floor = column.bottom();
        let [tools, pad, verdict] = heights.map(|height| {
            floor -= SPACE + height;
            column.with_min_y(floor).with_max_y(floor + height)
        });
        Self {
            header,
            board,
            verdict,
            pad,
            tools,
        }
    }
}
