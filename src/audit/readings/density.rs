//! How many of the texts around a reading are labels.
//!
//! A **stranger** is a right reading of a label that is not on the list. Labels are given out in
//! series, so strangers lie where the listed labels are dense: 2387 among 2380 to 2399, but hardly 9382.

use crate::LabelSet;
use crate::audit::misreading::Misreading;
use crate::audit::misreading::trie::Trie;
use crate::automaton::State;

/// For each prefix of `text`, some share of the texts with that prefix are labels. This returns the greatest share.
/// `ln_count` gives the logarithm of how many labels a node has.
pub fn around<T: Trie>(
    text: &str,
    misreading: &Misreading,
    labels: &T,
    ln_count: impl Fn(T::Node) -> f64,
) -> f64 {
    let (mut node, mut densest) = (labels.root(text.chars().count()), 0.0);
    let mut ln_texts = misreading.ln_texts_like(text);
    for glyph in text.chars() {
        let Some(here) = node else { break };
        // One label is left out, since the nearest may be the very one that was misread.
        let share = (ln_count(here) - ln_texts).exp() - (-ln_texts).exp();
        densest = share.max(densest);
        ln_texts -= misreading.choices(glyph).ln();
        node = labels.follow(here, &[glyph]);
    }
    densest
}

/// The logarithm of how many labels a set has, after each of its states.
pub struct SetSizes {
    by_state: Vec<f64>,
    pub ln_all: f64,
}

impl SetSizes {
    pub fn new(set: &LabelSet) -> SetSizes {
        let automaton = &set.forward.automaton;
        // The dead state and the end come first, and every other after those that it leads to.
        let mut by_state = vec![f64::NEG_INFINITY, 0.0];
        for state in automaton.inner_states() {
            let edges = automaton.edges(state).iter();
            by_state.push(ln_sum(
                edges.map(|edge| (edge.width() as f64).ln() + by_state[edge.to.index()]),
            ));
        }
        let ln_all = ln_sum(set.forward.roots.values().map(|root| by_state[root.index()]));
        SetSizes { by_state, ln_all }
    }

    pub fn ln_after(&self, state: State) -> f64 {
        self.by_state[state.index()]
    }
}

/// The logarithm of a sum, from those of its terms.
pub fn ln_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let greatest = terms.clone().fold(f64::MIN, f64::max);
    greatest + terms.map(|term| (term - greatest).exp()).sum::<f64>().ln()
}
