//! Pairs, candidates and suspects among labels in use.

pub mod candidates;
pub mod existing;
mod families;
pub mod issued;
mod look_alikes;
pub mod pairs;
pub mod shared_start;
pub mod suspects;
pub mod when;

/// `label` with more or fewer leading zeros, at each of `lengths` that it can take.
fn zero_variants(
    label: &str,
    lengths: impl Iterator<Item = usize>,
) -> impl Iterator<Item = String> {
    let bare = label.trim_start_matches('0');
    let bare_len = bare.chars().count();
    let variants =
        lengths.filter_map(move |len| Some("0".repeat(len.checked_sub(bare_len)?) + bare));
    variants.filter(move |variant| variant != label)
}
