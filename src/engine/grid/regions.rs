//! Groups of cells joined across their sides.

use super::{Grid, Pos, Size};

/// The connected groups of the cells that are `inside`, ordered by their first cell. Each lists
/// its cells by distance from that one.
pub fn regions(size: Size, inside: impl Fn(Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut seen = Grid::filled(size, false);
    let mut found = Vec::new();
    for start in size.positions() {
        if seen[start] || !inside(start) {
            continue;
        }
        seen[start] = true;
        let mut region = vec![start];
        let mut next = 0;
        while let Some(&cell) = region.get(next) {
            next += 1;
            for neighbour in size.neighbours(cell) {
                if !seen[neighbour] && inside(neighbour) {
                    seen[neighbour] = true;
                    region.push(neighbour);
                }
            }
        }
        found.push(region);
    }
    found
}

/// The cells just outside `region`, in reading order.
pub fn rim(size: Size, region: &[Pos]) -> Vec<Pos> {
    let mut inside = Grid::filled(size, false);
    for &cell in region {
        inside[cell] = true;
    }
    let neighbours = region.iter().flat_map(|&cell| size.neighbours(cell));
    let mut rim: Vec<Pos> = neighbours.filter(|&cell| !inside[cell]).collect();
    rim.sort();
    rim.dedup();
    rim
}
