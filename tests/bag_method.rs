//! Random sets and tables, judged by the bag method. Each set is also spelled
//! out label by label here, without the library.

#[path = "bag_method/check_digit.rs"]
mod check_digit;
#[path = "../examples/bag.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;
#[path = "bag_method/merges.rs"]
mod merges;
#[cfg(feature = "jobs")]
#[path = "bag_method/rows.rs"]
mod rows;

use std::collections::BTreeSet;

use halfturn::{Census, Class, Count, LabelSet, Labels, Selection, Turn};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A spelling, and the labels that it should name.
#[derive(Clone)]
struct Item(String, Vec<String>);

impl std::fmt::Debug for Item {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

const GLYPHS: [char; 14] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'Ж', '上'];

fn turns() -> impl Strategy<Value = Turn> {
    let own = (Just(GLYPHS.to_vec()).prop_shuffle(), 0..8usize, 1..15usize).prop_map(
        |(glyphs, swaps, stay)| {
            let (swapped, rest) = glyphs.split_at(2 * swaps);
            let swaps = swapped.chunks(2).map(|pair| format!("{}={}", pair[0], pair[1]));
            Vec::from_iter(swaps.chain(rest.iter().take(stay).map(char::to_string)))
                .join(",")
                .parse()
                .unwrap()
        },
    );
    prop_oneof![Just(Turn::default()), Just(Turn::print()), own.clone(), own]
}

fn ranges() -> impl Strategy<Value = Item> {
    let affix = || select(vec!["", "", "", "", "A", "Ж", "6B"]);
    let low = prop_oneof![0..12u32, 0..1200u32, 9000..10000u32, 59_000..70_000u32];
    let span = prop_oneof![0..20u32, 0..3000u32];
    (affix(), low, span, any::<bool>(), 0..2usize, affix()).prop_map(
        |(prefix, low, span, padded, extra, suffix)| {
            let high = low + span;
            let width = if padded { high.to_string().len() + extra } else { 0 };
            let suffix = String::from_iter(suffix.chars().rev());
            let label = |n| format!("{prefix}{n:0width$}{suffix}");
            Item(format!("{}..{}", label(low), label(high)), (low..=high).map(label).collect())
        },
    )
}

fn joined(a: &[String], b: &[String]) -> Vec<String> {
    let all = a.iter().flat_map(|a| b.iter().map(move |b| format!("{a}{b}")));
    Vec::from_iter(BTreeSet::from_iter(all))
}

fn repeated(labels: &[String], times: u32) -> Vec<String> {
    (0..times).fold(vec![String::new()], |so_far, _| joined(&so_far, labels))
}

fn patterns() -> impl Strategy<Value = Item> {
    let class = proptest::sample::subsequence(&GLYPHS, 1..6).prop_map(|glyphs| {
        Item(
            format!("[{}]", String::from_iter(&glyphs)),
            glyphs.iter().map(char::to_string).collect(),
        )
    });
    let fixed = |text: &str, glyphs: &str| {
        Just(Item(text.into(), glyphs.chars().map(String::from).collect()))
    };
    let leaf =
        prop_oneof![class, fixed(r"\d", "0123456789"), fixed("[69]", "69"), fixed("[01]", "01")];
    let tree = leaf.prop_recursive(4, 16, 2, |inner| {
        prop_oneof![
            (inner.clone(), inner.clone()).prop_map(|(a, b)| match a.1.len() * b.1.len() {
                ..3000 => Item(a.0 + &b.0, joined(&a.1, &b.1)),
                _ => a,
            }),
            (inner.clone(), inner.clone())
                .prop_map(|(a, b)| Item(format!("({}|{})", a.0, b.0), [a.1, b.1].concat())),
            (inner, 0..6u32, 0..4u32).prop_map(|(a, least, more)| {
                if (a.1.len() as f64).powi((least + more) as i32) > 3000.0 {
                    return a;
                }
                let labels = (least..=least + more).flat_map(|n| repeated(&a.1, n)).collect();
                Item(format!("({}){{{least},{}}}", a.0, least + more), labels)
            }),
        ]
    });
    tree.prop_filter("matches the empty string", |item| !item.1.contains(&String::new()))
}

#[derive(Debug)]
struct Case {
    turn: Turn,
    ranges: Vec<Item>,
    patterns: Vec<Item>,
    except: Vec<Item>,
    in_use: Vec<Index>,
}

fn cases() -> impl Strategy<Value = Case> {
    use proptest::collection::vec;
    let in_use = prop_oneof![Just(Vec::new()), vec(any::<Index>(), 0..60)];
    (turns(), vec(ranges(), 0..3), vec(patterns(), 0..3), vec(ranges(), 0..3), in_use).prop_map(
        |(turn, ranges, patterns, except, in_use)| Case { turn, ranges, patterns, except, in_use },
    )
}

impl Case {
    /// The library's census, and the labels that it should hold, in order.
    fn build(&self) -> (Census, Vec<String>) {
        let (mut set, mut labels) = (LabelSet::new(), BTreeSet::new());
        let ranges = self.ranges.iter().map(|item| (item.0.parse(), item));
        for (part, item) in
            ranges.chain(self.patterns.iter().map(|item| (LabelSet::pattern(&item.0), item)))
        {
            let before = labels.len();
            labels.extend(item.1.iter().cloned());
            assert_eq!(set.insert(part.unwrap()), Ok(labels.len() > before));
        }
        for item in &self.except {
            let removed = item.1.iter().filter(|&label| labels.remove(label)).count();
            assert_eq!(set.remove(item.0.parse().unwrap()), Ok(removed > 0));
        }
        assert_eq!(
            set.glyphs(),
            Vec::from_iter(BTreeSet::from_iter(labels.iter().flat_map(|label| label.chars())))
        );

        let mut labels = Vec::from_iter(labels);
        labels.sort_by_key(|label| label.chars().count());
        let picks = self.in_use.iter().filter(|_| !labels.is_empty());
        let in_use = BTreeSet::from_iter(picks.map(|pick| pick.get(&labels).clone()));
        labels.retain(|label| {
            !in_use.contains(label) && !self.turn.label(label).is_some_and(|t| in_use.contains(&t))
        });
        (set.census(&self.turn).unwrap().without(in_use), labels)
    }

    fn classes(&self, labels: &[String]) -> Vec<Class> {
        let bag = BTreeSet::from_iter(labels);
        let class = |label: &String| match self.turn.label(label) {
            None => Class::Unreadable,
            Some(turned) if turned == *label => Class::Same,
            Some(turned) if bag.contains(&turned) => Class::Paired,
            Some(_) => Class::Stray,
        };
        labels.iter().map(class).collect()
    }

    /// The deck and every choice of classes, each with the labels that it should take.
    fn selections(&self, labels: &[String]) -> Vec<(Selection, Vec<String>)> {
        let classes = self.classes(labels);
        let mut selections = vec![(Selection::CARDS, example::bag_method(labels, &self.turn))];
        for bits in 0..16 {
            let all = [Class::Unreadable, Class::Same, Class::Paired, Class::Stray];
            let chosen = Vec::from_iter((0..4).filter(|i| bits >> i & 1 == 1).map(|i| all[i]));
            let taken = labels.iter().zip(&classes).filter(|(_, class)| chosen.contains(class));
            selections.push((
                chosen.iter().copied().collect(),
                taken.map(|(label, _)| label.clone()).collect(),
            ));
        }
        selections
    }
}

fn written(labels: Labels) -> Vec<String> {
    let mut text = Vec::new();
    labels.write_lines(&mut text).unwrap();
    String::from_utf8(text).unwrap().lines().map(String::from).collect()
}

fn count(n: usize) -> Count {
    Count::from(n as u64)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8824), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn counts_and_lists_agree(case in cases()) {
        let (census, labels) = case.build();
        for (label, class) in labels.iter().zip(case.classes(&labels)) {
            prop_assert_eq!(census.class_of(label), Some(class));
        }
        for (only, expected) in case.selections(&labels) {
            prop_assert_eq!(census.count(only), count(expected.len()), "{:?}", only);
            prop_assert!(written(census.list(only)) == expected, "written, {:?}", only);
            prop_assert!(census.list(only).eq(expected), "iterated, {:?}", only);
        }
    }

    #[test]
    fn pieces_join_to_the_whole(case in cases(), cuts in any::<[Index; 4]>()) {
        let (census, labels) = case.build();
        for (only, expected) in case.selections(&labels) {
            let mut cuts = Vec::from_iter(cuts.iter().map(|cut| cut.index(expected.len() + 1)));
            cuts.extend([0, expected.len() + 3]);
            cuts.sort();
            let piece = |cut: &[usize]| census.list(only).skipping(&count(cut[0])).unwrap().taking(&count(cut[1] - cut[0]));
            prop_assert!(cuts.windows(2).map(piece).flat_map(written).eq(expected), "{:?} cut at {:?}", only, cuts);
        }
    }

    #[test]
    fn a_list_starts_at_any_label(case in cases(), picks in any::<[Index; 6]>(), outside in "[0-9AЖ]{1,6}") {
        let (census, labels) = case.build();
        let inside = picks.iter().filter(|_| !labels.is_empty()).map(|pick| pick.get(&labels));
        let starts = Vec::from_iter(inside.chain([&outside]));
        for (only, expected) in case.selections(&labels) {
            for &start in &starts {
                let key = |label: &String| (label.chars().count(), label.clone());
                let rest = &expected[expected.partition_point(|label| key(label) < key(start))..];
                let list = census.list(only).starting_at(start).unwrap();
                prop_assert_eq!(list.remaining(), count(rest.len()), "{:?} from {}", only, start);
                prop_assert!(list.take(3).eq(rest.iter().take(3).cloned()), "{:?} from {}", only, start);
            }
        }
    }
}

/// Sets too large for many random cases, but large enough to reuse and patch blocks.
#[test]
fn blocks_agree_on_larger_sets() {
    for (pattern, glyphs, len, table) in [
        (r"\d{5}", "0123456789", 5, "seven-segment"),
        ("[069Ж]{9}", "069Ж", 9, "0,6=9,Ж"),
        ("[01]{17}", "01", 17, "0=1"),
    ] {
        let glyphs = Vec::from_iter(glyphs.chars().map(String::from));
        let labels = repeated(&glyphs, len);
        let patterns = vec![Item(pattern.into(), labels)];
        let case = Case {
            turn: table.parse().unwrap(),
            ranges: vec![],
            patterns,
            except: vec![],
            in_use: vec![],
        };
        let (census, labels) = case.build();
        for (only, expected) in case.selections(&labels) {
            assert!(written(census.list(only)) == expected, "{pattern}, {only:?}");
        }
        #[cfg(feature = "jobs")]
        rows::assert_rows(&case, 1);
    }
}
