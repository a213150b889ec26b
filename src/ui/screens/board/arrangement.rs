//! Where the board and its controls go: one above the other on a phone, side by side when wide.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::engine::{Genre, Size};
use crate::play::input::geometry::Point;
use crate::play::input::view::Viewport;
use crate::ui::widgets::layout::{HEADER_HEIGHT, split_off};

const BRUSHES_HEIGHT: f32 = 52.0;
const TOOLS_HEIGHT: f32 = 60.0;
const STATUS_HEIGHT: f32 = 44.0;
/// Room kept for a panel where there is any to spare, so that the board need not move for one.
const USUAL_PANEL_HEIGHT: f32 = 176.0;
const WIDEST_CONTROLS: f32 = 480.0;
/// The share of any room still left that goes above the board, bringing it nearer the thumb.
const LOW: f32 = 0.72;
const SPACE: f32 = 8.0;

pub struct Needs<'a> {
    pub genre: Genre,
    pub size: Size,
    pub left_hand: bool,
    pub swipe_margin: f32,
    pub controls: bool,
    /// Whether a win's scene lies behind everything, and should be left all the room it can.
    pub has_scene: bool,
    /// The height of the panel, if there is one, given its width and the height to aim for.
    pub panel_height: &'a dyn Fn(Vec2) -> Option<f32>,
}

pub struct Arrangement {
    pub header: Rect,
    /// The board's room while no panel is up.
    pub board: Rect,
    /// How much a panel takes from the bottom of `board`.
    pub squeeze: f32,
    /// Where the middle of the board rests.
    pub rest: Pos2,
    /// The panel, or else the status line.
    pub message: Rect,
    /// The brushes and the tools, unless a panel needs their room.
    pub controls: Option<(Rect, Rect)>,
}

impl Arrangement {
    pub fn new(room: Rect, needs: &Needs) -> Self {
        if room.width() > 1.15 * room.height() {
            Self::beside(room, needs)
        } else {
            Self::below(room, needs)
        }
    }

    fn below(room: Rect, needs: &Needs) -> Self {
        let (header, body) = room.split_top_bottom_at_y(room.top() + HEADER_HEIGHT);
        let side = if room.width() > 600.0 {
            32.0
        } else {
            needs.swipe_margin.max(6.0)
        };
        let inset = ((room.width() - WIDEST_CONTROLS) / 2.0).max(12.0);
        let column = body
            .shrink2(vec2(inset, 0.0))
            .with_max_y(body.bottom() - SPACE);

        let (usual_status, _) = stack(column, STATUS_HEIGHT, true);
        let board = body
            .shrink2(vec2(side, 0.0))
            .with_max_y(usual_status.top() - SPACE);
        let height = natural_size(board.size(), needs).y;
        let spare = board.height() - height;
        let kept = (USUAL_PANEL_HEIGHT - STATUS_HEIGHT).min(spare);
        let middle = board.top() + height / 2.0 + (spare - kept) * LOW;
        let rest = pos2(board.center().x, middle);

        let wanted = (needs.panel_height)(column.size() * vec2(1.0, 0.5))
            .map(|height| height.min(column.height() * 0.6));
        // Rather than shrink the board by much, a panel takes the place of the controls.
        let crowded = wanted.is_some_and(|wanted| wanted - STATUS_HEIGHT > spare + 0.12 * height);
        let message_height = wanted.unwrap_or(STATUS_HEIGHT);
        let (mut message, controls) = stack(column, message_height, needs.controls && !crowded);
        if controls.is_none() && wanted.is_some() && !needs.has_scene {
            // With no controls to sit on, a panel stays near the board that it speaks of.
            let slack = message.top() - (rest.y + height / 2.0) - 3.0 * SPACE;
            message =
                message.translate(vec2(0.0, -slack.clamp(0.0, BRUSHES_HEIGHT + TOOLS_HEIGHT)));
        }
        let squeeze = (board.bottom() + SPACE - message.top()).max(0.0);
        Self {
            header,
            board,
            squeeze,
            rest,
            message,
            controls,
        }
    }

    fn beside(room: Rect, needs: &Needs) -> Self {
        let padding = (room.height() * 0.04).clamp(6.0, 32.0).round();
        let width = (room.width() * 0.4)
            .clamp(276.0, 360.0)
            .min(room.width() / 2.0);
        let inner = room.shrink2(vec2(needs.swipe_margin.max(padding), padding));
        let gap = 1.5 * padding;
        let most = vec2(inner.width() - width - gap, inner.height());
        // The pair is centred, with as much to spare for zooming as the window gives.
        let board_width = (natural_size(most, needs).x.max(most.y) + 2.0 * padding).min(most.x);
        let size = vec2(board_width + gap + width, inner.height());
        let pair = Rect::from_center_size(inner.center(), size);
        let (board, _) = split_off(pair, !needs.left_hand, board_width, gap);
        let (column, _) = split_off(pair, needs.left_hand, width, gap);
        let column =
            Rect::from_center_size(column.center(), vec2(width, column.height().min(460.0)));
        let (header, column) = column.split_top_bottom_at_y(column.top() + HEADER_HEIGHT);

        let column = column.with_min_y(column.top() + if needs.has_scene { SPACE } else { 0.0 });
        let wanted = (needs.panel_height)(column.size())
            .unwrap_or(STATUS_HEIGHT)
            .min(column.height());
        let crowded = stack(column, wanted, true).0.top() < column.top();
        let (mut message, controls) = stack(column, wanted, needs.controls && !crowded);
        if needs.has_scene {
            message = Rect::from_min_size(column.min, message.size());
        } else if controls.is_none() {
            message = Rect::from_center_size(column.center(), message.size());
        }
        Self {
            header,
            board,
            squeeze: 0.0,
            rest: board.center(),
            message,
            controls,
        }
    }
}

/// From the bottom of `column` up: the tools and brushes if wanted, then the message.
fn stack(column: Rect, message_height: f32, with_controls: bool) -> (Rect, Option<(Rect, Rect)>) {
    let on = |floor: f32, height: f32| column.with_min_y(floor - height).with_max_y(floor);
    if !with_controls {
        return (on(column.bottom(), message_height), None);
    }
    let tools = on(column.bottom(), TOOLS_HEIGHT);
    let brushes = on(tools.top() - SPACE / 2.0, BRUSHES_HEIGHT);
    let message = on(brushes.top() - SPACE, message_height);
    (message, Some((brushes, tools)))
}

/// The size of the whole board when it is fitted into `room`.
fn natural_size(room: Vec2, needs: &Needs) -> Vec2 {
    let extent = Viewport::fitted_extent(needs.genre, needs.size, Point::new(room.x, room.y));
    vec2(extent.x, extent.y)
}
