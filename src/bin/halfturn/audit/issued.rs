//! Labels in use that the set spells another way, and so would offer again.

use anyhow::{Result, bail};
use halfturn::LabelSet;

use super::zero_variants;
use crate::output::{self, clipped};
use crate::table::{Cells, is_digits};

pub fn check_spelling(issued: &Cells, set: &LabelSet) -> Result<()> {
    let mut warned = false;
    for (cell, label) in issued.labels().enumerate().filter(|(_, label)| !set.contains(label)) {
        let clash = |twin: &str| {
            let (label, twin, place) = (clipped(label), clipped(twin), issued.locate(cell));
            format!("{place}: '{label}' is in use, and the set would offer it again as '{twin}'")
        };
        if is_digits(label) {
            match zero_variants(label, set.lengths()).find(|twin| set.contains(twin)) {
                Some(twin) if twin.len() > label.len() => {
                    bail!("{}\n  if the file lost its zeros:  --width {}", clash(&twin), twin.len())
                }
                Some(twin) => bail!(
                    "{}\n  write the set with {} digits, or leave the label out:  --except {}",
                    clash(&twin),
                    label.len(),
                    clipped(&twin)
                ),
                None => {}
            }
        } else if !warned
            && let Some(twin) = respellings(label, set).find(|twin| set.contains(twin))
        {
            output::warn(format!(
                "{}\n  letter case and zeros tell labels apart: spell the file's as the set's",
                clash(&twin)
            ));
            warned = true;
        }
    }
    Ok(())
}

/// `label` in another letter case, and with other zeros before its last number: `A086` for `A86`.
fn respellings<'a>(label: &'a str, set: &'a LabelSet) -> impl Iterator<Item = String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let prefix = label.trim_end_matches(|c| !is_digit(c)).trim_end_matches(is_digit);
    let lengths = set.lengths().filter_map(|len| len.checked_sub(prefix.chars().count()));
    let padded =
        zero_variants(&label[prefix.len()..], lengths).map(move |rest| format!("{prefix}{rest}"));
    [label.to_uppercase(), label.to_lowercase()].into_iter().chain(padded)
}
