//! Tells AccessKit about what is painted but takes no input. While accessibility is off, each of
//! these returns after one look at egui's context.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{Context, Id, Rect, Sense, Ui};

/// The words that the latest widget has reported for itself.
#[derive(Clone)]
struct Claim {
    pass: u64,
    rect: Rect,
    words: String,
}

/// The sentences of this pass that are read out when they first appear.
#[derive(Clone, Default)]
struct News(u64, Vec<String>);

#[derive(Clone)]
struct ReaderInUse;

/// How many nodes `ui` holds so far, if accessibility is on.
fn reported(ui: &Ui) -> Option<usize> {
    let count = |parent: &mut Node| parent.children().len();
    ui.ctx().accesskit_node_builder(ui.unique_id(), count)
}

pub fn is_on(ui: &Ui) -> bool {
    reported(ui).is_some()
}

/// Adds a node after those that `ui` has, which is the order that they are read in.
pub fn node(ui: &Ui, rect: Rect, role: Role, describe: impl FnOnce(&mut Node)) {
    let Some(index) = reported(ui) else { return };
    let id = ui.unique_id().with(("reported", index));
    // egui learns a node's parent only from a widget. One with no area is never under the pointer.
    ui.interact(Rect::NOTHING, id, Sense::hover());
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(role);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        describe(node);
    });
}

/// Keeps a widget's own `words` from being reported again as they are painted in `rect`.
pub fn claim(ui: &Ui, rect: Rect, words: &[&str]) {
    if is_on(ui) {
        let (pass, words) = (ui.ctx().cumulative_pass_nr(), words.join("\n"));
        ui.data_mut(|data| data.insert_temp(Id::NULL, Claim { pass, rect, words }));
    }
}

pub fn text(ui: &Ui, rect: Rect, role: Role, text: &str) {
    let covers = |claim: Claim| {
        claim.pass == ui.ctx().cumulative_pass_nr()
            && claim.rect.contains(rect.center())
            && claim.words.contains(text)
    };
    let is_claimed = || ui.data(|data| data.get_temp(Id::NULL)).is_some_and(covers);
    if is_on(ui) && !text.is_empty() && !is_claimed() {
        node(ui, rect, role, |node| match role {
            Role::Label => node.set_value(text),
            _ => node.set_label(text),
        });
    }
}

/// Keeps the board's place in the reading order. `rect` is that of its cells.
pub fn board(ui: &Ui, rect: Rect) {
    node(ui, rect, Role::Grid, |_| {});
}

/// Words that are not painted, and are worked out only if accessibility is on.
pub fn unseen(ui: &Ui, rect: Rect, words: impl FnOnce() -> String) {
    if is_on(ui) {
        text(ui, rect, Role::Label, &words());
    }
}

/// Has `words` read out, unless the last frame had them too.
pub fn announce(ui: &Ui, words: impl FnOnce() -> String) {
    let Some(words) = is_on(ui).then(words).filter(|it| !it.is_empty()) else {
        return;
    };
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| match data.get_temp_mut_or_default(Id::NULL) {
        News(of, news) if *of == pass => news.push(words),
        stale => *stale = News(pass, vec![words]),
    });
}

pub fn take_news(ctx: &Context) -> Vec<String> {
    let News(_, news) = ctx
        .data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default();
    news
}

pub fn note_reader_in_use(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, ReaderInUse));
}

/// Whether a screen reader has acted. One cannot always scroll, so a list then reports more rows.
pub fn is_reader_in_use(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<ReaderInUse>(Id::NULL))
        .is_some()
}
