//! How the values of two records that belong together compare (the m probabilities), and so what
//! an agreement weighs: m / u, the match weight.
//!
//! A value either follows the other record's, or is drawn afresh as a stranger's would be.

use super::columns::Kind;
use super::comparisons::{
    Column, Comparison, Comparisons, DIFFERENT, LEVELS, MOST_DEPENDENT, NEAR, SAME,
};

/// What is assumed counts for so many pairs. It decides only in a small table.
const PRIOR_PAIRS: f64 = 6.0;
/// Far past certainty, and far from the largest `f64`, which hundreds of columns would pass.
pub const GREATEST_WEIGHT: f64 = 1e100;

/// Values that weigh less than this are at odds.
pub const ODD_VALUES: f64 = 0.3;

/// Two records to be compared, and how much say they have among several such.
#[derive(Clone, Copy, Default)]
pub struct RecordPair {
    pub a: u32,
    pub b: u32,
    pub say: f64,
}

/// The m probabilities of one column.
struct M {
    /// That a value follows the other exactly, and that it does not follow at all.
    repeated: f64,
    afresh: f64,
    /// For each level but the first, m / u.
    weights: [f64; LEVELS],
}

impl M {
    /// `following` is how many of so many `pairs` followed at each level.
    fn new(column: &Column, assumed: f64, following: [f64; LEVELS], pairs: f64) -> M {
        let prior: [f64; LEVELS] = std::array::from_fn(|level| match column.kind {
            Kind::Measurement if level == SAME => 0.1,
            // Each halving of the distance makes a follower half as likely again.
            Kind::Measurement => {
                column.u[level]
                    * 1.5_f64.powi((DIFFERENT - level) as i32)
                    * f64::from(level <= NEAR + 1)
            }
            _ => f64::from(level == SAME),
        });
        let scale = assumed * PRIOR_PAIRS / prior.iter().sum::<f64>();
        let m: [f64; LEVELS] = std::array::from_fn(|level| {
            (following[level] + scale * prior[level]) / (pairs + PRIOR_PAIRS)
        });
        let afresh = 1.0 - m.iter().sum::<f64>();
        M { repeated: m[SAME], afresh, weights: falling(m, column.u).map(|weight| weight + afresh) }
    }

    #[inline]
    fn weight(&self, Comparison { level, rarity }: Comparison) -> f64 {
        if level > SAME {
            return self.weights[level];
        }
        // A rare value says more than a common one, and an equal measurement no less than a near one.
        f64::max(self.repeated * rarity + self.afresh, self.weights[1].min(rarity))
    }
}

/// m / u for each level but the first. Where a farther level would weigh more than a nearer,
/// that is noise, and the two are pooled (isotonic regression).
fn falling(m: [f64; LEVELS], u: [f64; LEVELS]) -> [f64; LEVELS] {
    let ratio = |first: usize, last: usize| {
        m[first..=last].iter().sum::<f64>() / u[first..=last].iter().sum::<f64>()
    };
    std::array::from_fn(|level| {
        let greatest_from =
            |first| (level..LEVELS).map(|last| ratio(first, last)).fold(0.0, f64::max);
        (1..=level).map(greatest_from).fold(f64::INFINITY, f64::min)
    })
}

pub struct Agreement<'a> {
    pub comparisons: &'a Comparisons,
    columns: Vec<M>,
    assumed: f64,
}

impl<'a> Agreement<'a> {
    /// Starts from the belief that a value follows the other so often.
    pub fn assuming(comparisons: &'a Comparisons, assumed: f64) -> Agreement<'a> {
        let m = |column| M::new(column, assumed, [0.0; LEVELS], 0.0);
        Agreement { comparisons, columns: comparisons.columns.iter().map(m).collect(), assumed }
    }

    /// One round of learning, from pairs whose say is the chance that they belong together.
    pub fn learn(&mut self, pairs: &[RecordPair]) {
        for (column, m) in self.columns.iter_mut().enumerate() {
            let mut following = [0.0; LEVELS];
            let mut compared = 0.0;
            for pair in pairs {
                if let Some(comparison) = self.comparisons.compare(column, pair.a, pair.b) {
                    following[comparison.level] +=
                        pair.say * (1.0 - m.afresh / m.weight(comparison));
                    compared += pair.say;
                }
            }
            *m = M::new(&self.comparisons.columns[column], self.assumed, following, compared);
        }
    }

    /// The mean weight of some pairs in one column, if any has both values.
    #[inline]
    pub fn column_weight(&self, column: usize, pairs: &[RecordPair]) -> Option<f64> {
        let (mut sum, mut say) = (0.0, 0.0);
        for pair in pairs {
            if let Some(comparison) = self.comparisons.compare(column, pair.a, pair.b) {
                sum += pair.say * self.columns[column].weight(comparison);
                say += pair.say;
            }
        }
        (say > 0.0).then(|| sum / say)
    }

    /// How much likelier the values of some pairs are if they belong together than if not.
    pub fn weight(&self, pairs: &[RecordPair]) -> f64 {
        self.joint((0..self.columns.len()).filter_map(|c| Some((c, self.column_weight(c, pairs)?))))
    }

    /// The same for one pair.
    pub fn pair_weight(&self, a: u32, b: u32) -> f64 {
        self.joint(self.weights(a, b))
    }

    /// Each column in which two records both have a value, with its weight.
    #[inline]
    pub fn weights(&self, a: u32, b: u32) -> impl Iterator<Item = (usize, f64)> {
        let columns = self.columns.iter().enumerate();
        columns.filter_map(move |(column, m)| {
            Some((column, m.weight(self.comparisons.compare(column, a, b)?)))
        })
    }

    /// The weight of several columns together, from that of each.
    #[inline]
    pub fn joint(&self, weights: impl Iterator<Item = (usize, f64)>) -> f64 {
        let (mut gain, mut best, mut loss, mut worst) = (1.0, 1.0, 1.0, 1.0);
        let mut agreeing = 0;
        for (column, weight) in weights {
            if weight <= 1.0 {
                loss *= weight;
                worst = weight.min(worst);
                continue;
            }
            gain = f64::min(gain * weight, GREATEST_WEIGHT);
            best = weight.max(best);
            if column < MOST_DEPENDENT {
                agreeing |= 1 << column;
            }
        }
        // However much the columns depend on each other, together they say as much as the best.
        let gain = f64::max(gain / self.comparisons.dependence[agreeing], best);
        // One move or one slipped line changes several columns, so all but the worst count half.
        gain * if loss < worst { (loss * worst).sqrt() } else { worst }
    }
}
