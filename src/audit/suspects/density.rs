//! How likely a text is to be a label at all, to judge by the labels around it.
//!
//! Where tags run from 1001 to 1040, nearly every number beside a label is one too, and hardly
//! any that is 30 away. Where they are drawn at random, the distance makes no difference.

use hashbrown::HashMap;

use super::records::{Label, Records};
use crate::audit::misreading::Misreading;

/// Distances of 1, 2 to 3, 4 to 7, and so on.
const BINS: usize = 64;
/// So many labels are assumed at each distance, so that none is impossible.
const PRIOR_LABELS: f64 = 0.3;
/// Of the labels of a series, this share have other leading zeros than the rest.
const ODD_ZEROS: f64 = 0.01;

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

/// For each label, the share of such texts that are labels, if it is left out of the count.
pub fn of_labels(records: &Records, misreading: &Misreading) -> Vec<f32> {
    let texts_like = |label: &Label| misreading.ln_texts_like(label.text).exp();
    let mut tallies = [Occupancy { used: [0.0; BINS], unused: [0.0; BINS] }; 2];
    // By length, the labels that are alone in their series.
    let mut lone: HashMap<usize, f64> = HashMap::new();
    let nearest = Vec::from_iter(records.labels.iter().enumerate().map(|(number, label)| {
        let tally = &mut tallies[usize::from(label.position.is_code)];
        let sides = [-1, 1].map(|side| neighbours(records, number, side).next());
        let distances = sides.map(|side| Some(side?.1));
        for distance in distances {
            tally.add_unused(
                distance.map_or_else(|| texts_like(label), |far| far as f64 - 1.0) / 2.0,
            );
        }
        let bin = distances.into_iter().flatten().min().map(|nearest| nearest.ilog2() as usize);
        match bin {
            Some(bin) => tally.used[bin] += 1.0,
            None => *lone.entry(label.text.len()).or_default() += 1.0,
        }
        bin
    }));
    let density = |(number, bin): (usize, Option<usize>)| {
        let label = &records.labels[number];
        let Occupancy { used, unused } = &tallies[usize::from(label.position.is_code)];
        let (used, all) = match bin {
            // Without this label, all the numbers as far away on its side would be unused too.
            Some(bin) => (used[bin], used[bin] + unused[bin] + 2_f64.powi(bin as i32)),
            None => (lone[&label.text.len()], records.groups.len() as f64 * texts_like(label)),
        };
        let [before, after] = [-1, 1].map(|side| by_spacing(records, number, side));
        let density = ((used - 1.0 + PRIOR_LABELS) / all).max(before).max(after);
        (density * if is_oddly_padded(records, number) { ODD_ZEROS } else { 1.0 }).clamp(1e-30, 1.0)
            as f32
    };
    nearest.into_iter().enumerate().map(density).collect()
}

/// Whether a label is spelled as neither of its neighbours is, as `01562` between `1561` and `1563`.
fn is_oddly_padded(records: &Records, label: usize) -> bool {
    let length = |label: usize| records.labels[label].text.len();
    let nearest =
        [-1, 1].map(|side| neighbours(records, label, side).next().map(|(other, _)| length(other)));
    matches!(nearest, [Some(before), Some(after)] if before == after && before != length(label))
}

/// A table may have sparse stretches too, such as the last survivors of an old series. There a label
/// is no surprise if it keeps to the spacing of those on one side of it.
fn by_spacing(records: &Records, label: usize, side: isize) -> f64 {
    let mut distances =
        neighbours(records, label, side).map(|(_, distance)| distance as f64).take(4);
    let Some(nearest) = distances.next() else { return 0.0 };
    let (steps, farthest) = distances.enumerate().last().unwrap_or((0, 2.0 * nearest));
    let spacing = f64::max((farthest - nearest) / (steps + 1) as f64, 1.0);
    0.5 / spacing * f64::min(spacing / nearest, 1.0).powi(2)
}

/// The labels of its series before a label (`side` -1) or after it (1), nearest first, each with its distance.
pub fn neighbours(
    records: &Records,
    label: usize,
    side: isize,
) -> impl Iterator<Item = (usize, u64)> {
    let own = &records.labels[label];
    let others = (1..).map_while(move |steps| {
        let number = label.checked_add_signed(side * steps)?;
        let other = records.labels.get(number).filter(|other| other.group == own.group)?;
        Some((number, own.position.distance(other.position)?))
    });
    // `86` and `086` are no neighbours, but one label spelled in two ways.
    others.filter(|&(_, distance)| distance > 0)
}
