//! Learns how two records of one individual compare (the m probabilities), and from that the match weights.
//!
//! The model is a mixture of levels. At each level, one record's value lies within some range of the other's: it is the
//! same, or near, or less near, or anything at all. Within that range, it is distributed like the value of any other
//! individual. The m of a level is the share of pairs at that level.

use super::column::Kind;
use super::comparisons::{Comparison, Comparisons, DIFFERENT, LEVELS, MOST_DEPENDENT, SAME};
use crate::audit::tuning::{COINCIDENCE, PRIOR_COUNT};

/// A cap on the match weight. Without it, the product over hundreds of columns would overflow an `f64`.
pub const GREATEST_WEIGHT: f64 = 1e100;

/// Two records to be compared, and how much they count among several such pairs.
#[derive(Clone, Copy, Default)]
pub struct RecordPair {
    pub a: u32,
    pub b: u32,
    pub count: f64,
}

/// The match weight of several columns, as two factors.
#[derive(Clone, Copy)]
pub struct MatchWeight {
    /// That of the columns that agree, which is at least 1.
    pub agreeing: f64,
    /// That of the others, which is at most 1.
    pub differing: f64,
}

impl MatchWeight {
    pub fn total(self) -> f64 {
        self.agreeing * self.differing
    }
}

/// What is known of one column.
struct ColumnModel {
    m: [f64; LEVELS],
    /// For each level, the sum of m / u over that level and the wider ones. `SAME` is left
    /// out of the sums, because its u depends on the value.
    weights: [f64; LEVELS],
}

impl ColumnModel {
    fn set_m(&mut self, m: [f64; LEVELS], u: &[f64; LEVELS]) {
        let from = |level: usize| (level.max(SAME + 1)..LEVELS).map(|it| m[it] / u[it]).sum();
        (self.m, self.weights) = (m, std::array::from_fn(from));
    }

    #[inline]
    fn weight(&self, Comparison { level, rarity }: Comparison) -> f64 {
        self.weights[level] + if level == SAME { self.m[SAME] * rarity } else { 0.0 }
    }
}

pub struct Agreement<'a> {
    pub comparisons: &'a Comparisons,
    columns: Vec<ColumnModel>,
    /// The share of pairs that are taken to agree, until the table shows otherwise.
    assumed: f64,
}

impl<'a> Agreement<'a> {
    pub fn assuming(comparisons: &'a Comparisons, assumed: f64) -> Agreement<'a> {
        let (m, weights) = ([0.0; LEVELS], [0.0; LEVELS]);
        let untrained = |_| ColumnModel { m, weights };
        let columns = comparisons.kinds.iter().map(untrained).collect();
        let mut agreement = Agreement { comparisons, columns, assumed };
        agreement.learn(&[]);
        agreement
    }

    /// One round of expectation maximisation. Each pair counts by the chance that it is one individual's.
    pub fn learn(&mut self, pairs: &[RecordPair]) {
        for (column, model) in self.columns.iter_mut().enumerate() {
            let u = &self.comparisons.u[column];
            let prior = |level| match self.comparisons.kinds[column] {
                _ if level == DIFFERENT => 1.0 - self.assumed,
                Kind::Category => self.assumed * f64::from(level == SAME),
                Kind::Measurement => self.assumed / DIFFERENT as f64,
            };
            let mut counts: [f64; LEVELS] = std::array::from_fn(|it| PRIOR_COUNT * prior(it));
            for pair in pairs {
                let Some(seen) = self.comparisons.compare(column, pair.a, pair.b) else { continue };
                // The pair's count is divided among the levels that could have produced it.
                let unit = pair.count / model.weight(seen);
                for level in seen.level..LEVELS {
                    let rarity = if level == SAME { seen.rarity } else { 1.0 / u[level] };
                    counts[level] += unit * model.m[level] * rarity;
                }
            }
            // One or two differences are not counted, since they may be the errors that we are looking for.
            counts[DIFFERENT] =
                (counts[DIFFERENT] - COINCIDENCE).max(PRIOR_COUNT * prior(DIFFERENT));
            let all: f64 = counts.iter().sum();
            model.set_m(counts.map(|count| count / all), u);
        }
    }

    /// The match weight of one column, if both records have a value in it.
    #[inline]
    pub fn column_weight(&self, column: usize, a: u32, b: u32) -> Option<f64> {
        let seen = self.comparisons.compare(column, a, b)?;
        // An agreement on a value that 1 record in 20 has can weigh at most 20.
        Some(self.columns[column].weight(seen).min(seen.rarity))
    }

    /// Its mean over some pairs.
    #[inline]
    pub fn mean_weight(&self, column: usize, pairs: &[RecordPair]) -> Option<f64> {
        let (mut sum, mut count) = (0.0, 0.0);
        for pair in pairs {
            if let Some(weight) = self.column_weight(column, pair.a, pair.b) {
                sum += pair.count * weight;
                count += pair.count;
            }
        }
        (count > 0.0).then(|| sum / count)
    }

    /// The match weight of two records.
    pub fn of_pair(&self, a: u32, b: u32) -> f64 {
        self.joint(|column| self.column_weight(column, a, b)).total()
    }

    /// The match weight of two individuals, from some pairs of their records.
    pub fn of_pairs(&self, pairs: &[RecordPair]) -> MatchWeight {
        self.joint(|column| self.mean_weight(column, pairs))
    }

    /// The weight of all the columns together, from that of each.
    #[inline]
    pub fn joint(&self, weight: impl Fn(usize) -> Option<f64>) -> MatchWeight {
        let (mut gain, mut best, mut loss) = (1.0, 1.0, 1.0);
        let mut agreeing = 0;
        for column in 0..self.columns.len() {
            let Some(weight) = weight(column) else { continue };
            if weight <= 1.0 {
                loss *= weight;
                continue;
            }
            gain = f64::min(gain * weight, GREATEST_WEIGHT);
            best = weight.max(best);
            if column < MOST_DEPENDENT {
                agreeing |= 1 << column;
            }
        }
        MatchWeight {
            // Even if the columns depend on each other, together they weigh at least as much as the best one.
            agreeing: f64::max(gain / self.comparisons.dependence[agreeing], best),
            differing: f64::max(loss, 1.0 / GREATEST_WEIGHT),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::RngExt;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;
    use crate::audit::matching::Column;

    const INDIVIDUALS: u32 = 4000;

    /// Trains on two records for each individual, which `values` gives as numbers below 1,000.
    /// Returns the m of each level.
    fn trained(unit: &str, values: impl Fn(&mut TestRng) -> [u32; 2]) -> [f64; LEVELS] {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
        let numbers = (0..INDIVIDUALS).flat_map(|_| values(&mut random)).map(Some).collect();
        let texts = Vec::from_iter((0..1000).map(|number| format!("{number}{unit}")));
        let texts = Vec::from_iter(texts.iter().map(String::as_str));
        let own = (0..INDIVIDUALS).map(|it| [2 * it, 2 * it + 1]);
        let column = Column::new(numbers, &texts, own.clone().map(IntoIterator::into_iter));
        let strangers = (2..2 * INDIVIDUALS).map(|record| [record - 2, record]);
        let comparisons = Comparisons::new([column].into_iter(), 1, strangers);

        let pairs = Vec::from_iter(own.map(|[a, b]| RecordPair { a, b, count: 1.0 }));
        let mut agreement = Agreement::assuming(&comparisons, 0.5);
        (0..100).for_each(|_| agreement.learn(&pairs));
        agreement.columns[0].m
    }

    #[test]
    fn training_recovers_how_often_a_category_is_repeated() {
        for (categories, m) in [(2, 0.9), (2, 0.6), (20, 0.97), (20, 0.3)] {
            let learned = trained("kind", |random| {
                let [first, afresh] = [0, 1].map(|_| random.random_range(0..categories));
                [first, if random.random_bool(m) { first } else { afresh }]
            });
            assert!((learned[SAME] - m).abs() < 0.025, "{learned:?} for {m}");
        }
    }

    #[test]
    fn training_recovers_how_often_a_measurement_stays_near() {
        let learned = trained(".5", |random| {
            let [first, afresh] = [0, 1].map(|_| random.random_range(0..985));
            [
                first,
                if random.random_bool(0.8) { first + random.random_range(0..15) } else { afresh },
            ]
        });
        // Up to this level, values lie within a 32nd of the column's range.
        let near: f64 = learned[..=DIFFERENT - 5].iter().sum();
        assert!((near - 0.8).abs() < 0.025, "{learned:?}");
    }
}
