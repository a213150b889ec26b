//! Scenes that are sound for any answer, and headers that can be read on them.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Color32, Mesh, Rect, pos2};

use super::map::chapter_colours;
use super::tests::assert_apart;
use super::{look, scene};
use crate::engine::{Board, Genre, Mark, Size};
use crate::play::content::levels::chapters;
use crate::ui::scene::{Chance, Detail, Outline, Scene, Site, Sketch, centre};

fn site(answer: &Board, detail: Detail) -> Site<'_> {
    Site {
        answer,
        chance: Chance::of(answer),
        detail,
        dark: false,
        ground: Color32::BLACK,
        surroundings: Some(Rect::from_min_max(pos2(-1.0, -2.0), pos2(4.0, 5.0))),
    }
}

fn mesh(genre: Genre, site: &Site, share: f32) -> Mesh {
    let mut sketch = look(genre).scenery().sketch(site);
    Mesh::clone(&sketch.mesh(TSTransform::IDENTITY, 0.01, share))
}

/// With islands, cells that touch at a corner, and nothing open at all.
fn every_small_board() -> impl Iterator<Item = Board> {
    let size = Size::square(3);
    (0..1usize << size.area()).map(move |bits| {
        Board::from_fn(size, |cell| {
            [Mark::Shaded, Mark::Open][bits >> size.index(cell) & 1]
        })
    })
}

#[test]
fn any_board_gives_a_sound_mesh_and_always_the_same() {
    let details = [Detail::Coarse, Detail::Medium, Detail::Fine]
        .into_iter()
        .cycle();
    for (answer, detail) in every_small_board().zip(details) {
        for genre in Genre::ALL {
            let [first, again] = [0; 2].map(|_| mesh(genre, &site(&answer, detail), 0.7));
            let is_finite = first.vertices.iter().all(|vertex| vertex.pos.is_finite());
            assert!(first.is_valid() && is_finite && first == again, "{answer}");
        }
    }
}

#[test]
fn an_outline_fills_the_open_cells_once_and_no_others() {
    for answer in every_small_board() {
        let site = site(&answer, Detail::Medium);
        let mut sketch = Sketch::new(pos2(0.0, 0.0), 1.0, 1.0);

        Outline::new(&site, 2, 0.7, |at, _| at).fill(&mut sketch, &site, |_| Color32::WHITE);
        let mesh = sketch.mesh(TSTransform::IDENTITY, 0.0, 1.0);
        for (cell, mark) in answer.iter() {
            for (x, y) in [(0.31, 0.07), (-0.07, 0.31), (-0.31, -0.07), (0.07, -0.31)] {
                let spot = centre(cell) + (x, y).into();
                let covers = |triangle: &[u32; 3]| {
                    let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].pos - spot);
                    let turns =
                        [(a, b), (b, c), (c, a)].map(|(from, to)| from.rot90().dot(to) > 0.0);
                    turns == [turns[0]; 3]
                };
                let layers = mesh.triangles().filter(covers).count();
                assert_eq!(
                    layers,
                    usize::from(mark == Mark::Open),
                    "{answer} at {cell:?}"
                );
            }
        }
    }
}

#[test]
fn nothing_shows_as_a_scene_begins_to_unfold_and_nothing_moves_as_it_ends() {
    let answer: Board = "..#/#../..#".parse().unwrap();
    for genre in Genre::ALL {
        let at = |share| mesh(genre, &site(&answer, Detail::Fine), share).vertices;
        assert!(at(0.0).iter().all(|it| it.color == Color32::TRANSPARENT));
        let mut pairs = at(0.999).into_iter().zip(at(1.0));
        assert!(pairs.all(|(before, after)| before.pos.distance(after.pos) < 0.01));
    }
}

#[test]
fn a_header_has_a_contrast_of_four_and_a_half_on_every_ground() {
    let answer = Board::blank(Size::square(1));
    for (genre, dark) in Genre::ALL
        .into_iter()
        .flat_map(|it| [(it, false), (it, true)])
    {
        let tints =
            (1..=chapters(genre).len()).map(|it| Some(chapter_colours(genre, it, dark).ground));
        for tint in tints.chain([None]) {
            let scene = Scene {
                tint,
                ..scene(genre, &answer)
            };
            let lettering = scene.scenery.lettering(dark);
            for ink in [lettering.ink, lettering.soft_ink] {
                assert_apart(4.5, ink, scene.ground(dark));
            }
        }
    }
}
