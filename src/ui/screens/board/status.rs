//! The line under the board: a meter's reading, an error, or what mode is on, between Fit and
//! Check.

use bevy_egui::egui::{Align, Color32, Rect, Ui, vec2};

use crate::engine::Genre;
use crate::engine::genres::cave::rules::Sight;
use crate::engine::genres::creek::rules::Quota;
use crate::engine::puzzle::rules::{Rule, Violation};
use crate::game::{Action, Library};
use crate::play::progress::game::Verdict;
use crate::play::progress::settings::Checking;
use crate::play::session::position::Fault;
use crate::play::session::{Command, Help, Session};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, TOUCH_SIZE, layout, text};
use crate::ui::words;

/// A cell smaller than this many points is hard to hit with a finger.
const CRAMPED: f32 = 25.0;
const CHECK_WIDTH: f32 = 70.0;
const GAP: f32 = 4.0;

pub fn show(
    ui: &Ui,
    canvas: &mut Canvas,
    mut rect: Rect,
    session: &Session,
    library: &Library,
    fault: Option<&Fault>,
) {
    let (palette, game) = (palette(ui), &session.game);
    let accent = palette.terrain(session.genre()).accent;
    if library.settings().checking == Checking::OnRequest {
        let end;
        (end, rect) = layout::split_off_near_end(ui, rect, CHECK_WIDTH, GAP);
        offer(ui, canvas, "Check", end, Command::Check);
    }
    let rect = offer_fit(ui, canvas, rect, session);

    let say = |icon, colour, sentence| pill(ui, rect, Some((icon, colour)), sentence);
    if matches!(session.help, Help::Searching) {
        say(icons::LIGHTBULB, palette.hint_ink, "Looking for a move…");
    } else if let Some(reading) = meter_reading(session) {
        pill(ui, rect, None, &reading);
    } else if let Some(fault) = fault {
        let (icon, sentence) = ((icons::WARNING, palette.error), complaint(session, fault));
        pill(ui, rect, Some(icon), &sentence);
    } else if session.is_full_but_wrong() {
        offer(
            ui,
            canvas,
            "Full, but not right. Show why",
            rect,
            Command::Check,
        );
    } else if session.position.wins_if_kept && session.is_settled() {
        say(icons::SPARKLE, accent, "That solves it. Keep to win");
    } else if session.was_checked() && session.position.faults.is_empty() {
        say(icons::CHECK_CIRCLE, accent, "No rule is broken");
    } else if session.inspecting {
        let sentence = "Tap a number to inspect it";
        say(icons::MAGNIFYING_GLASS, accent, sentence);
    } else if library.is_losing(&game.puzzle) {
        say(icons::WARNING, palette.error, "Moves are not being saved");
    } else if game.is_in_trial() {
        let sentence = "Try an idea, then keep or drop it";
        say(icons::PENCIL_SIMPLE_LINE, accent, sentence);
    } else if game.verdict == Some(Verdict::NoAnswer) {
        say(icons::INFO, palette.soft_ink, "This puzzle has no answer");
    } else if game.verdict == Some(Verdict::Multiple) {
        let sentence = "This puzzle has several answers";
        say(icons::INFO, palette.soft_ink, sentence);
    } else if !game.history.can_undo() && session.cell_side().is_some_and(|side| side < CRAMPED) {
        say(
            icons::MAGNIFYING_GLASS,
            accent,
            "Pinch or Ctrl+scroll to zoom",
        );
    }
}

/// Puts Fit at one end of `row` while the board is zoomed. Gives what is left of the row.
pub fn offer_fit(ui: &Ui, canvas: &mut Canvas, row: Rect, session: &Session) -> Rect {
    if !session.is_zoomed() {
        return row;
    }
    let (end, rest) = layout::split_off_far_end(ui, row, TOUCH_SIZE, GAP);
    offer(ui, canvas, "Fit", end, Command::Fit);
    rest
}

fn offer(ui: &Ui, canvas: &mut Canvas, label: &str, rect: Rect, command: Command) {
    let button = Button::filled(label, palette(ui).card, palette(ui).ink);
    canvas.send_if(button.at(ui, rect), Action::Play(command));
}

/// A number's fault is told in its own figures.
fn complaint(session: &Session, fault: &Fault) -> String {
    let board = &session.position.board;
    if let Fault::Broken(Violation {
        rule,
        clue: Some(at),
        ..
    }) = *fault
        && let Some(clue) = session.game.puzzle.clue(at)
    {
        let trouble = match (session.genre(), rule) {
            (Genre::CAVE, Rule::TooMany) => {
                format!("already sees {}", Sight::new(board, at).sees())
            }
            (Genre::CAVE, Rule::TooFew) => {
                format!("can see only {}", Sight::new(board, at).could_see())
            }
            (Genre::CAVE, Rule::NoExactFit) => "would see too little or too much".to_owned(),
            (Genre::CREEK, Rule::TooMany) => {
                format!(
                    "touches {}",
                    words::count(Quota::new(board, at).banks, "bank")
                )
            }
            (Genre::CREEK, Rule::TooFew) => {
                let Quota { banks, blanks } = Quota::new(board, at);
                format!("has room for {}", words::count(banks + blanks, "bank"))
            }
            _ => return crate::text::rules::broken(session.genre(), rule),
        };
        return format!("This {clue} {trouble}");
    }
    fault.sentence(session.genre())
}

fn meter_reading(session: &Session) -> Option<String> {
    let at = session.inspected?;
    let (clue, board) = (session.game.puzzle.clue(at)?, &session.position.board);
    Some(match session.genre() {
        Genre::CAVE => {
            let sight = Sight::new(board, at);
            format!(
                "This {clue} sees {}, could see {}",
                sight.sees(),
                sight.could_see()
            )
        }
        Genre::CREEK => {
            let Quota { banks, blanks } = Quota::new(board, at);
            format!(
                "This {clue} touches {} and {}",
                words::count(banks, "bank"),
                words::count(blanks, "blank")
            )
        }
    })
}

fn pill(ui: &Ui, rect: Rect, icon: Option<(&str, Color32)>, sentence: &str) {
    const PADDING: f32 = 12.0;
    let palette = palette(ui);
    // Between two buttons on a small phone, the words need all the room.
    let icon = icon.filter(|_| rect.width() > 200.0);
    let icon_room = if icon.is_some() { 26.0 } else { 0.0 };
    let room = rect.size() - vec2(2.0 * PADDING + icon_room, 0.0);
    let words = text::BODY.boxed(ui, sentence, palette.ink, room, Align::Center);
    let content = Rect::from_center_size(rect.center(), words.size() + vec2(icon_room, 0.0));
    ui.painter().rect_filled(
        Rect::from_center_size(
            rect.center(),
            vec2(content.width() + 2.0 * PADDING, rect.height()),
        ),
        20.0,
        palette.card,
    );
    if let Some((icon, colour)) = icon {
        text::icon(
            ui,
            content.left_center() + vec2(8.0, 0.0),
            icon,
            20.0,
            colour,
        );
    }
    text::paint(ui, content.min + vec2(icon_room, 0.0), words, palette.ink);
}
