//! The part of a request that names a set of labels.

use super::{Source, Warning};
use crate::audit::issued;
use crate::audit::spelling::Respeller;
use crate::message::{set_to, setting};
use crate::set::{slips, zeros};
use crate::table::{Columns, Role};
use crate::words::{clipped, escaped, quoted_list};
use crate::{Census, Error, LabelSet, Turn};

/// A set of labels under a glyph table, less those in use.
///
/// ```
/// use halfturn::job::{self, Set, Source};
///
/// let set = Set::new(["1..100"]).except(["13"]).issued(Source::labels(["68"])).glyphs(["print"]);
/// assert_eq!(job::count(set, &mut Vec::new())?.labels(), 97.into());
/// # Ok::<(), halfturn::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Set {
    items: Vec<String>,
    pattern: Vec<String>,
    except: Vec<String>,
    issued: Source,
    glyphs: Vec<String>,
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
        /// The items of the [glyph table](glyph_table).
        texts glyphs;
    }

    /// Leaves out the labels in use, and whatever turns into one.
    pub fn issued(self, issued: Source) -> Set {
        Set { issued, ..self }
    }

    pub(super) fn is_named(&self) -> bool {
        !self.items.is_empty() || !self.pattern.is_empty()
    }

    /// The first setting given that takes labels out of the set.
    pub(super) fn first_narrowing(&self) -> Option<&'static str> {
        let except = (!self.except.is_empty()).then_some("except");
        except.or((!self.issued.is_empty()).then_some("issued"))
    }

    pub(super) fn turn(&self) -> Result<Turn, Error> {
        glyph_table(&self.glyphs)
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
            let pattern = set_to("pattern", r"[A-Z]\d{3}");
            return Err(Error::new("no set is named")
                .and("a range, as in:    0000..9999")
                .and(format!("a pattern, as in:  {pattern}"))
                .concerning("set"));
        }
        Ok(())
    }

    pub(super) fn before_issued(&self, warnings: &mut Vec<Warning>) -> Result<LabelSet, Error> {
        self.check_named()?;
        let mut set = union(&self.items, &self.pattern, "set", warnings)?;
        let except = setting("except");
        refuse_parted(&self.except, "except")?;
        for item in &self.except {
            if let Some(respelled) = zeros::respelled(item, &set).or_else(|| respelled(item, &set))
            {
                return Err(spelled_otherwise("except", item, &respelled));
            }
        }
        for item in &self.except {
            warnings.extend(meant_range(item, "except"));
            let part = item.parse().map_err(|error: Error| {
                error.and(format!("give each range or label its own {except}")).concerning("except")
            })?;
            if !set.remove(part)? {
                let item = escaped(item);
                warnings
                    .push(Warning::new(format!("{except} '{item}' removes nothing from the set")));
            }
        }
        Ok(set)
    }

    pub(super) fn census_of(
        &self,
        set: &LabelSet,
        warnings: &mut Vec<Warning>,
    ) -> Result<Census, Error> {
        let turn = self.turn()?;
        let columns = Columns { known: Some(set), ..Columns::default() };
        let issued = self.issued.read(Role::Issued, columns, warnings)?;
        let further = issued::further(&issued, set, &turn, warnings)?;
        let whole = set.census(&turn)?;
        if self.issued.is_empty() {
            self.issued.warn_if_set(warnings);
            return Ok(whole);
        }
        let before = whole.labels();
        let free = whole.without(issued.labels().chain(further.iter().map(String::as_str)));
        if free.labels() == before {
            warnings.push(Warning::new(format!(
                "{} removes nothing from the set; its first label is '{}'",
                setting("issued"),
                clipped(issued.label(0))
            )));
        }
        Ok(free)
    }
}

/// The turn that the setting `glyphs` names: presets, glyphs that stay, and swaps,
/// as for a [`Turn`]. With no item, it is the default.
pub fn glyph_table(items: &[String]) -> Result<Turn, Error> {
    if items.is_empty() {
        return Ok(Turn::default());
    }
    items.join(",").parse().map_err(|error: Error| error.concerning("glyphs"))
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
    if let Some([first, second]) = slips::overlapping(items).map(|two| two.map(clipped)) {
        let warning = format!(
            "'{first}' and '{second}' are read as ranges, and overlap\n  \
             for one label, write {first}..{first}; a sheet can print a list of them, from {}",
            set_to("labels", "FILE")
        );
        warnings.push(Warning::new(warning).concerning(name));
    }
    for pattern in patterns {
        set.insert(LabelSet::pattern(pattern).map_err(|error| error.concerning("pattern"))?)?;
    }
    Ok(set)
}

/// A range or label, with a word on what it may have been meant for.
fn item(text: &str, name: &'static str, warnings: &mut Vec<Warning>) -> Result<LabelSet, Error> {
    let set: LabelSet = text.parse().map_err(|error: Error| {
        match error.suggested_pattern().map(|pattern| set_to("pattern", pattern)) {
            Some(pattern) => error.and(format!("or a pattern, as in:  {pattern}")),
            None => error,
        }
    })?;
    if text.contains(['\\', '[', '{', ' ']) && set.contains(text) {
        let warning = format!(
            "'{}' is read as one label; a pattern needs {}, and several labels no quotes",
            clipped(text),
            setting("pattern")
        );
        warnings.push(Warning::new(warning).concerning(name));
    }
    warnings.extend(meant_range(text, name));
    Ok(set)
}

fn meant_range(text: &str, name: &'static str) -> Option<Warning> {
    let [text, range] = [text, &slips::meant_range(text)?].map(clipped);
    let warning = format!("'{text}' is read as one label; for a range, write {range}");
    Some(Warning::new(warning).concerning(name))
}

fn refuse_parted(items: &[String], name: &'static str) -> Result<(), Error> {
    let Some((parts, range)) = slips::parted(items) else { return Ok(()) };
    let cause = format!("would be read as the labels {}", quoted_list(parts));
    Err(Error::about(&parts.join(" "), cause).hint("for a range", &range).concerning(name))
}

/// The refusal of `item`, which the setting `name` gave, and which the set has as `respelled`.
pub(super) fn spelled_otherwise(name: &'static str, item: &str, respelled: &str) -> Error {
    Error::new(format!(
        "{} '{}' is not spelled as the set's labels are",
        setting(name),
        clipped(item)
    ))
    .and(format!("write it as the set does:  {}", set_to(name, clipped(respelled))))
}

/// A label of the set that differs from `label` only in case, width or marks.
pub(super) fn respelled(label: &str, set: &LabelSet) -> Option<String> {
    let is_lacking = !set.contains(label) && !slips::is_range(label);
    is_lacking.then(|| Respeller::new(set).spellings(label).pop())?
}
