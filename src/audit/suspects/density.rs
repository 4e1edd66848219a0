//! How likely a text is to be a label at all, to judge by the labels around it.
//!
//! Where tags run from 1001 to 1040, nearly every number beside a label is a label too, and hardly
//! any that is 30 away. Where tags are drawn at random, the distance makes no difference.

use hashbrown::HashMap;

use super::records::Records;
use crate::audit::misreading::Misreading;
use crate::audit::tuning::{NEIGHBOURS, ODD_LABELS};

/// The distances are pooled as 1, 2 to 3, 4 to 7, and so on.
const BINS: usize = u64::BITS as usize;

/// By the distance to the nearest label: how many numbers are labels, and how many are not.
#[derive(Clone, Copy)]
struct Occupancy {
    used: [f64; BINS],
    unused: [f64; BINS],
}

impl Occupancy {
    /// Counts the unused numbers on one side of a label, as far as `reach`.
    fn add_unused(&mut self, reach: f64) {
        let mut nearest = 1.0;
        for unused in self.unused.iter_mut() {
            if nearest >= reach + 1.0 {
                break;
            }
            *unused += f64::min(reach + 1.0 - nearest, nearest);
            nearest *= 2.0;
        }
    }
}

pub struct Density<'a> {
    records: &'a Records<'a>,
    /// That of numbers, and that of codes such as `3F9A01`.
    occupancy: [Occupancy; 2],
    /// By length, how many labels are alone in their series.
    lone: HashMap<usize, f64>,
    /// For each label, how many texts have its shape.
    texts_like: Vec<f64>,
}

impl<'a> Density<'a> {
    pub fn learn(records: &'a Records, misreading: &Misreading) -> Density<'a> {
        let texts_like = records.labels.iter().map(|it| misreading.ln_texts_like(it.text).exp());
        let mut density = Density {
            records,
            occupancy: [Occupancy { used: [0.0; BINS], unused: [0.0; BINS] }; 2],
            lone: HashMap::new(),
            texts_like: texts_like.map(|texts| texts.min(1e30)).collect(),
        };
        for (number, label) in records.labels.iter().enumerate() {
            let distances = density.distances(number, &[]);
            let occupancy = &mut density.occupancy[usize::from(label.position.is_code)];
            for distance in distances {
                let between = distance.map_or(density.texts_like[number], |far| far as f64 - 1.0);
                occupancy.add_unused(between / 2.0);
            }
            match distances.into_iter().flatten().min() {
                Some(nearest) => occupancy.used[nearest.ilog2() as usize] += 1.0,
                None => *density.lone.entry(label.text.len()).or_default() += 1.0,
            }
        }
        density
    }

    /// How far the nearest label is on each side.
    fn distances(&self, label: usize, ignored: &[usize]) -> [Option<u64>; 2] {
        self.records.neighbours(label, ignored).map(|mut side| Some(side.next()?.1))
    }

    /// Takes all the texts that lie as far from their nearest label as this one does, and gives the share that are labels.
    pub fn at(&self, label: usize, ignored: &[usize]) -> f64 {
        let own = &self.records.labels[label];
        let Occupancy { used, unused } = &self.occupancy[usize::from(own.position.is_code)];
        let nearest = self.distances(label, ignored).into_iter().flatten().min();
        let (used, all) = match nearest.map(|nearest| nearest.ilog2() as usize) {
            // Without this label, all the numbers as far away on its side would be unused too.
            Some(bin) => (used[bin], used[bin] + unused[bin] + 2_f64.powi(bin as i32)),
            None => {
                let texts = self.records.groups.len() as f64 * self.texts_like[label];
                (self.lone.get(&own.text.len()).copied().unwrap_or(0.0), texts)
            }
        };
        // A label is no evidence for itself, so it is left out of the count.
        // Half a label is added, so that no distance is impossible.
        let mut density = ((used - 1.0).max(0.0) + 0.5) / all;
        for side in self.records.neighbours(label, ignored) {
            density = density.max(by_spacing(side.map(|(_, distance)| distance as f64)));
        }
        density.min(1.0) * if self.is_oddly_padded(label, ignored) { ODD_LABELS } else { 1.0 }
    }

    /// Whether a label is spelled as neither of its neighbours is, as `01562` between `1561` and `1563`.
    fn is_oddly_padded(&self, label: usize, ignored: &[usize]) -> bool {
        let length = |label: usize| self.records.labels[label].text.len();
        let nearest =
            self.records.neighbours(label, ignored).map(|mut it| Some(length(it.next()?.0)));
        matches!(nearest, [Some(before), Some(after)] if before == after && before != length(label))
    }

    /// The share of the texts of a label's shape that are labels of its group.
    pub fn overall(&self, label: usize) -> f64 {
        let group = &self.records.groups[self.records.labels[label].group as usize];
        f64::min(group.labels.len() as f64 / self.texts_like[label], 1.0)
    }
}

/// A table may have sparse stretches too, such as the last survivors of an old series. There a label
/// is no surprise if it keeps to the spacing of the labels on one side, whose `distances` these are.
fn by_spacing(distances: impl Iterator<Item = f64>) -> f64 {
    let mut distances = distances.take(NEIGHBOURS + 1);
    let Some(nearest) = distances.next() else { return 0.0 };
    let (steps, farthest) = distances.enumerate().last().unwrap_or((0, 2.0 * nearest));
    let spacing = f64::max((farthest - nearest) / (steps + 1) as f64, 1.0);
    0.5 / spacing * f64::min(spacing / nearest, 1.0).powi(2)
}
