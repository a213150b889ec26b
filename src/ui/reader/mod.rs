//! Describes each frame to a screen reader, and carries out what the reader asks.
//!
//! Widgets report to egui's AccessKit tree as they are painted. That is cut down here to what is
//! worth hearing, and given the board's cells, a focus and a live region.

mod focus;
mod grid;
mod outline;

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Live, Node, NodeId, Role};
use bevy_egui::egui::{Context, Event};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet};

use self::focus::Focus;
use self::grid::{Boards, Cells};
use super::spoken;
use super::widgets::report;
use crate::game::input::device::FromReader;
use crate::game::{Action, Route};
use crate::platform::device::Device;
use crate::platform::reader::{Description, Part, ReaderEvent};

/// The least time between two descriptions, so that motion costs a sighted player next to nothing.
const INTERVAL: Duration = Duration::from_millis(100);
/// The live region has two nodes that take turns, so that a sentence can be said twice running.
const LIVE: [NodeId; 2] = [NodeId(1), NodeId(2)];

/// Present once a screen reader listens. In a browser one always may.
#[derive(Resource, Default)]
struct Reader {
    cells: Cells,
    focus: Focus,
    /// The last frame's news, which is not news again.
    heard: Vec<String>,
    unsaid: Vec<String>,
    said: [String; 2],
    turn: usize,
    described: Option<(Duration, Description)>,
}

pub(super) fn plugin(app: &mut App) {
    let describe = describe.run_if(resource_exists::<Reader>);
    app.add_systems(PostUpdate, listen.before(EguiPostUpdateSet::EndPass))
        .add_systems(PostUpdate, describe.after(EguiPostUpdateSet::ProcessOutput));
}

fn listen(
    mut commands: Commands,
    mut events: MessageReader<FromReader>,
    context: Single<(&mut EguiContext, &mut EguiInput)>,
    mut reader: Option<ResMut<Reader>>,
    boards: Boards,
    mut actions: MessageWriter<Action>,
) {
    let (mut context, mut input) = context.into_inner();
    for FromReader(event) in events.read() {
        match (event, &mut reader) {
            (ReaderEvent::Arrived, _) => {
                context.get_mut().enable_accesskit();
                commands.insert_resource(Reader::default());
            }
            (ReaderEvent::Asked(request), Some(reader)) => {
                report::note_reader_in_use(context.get_mut());
                reader.focus.follow(request);
                actions.write_batch(reader.cells.actions_for(request, &boards));
                input
                    .events
                    .push(Event::AccessKitActionRequest(request.clone()));
            }
            (ReaderEvent::Asked(_), None) => {}
        }
    }
}

fn describe(
    mut reader: ResMut<Reader>,
    context: Single<(&mut EguiContext, &EguiOutput)>,
    (boards, route): (Boards, Res<State<Route>>),
    (device, time): (Res<Device>, Res<Time<Real>>),
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let (reader, (mut context, output)) = (&mut *reader, context.into_inner());
    let Some(update) = &output.platform_output.accesskit_update else {
        return;
    };
    let mut root = outline::of(update, |place| reader.cells.grid(place, &boards));
    let cursor = reader.cells.cursor(&boards);
    let focus = reader
        .focus
        .choose(&root, route.places(), update.focus, cursor);
    reader.hear(context.get_mut());
    if route.is_changed() {
        // Otherwise the last screen's news would be read as the end of this one.
        reader.said = default();
    }

    let is_due = (reader.described.as_ref()).is_none_or(|(at, _)| time.elapsed() >= *at + INTERVAL);
    if is_due && !reader.unsaid.is_empty() {
        reader.turn ^= 1;
        reader.said = default();
        reader.said[reader.turn] = spoken::sentences(reader.unsaid.drain(..));
    }
    let live = LIVE.into_iter().zip(&reader.said).map(live_region);
    root.children = root.children.iter().cloned().chain(live).collect();
    let is_keyed = reader.focus.is_keyed();
    let description = Description {
        root,
        focus,
        is_keyed,
    };
    let is_same = (reader.described.as_ref()).is_some_and(|(_, last)| *last == description);
    if is_same && reader.unsaid.is_empty() {
        return;
    }
    if is_due {
        device.describe(description.clone());
        reader.described = Some((time.elapsed(), description));
    } else {
        redraws.write(RequestRedraw);
    }
}

impl Reader {
    fn hear(&mut self, ctx: &Context) {
        let news = report::take_news(ctx);
        self.unsaid.extend(self.cells.take_news());
        (self.unsaid).extend(news.iter().filter(|it| !self.heard.contains(it)).cloned());
        self.heard = news;
    }
}

fn live_region((id, words): (NodeId, &String)) -> Part {
    let mut node = Node::new(Role::Status);
    node.set_live(Live::Polite);
    node.set_label(words.as_str());
    Part::leaf(id, node)
}
