//! Counts the valid Cave boards of a size, and the closed loops on its grid lines.
//!
//! Both counts sweep the grid in reading order, and merge the beginnings that look alike from the
//! rest of it. One knows only cells and their groups, the other only lines and their ends; that
//! they agree is the theorem.

use std::collections::BTreeMap;
use std::task::Poll;

use crate::engine::grid::{Pos, Size};
use crate::engine::job::Job;

/// The number of states grows about threefold with each cell of the shorter side.
pub const MAX_SHORT_SIDE: usize = 10;
/// There are fewer than two to this power boards, so a count cannot overflow.
pub const MAX_CELLS: usize = 128;
const STATES_PER_STEP: usize = 2_000;

#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge(pub Size);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub boards: u128,
    pub loops: u128,
}

pub struct Census {
    boards: Sweep<Groups>,
    loops: Sweep<Ends>,
}

impl Census {
    pub fn new(size: Size) -> Result<Self, TooLarge> {
        let (short, long) = (size.width.min(size.height), size.width.max(size.height));
        if short > MAX_SHORT_SIDE || short.saturating_mul(long) > MAX_CELLS {
            return Err(TooLarge(size));
        }
        let upright = Size::new(short, long);
        Ok(Self {
            boards: Sweep::over(upright),
            loops: Sweep::over(upright.corners()),
        })
    }
}

impl Job for Census {
    type Output = Counts;

    fn step(&mut self) -> Poll<Counts> {
        match (self.boards.advance(), self.loops.advance()) {
            (Some(boards), Some(loops)) => Poll::Ready(Counts { boards, loops }),
            _ => Poll::Pending,
        }
    }
}

/// All that the rest of a grid needs to know about the part already swept.
trait Frontier: Copy + Default + Ord {
    /// What each way of filling in the position `at` leads to.
    fn successors(self, grid: Size, at: Pos) -> [Option<Self>; 2];

    fn is_complete(self) -> bool;
}

struct Sweep<F> {
    grid: Size,
    swept: usize,
    /// How many ways lead to each frontier, before the next position and after it.
    before: BTreeMap<F, u128>,
    after: BTreeMap<F, u128>,
}

impl<F: Frontier> Sweep<F> {
    fn over(grid: Size) -> Self {
        Self {
            grid,
            swept: 0,
            before: BTreeMap::from([(F::default(), 1)]),
            after: BTreeMap::new(),
        }
    }

    /// The count, once the sweep is over.
    fn advance(&mut self) -> Option<u128> {
        for _ in 0..STATES_PER_STEP {
            if self.swept == self.grid.area() {
                let complete = self.before.iter().filter(|(last, _)| last.is_complete());
                return Some(complete.map(|(_, ways)| ways).sum());
            }
            if let Some((frontier, ways)) = self.before.pop_first() {
                let successors = frontier.successors(self.grid, self.grid.pos(self.swept));
                for next in successors.into_iter().flatten() {
                    *self.after.entry(next).or_default() += ways;
                }
            } else {
                std::mem::swap(&mut self.before, &mut self.after);
                self.swept += 1;
            }
        }
        None
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    /// Wall that has reached the border.
    #[default]
    Outside,
    Wall(u8),
    Cave(u8),
}

impl Group {
    fn is_cave(self) -> bool {
        matches!(self, Self::Cave(_))
    }
}

/// The group of the latest cell in each column. A group is named after its first column.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Groups {
    columns: [Group; MAX_SHORT_SIDE],
    cave_has_ended: bool,
}

impl Groups {
    const UNNAMED: u8 = u8::MAX;

    fn place(mut self, col: usize, mut group: Group) -> Option<Self> {
        let above = std::mem::replace(&mut self.columns[col], group);
        let left = col.checked_sub(1).map(|left| self.columns[left]);
        let touching = [Some(above), left, Some(group)];
        let joined = touching.map(|other| other.filter(|it| it.is_cave() == group.is_cave()));
        if joined.contains(&Some(Group::Outside)) {
            group = Group::Outside;
        }
        let is_left_behind = above.is_cave() != group.is_cave() && !self.columns.contains(&above);
        match above {
            Group::Wall(_) if is_left_behind => return None,
            Group::Cave(_) if is_left_behind => self.cave_has_ended = true,
            _ => {}
        }
        let is_joined = |old| joined.contains(&Some(old));
        let merge = |old| if is_joined(old) { group } else { old };
        let merged = self.columns.map(merge);
        let first_column = |group| merged.iter().take_while(|&&other| other != group).count() as u8;
        self.columns = merged.map(|group| match group {
            Group::Outside => Group::Outside,
            Group::Wall(_) => Group::Wall(first_column(group)),
            Group::Cave(_) => Group::Cave(first_column(group)),
        });
        let has_cave = self.columns.into_iter().any(Group::is_cave);
        (!(self.cave_has_ended && has_cave)).then_some(self)
    }
}

impl Frontier for Groups {
    fn successors(self, grid: Size, at: Pos) -> [Option<Self>; 2] {
        let wall = if grid.on_border(at) {
            Group::Outside
        } else {
            Group::Wall(Self::UNNAMED)
        };
        [wall, Group::Cave(Self::UNNAMED)].map(|group| self.place(at.col, group))
    }

    fn is_complete(self) -> bool {
        let mut caves = self.columns.into_iter().filter(|group| group.is_cave());
        match caves.next() {
            Some(first) => caves.all(|other| other == first),
            None => self.cave_has_ended,
        }
    }
}

/// The lines that cross the frontier, from left to right. Lines cannot cross, so the two ends of
/// each nest like brackets: 1 opens, -1 closes, and 0 is no line.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ends {
    brackets: [i8; MAX_SHORT_SIDE + 2],
    loop_has_closed: bool,
}

impl Ends {
    fn partner(self, end: usize) -> usize {
        let direction = self.brackets[end];
        let (mut at, mut depth) = (end, direction);
        while depth != 0 {
            at = at.wrapping_add_signed(direction.into());
            depth += self.brackets[at];
        }
        at
    }

    /// Sends these ends down and to the right from the corner `at`, if there is room.
    fn leave(mut self, grid: Size, at: Pos, [down, right]: [i8; 2]) -> Option<Self> {
        let (last_row, last_col) = (at.row + 1 == grid.height, at.col + 1 == grid.width);
        if (down != 0 && last_row) || (right != 0 && last_col) {
            return None;
        }
        self.brackets[at.col] = down;
        self.brackets[at.col + 1] = right;
        if last_col {
            self.brackets.rotate_right(1);
        }
        Some(self)
    }
}

impl Frontier for Ends {
    fn successors(mut self, grid: Size, at: Pos) -> [Option<Self>; 2] {
        let (left, up) = (self.brackets[at.col], self.brackets[at.col + 1]);
        let exits = match (left, up) {
            (0, 0) => [Some([0, 0]), (!self.loop_has_closed).then_some([1, -1])],
            (end, 0) | (0, end) => [Some([end, 0]), Some([0, end])],
            (1, -1) => {
                self.loop_has_closed = true;
                let is_alone = self.brackets.iter().filter(|&&end| end != 0).count() == 2;
                [is_alone.then_some([0, 0]), None]
            }
            _ => {
                let far_ends = [self.partner(at.col), self.partner(at.col + 1)];
                self.brackets[far_ends[0].min(far_ends[1])] = 1;
                self.brackets[far_ends[0].max(far_ends[1])] = -1;
                [Some([0, 0]), None]
            }
        };
        exits.map(|ends| self.leave(grid, at, ends?))
    }

    fn is_complete(self) -> bool {
        self.loop_has_closed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_and_loops_both_come_to_the_known_numbers() {
        for (width, height, known) in [
            (1, 1, 1),
            (4, 1, 10),
            (2, 2, 13),
            (2, 4, 108),
            (3, 3, 213),
            (4, 3, 1_049),
            (3, 5, 5_034),
            (4, 4, 9_349),
            (6, 4, 692_194),
            (5, 5, 1_222_363),
        ] {
            let Counts { boards, loops } = Census::new(Size::new(width, height)).unwrap().finish();
            assert_eq!([boards, loops], [known; 2], "{width}x{height}");
        }
    }

    #[test]
    fn the_two_counts_agree_beyond_the_reach_of_enumeration() {
        for size in [Size::square(7), Size::new(32, 4), Size::new(1, 128)] {
            let Counts { boards, loops } = Census::new(size).unwrap().finish();
            assert_eq!(boards, loops, "{size}");
        }
    }

    #[test]
    fn sizes_past_the_limit_are_refused() {
        for size in [Size::square(11), Size::new(2, 65), Size::new(usize::MAX, 9)] {
            assert_eq!(Census::new(size).err(), Some(TooLarge(size)));
        }
    }
}
