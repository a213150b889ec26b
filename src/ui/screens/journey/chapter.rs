//! A chapter on the map: its heading, its levels, and the words among them.

use std::sync::Arc;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align, Galley, Rect, Ui, Vec2, pos2};

use super::plan::{ChapterPlan, Measures, Needs};
use super::stops::{Kind, Stop, plate_height};
use crate::engine::Genre;
use crate::game::{Action, LessonAction, Library};
use crate::play::content::lessons::lesson;
use crate::play::content::levels::{self, Chapter, Level};
use crate::play::progress::journey::Access;
use crate::play::progress::summary::GenreProgress;
use crate::text::{names, say};
use crate::ui::genres::map::{Place, chapter_colours};
use crate::ui::theme::{icons, palette, with_palette};
use crate::ui::widgets::{Control, Label, TOUCH_SIZE, text};
use crate::ui::words;

pub struct ChapterView<'a> {
    genre: Genre,
    number: usize,
    progress: &'a GenreProgress,
    /// The last is the finale.
    pub stops: Vec<(&'static Level, Access)>,
    extras: Vec<(&'static Level, Access)>,
    title: Arc<Galley>,
    blurb: Arc<Galley>,
    standing: Arc<Galley>,
    /// What solving the finale early does, where that is on offer.
    note: Option<Arc<Galley>>,
    /// Over the extras.
    caption: Option<Arc<Galley>>,
}

impl<'a> ChapterView<'a> {
    pub fn new(
        ui: &Ui,
        genre: Genre,
        chapter: &Chapter,
        progress: &'a GenreProgress,
        measures: &Measures,
    ) -> Self {
        let (number, journey) = (chapter.number, &progress.journey);
        let colours = chapter_colours(genre, number, palette(ui).is_dark);
        let in_chapter = |(level, _): &(&Level, Access)| level.chapter == number;
        let stops = Vec::from_iter(journey.stops().filter(in_chapter));
        let extras = Vec::from_iter(journey.extras().filter(in_chapter));

        let solved = stops.iter().filter(|stop| stop.1 == Access::Solved).count();
        let standing = match stops.len() {
            _ if journey.is_cleared(number) => say!("journey-cleared"),
            total if journey.has_reached(number) => say!("journey-tally", solved, total),
            levels => say!("journey-length", levels),
        };
        let standing = words::joined(&[names::tier(chapter.tier), standing]);
        let title = say!("journey-chapter", number, title = chapter.title());
        let can_skip = stops.last().is_some_and(|stop| stop.1 == Access::Shortcut);
        let note = can_skip.then(|| match number + 1 {
            next if next > levels::chapters(genre).len() => say!("journey-skip-to-the-end"),
            next => say!("journey-skip", next),
        });
        let caption = (!extras.is_empty()).then(|| say!("journey-other-versions"));

        let width = measures.heading_width() - TOUCH_SIZE - 4.0;
        let centred = |words: String| {
            let width = measures.plate_width() - 20.0;
            text::CAPTION.aligned(ui, &words, colours.soft_ink, width, Align::Center)
        };
        Self {
            genre,
            number,
            progress,
            stops,
            extras,
            title: text::SECTION.wrapped(ui, &title, colours.ink, width),
            blurb: text::CAPTION.wrapped(ui, &chapter.blurb(), colours.soft_ink, width),
            standing: text::TOOL.wrapped(ui, &standing, colours.soft_ink, width),
            note: note.map(centred),
            caption: caption.map(centred),
        }
    }

    pub fn needs(&self, ui: &Ui, measures: &Measures) -> Needs {
        let height = |words: &Arc<Galley>| words.size().y;
        Needs {
            heading_height: self.heading().map(height).iter().sum(),
            levels: self.stops.len().saturating_sub(1),
            plate_height: plate_height(ui, measures.tile),
            note_height: self.note.as_ref().map_or(0.0, height),
            caption_height: self.caption.as_ref().map_or(0.0, height),
            extras: self.extras.len(),
        }
    }

    /// Gives what a press asks for. Controls out of view are added too, for Tab to reach.
    pub fn show(&self, ui: &Ui, plan: &ChapterPlan, library: &Library) -> Option<Action> {
        let place = Place::new(ui.painter(), self.genre, self.number, palette(ui).is_dark);
        let show = |&(level, access): &(&'static Level, Access), rect: &Rect, kind| {
            let (place, progress) = (&place, self.progress);
            let stop = Stop {
                level,
                access,
                kind,
                place,
                progress,
                library,
            };
            stop.show(ui, *rect)
        };
        let paint_centred = |words: &Option<Arc<Galley>>, rect: Rect| {
            if let Some(words) = words {
                let corner = rect.center_top() - Vec2::X * words.size().x / 2.0;
                text::paint(ui, corner, words.clone(), place.colours.soft_ink);
            }
        };
        with_palette(ui, &place.colours.on_ground, || {
            let mut asked = self.show_heading(ui, plan.heading, &place);
            for (number, (stop, planned)) in (1..).zip(self.stops.iter().zip(&plan.stops)) {
                let kind = if number == self.stops.len() {
                    Kind::Finale
                } else {
                    Kind::Level
                };
                asked = show(stop, &planned.rect, kind).or(asked);
            }
            paint_centred(&self.note, plan.note);
            paint_centred(&self.caption, plan.caption);
            for (extra, rect) in self.extras.iter().zip(&plan.extras) {
                asked = show(extra, rect, Kind::Extra).or(asked);
            }
            asked
        })
    }

    fn heading(&self) -> [&Arc<Galley>; 3] {
        [&self.standing, &self.title, &self.blurb]
    }

    fn show_heading(&self, ui: &Ui, rect: Rect, place: &Place) -> Option<Action> {
        let (genre, number, ink) = (self.genre, self.number, place.colours.ink);
        let roles = [Role::Label, Role::Heading, Role::Label];
        let mut pen = rect.min;
        for (words, role) in self.heading().into_iter().zip(roles) {
            text::paint_as(ui, Some(role), pen, words.clone(), ink);
            pen.y += words.size().y;
        }
        if lesson(genre, number).is_empty() {
            return None;
        }
        let centre = pos2(rect.right() - TOUCH_SIZE / 2.0 - 4.0, rect.center().y);
        let button = Rect::from_center_size(centre, Vec2::splat(TOUCH_SIZE));
        let name = Label::keyed(("lesson", number), say!("journey-lesson", number));
        let control = Control::new(ui, button, name, true);
        if ui.is_rect_visible(button) {
            control.paint(
                ui,
                button.shrink(2.0),
                TOUCH_SIZE / 2.0,
                place.colours.inset,
            );
            text::icon(ui, centre, icons::GRADUATION_CAP, 24.0, ink);
        }
        control
            .clicked()
            .then_some(Action::Lesson(LessonAction::Take(genre, number)))
    }
}
