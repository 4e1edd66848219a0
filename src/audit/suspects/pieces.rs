//! Which records of a label are weighed together, and which of its individuals owns it.

use std::ops::Range;

use super::conflicts;
use super::confusions::Confusion;
use super::model::Model;
use super::odds::Weighed;
use super::tracks::MOST_NEAR;
use crate::audit::tuning::{ERROR_RATE, ODD_VALUES, TOO_CLOSE};

/// Weighs each individual of `label`, and each odd run of records within one.
/// The `ignored` labels are no evidence that the numbers near them are in use.
pub fn weigh(model: &Model, label: usize, ignored: &[usize]) -> Vec<Weighed> {
    let originals = model.originals.of(label);
    let (comparisons, own) = (model.linkage.agreement.comparisons, &model.records.labels[label]);
    let differing = conflicts::columns(comparisons, model.strict, own.records.clone());
    let weigh = |piece| model.weigh(piece, &originals, ignored, !differing.is_empty());

    // A confirmed record is no suspect, but it shows which individual owns the label.
    let (mut all, mut claims, mut confirmed) = (Vec::new(), Vec::new(), Vec::new());
    for mut piece in individuals(model, label, &differing) {
        let known = Vec::from_iter(piece.extract_if(.., |it| model.records.is_confirmed(*it)));
        if !piece.is_empty() {
            let weighed = weigh(piece);
            claims.push(if known.is_empty() { claim(&weighed) } else { f64::INFINITY });
            all.push(weighed);
        }
        confirmed.extend((!known.is_empty()).then_some(known));
    }
    // Of equal claims, the first wins.
    let Some(owner) = (0..all.len()).rev().max_by(|&a, &b| claims[a].total_cmp(&claims[b])) else {
        return all;
    };
    all[owner].is_owner = confirmed.is_empty();

    // An individual is compared only with those that have a better claim to the label. Otherwise two parts of one
    // misread individual would each make the other look right.
    let standing = |it: usize| (it == owner, all[it].piece.len(), std::cmp::Reverse(it));
    let same_as_others = |nth: usize, piece: &[u32]| -> f64 {
        let near = nth.saturating_sub(MOST_NEAR / 2)..all.len().min(nth + MOST_NEAR / 2);
        let others = near.filter(|&it| it != owner).chain([owner]);
        let others = others.filter(|&it| standing(it) > standing(nth)).map(|it| &all[it].piece);
        let others = others.chain(confirmed.iter().take(MOST_NEAR));
        others.map(|others| model.same_individual(piece, others)).sum()
    };
    let (mut same, mut runs) = (Vec::new(), Vec::new());
    for (nth, Weighed { piece, .. }) in all.iter().enumerate() {
        same.push(same_as_others(nth, piece));
        for range in odd_runs(model, piece) {
            let mut run = weigh(piece[range].to_vec());
            run.right.same_individual =
                model.same_individual(&run.piece, piece) + same_as_others(nth, &run.piece);
            runs.push((nth, run));
        }
    }
    for (nth, (weighed, same)) in all.iter_mut().zip(same).enumerate() {
        weighed.right.same_individual = same;
        weighed.may_be_owner = nth != owner && TOO_CLOSE * claims[nth] > claims[owner];
    }

    add_conflicts(model, &mut all, owner);
    // An individual with a conflict is a suspect as a whole.
    runs.retain(|&(nth, _)| all[nth].conflicts.is_empty());
    all.extend(runs.into_iter().map(|(_, run)| run));
    all
}

/// `differing` are the `--match` columns in which the label's records differ.
fn individuals(model: &Model, label: usize, differing: &[usize]) -> Vec<Vec<u32>> {
    let (linkage, tracks) = (model.linkage, model.tracks);
    match differing {
        [] => tracks.of_label(label).map(|track| tracks.records(track).to_vec()).collect(),
        columns => conflicts::individuals(linkage, tracks, label, columns),
    }
}

/// The likelihood ratio that an individual owns its label, and is not a misread or a further individual. One mistyped
/// value can mislead that ratio, so the number of its records counts too.
fn claim(weighed: &Weighed) -> f64 {
    let right = weighed.right;
    let otherwise = right.shared * right.newness + ERROR_RATE * weighed.if_wrong();
    let records = weighed.piece.len() as f64;
    right.in_series * right.arrival * right.newness / otherwise * records * records
}

/// Gives each individual the columns in which the label's records differ, and it has another value than the owner.
fn add_conflicts(model: &Model, all: &mut [Weighed], owner: usize) {
    if all.len() == 1 {
        return;
    }
    let comparisons = model.linkage.agreement.comparisons;
    let records = all.iter().flat_map(|it| it.piece.iter().copied());
    let columns = conflicts::columns(comparisons, model.strict, records);
    let value = |column, weighed: &Weighed| conflicts::value(comparisons, column, &weighed.piece);
    let owners = Vec::from_iter(columns.into_iter().map(|it| (it, value(it, &all[owner]))));
    for weighed in all {
        let mut confusions = Vec::new();
        for &(column, owners) in &owners {
            if let Some(own) = value(column, weighed).filter(|&own| Some(own) != owners) {
                weighed.conflicts.push(column);
                confusions.push(owners.and_then(|it| model.confusions.between(column, own, it)));
            }
        }
        // The values are to blame only if each of them is often confused.
        let confusions: Vec<Confusion> = Option::from_iter(confusions).unwrap_or_default();
        if let Some(weakest) =
            confusions.iter().min_by(|a, b| a.likelihood.total_cmp(&b.likelihood))
        {
            weighed.right.same_individual += weakest.likelihood;
            weighed.confused_in = Some(weakest.labels);
        }
    }
}

/// A misread record may have been put in the track of its label's owner. This gives the places to look: the runs of
/// records between unusual gaps or changes of value, and the single records beside those.
fn odd_runs(model: &Model, piece: &[u32]) -> Vec<Range<usize>> {
    let (linkage, agreement) = (model.linkage, &model.linkage.agreement);
    let is_odd = |&at: &usize| {
        let (before, record) = (piece[at - 1], piece[at]);
        let values = agreement.joint(|column| agreement.column_weight(column, record, before));
        linkage.is_odd_gap(before, record) || values.differing < ODD_VALUES
    };
    let mut runs = Vec::new();
    let mut start = 0;
    for at in (1..piece.len()).filter(is_odd) {
        runs.extend([start..at, at - 1..at, at..at + 1]);
        start = at;
    }
    runs.extend((start > 0).then_some(start..piece.len()));
    runs.dedup();
    runs
}
