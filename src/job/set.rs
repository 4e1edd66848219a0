//! The part of a request that names a set of labels.

use super::{Source, Warning};
use crate::audit::loose::issued;
use crate::audit::misreading::spelling::Respeller;
use crate::front::{Files, Request};
use crate::set::{slips, zeros};
use crate::table::{Columns, Role};
use crate::{Census, Error, LabelSet, Message, Turn, msg};

/// A set of labels under a glyph table, less those in use.
///
/// ```
/// use halfturn::Turn;
/// use halfturn::job::{self, Set, Source};
///
/// let set = Set::new(["1..100"]).except(["13"]).issued(Source::labels(["68"]));
/// let set = set.glyphs(Turn::print());
/// assert_eq!(job::count(set, &mut Vec::new())?.labels(), 97.into());
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Set {
    items: Vec<String>,
    pattern: Vec<String>,
    except: Vec<String>,
    check_digit: bool,
    issued: Source,
    pub(super) glyphs: Turn,
}

impl Set {
    /// Ranges and labels, united, each spelled as for a [`LabelSet`].
    pub fn new(items: impl IntoIterator<Item = impl Into<String>>) -> Set {
        Set { items: items.into_iter().map(Into::into).collect(), ..Set::default() }
    }

    settings! {
        /// Adds every whole match of these regular expressions.
        texts pattern;
        /// Ranges and labels that do not exist.
        texts except;
        /// Keeps only the labels whose digits pass [Damm's check](LabelSet::with_check_digit).
        switch check_digit;
        /// The glyph table. The default is `seven-segment,print`.
        value glyphs: Turn;
        /// Leaves out the labels in use, and whatever turns into one.
        value issued: Source;
    }

    pub(super) fn is_named(&self) -> bool {
        !self.items.is_empty() || !self.pattern.is_empty()
    }

    /// The first setting given that takes labels out of the set.
    pub(super) fn first_narrowing(&self) -> Option<&'static str> {
        let except = (!self.except.is_empty()).then_some("except");
        let issued = (!self.issued.is_empty()).then_some("issued");
        except.or(issued).or(self.check_digit.then_some("check_digit"))
    }

    /// This set, or `item` if it names no labels.
    pub(super) fn or(self, item: &str) -> Set {
        if self.is_named() { self } else { Set { items: vec![item.to_owned()], ..self } }
    }

    pub(super) fn census(&self, warnings: &mut Vec<Warning>) -> Result<Census, Error> {
        let set = self.before_issued(warnings)?;
        self.census_of(&set, warnings)
    }

    pub(super) fn check_named(&self) -> Result<(), Error> {
        if !self.is_named() {
            let pattern = msg!("set-by-pattern", pattern = r"[A-Z]\d{3}");
            return Err(Error::new(msg!("no-set")).and(pattern).concerning("set"));
        }
        Ok(())
    }

    pub(super) fn before_issued(&self, warnings: &mut Vec<Warning>) -> Result<LabelSet, Error> {
        self.check_named()?;
        let mut set = union(&self.items, &self.pattern, "set", warnings)?;
        refuse_parted(&self.except, "except")?;
        for item in &self.except {
            if let Some(respelled) = zeros::respelled(item, &set).or_else(|| respelled(item, &set))
            {
                return Err(spelled_otherwise("except", item, &respelled));
            }
        }
        for item in &self.except {
            warnings.extend(meant_range(item, "except"));
            let part = item
                .parse()
                .map_err(|error: Error| error.and(msg!("except-each")).concerning("except"))?;
            if !set.remove(part)? {
                warnings.push(msg!("except-idle", item));
            }
        }
        if self.check_digit { set.with_check_digit() } else { Ok(set) }
    }

    pub(super) fn census_of(
        &self,
        set: &LabelSet,
        warnings: &mut Vec<Warning>,
    ) -> Result<Census, Error> {
        let turn = &self.glyphs;
        // A label in use may be one that the set has lost to `except`, and still turn into one of it.
        let is_narrowed = !self.issued.is_empty() && (self.check_digit || !self.except.is_empty());
        let named = is_narrowed.then(|| union(&self.items, &self.pattern, "set", &mut Vec::new()));
        let named = named.transpose()?;
        let named = named.as_ref().unwrap_or(set);
        let columns = Columns { known: Some(named), ..Columns::default() };
        let issued = self.issued.read(Role::Issued, columns, warnings)?;
        let further = issued::further(&issued, named, turn, warnings)?;
        let whole = set.census(turn)?;
        if self.issued.is_empty() {
            self.issued.warn_if_set(warnings);
            return Ok(whole);
        }
        self.issued.warn_of_unused_renames(&[&issued], warnings);
        let before = whole.labels();
        let free = whole.without(issued.labels().chain(further.iter().map(String::as_str)));
        if free.labels() == before {
            warnings.push(msg!("issued-idle", first = issued.label(0)));
        }
        Ok(free)
    }
}

impl Request for Set {
    const HAS_ISSUED: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.issued.inputs = files.take("issued");
    }
}

/// The labels of `items`, which the setting `name` gave, and of `patterns`.
pub(super) fn union(
    items: &[String],
    patterns: &[String],
    name: &'static str,
    warnings: &mut Vec<Warning>,
) -> Result<LabelSet, Error> {
    refuse_parted(items, name)?;
    let mut set = LabelSet::new();
    for text in items {
        set.insert(item(text, name, warnings).map_err(|error| error.concerning(name))?)?;
    }
    if let Some([first, second]) = slips::overlapping(items) {
        warnings.push(msg!("ranges-overlap", first, second).concerning(name));
    }
    for pattern in patterns {
        set.insert(LabelSet::pattern(pattern).map_err(|error| error.concerning("pattern"))?)?;
    }
    Ok(set)
}

/// A range or label, with a word on what it may have been meant for.
fn item(text: &str, name: &'static str, warnings: &mut Vec<Warning>) -> Result<LabelSet, Error> {
    let set: LabelSet = text.parse().map_err(|error: Error| {
        match error.suggested_pattern().map(|pattern| msg!("or-pattern", pattern)) {
            Some(line) => error.and(line),
            None => error,
        }
    })?;
    if text.contains(['\\', '[', '{', ' ']) && set.contains(text) {
        warnings.push(msg!("maybe-pattern", text).concerning(name));
    }
    warnings.extend(meant_range(text, name));
    Ok(set)
}

fn meant_range(text: &str, name: &'static str) -> Option<Warning> {
    Some(msg!("maybe-range", text, range = slips::meant_range(text)?).concerning(name))
}

fn refuse_parted(items: &[String], name: &'static str) -> Result<(), Error> {
    let Some((parts, range)) = slips::parted(items) else { return Ok(()) };
    let labels = Message::quoted(parts);
    Err(Error::new(msg!("range-parted", text = parts.join(" "), labels, range)).concerning(name))
}

/// The refusal of `item`, which the setting `name` gave, and which the set has as `respelled`.
pub(super) fn spelled_otherwise(name: &'static str, item: &str, respelled: &str) -> Error {
    Error::new(msg!("spelled-otherwise", setting = name, item, respelled))
}

/// A label of the set that differs from `label` only in case, width or marks.
pub(super) fn respelled(label: &str, set: &LabelSet) -> Option<String> {
    let is_lacking = !set.contains(label) && !slips::is_range(label);
    is_lacking.then(|| Respeller::new(set).spellings(label).pop())?
}
