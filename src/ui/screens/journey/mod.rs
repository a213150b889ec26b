//! The map of a genre's levels.

mod chapter;
mod plan;
mod scenery;
mod stops;

use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::egui::{Rangef, Rect, Shape, Ui, Vec2};

use self::chapter::ChapterView;
use self::plan::{Measures, Plan};
use crate::engine::Genre;
use crate::game::{Action, Library, Overview, Screen};
use crate::play::content::levels::{self, Level, LevelId};
use crate::play::progress::journey::{Access, Journey};
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::map::chapter_colours;
use crate::ui::theme::{icons, palette, with_palette};
use crate::ui::widgets::layout::{self, HEADER_HEIGHT, MARGIN};
use crate::ui::widgets::{icon_button, label};

/// The next level and the size of the window, when the map last went to that level. It goes again
/// if either changes, and otherwise stays where the player has put it.
#[derive(Resource, Default)]
pub struct LastCentred(Option<(Option<LevelId>, Vec2)>);

pub fn forget_position(mut centred: ResMut<LastCentred>) {
    centred.0 = None;
}

pub fn show(
    mut canvas: Canvas,
    overview: Res<Overview>,
    library: Res<Library>,
    mut centred: ResMut<LastCentred>,
) -> Result {
    let Screen::Journey(genre) = canvas.screen() else {
        return Ok(());
    };
    let mut ui = canvas.ui()?;
    let (room, window, dark) = (ui.max_rect(), ui.clip_rect(), palette(&ui).is_dark);
    let (progress, journey) = (overview.genre(genre), &overview.genre(genre).journey);
    let width = (room.width() - 2.0 * MARGIN).min(layout::WIDE);
    let column = Rangef::point(room.center().x).expand(width / 2.0);
    let measures = Measures::of(column);
    let view_of = |chapter| ChapterView::new(&ui, genre, chapter, progress, &measures);
    let chapters = Vec::from_iter(levels::chapters(genre).iter().map(view_of));
    let needs = Vec::from_iter(chapters.iter().map(|it| it.needs(&ui, &measures)));

    // The bar takes the colour of the chapter under it, which is known only after scrolling.
    let bar = ui.painter().add(Shape::Noop);
    let top = layout::strip(&mut ui, HEADER_HEIGHT);
    let buttons = Rect::from_x_y_ranges(column.expand(MARGIN), top.y_range());
    let wants_next = header(&ui, &mut canvas, buttons, genre, journey);

    let mut scroll = layout::scroll_area();
    let now = Some((journey.next().map(|level| level.id), room.size().round()));
    if std::mem::replace(&mut centred.0, now) != now || wants_next {
        let (plan, view) = (
            Plan::new(measures, 0.0, &needs),
            room.height() - HEADER_HEIGHT,
        );
        let height = journey
            .next()
            .and_then(|next| height_of(next, &chapters, &plan));
        let offset = height.map_or(f32::INFINITY, |height| height - view * 0.55);
        scroll = scroll.vertical_scroll_offset(offset.min(plan.heights.max - view).max(0.0));
    }
    let uppermost = scroll.show(&mut ui, |ui| {
        let plan = Plan::new(measures, ui.cursor().top(), &needs);
        layout::strip(ui, plan.heights.span());
        ui.set_clip_rect(window.with_min_y(top.bottom()));
        let is_reached = |chapter: usize, stop: usize| {
            matches!(
                chapters[chapter].stops[stop].1,
                Access::Solved | Access::Next
            )
        };
        scenery::paint(
            ui.painter(),
            genre,
            dark,
            &plan,
            is_reached,
            journey.is_finished(),
        );
        for (chapter, planned) in chapters.iter().zip(&plan.chapters) {
            if let Some(action) = chapter.show(ui, planned, &library) {
                canvas.send(action);
            }
        }
        plan.chapters
            .partition_point(|it| it.heights.min < top.bottom())
    });
    let colours = chapter_colours(genre, uppermost.inner, dark);
    let fill = colours.ground.lerp_to_gamma(colours.inset, 0.55);
    ui.painter().set(
        bar,
        Shape::rect_filled(window.with_max_y(top.bottom()), 0.0, fill),
    );
    Ok(())
}

/// Says whether the player asked to be shown the next level.
fn header(ui: &Ui, canvas: &mut Canvas, rect: Rect, genre: Genre, journey: &Journey) -> bool {
    let palette = &chapter_colours(genre, 1, palette(ui).is_dark).on_ground;
    let tally = say!(
        "journey-tally",
        solved = journey.solved(),
        total = journey.total()
    );
    with_palette(ui, palette, || {
        let back = layout::header(ui, rect, &genre.to_string(), &tally);
        canvas.send_if(back, Action::Back);
        let (centre, name) = (
            rect.right_center() - Vec2::X * 26.0,
            label!("journey-find-next"),
        );
        journey.next().is_some() && icon_button(ui, centre, icons::MAP_PIN, name, Some(palette.ink))
    })
}

fn height_of(level: &Level, chapters: &[ChapterView], plan: &Plan) -> Option<f32> {
    let levels = chapters.iter().flat_map(|chapter| &chapter.stops);
    let mut stops = levels.zip(plan.chapters.iter().flat_map(|chapter| &chapter.stops));
    let (_, stop) = stops.find(|((other, _), _)| other.id == level.id)?;
    Some(stop.rect.center().y)
}
