//! Randomness that depends on the answer and the place alone, so that a scene is the same on every
//! device, and at every size however much of it is drawn.

use bevy_egui::egui::{Pos2, Vec2, lerp, vec2};

use crate::engine::{Board, Mark, Pos};

#[derive(Clone, Copy)]
pub struct Chance(u32);

impl Chance {
    pub fn of(answer: &Board) -> Self {
        answer.cells(Mark::Open).fold(Self(1), Self::at)
    }

    pub fn keyed(key: usize) -> Self {
        Self(1).with(key as i32)
    }

    /// Another, which has nothing to do with those of other keys.
    pub fn with(self, key: i32) -> Self {
        let mut bits = (self.0 ^ key.cast_unsigned()).wrapping_add(0x9E37_79B9);
        for factor in [0x85EB_CA6B, 0xC2B2_AE35] {
            bits = (bits ^ bits >> 15).wrapping_mul(factor);
        }
        Self(bits ^ bits >> 16)
    }

    pub fn at(self, cell: Pos) -> Self {
        self.with(cell.row as i32).with(cell.col as i32)
    }

    /// The next of its numbers, from `least` up to `most`.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        *self = self.with(0);
        lerp(least..=most, (self.0 >> 8) as f32 / (1 << 24) as f32)
    }

    /// The next few, from 0 up to 1.
    pub fn shares<const N: usize>(&mut self) -> [f32; N] {
        std::array::from_fn(|_| self.between(0.0, 1.0))
    }

    pub fn happens(&mut self, odds: f32) -> bool {
        self.between(0.0, 1.0) < odds
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *self = self.with(0);
        options[self.0 as usize % options.len()]
    }

    /// A step of at most `reach` along each axis.
    pub fn offset(&mut self, reach: f32) -> Vec2 {
        vec2(self.between(-reach, reach), self.between(-reach, reach))
    }

    /// Smooth noise from -1 to 1, whose swells are `length` apart.
    pub fn swell(self, at: Pos2, length: f32) -> f32 {
        let at = at / length;
        let corner = at.floor();
        let smooth = |share: f32| share * share * (3.0 - 2.0 * share);
        let [above, below] = [0, 1].map(|down| {
            let row = self.with(corner.y as i32 + down);
            let [left, right] = [0, 1].map(|on| row.with(corner.x as i32 + on).between(-1.0, 1.0));
            lerp(left..=right, smooth(at.x - corner.x))
        });
        lerp(above..=below, smooth(at.y - corner.y))
    }
}
