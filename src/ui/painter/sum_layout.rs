//! Where the capsules of a sum lie, and where their labels go.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

/// The share of a cell's side that the capsules along one line have between them.
const BAND: f32 = 0.8;
/// The least space round a label, in points.
const CLEARANCE: f32 = 2.0;
/// How far from its capsule a label may go, in its own heights.
const REACH: f32 = 7.0;
/// The cost of hiding all of something, as points of distance from the capsule.
const HIDING: f32 = 60.0;
/// The cost of a point of distance from the capsule's middle.
const OFF_CENTRE: f32 = 0.12;

/// The cells that one bound covers.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub cells: Rect,
    pub vertical: bool,
}

impl Span {
    fn overlaps(self, other: Self) -> bool {
        self.vertical == other.vertical && self.cells.shrink(1.0).intersects(other.cells)
    }
}

/// What labels have to fit among.
pub struct Surroundings {
    pub room: Rect,
    /// Never covered.
    pub lit: Vec<Rect>,
    /// Covered only where the alternative is far away.
    pub others: Vec<Rect>,
}

/// A capsule for each span. Those that overlap along one line lie side by side.
pub fn capsules(spans: &[Span], cell: f32) -> Vec<Rect> {
    let mut lanes: Vec<usize> = Vec::new();
    // Spans that overlap, directly or through others, share a group.
    let mut groups = Vec::from_iter(0..spans.len());
    for (index, span) in spans.iter().enumerate() {
        let met = Vec::from_iter((0..index).filter(|&other| span.overlaps(spans[other])));
        let is_free = |lane: &usize| met.iter().all(|&other| lanes[other] != *lane);
        lanes.push((0..index).find(is_free).unwrap_or(index));
        for joined in Vec::from_iter(met.iter().map(|&other| groups[other])) {
            let members = groups.iter_mut().filter(|group| **group == joined);
            members.for_each(|group| *group = index);
        }
    }
    let capsule = |(index, span): (usize, &Span)| {
        let group = (0..spans.len()).filter(|&other| groups[other] == groups[index]);
        let count = group.map(|other| lanes[other] + 1).max().unwrap_or(1) as f32;
        let pitch = cell * BAND / count;
        let aside = (lanes[index] as f32 - (count - 1.0) / 2.0) * pitch;
        // In a window of a few pixels, a cell can round to nothing.
        let length = (span.cells.size().max_elem() - 0.14 * cell).max(0.0);
        let width = 0.84 * pitch;
        let (shift, size) = match span.vertical {
            true => (vec2(aside, 0.0), vec2(width, length)),
            false => (vec2(0.0, aside), vec2(length, width)),
        };
        Rect::from_center_size(span.cells.center() + shift, size)
    };
    spans.iter().enumerate().map(capsule).collect()
}

/// A place for each capsule's label, of the size given for it: on the capsule if that hides
/// nothing, or else as near as can be. A capsule that is out of sight has none.
pub fn labels(capsules: &[Rect], sizes: &[Vec2], around: &Surroundings) -> Vec<Option<Rect>> {
    let mut placed: Vec<Option<Rect>> = vec![None; capsules.len()];
    // The shortest have the fewest good places, so they choose first.
    let mut order = Vec::from_iter(0..capsules.len());
    let length = |&index: &usize| capsules[index].size().max_elem() as u32;
    order.sort_by_key(length);
    for index in order {
        let own = capsules[index].intersect(around.room);
        if !own.is_positive() {
            continue;
        }
        let taken = around.lit.iter().chain(placed.iter().flatten());
        let taken = Vec::from_iter(taken.map(|rect| rect.expand(CLEARANCE)));
        let mut best = (f32::INFINITY, None);
        for label in candidates(own, sizes[index], around.room) {
            let distance = gap(label, own) + OFF_CENTRE * label.center().distance(own.center());
            if distance < best.0 && !taken.iter().any(|rect| rect.intersects(label)) {
                let cost = distance + HIDING * hidden(label, index, capsules, around);
                if cost < best.0 {
                    best = (cost, Some(label));
                }
            }
        }
        placed[index] = best.1;
    }
    placed
}

/// The shortest line from a label to the rim of its capsule, unless the label lies on it.
pub fn leader(label: Rect, capsule: Rect) -> Option<[Pos2; 2]> {
    let radius = capsule.size().min_elem() / 2.0;
    let spine = capsule.shrink(radius - 0.01).clamp(label.center());
    let from = label
        .shrink(label.size().min_elem() / 2.0 - 0.01)
        .clamp(spine);
    let to = spine + (from - spine).normalized() * radius;
    (!label.contains(spine)).then_some([from, to])
}

/// Places on a lattice round the capsule's middle, each moved into the room.
fn candidates(capsule: Rect, size: Vec2, room: Rect) -> impl Iterator<Item = Rect> {
    let step = size.y / 3.0;
    let reach = (capsule.size() / 2.0 + Vec2::splat(REACH * size.y)) / step;
    // From the middle outwards, so that a good place is found early and rules out the rest.
    let offsets = move |reach: f32| {
        (0..=reach as u16).flat_map(move |n| [step, -step].map(|step| step * f32::from(n)))
    };
    let (least, most) = (room.min + size / 2.0, room.max - size / 2.0);
    let centres = offsets(reach.y)
        .flat_map(move |y| offsets(reach.x).map(move |x| capsule.center() + vec2(x, y)));
    centres.map(move |centre| Rect::from_center_size(centre.min(most).max(least), size))
}

fn gap(a: Rect, b: Rect) -> f32 {
    let apart = (a.min - b.max).max(b.min - a.max);
    apart.max(Vec2::ZERO).length()
}

/// How many things a label hides, in parts. A capsule's ends count, since they show its length.
/// On another's capsule, or with its leader across it, a label would seem to be that one's.
fn hidden(label: Rect, own: usize, capsules: &[Rect], around: &Surroundings) -> f32 {
    let share = |rect: Rect| {
        let covered = label.intersect(rect).size().max(Vec2::ZERO);
        covered.x * covered.y / rect.area().min(label.area())
    };
    let capsule = capsules[own];
    let end = Vec2::splat(capsule.size().min_elem());
    let ends = [capsule.min, capsule.max - end].map(|min| Rect::from_min_size(min, end));
    let ends = ends.iter().filter(|_| !capsule.contains_rect(label));
    let foreign = (capsules.iter().enumerate()).filter(|&(index, _)| index != own);
    let foreign = foreign.map(|(_, capsule)| capsule);
    let is_crossed = |rect: &Rect| {
        let passes = |[from, to]: [Pos2; 2]| {
            (1..8u8).any(|eighth| rect.contains(from.lerp(to, f32::from(eighth) / 8.0)))
        };
        leader(label, capsule).is_some_and(passes)
    };
    let crossed = foreign.clone().chain(&around.lit).any(is_crossed);
    let foreign: f32 = foreign.copied().map(share).sum();
    let others: f32 = around.others.iter().chain(ends).copied().map(share).sum();
    others + 2.0 * foreign + f32::from(crossed)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    const LABEL: Vec2 = vec2(74.0, 20.0);

    /// From one cell to another, each as its column and its row.
    fn span(cell: f32, from: [usize; 2], to: [usize; 2], vertical: bool) -> Span {
        let corner = |[x, y]: [usize; 2]| pos2(x as f32, y as f32) * cell;
        let cells = Rect::from_min_max(corner(from), corner(to) + Vec2::splat(cell));
        Span { cells, vertical }
    }

    fn empty(side: f32) -> Surroundings {
        Surroundings {
            room: Rect::from_min_size(Pos2::ZERO, Vec2::splat(side)),
            lit: Vec::new(),
            others: Vec::new(),
        }
    }

    #[test]
    fn only_capsules_that_overlap_along_a_line_give_way_to_each_other() {
        let row = |from, to| span(40.0, [from, 2], [to, 2], false);
        let column = span(40.0, [1, 0], [1, 4], true);
        let spans = [row(0, 1), row(3, 4), row(1, 3), row(5, 6), column];
        let laid = capsules(&spans, 40.0);
        assert!(!laid[2].intersects(laid[0]) && !laid[2].intersects(laid[1]));
        assert_eq!(laid[0].y_range(), laid[1].y_range());
        for alone in [3, 4] {
            assert_eq!(laid[alone], capsules(&[spans[alone]], 40.0)[0]);
        }
        for (capsule, span) in laid.iter().zip(spans) {
            assert!(span.cells.contains_rect(*capsule));
        }
    }

    #[test]
    fn a_label_lies_on_a_long_capsule_and_beside_a_short_one() {
        let row = |to, y| span(36.0, [3, y], [to, y], false);
        let laid = capsules(&[row(8, 1), row(3, 6)], 36.0);
        let [Some(long), Some(short)] = labels(&laid, &[LABEL; 2], &empty(360.0))[..] else {
            panic!("both are in sight")
        };
        assert_eq!(long.center(), laid[0].center());
        assert_eq!(leader(long, laid[0]), None);
        assert!(gap(short, laid[1]) < 8.0 && leader(short, laid[1]).is_some());
    }

    #[test]
    fn a_capsule_out_of_sight_has_no_label() {
        let laid = capsules(&[span(72.0, [7, 1], [9, 1], false)], 72.0);
        assert_eq!(labels(&laid, &[LABEL], &empty(360.0)), [None]);
    }

    /// Two numbers side by side, with six bounds, at every place on boards of many sizes.
    #[test]
    fn labels_stay_in_the_room_and_off_each_other_and_the_lit_numbers() {
        for (side, width) in [
            (4, 190.0),
            (4, 418.0),
            (10, 190.0),
            (20, 190.0),
            (20, 378.0),
        ] {
            let (cell, last) = (width / side as f32, side - 1);
            let board = Rect::from_min_size(Pos2::ZERO, Vec2::splat(width));
            let room = board.expand2(vec2((308.0 - width).max(0.0) / 2.0, 0.0));
            let places = [0, 1, side / 2, last - 1];
            for (x, y) in places.into_iter().flat_map(|x| places.map(|y| (x, y))) {
                let spans = [
                    span(cell, [0, y], [last, y], false),
                    span(cell, [x, y], [x + 1, y], false),
                    span(cell, [x, 0], [x, y], true),
                    span(cell, [x, y + 1], [x, y + 1], true),
                    span(cell, [x + 1, 0], [x + 1, last], true),
                    span(cell, [x + 1, y + 1], [x + 1, last], true),
                ];
                let lit = [x, x + 1].map(|x| span(cell, [x, y], [x, y], false).cells);
                let around = Surroundings {
                    room,
                    lit: lit.to_vec(),
                    others: Vec::new(),
                };
                let mut taken = lit.to_vec();
                for label in labels(&capsules(&spans, cell), &[LABEL; 6], &around) {
                    let label = label.expect("there is room");
                    assert!(room.expand(0.01).contains_rect(label), "{side}: {x}, {y}");
                    assert!(!taken.iter().any(|other| other.intersects(label)));
                    taken.push(label);
                }
            }
        }
    }
}
