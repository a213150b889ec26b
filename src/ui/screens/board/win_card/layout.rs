//! Lays the win card out, as fully as its room allows.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Ui, Vec2, vec2};

use super::{Remark, WinCard};
use crate::game::Action;
use crate::ui::genres::{accent, scene_thumbnail};
use crate::ui::screens::board::win_scene::paint_card;
use crate::ui::theme::{icons, mirror_for_hand, palette};
use crate::ui::widgets::{Aside, Button, Control, Label, TOUCH_SIZE, label, report, text};

const PADDING: f32 = 14.0;
const GAP: f32 = 8.0;

const ICON_ROOM: f32 = 23.0;
const BETWEEN_REMARKS: f32 = 14.0;
const THUMBNAIL_GAP: f32 = 4.0;
/// The most thumbnails in a row, and their largest side.
const THUMBNAILS: (usize, f32) = (7, 66.0);

/// What a card gives up to fit, in the order that it does. No control is ever given up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Saving {
    Nothing,
    /// An offer is a plain button.
    Notes,
    /// The review is an icon.
    ReviewRow,
    Thumbnails,
    Remarks(usize),
}

/// With its offset, and its words.
type PlacedRemark<'a> = (&'a Remark, Vec2, Arc<Galley>);

enum Face {
    Icon(&'static str, Label),
    Words(Button),
}

impl WinCard<'_> {
    /// No more than that of `room`, unless its controls alone need more.
    pub fn height(&self, ui: &Ui, room: Vec2) -> f32 {
        self.height_with(ui, room.x, self.saving(ui, room))
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> Option<Action> {
        let (palette, saving) = (palette(ui), self.saving(ui, rect.size()));
        paint_card(ui, rect, 1.0);
        let inner = rect.shrink(PADDING);
        let (width, mut top) = (inner.width(), inner.top());
        let mut row = |height: f32, gap: f32| {
            top += gap + height;
            inner.with_min_y(top - height).with_max_y(top)
        };

        report::announce(ui, || self.title.clone());
        self.title(ui, row(text::TITLE.height(ui), 0.0));
        let (remarks, height) = self.lay_remarks(ui, width, saving);
        let corner = row(height, 0.0).min;
        for (remark, offset, words) in remarks {
            let centre = corner + offset + vec2(10.0, text::BODY.height(ui) / 2.0 - 1.0);
            text::icon(ui, centre, remark.icon, 18.0, remark.tint);
            let corner = corner + offset + vec2(ICON_ROOM, 0.0);
            text::paint(ui, corner, words, palette.soft_ink);
        }
        if let Some((across, side, height)) = self.lay_thumbnails(width, saving) {
            self.thumbnails(ui, row(height, GAP), across, side);
        }

        let mut buttons = self.buttons(ui, width, saving);
        let review = self.review.filter(|_| saving < Saving::ReviewRow);
        let mut pressed = None;
        for (aside, action) in review
            .map(|it| (it, Action::Review))
            .into_iter()
            .chain(self.offers)
        {
            let place = row(offer_height(ui, &aside, width, saving), GAP);
            let is_pressed = if saving == Saving::Nothing {
                aside.at(ui, place, palette.page)
            } else {
                let button = Button::filled(aside.label, palette.page, palette.ink);
                button.icon(aside.icon).at(ui, place)
            };
            pressed = pressed.or(is_pressed.then_some(action));
        }
        mirror_for_hand(ui, &mut buttons);
        pressed.or(button_row(ui, row(TOUCH_SIZE, GAP), buttons))
    }

    fn saving(&self, ui: &Ui, room: Vec2) -> Saving {
        let light = [
            Saving::Nothing,
            Saving::Notes,
            Saving::ReviewRow,
            Saving::Thumbnails,
        ];
        let mut savings = light
            .into_iter()
            .chain((1..self.remarks.len()).map(Saving::Remarks));
        let fitting = savings.find(|&saving| self.height_with(ui, room.x, saving) <= room.y + 0.5);
        fitting.unwrap_or(Saving::Remarks(self.remarks.len()))
    }

    fn height_with(&self, ui: &Ui, width: f32, saving: Saving) -> f32 {
        let width = width - 2.0 * PADDING;
        let review = self.review.iter().filter(|_| saving < Saving::ReviewRow);
        let asides = review.chain(self.offers.iter().map(|(aside, _)| aside));
        let offers = asides.map(|aside| offer_height(ui, aside, width, saving));
        let thumbnails = self
            .lay_thumbnails(width, saving)
            .map(|(.., height)| height);
        let rows = offers.chain(thumbnails).chain([TOUCH_SIZE]);
        let words = text::TITLE.height(ui) + self.lay_remarks(ui, width, saving).1;
        2.0 * PADDING + words + rows.map(|height| height + GAP).sum::<f32>()
    }

    fn title(&self, ui: &Ui, mut rect: Rect) {
        let palette = palette(ui);
        if self.is_milestone {
            let radius = rect.height() / 2.0;
            let centre = rect.left_center() + vec2(radius, -2.0);
            ui.painter().circle_filled(centre, radius, palette.hint);
            text::icon(ui, centre, icons::TROPHY, 1.3 * radius, palette.on_hint);
            rect.min.x += 2.0 * radius + GAP;
        }
        let rect = rect.translate(vec2(0.0, -2.0));
        text::TITLE.line(ui, rect, Align2::LEFT_CENTER, &self.title, palette.ink);
    }

    /// Side by side while they fit. Also gives the height of all.
    fn lay_remarks(&self, ui: &Ui, width: f32, saving: Saving) -> (Vec<PlacedRemark<'_>>, f32) {
        let dropped = if let Saving::Remarks(count) = saving {
            count
        } else {
            0
        };
        let (mut laid, mut left, mut top, mut bottom) = (Vec::new(), f32::INFINITY, 0.0, 0.0);
        for remark in &self.remarks[..self.remarks.len() - dropped] {
            let words =
                text::BODY.wrapped(ui, &remark.text, palette(ui).soft_ink, width - ICON_ROOM);
            let size = words.size() + vec2(ICON_ROOM, 0.0);
            if left + size.x > width || words.rows.len() > 1 {
                (left, top) = (0.0, bottom + 3.0);
            }
            laid.push((remark, vec2(left, top), words));
            (left, bottom) = (
                left + size.x + BETWEEN_REMARKS,
                f32::max(bottom, top + size.y),
            );
        }
        (laid, bottom)
    }

    fn thumbnails(&self, ui: &Ui, rect: Rect, across: usize, side: f32) {
        for (row, answers) in self.answers.chunks(across).enumerate() {
            for (col, answer) in answers.iter().enumerate() {
                let place = vec2(col as f32 - (answers.len() - 1) as f32 / 2.0, row as f32);
                let centre =
                    rect.center_top() + vec2(0.0, side / 2.0) + place * (side + THUMBNAIL_GAP);
                let tile = Rect::from_center_size(centre, Vec2::splat(side));
                scene_thumbnail(ui, tile, side * 0.2, self.genre, answer);
            }
        }
    }

    /// How many go across, the side of each, and the height of all.
    fn lay_thumbnails(&self, width: f32, saving: Saving) -> Option<(usize, f32, f32)> {
        let count = self.answers.len();
        (count > 1 && saving < Saving::Thumbnails).then(|| {
            let rows = count.div_ceil(THUMBNAILS.0);
            let across = count.div_ceil(rows);
            let side = ((width + THUMBNAIL_GAP) / across as f32 - THUMBNAIL_GAP).min(THUMBNAILS.1);
            (
                across,
                side,
                rows as f32 * (side + THUMBNAIL_GAP) - THUMBNAIL_GAP,
            )
        })
    }

    /// From the least important to the most.
    fn buttons(&self, ui: &Ui, width: f32, saving: Saving) -> Vec<(Face, Action)> {
        let swap = if self.has_scene {
            Face::Icon(icons::GRID_NINE, label!("win-show-grid"))
        } else {
            Face::Icon(icons::IMAGE, label!("win-show-scene"))
        };
        let mut buttons = vec![(swap, Action::ToggleScene)];
        if let Some(aside) = self.review.as_ref().filter(|_| saving >= Saving::ReviewRow) {
            let face = Face::Icon(aside.icon, aside.label.clone());
            buttons.push((face, Action::Review));
        }
        let primary = |label| Button::primary(ui, label, accent(ui, self.genre));
        let (name, icon) = (label!("win-share"), icons::SHARE_NETWORK);
        let (share, next) = match self.next.clone() {
            Some(next) => (Button::quiet(name.clone()), primary(next)),
            None => (primary(name.clone()), Button::quiet(label!("board-done"))),
        };
        let share = share.icon(icon);
        let icons_room = buttons.len() as f32 * (TOUCH_SIZE + GAP);
        let fits = icons_room + share.natural_width(ui) + next.natural_width(ui) <= width + PADDING;
        let share = if fits {
            Face::Words(share)
        } else {
            Face::Icon(icon, name)
        };
        buttons.push((share, self.share.clone()));
        buttons.push((Face::Words(next), Action::Next));
        buttons
    }
}

fn offer_height(ui: &Ui, aside: &Aside, width: f32, saving: Saving) -> f32 {
    if saving == Saving::Nothing {
        aside.height(ui, width)
    } else {
        TOUCH_SIZE
    }
}

/// Icons are square, and words share the rest of the row.
fn button_row(ui: &Ui, row: Rect, buttons: Vec<(Face, Action)>) -> Option<Action> {
    let (mut spare, mut natural) = (row.width() + GAP, 0.0);
    for (face, _) in &buttons {
        spare -= GAP;
        match face {
            Face::Icon(..) => spare -= TOUCH_SIZE,
            Face::Words(button) => natural += button.natural_width(ui),
        }
    }
    let (mut left, mut pressed) = (row.left(), None);
    let mut take = |width: f32| {
        left += width + GAP;
        row.with_min_x(left - GAP - width).with_max_x(left - GAP)
    };
    for (face, action) in buttons {
        let is_pressed = match face {
            Face::Icon(icon, name) => {
                let rect = take(TOUCH_SIZE);
                let control = Control::new(ui, rect, name, true);
                control.paint(ui, rect, 14.0, palette(ui).well);
                text::icon(ui, rect.center(), icon, 22.0, palette(ui).ink);
                control.clicked()
            }
            Face::Words(button) => {
                let rect = take(button.natural_width(ui) * spare / natural);
                button.at(ui, rect)
            }
        };
        pressed = pressed.or(is_pressed.then_some(action));
    }
    pressed
}
