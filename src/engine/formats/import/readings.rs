//! The puzzles that a text may be, and the search for the one that its author meant.

use std::fmt;
use std::task::{Poll, ready};

use super::{Caveat, GenreFrom, Imported};
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};

/// At least one puzzle. As a job it yields the only one with exactly one answer, or else one for
/// each genre that fits, in the order of `Genre::ALL`, for the player to choose from.
pub struct Readings {
    /// The likeliest of each genre, and then the rest, which count only if none of those has one answer.
    all: Vec<Imported>,
    genres: usize,
    /// For the first few of `all`.
    verdicts: Vec<Solutions>,
    solver: Option<Box<Solver>>,
}

impl Readings {
    /// Takes each genre's readings, the likeliest first.
    pub(super) fn of_genres(
        genres: impl IntoIterator<Item = impl IntoIterator<Item = Imported>>,
    ) -> Self {
        let (mut likeliest, mut rest) = (Vec::new(), Vec::new());
        for mut readings in genres.into_iter().map(IntoIterator::into_iter) {
            likeliest.extend(readings.next());
            rest.extend(readings);
        }
        Self {
            genres: likeliest.len(),
            all: [likeliest, rest].concat(),
            verdicts: Vec::new(),
            solver: None,
        }
    }

    /// The puzzle, if it takes no solving to tell.
    pub fn only(mut self) -> Result<Imported, Self> {
        match self.is_certain() {
            true => Ok(self.all.remove(0)),
            false => Err(self),
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn likeliest(&self) -> &Imported {
        &self.all[0]
    }

    fn is_certain(&self) -> bool {
        matches!(&self.all[..], [only] if only.caveat != Some(Caveat::MaybeVariant))
    }

    /// The places of the readings that have one answer, or may, since the solver gave up.
    fn contenders(&self) -> Vec<usize> {
        let contends = |&index: &usize| {
            matches!(
                self.verdicts[index],
                Solutions::Unique(_) | Solutions::GaveUp
            )
        };
        (0..self.verdicts.len()).filter(contends).collect()
    }

    fn next_to_solve(&self) -> Option<&Imported> {
        let is_enough = self.verdicts.len() == self.genres && !self.contenders().is_empty();
        self.all.get(self.verdicts.len()).filter(|_| !is_enough)
    }

    fn choose(&mut self) -> Result<Imported, Vec<Imported>> {
        let mut contenders = self.contenders();
        contenders.dedup_by_key(|index| self.all[*index].puzzle.genre());
        for &index in &contenders {
            self.all[index]
                .caveat
                .take_if(|it| *it == Caveat::MaybeVariant);
        }
        match contenders[..] {
            [index] if matches!(self.verdicts[index], Solutions::Unique(_)) => {
                let mut chosen = self.all.swap_remove(index);
                if self.genres > 1 {
                    chosen.genre_from = GenreFrom::OnlyUnique;
                }
                Ok(chosen)
            }
            _ if self.genres == 1 => Ok(self.all.swap_remove(0)),
            _ => {
                let chosen_by_player = |reading| Imported {
                    genre_from: GenreFrom::Stated,
                    ..reading
                };
                Err(self
                    .all
                    .drain(..self.genres)
                    .map(chosen_by_player)
                    .collect())
            }
        }
    }
}

impl From<Imported> for Readings {
    fn from(only: Imported) -> Self {
        Self::of_genres([[only]])
    }
}

impl Job for Readings {
    type Output = Result<Imported, Vec<Imported>>;

    fn step(&mut self) -> Poll<Self::Output> {
        if self.is_certain() {
            return Poll::Ready(Ok(self.all.remove(0)));
        }
        if let Some(solver) = &mut self.solver {
            self.verdicts.push(ready!(solver.step()));
            self.solver = None;
        } else if let Some(next) = self.next_to_solve() {
            self.solver = Some(Box::new(Solver::new(&next.puzzle)));
        } else {
            return Poll::Ready(self.choose());
        }
        Poll::Pending
    }
}

impl fmt::Debug for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Readings").field(&self.all).finish()
    }
}
