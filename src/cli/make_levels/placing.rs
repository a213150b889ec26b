//! Which of a chapter's levels can stay and where, and which places the others count for.

/// For each of `length` places, the index of the level that stays there. As many stay as can, each
/// near to its place in `present`. Places count from 0.
pub fn most_kept(
    present: &[usize],
    length: usize,
    fits: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let mut placing = Placing {
        present,
        fits,
        holders: vec![None; length],
    };
    for level in 0..present.len() {
        placing.find_room(level, &mut vec![false; length]);
    }
    placing.holders
}

struct Placing<'a, F> {
    present: &'a [usize],
    fits: F,
    holders: Vec<Option<usize>>,
}

impl<F: Fn(usize, usize) -> bool> Placing<'_, F> {
    /// An augmenting path: a level may take a place whose holder can move to another.
    fn find_room(&mut self, level: usize, tried: &mut [bool]) -> bool {
        let mut places = Vec::from_iter(0..self.holders.len());
        places.sort_by_key(|&it| (self.holders[it].is_some(), it.abs_diff(self.present[level])));
        for place in places {
            if tried[place] || !(self.fits)(level, place) {
                continue;
            }
            tried[place] = true;
            if self.holders[place].is_none_or(|holder| self.find_room(holder, tried)) {
                self.holders[place] = Some(level);
                return true;
            }
        }
        false
    }
}

/// The place that a level retired from `present` counts for: the nearest of those with the fewest
/// levels, so that in a chapter no shorter than before each has a place to itself.
pub fn least_crowded(present: usize, levels_at: &[usize]) -> Option<usize> {
    (0..levels_at.len()).min_by_key(|&place| (levels_at[place], place.abs_diff(present)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(length: usize, fitting: &[&[usize]]) -> Vec<Option<usize>> {
        let present = Vec::from_iter(0..fitting.len());
        most_kept(&present, length, |level, at| fitting[level].contains(&at))
    }

    #[test]
    fn levels_that_fit_stay_where_they_are() {
        let anywhere = &[0, 1, 2][..];
        assert_eq!(kept(3, &[anywhere; 3]), [0, 1, 2].map(Some));
    }

    #[test]
    fn a_level_moves_over_so_that_another_can_stay() {
        assert_eq!(kept(3, &[&[0, 2], &[0], &[]]), [Some(1), None, Some(0)]);
    }

    #[test]
    fn a_retired_level_counts_for_an_empty_place_before_a_near_one() {
        assert_eq!(least_crowded(0, &[1, 1, 0, 0]), Some(2));
        assert_eq!(least_crowded(8, &[1, 1, 2]), Some(1));
    }
}
