//! Every language on the smallest phone with the largest text: all that is said can be read.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{Rect, Shape, vec2};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::player::*;
use crate::engine::{Genre, Size};
use crate::game::{Action, Dialog, LessonAction, Notice, Screen, Sheet};
use crate::play::content::levels;
use crate::play::progress::my_puzzles::Item;
use crate::play::progress::settings::{Checking, TextSize};
use crate::play::progress::sources::List;
use crate::play::session::Command;
use crate::text::{Language, lines};
use crate::ui::splits_a_word;

/// In points. The labels of the tools, which are the smallest, are normally 12.
const LEAST_SIZE: f32 = 10.0;
/// For rounding to pixels.
const SLACK: f32 = 1.0;

/// The last frame's words on every layer, each with its clip.
#[derive(Resource, Default)]
struct Painted(Vec<(TextShape, Rect)>);

fn keep_words(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    let words = |clipped: &ClippedShape| match &clipped.shape {
        // Clues and icons follow the size of their board.
        Shape::Text(text) if lines::columns(text.galley.text()) > 3 => {
            Some((text.clone(), clipped.clip_rect))
        }
        _ => None,
    };
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    painted.0 = shapes.filter_map(words).collect();
}

struct Inspection {
    player: Player,
    /// Each fault, and the first scene that had it.
    faults: BTreeMap<String, String>,
}

impl Inspection {
    fn new(language: Language) -> Self {
        let mut player = Player::on("creek/5x5/easy/1");
        let keep_words = keep_words
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        (player.app.init_resource::<Painted>()).add_systems(PostUpdate, keep_words);
        player.resize(320, 568);
        player.configure(|settings| {
            settings.language = Some(language.code().into());
            (settings.text_size, settings.notes) = (TextSize::Largest, true);
        });
        let faults = BTreeMap::new();
        Self { player, faults }
    }

    fn after(&mut self, action: Action) {
        let scene = String::from_iter(format!("{action:?}").chars().take(50));
        self.player.act(action);
        self.look(&scene);
    }

    /// A page is also seen at a height that shows what is scrolled out of sight.
    fn page(&mut self, screen: Screen) {
        self.after(Action::Go(screen));
        self.player.resize(320, 4000);
        self.look(&format!("all of {screen:?}"));
        self.player.set_size(320, 568);
    }

    fn look(&mut self, scene: &str) {
        let controls = self.player.controls();
        let window = self.player.egui().viewport_rect();
        // Home's picture reaches the window's edges, so Home scrolls with no clip of its own.
        let is_home = self.player.screen() == Screen::Home;
        let painted = &self.player.resource::<Painted>().0;
        assert!(!painted.is_empty(), "{scene}");
        for (text, clip) in painted {
            let words = text.galley.text();
            let place = text.galley.rect.translate(text.pos.to_vec2());
            let place = place.shrink2(vec2(SLACK, 2.0 * SLACK));
            let is_across =
                |room: Rect| room.left() <= place.left() && place.right() <= room.right();
            // What scrolls may pass the top and the bottom.
            let scrolls = is_home || !clip.contains_rect(window);
            let is_cut =
                !is_across(clip.intersect(window)) || !(scrolls || window.contains_rect(place));
            let overflows = controls.iter().any(|(name, rect, _)| {
                name == words && rect.contains(place.center()) && !rect.contains_rect(place)
            });
            let size = text.galley.job.sections[0].format.font_id.size;
            let faults = [
                is_cut.then(|| "is cut off".into()),
                overflows.then(|| "overflows its control".into()),
                splits_a_word(&text.galley).then(|| "has a word split".into()),
                (size < LEAST_SIZE).then(|| format!("is shrunk to {size}")),
            ];
            for fault in faults.into_iter().flatten() {
                let entry = self.faults.entry(format!("{words:?} {fault}"));
                entry.or_insert_with(|| scene.into());
            }
        }
    }

    fn board_and_dialogs(&mut self) {
        self.player.tap(0, 0);
        let (item, size) = (
            Item::Game(self.player.game().puzzle.clone()),
            Size::square(10),
        );
        let sheet = Sheet::Fresh(self.player.library().settings().recipe);
        for dialog in [
            Dialog::Menu,
            Dialog::Pause,
            Dialog::Item(item.clone()),
            Dialog::Rename(item.clone()),
            Dialog::Remove(List::FreePlay, item),
            Dialog::NewDraft(Genre::CAVE, size),
            Dialog::Print(sheet),
        ] {
            self.after(Action::Open(dialog));
            self.player.act(Action::CloseDialog);
        }
        self.after(Action::Tell(Notice::CorralTip));
        self.player.act(Action::DismissNotice);
        (self.player).configure(|settings| settings.checking = Checking::OnRequest);
        for command in [Command::Check, Command::Notes(None), Command::BeginTrial] {
            self.after(Action::Play(command));
        }
    }

    fn hints_win_and_review(&mut self, genre: Genre) {
        self.player.open_level(genre, 1, 1);
        self.player.await_board();
        while !self.player.has_won() {
            self.player.ask();
            self.look("a hint");
        }
        self.player.wait(4000);
        self.look("a win");
        self.after(Action::Review);
    }

    fn editor(&mut self, genre: Genre) {
        self.after(Action::BeginDraft(genre, Size::square(5)));
        self.after(Action::Open(Dialog::Resize(Size::square(4))));
        self.player.act(Action::CloseDialog);
    }

    fn lessons(&mut self, genre: Genre) {
        for chapter in levels::chapters(genre) {
            self.after(Action::Lesson(LessonAction::Take(genre, chapter.number)));
        }
    }
}

#[test]
fn nothing_is_cut_off_overflows_or_is_too_small_to_read() {
    let mut report = Vec::new();
    for language in Language::all() {
        let mut inspection = Inspection::new(language);
        inspection.board_and_dialogs();
        for genre in Genre::ALL {
            inspection.hints_win_and_review(genre);
            inspection.lessons(genre);
            inspection.editor(genre);
        }
        screens().for_each(|screen| inspection.page(screen));
        let faults = inspection.faults.iter();
        report.extend(faults.map(|(fault, scene)| format!("{language:?}, {scene}: {fault}")));
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}
