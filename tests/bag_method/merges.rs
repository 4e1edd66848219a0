//! Sets that are made by many merges.

use super::*;

/// Additions and removals in any order, of sets that were made so themselves.
#[derive(Clone, Debug)]
enum Recipe {
    Range(Item),
    Pattern(Item),
    Merges(Vec<Step>),
}

#[derive(Clone, Debug)]
struct Step {
    adds: bool,
    part: Recipe,
}

fn recipes() -> impl Strategy<Value = Recipe> {
    let leaf = prop_oneof![6 => ranges().prop_map(Recipe::Range), 1 => patterns().prop_map(Recipe::Pattern)];
    let merges = |part: BoxedStrategy<Recipe>, most: usize| {
        let step =
            (proptest::bool::weighted(0.7), part).prop_map(|(adds, part)| Step { adds, part });
        proptest::collection::vec(step, 1..most).prop_map(Recipe::Merges)
    };
    let leaf = leaf.boxed();
    merges(prop_oneof![8 => leaf.clone(), 1 => merges(leaf, 8)].boxed(), 30)
}

impl Recipe {
    /// The library's set, and the labels that it should hold.
    fn build(&self) -> (LabelSet, BTreeSet<&String>) {
        let steps = match self {
            Recipe::Range(item) => return (item.0.parse().unwrap(), item.1.iter().collect()),
            Recipe::Pattern(item) => {
                return (LabelSet::pattern(&item.0).unwrap(), item.1.iter().collect());
            }
            Recipe::Merges(steps) => steps,
        };
        let mut set = LabelSet::new();
        let mut labels = BTreeSet::new();
        for step in steps {
            let (part, its_labels) = step.part.build();
            let before = labels.len();
            let changed = if step.adds {
                labels.extend(its_labels);
                set.insert(part)
            } else {
                labels.retain(|label| !its_labels.contains(label));
                set.remove(part)
            };
            assert_eq!(changed, Ok(labels.len() != before));
        }
        (set, labels)
    }
}

/// Asserts a set's labels and its cards. With a table under which every glyph
/// turns, the cards depend on all that the set knows of its labels' ends.
#[track_caller]
fn assert_deck(set: &LabelSet, mut labels: Vec<String>, turn: &Turn) {
    labels.sort_by(|a, b| halfturn::label_order(a, b));
    let census = set.census(turn).unwrap();
    let cards = example::bag_method(&labels, turn);
    assert_eq!(census.cards(), count(cards.len()));
    assert!(written(census.list(Selection::CARDS)) == cards);
    assert!(written(census.list(Selection::ALL)) == labels);
}

const EVERY_GLYPH_TURNS: &str = "0,1,2,5,8,6=9,3=7,4,A,B,Ж,上";

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(8824), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn merges_agree_in_any_order(recipe in recipes()) {
        let (set, labels) = recipe.build();
        assert_deck(&set, labels.into_iter().cloned().collect(), &EVERY_GLYPH_TURNS.parse().unwrap());
    }

    #[test]
    fn hundreds_of_ranges_agree(
        added in proptest::collection::vec((0..9900usize, 0..60usize), 1..300),
        removed in proptest::collection::vec((0..9900usize, 0..20usize), 0..200),
    ) {
        let mut set = LabelSet::new();
        let mut held = [false; 10_000];
        for (spans, adds) in [(added, true), (removed, false)] {
            for (low, more) in spans {
                let part = format!("{low:04}..{:04}", low + more).parse().unwrap();
                let changed = if adds { set.insert(part) } else { set.remove(part) };
                prop_assert_eq!(changed, Ok(held[low..=low + more].contains(&!adds)));
                held[low..=low + more].fill(adds);
            }
        }
        let labels = (0..held.len()).filter(|&n| held[n]).map(|n| format!("{n:04}"));
        assert_deck(&set, labels.collect(), &EVERY_GLYPH_TURNS.parse().unwrap());
    }
}
