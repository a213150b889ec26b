//! Corrections to bevy_egui 0.42. Look at each again on an upgrade.

use bevy::asset::AssetEventSystems;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::shader::Source;
use bevy_egui::egui::{self, Modifiers};
use bevy_egui::input::EguiContextPointerTouchId;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use crate::game::PressAreas;

const PREMULTIPLIED: &str = "linear_from_gamma_rgb(color_gamma.rgb)";
const STRAIGHT: &str =
    "linear_from_gamma_rgb(color_gamma.rgb / max(color_gamma.a, 0.0001)) * color_gamma.a";

pub(super) fn plugin(app: &mut App) {
    // Otherwise a new glyph reaches the GPU a frame late, and the next frame may be a second away.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .add_systems(Startup, unmultiply_alpha)
    .add_systems(
        PreUpdate,
        (
            follow_newest_touch.before(EguiPreUpdateSet::ProcessInput),
            drop_repeated_modifiers.after(EguiPreUpdateSet::ProcessInput),
        ),
    );
}

/// bevy_egui heeds only the first touch until it lifts, so a palm beside the board would block
/// every control. On a page that scrolls, the first touch keeps its hold.
fn follow_newest_touch(
    mut touches: MessageReader<TouchInput>,
    areas: Res<PressAreas>,
    mut heeded: Query<&mut EguiContextPointerTouchId>,
) {
    let has_landed = |touch: &&TouchInput| touch.phase == TouchPhase::Started;
    let landings = touches.read().filter(has_landed);
    if let Some(newest) = landings.last().filter(|_| areas.board.is_some()) {
        for mut heeded in &mut heeded {
            heeded.pointer_touch_id = heeded.pointer_touch_id.and(Some(newest.id));
        }
    }
}

/// bevy_egui reports the modifier keys as an event in every frame, and egui answers any event by
/// asking for another frame, so the loop would never sleep.
fn drop_repeated_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

/// The shader takes colours out of gamma space with their alpha multiplied in, which muddies every
/// translucent colour and draws a grey rim round every pale shape.
fn unmultiply_alpha(mut shaders: ResMut<Assets<Shader>>) {
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) {
        let corrected = shader.source.as_str().replace(PREMULTIPLIED, STRAIGHT);
        shader.source = Source::Wgsl(corrected.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::headless::Headless;
    use crate::platform::saves::Saves;

    #[test]
    fn the_shader_still_has_the_line_that_is_corrected() {
        let game = Headless::new(Saves::in_memory(), default(), None);
        let shaders = game.app.world().resource::<Assets<Shader>>();
        let shader = shaders.get(&EGUI_SHADER_HANDLE).unwrap();
        assert!(shader.source.as_str().contains(STRAIGHT));
    }
}
