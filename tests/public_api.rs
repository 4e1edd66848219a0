//! Every public item of release 0.1.0, which is promised for good.
//!
//! The test is that this compiles, with or without the default features. Add to it, but change
//! nothing that stands here.

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use halfturn::{
    Census, Class, Count, Error, LabelSet, Labels, MAX_LABEL_LEN, Selection, Turn, label_order,
};

/// Compiles only if the type has the auto traits, `Debug`, and the other bounds.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + $($bounds)+,
            {
            }
            check::<$type>()
        };
    };
}

implements!(Census: Clone + 'static);
implements!(Class: Copy + Eq + Hash + Display + Into<Selection> + 'static);
implements!(Count: Clone + Default + Ord + Hash + Display + From<u64> + FromStr<Err = Error>);
implements!(Error: Clone + Eq + std::error::Error + 'static);
implements!(LabelSet: Clone + Default + FromStr<Err = Error> + 'static);
implements!(Labels<'static>: FusedIterator<Item = String>);
implements!(Selection: Copy + Eq + Hash + From<Class> + FromIterator<Class> + FromStr<Err = Error>);
implements!(Turn: Clone + Default + Eq + Display + FromStr<Err = Error> + 'static);

const _: usize = MAX_LABEL_LEN;
const _: fn(&str, &str) -> Ordering = label_order;

const _: fn(&Census) -> &Turn = Census::turn;
const _: fn(&Census) -> Count = Census::labels;
const _: fn(&Census) -> Count = Census::cards;
const _: fn(&Census, &str) -> Option<Class> = Census::class_of;

const _: fn(Class) -> &'static str = Class::as_str;

const _: fn(&Count) -> Option<u64> = Count::to_u64;
const _: fn(&Count, &Count) -> Count = Count::saturating_sub;

const _: fn(&Error) -> Option<&str> = Error::suggested_pattern;

const _: fn() -> LabelSet = LabelSet::new;
const _: fn(&str) -> Result<LabelSet, Error> = LabelSet::pattern;
const _: fn(&mut LabelSet, LabelSet) -> Result<bool, Error> = LabelSet::insert;
const _: fn(&mut LabelSet, LabelSet) -> Result<bool, Error> = LabelSet::remove;
const _: fn(&LabelSet) -> bool = LabelSet::is_empty;
const _: fn(&LabelSet, &str) -> bool = LabelSet::contains;
const _: fn(&LabelSet) -> Vec<char> = LabelSet::glyphs;
const _: fn(&LabelSet, &Turn) -> Result<Census, Error> = LabelSet::census;

const _: [Selection; 3] = [Selection::ALL, Selection::CARDS, Selection::SAFE];

const _: [fn() -> Turn; 3] = [Turn::seven_segment, Turn::print, Turn::serif];
const _: fn(&Turn, char) -> Option<char> = Turn::glyph;
const _: fn(&Turn, &str) -> Option<String> = Turn::label;

// No pointer type can spell a generic signature, so each of these repeats one and passes it on.

fn without(census: Census, in_use: impl IntoIterator<Item = impl AsRef<str>>) -> Census {
    census.without(in_use)
}

fn count(census: &Census, only: impl Into<Selection>) -> Count {
    census.count(only)
}

fn list(census: &Census, only: impl Into<Selection>) -> Labels<'_> {
    census.list(only)
}

fn lengths(set: &LabelSet) -> impl Iterator<Item = usize> + Send + Sync + Unpin {
    set.lengths()
}

fn part<'a>(labels: Labels<'a>, from: &str, count: &Count) -> Result<Labels<'a>, Error> {
    let _: fn(&Labels<'a>) -> Count = Labels::remaining;
    let starting_at: fn(Labels<'a>, &str) -> Result<Labels<'a>, Error> = Labels::starting_at;
    let skipping: fn(Labels<'a>, &Count) -> Result<Labels<'a>, Error> = Labels::skipping;
    let taking: fn(Labels<'a>, &Count) -> Labels<'a> = Labels::taking;
    Ok(taking(skipping(starting_at(labels, from)?, count)?, count))
}

fn write_lines(labels: Labels<'_>, out: impl io::Write) -> io::Result<()> {
    labels.write_lines(out)
}

/// A list that borrows for long can stand where one that borrows for less is wanted.
fn shortened<'short, 'long: 'short>(labels: Labels<'long>) -> Labels<'short> {
    labels
}

#[test]
fn the_generic_functions_work_together() -> Result<(), Box<dyn std::error::Error>> {
    let set: LabelSet = "1..100".parse()?;
    assert_eq!(Vec::from_iter(lengths(&set)), [1, 2, 3]);

    let census = without(set.census(&Turn::print())?, ["6"]);
    assert_eq!(count(&census, Class::Paired), Count::from(12));

    let paired = shortened(list(&census, Class::Paired));
    let mut lines = Vec::new();
    write_lines(part(paired, "18", &Count::from(2))?, &mut lines)?;
    assert_eq!(String::from_utf8(lines)?, "61\n66\n");
    Ok(())
}

#[test]
fn the_constants_keep_their_values() {
    let classes = [Class::Unreadable, Class::Same, Class::Paired, Class::Stray];
    assert_eq!(classes.map(Class::as_str), ["unreadable", "same", "paired", "stray"]);
    assert_eq!(classes.map(|class| class as usize), [0, 1, 2, 3]);
    assert_eq!(MAX_LABEL_LEN, 1000);

    // A constant can be a pattern only while its type derives its equality.
    let safe = Selection::from_iter([Class::Unreadable, Class::Same, Class::Stray]);
    assert!(matches!(safe, Selection::SAFE));
}
