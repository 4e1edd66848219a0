//! Finds two values that are mixed up in the conflicts of many labels, as when a page of plot 48 was headed 47. The
//! value is then wrong, and the labels are right.

use hashbrown::HashMap;

use super::records::Records;
use crate::audit::matching::Comparisons;
use crate::audit::tuning::COINCIDENCE;

#[derive(Clone, Copy)]
pub struct Confusion {
    /// How many labels have both values.
    pub labels: u32,
    /// How many times as likely one value is on a label that has the other as it is on any label.
    pub likelihood: f64,
}

/// By column and by two values, of which the lower comes first.
pub struct Confusions(HashMap<(usize, [u32; 2]), Confusion>);

impl Confusions {
    pub fn learn(records: &Records, comparisons: &Comparisons, columns: &[usize]) -> Confusions {
        let mut all = HashMap::new();
        for &column in columns {
            // How many labels have each value, and how many begin with one value and have another too.
            let (mut with_value, mut with_pair) = (HashMap::new(), HashMap::new());
            for label in &records.labels {
                let mut codes = label.records.clone().filter_map(|it| comparisons.code(column, it));
                let Some(first) = codes.next() else { continue };
                *with_value.entry(first).or_insert(0.0) += 1.0;
                let mut others = Vec::from_iter(codes.filter(|&code| code != first));
                others.sort_unstable();
                others.dedup();
                for other in others {
                    *with_value.entry(other).or_insert(0.0) += 1.0;
                    *with_pair.entry(unordered(first, other)).or_insert(0) += 1;
                }
            }
            let total: f64 = with_value.values().sum();
            let differing = total * total - with_value.values().map(|it| it * it).sum::<f64>();
            let changes = f64::from(with_pair.values().sum::<u32>());
            for (pair, labels) in with_pair {
                // With only two values, as for sex, every conflict has the same pair by chance.
                let product = with_value[&pair[0]] * with_value[&pair[1]];
                let by_chance = changes * 2.0 * product / differing;
                let excess = f64::from(labels) - 2.0 * by_chance - COINCIDENCE;
                if excess > 0.0 {
                    // Either of the two may be the right value.
                    let likelihood = excess / 2.0 * total / product;
                    all.insert((column, pair), Confusion { labels, likelihood });
                }
            }
        }
        Confusions(all)
    }

    pub fn between(&self, column: usize, a: u32, b: u32) -> Option<Confusion> {
        self.0.get(&(column, unordered(a, b))).copied()
    }
}

fn unordered(a: u32, b: u32) -> [u32; 2] {
    [a.min(b), a.max(b)]
}
