//! Labels in use that the set spells another way, and so would offer again.

use super::misreading::unmarked;
use crate::message::set_to;
use crate::table::{Cells, is_digits, is_rewritten_number};
use crate::warning::Warning;
use crate::words::clipped;
use crate::{Error, LabelSet};

pub fn check_spelling(
    issued: &Cells,
    set: &LabelSet,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    let mut warned = false;
    for (cell, label) in issued.labels().enumerate().filter(|(_, label)| !set.contains(label)) {
        let clash = |twin: &str| {
            let [label, twin] = [label, twin].map(clipped);
            let place = issued.locate(cell);
            format!("{place}: '{label}' is in use, and the set would offer it again as '{twin}'")
        };
        if is_digits(label) {
            if let Some(twin) = zero_variants(label, set.lengths()).find(|twin| set.contains(twin))
            {
                return Err(Error::file(clash(&twin)).and(way_out(label, &twin)));
            }
        } else if let Some(twin) = without_thousands(label).filter(|twin| set.contains(twin)) {
            return Err(Error::file(clash(&twin)).and("save the file with no thousands separators"));
        } else if !warned
            && let Some(twin) = respellings(label, set).find(|twin| set.contains(twin))
        {
            let differences =
                if twin == unmarked(label) { "marks" } else { "letter case and zeros" };
            let rule = format!("{differences} tell labels apart: spell the file's as the set's");
            warnings.push(Warning::new(format!("{}\n  {rule}", clash(&twin))).concerning("issued"));
            warned = true;
        }
    }
    Ok(())
}

/// What to do about a number in use that the set holds as `twin`, with other zeros.
fn way_out(label: &str, twin: &str) -> String {
    if twin.len() > label.len() {
        return format!("if the file lost its zeros:  {}", set_to("width", twin.len()));
    }
    let except = set_to("except", clipped(twin));
    format!("write the set with {} digits, or leave the label out:  {except}", label.len())
}

/// `1098` for `1,098`.
fn without_thousands(label: &str) -> Option<String> {
    let has_separators = is_rewritten_number(label) && !label.contains('+');
    has_separators.then(|| label.replace(|c: char| !c.is_ascii_digit(), ""))
}

/// `label` with no marks, in another letter case, and with other zeros before its last number:
/// `A086` for `A86`.
fn respellings<'a>(label: &'a str, set: &'a LabelSet) -> impl Iterator<Item = String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let prefix = label.trim_end_matches(|c| !is_digit(c)).trim_end_matches(is_digit);
    let lengths = set.lengths().filter_map(|len| len.checked_sub(prefix.chars().count()));
    let padded =
        zero_variants(&label[prefix.len()..], lengths).map(move |rest| format!("{prefix}{rest}"));
    [unmarked(label).to_owned(), label.to_uppercase(), label.to_lowercase()]
        .into_iter()
        .chain(padded)
}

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
