//! One technique: an example to step through, the idea, what to look for, and ways to practise.

use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::{dots, standing};
use crate::engine::deducer::Technique;
use crate::engine::generator::drill::Drill;
use crate::engine::{Genre, Puzzle, Recipe};
use crate::game::jobs::examples::Examples;
use crate::game::{Action, Library, Screen};
use crate::play::progress::skills::Skill;
use crate::play::session::HintStage;
use crate::text::{hints, names, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, look};
use crate::ui::painter::{BoardPainter, ClueLook};
use crate::ui::screens::stage_words;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::{self, GAP, TWO_COLUMNS};
use crate::ui::widgets::{Button, TOUCH_SIZE, icon_button, label, report, text};
use crate::ui::{spoken, words};

/// The example that is on show, and how many of its stages have been passed.
#[derive(Resource, Default)]
pub struct ExamplePage(Option<(Puzzle, usize)>);

pub fn show(
    mut canvas: Canvas,
    library: Res<Library>,
    examples: Res<Examples>,
    mut shown: ResMut<ExamplePage>,
) -> Result {
    let Screen::Technique(genre, technique) = canvas.screen() else {
        return Ok(());
    };
    let mut ui = canvas.ui()?;
    let (above, button) = layout::above_main_button(&ui);
    let mut page = ui.new_child(UiBuilder::new().id_salt(technique).max_rect(above));
    let title = hints::technique_name(technique);
    let subtitle = words::joined(&[genre.to_string(), names::tier(technique.tier())]);
    let side = (above.height() * 0.42).clamp(180.0, 340.0);
    let back = layout::page(&mut page, &title, &subtitle, TWO_COLUMNS, |ui| {
        layout::grid(ui, 2, 350.0, |ui, column| match column {
            0 => layout::card(ui, |ui| {
                let drill = examples.of(genre, technique);
                let wants_another = example(ui, drill, side, &mut shown);
                canvas.send_if(wants_another, Action::NewExample(genre, technique));
            }),
            _ => {
                layout::card(ui, |ui| idea(ui, genre, technique));
                let skill = library.settings().skills.of(genre, technique);
                layout::card(ui, |ui| record(ui, genre, skill));
            }
        });
    });
    let (button, second) = layout::with_second_button(&ui, button);
    let puzzle = Button::filled(label!("coach-puzzle"), palette(&ui).card, palette(&ui).ink);
    let pressed = puzzle.at(&ui, second);
    canvas.send_if(pressed, Action::Generate(Recipe::needing(genre, technique)));
    let practise = Button::primary(&ui, label!("coach-practise"), accent(&ui, genre));
    let pressed = practise.icon(icons::TARGET).at(&ui, button);
    canvas.send_if(pressed, Action::Practise(genre, technique));
    canvas.send_if(back, Action::Back);
    Ok(())
}

/// Says whether another was asked for.
fn example(ui: &mut Ui, drill: Option<&Drill>, side: f32, shown: &mut ExamplePage) -> bool {
    let (palette, picture) = (palette(ui), layout::strip(ui, side));
    let controls = layout::strip(ui, TOUCH_SIZE);
    let Some(drill) = drill else {
        text::CAPTION.centred(ui, picture, &say!("coach-waiting"), palette.soft_ink);
        return false;
    };
    (shown.0).take_if(|(puzzle, _)| *puzzle != drill.puzzle);
    let (_, passed) = (shown.0).get_or_insert_with(|| (drill.puzzle.clone(), 0));
    let (genre, step) = (drill.puzzle.genre(), drill.hint());
    let stages = Vec::from_iter(HintStage::all(step));
    let stage = stages[(*passed).min(stages.len() - 1)];
    diagram(ui, picture, drill, stage);

    let middle = Rect::from_center_size(controls.center(), vec2(104.0, TOUCH_SIZE));
    text::LABEL.centred(
        ui,
        middle,
        &stage_words::badge(step, stage),
        palette.soft_ink,
    );
    let later = Some(*passed + 1).filter(|&it| it < stages.len());
    for (side, icon, name, to) in [
        (
            -1.0,
            icons::CARET_LEFT,
            label!("control-previous-page"),
            passed.checked_sub(1),
        ),
        (1.0, icons::CARET_RIGHT, label!("coach-next-step"), later),
    ] {
        let centre = middle.center() + vec2(side * (middle.width() + TOUCH_SIZE) / 2.0, 0.0);
        ui.painter().circle_filled(centre, 19.0, palette.well);
        if icon_button(ui, centre, icon, name, to.map(|_| palette.ink)) {
            *passed = to.unwrap_or_default();
        }
    }
    ui.add_space(4.0);
    let words = match stage {
        HintStage::Where => say!("coach-example"),
        _ => stage_words::text(genre, step, stage),
    };
    text::BODY.paragraph(ui, &words, palette.ink);
    let legend = || spoken::legend(&drill.puzzle, &drill.board, &stage.diagram(step));
    report::unseen(ui, picture, legend);
    report::announce(ui, || spoken::sentences([words, legend()]));
    let corner = picture.right_top() + vec2(-10.0, 10.0);
    let name = label!("coach-another");
    icon_button(ui, corner, icons::SHUFFLE, name, Some(palette.soft_ink))
}

fn diagram(ui: &Ui, rect: Rect, drill: &Drill, stage: HintStage) {
    let (puzzle, mut board) = (&drill.puzzle, drill.board.clone());
    if stage == HintStage::Move {
        drill.hint().apply(&mut board);
    }
    // It leaves the corner to the button for another example.
    let rect = rect.shrink2(vec2(32.0, 2.0));
    let painter = BoardPainter::fitted(ui, rect, look(puzzle.genre()), puzzle.size());
    let diagram = stage.diagram(drill.hint());
    painter.cells(&board, |cell| puzzle.is_given(cell));
    painter.boundary_of(&board);
    painter.diagram_cells(puzzle, &board, &diagram);
    painter.diagram_clues(puzzle, &diagram, |_| ClueLook::Waiting);
}

fn idea(ui: &mut Ui, genre: Genre, technique: Technique) {
    let ink = palette(ui).ink;
    layout::heading(ui, &say!("coach-idea"));
    text::BODY.paragraph(ui, &hints::technique_summary(genre, technique), ink);
    ui.add_space(GAP);
    layout::heading(ui, &say!("coach-look"));
    text::BODY.paragraph(ui, &hints::technique_look(genre, technique), ink);
}

fn record(ui: &mut Ui, genre: Genre, skill: Option<&Skill>) {
    let line = layout::strip(ui, text::LABEL.height(ui) + 4.0);
    let room = line.with_max_x(line.right() - super::DOTS_WIDTH - 8.0);
    text::LABEL.line(
        ui,
        room,
        Align2::LEFT_CENTER,
        &standing(skill),
        palette(ui).ink,
    );
    dots(ui, line.right_center(), skill, accent(ui, genre));
    if let Some(&Skill {
        hints,
        found,
        missed,
        ..
    }) = skill
    {
        layout::note(ui, &say!("skill-totals", hints, found, missed));
    }
}
