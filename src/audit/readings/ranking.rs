//! From weights to shares, and the candidates that are worth naming.

use crate::audit::misreading::How;
use crate::audit::misreading::candidates::Candidate;
use crate::label_order;

/// A candidate is left out if it has less than this part of the best one's share.
const FAR_BEHIND: f64 = 0.02;
/// Two slips lead from almost any short text to some label, so such a label is named only from this share on.
const LEAST_DISTANT: f64 = 0.05;
/// A label that is one slip away is no more than a coincidence below this share.
const LEAST_SLIP: f64 = 0.0001;
/// Nobody would look at more.
const MOST_CANDIDATES: usize = 100;

/// Shares out the chance among `labels`, each with its weight, and a stranger. The best come first.
pub fn ranked(mut labels: Vec<(Candidate, f64)>, stranger: f64) -> Vec<Candidate> {
    labels.sort_by(|(a, a_weight), (b, b_weight)| {
        let is_misread = |label: &Candidate| label.how() != How::AsRead;
        let by_weight = b_weight.total_cmp(a_weight).then(is_misread(a).cmp(&is_misread(b)));
        by_weight.then_with(|| label_order(a.label(), b.label()))
    });
    let total = stranger + labels.iter().map(|(_, weight)| weight).sum::<f64>();
    let least = labels.first().map_or(0.0, |(_, best)| best * FAR_BEHIND);
    let is_kept = |(rank, (label, weight)): &(usize, (Candidate, f64))| match label.how() {
        How::AsRead | How::Turned => true,
        How::TwoSlips => *weight >= LEAST_DISTANT * total,
        how if how.is_slip() && *weight < LEAST_SLIP * total => false,
        _ => *weight >= least && *rank < MOST_CANDIDATES,
    };
    let with_share = |(_, (label, weight)): (_, (Candidate, f64))| {
        label.with_share(three_digits(weight / total))
    };
    labels.into_iter().enumerate().filter(is_kept).map(with_share).collect()
}

/// Rounds down, so that the shares never add up to more than 1. A share is judged as it is shown.
fn three_digits(share: f64) -> f64 {
    // A float holds the powers of ten exactly up to the 22nd.
    let scale = 10_f64.powi((2.0 - share.log10().floor()).min(22.0) as i32);
    (share * scale).floor() / scale
}
