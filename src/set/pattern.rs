//! Regular expressions into the automaton.

mod brackets;

use regex_syntax::ast::{self, Ast, ClassPerl, ClassPerlKind, ClassSetItem, Span};
use regex_syntax::hir::{Class, Hir, HirKind};

use super::Direction;
use crate::automaton::{Automaton, Merge, Roots};
use crate::{Error, MAX_LABEL_LEN, Message, msg};

/// Parses a pattern, and makes sure that it names a finite set of labels.
pub fn parse(pattern: &str) -> Result<Hir, Error> {
    let malformed = || {
        Error::new(msg!("no-pattern", pattern, cause = fault(pattern), example = r"[A-Z]{2}\d{3}"))
    };
    let syntax = ast::parse::Parser::new().parse(pattern).map_err(|_| malformed())?;
    let survey = Survey { pattern, digits: Vec::new(), ignores_case: false, has_high_byte: false };
    let found = ast::visit(&syntax, survey)?;
    let mut plain = pattern.to_owned();
    for class in found.digits.iter().rev() {
        let ascii = if class.negated { "[^0-9]" } else { "[0-9]" };
        plain.replace_range(class.span.start.offset..class.span.end.offset, ascii);
    }
    let beyond_ascii = || Error::new(msg!("pattern-case", pattern));
    if found.ignores_case && (found.has_high_byte || !pattern.is_ascii()) {
        return Err(beyond_ascii());
    }
    // Under Unicode's rules, `(?i)k` would also be the kelvin sign. Without them, the parser
    // would refuse even the `[^IO]` of `[A-Z&&[^IO]]` as not UTF-8, so that is left to the survey.
    let unicode = !found.ignores_case;
    let mut parser = regex_syntax::ParserBuilder::new().unicode(unicode).utf8(unicode).build();
    let tree = parser.parse(&plain).map_err(|error| match error {
        regex_syntax::Error::Translate(_) if found.ignores_case => beyond_ascii(),
        regex_syntax::Error::Translate(_) => malformed(),
        _ => Error::new(msg!("pattern-deep", pattern)),
    })?;
    if longest(pattern, &tree, [true, true])? > MAX_LABEL_LEN {
        return Err(Error::too_long(pattern));
    }
    Ok(tree)
}

/// What is wrong with a regular expression that was refused. The parser's own words are only English.
pub fn fault(pattern: &str) -> Message {
    use ast::ErrorKind::*;
    let error = ast::parse::Parser::new().parse(pattern).err();
    let kind = match error.as_ref().map(ast::Error::kind) {
        Some(GroupUnclosed | ClassUnclosed | RepetitionCountUnclosed) => "unclosed",
        Some(GroupUnopened) => "unopened",
        Some(ClassRangeInvalid | RepetitionCountInvalid) => "backwards",
        Some(RepetitionMissing) => "repeat",
        Some(RepetitionCountDecimalEmpty | DecimalEmpty | DecimalInvalid) => "count",
        Some(EscapeUnexpectedEof | EscapeUnrecognized | ClassEscapeInvalid) => "escape",
        Some(UnsupportedLookAround | UnsupportedBackreference) => "context",
        _ => "other",
    };
    msg!("pattern-fault", kind)
}

/// Finds each `\d`, `\D` and `(?i)`, and refuses the classes that span Unicode.
struct Survey<'a> {
    pattern: &'a str,
    digits: Vec<ClassPerl>,
    ignores_case: bool,
    /// Whether it holds one of `\x80` to `\xFF`, which without Unicode's rules are no characters.
    has_high_byte: bool,
}

impl Survey<'_> {
    fn refuse(&self, span: Span) -> Result<(), Error> {
        let class = &self.pattern[span.start.offset..span.end.offset];
        let error = Error::new(msg!("pattern-open", pattern = self.pattern, class));
        Err(if class == "." { error.and(msg!("pattern-full-stop")) } else { error })
    }

    fn note_literal(&mut self, literal: &ast::Literal) {
        self.has_high_byte |= literal.byte().is_some_and(|byte| !byte.is_ascii());
    }
}

impl ast::Visitor for Survey<'_> {
    type Output = Self;
    type Err = Error;

    fn finish(self) -> Result<Self, Error> {
        Ok(self)
    }

    fn visit_pre(&mut self, syntax: &Ast) -> Result<(), Error> {
        let flags = match syntax {
            Ast::Flags(set) => Some(&set.flags),
            Ast::Group(group) => group.flags(),
            _ => None,
        };
        self.ignores_case |=
            flags.and_then(|flags| flags.flag_state(ast::Flag::CaseInsensitive)) == Some(true);
        match syntax {
            Ast::Literal(literal) => self.note_literal(literal),
            Ast::ClassPerl(class) if class.kind == ClassPerlKind::Digit && !class.negated => {
                self.digits.push(*class.clone())
            }
            Ast::ClassPerl(class) => self.refuse(class.span)?,
            Ast::Dot(span) => self.refuse(**span)?,
            Ast::ClassUnicode(class) if class.is_negated() => self.refuse(class.span)?,
            Ast::ClassBracketed(class) => {
                brackets::open_part(class).map_or(Ok(()), |span| self.refuse(span))?
            }
            _ => {}
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Error> {
        match item {
            ClassSetItem::Literal(literal) => self.note_literal(literal),
            ClassSetItem::Range(range) => self.note_literal(&range.end),
            ClassSetItem::Perl(class) if class.kind == ClassPerlKind::Digit => {
                self.digits.push(class.clone())
            }
            _ => {}
        }
        Ok(())
    }
}

/// The characters in the longest match of `tree`. `outer` says whether it
/// stands at the pattern's start, and at its end.
fn longest(pattern: &str, tree: &Hir, outer: [bool; 2]) -> Result<usize, Error> {
    let line_break = || Error::new(msg!("pattern-line-break", pattern));
    Ok(match tree.kind() {
        HirKind::Empty => 0,
        HirKind::Literal(text) if text.0.contains(&b'\n') => return Err(line_break()),
        HirKind::Literal(text) => String::from_utf8_lossy(&text.0).chars().count(),
        HirKind::Class(class) if runs(class).iter().any(|&(a, b)| (a..=b).contains(&'\n')) => {
            return Err(line_break());
        }
        HirKind::Class(_) => 1,
        HirKind::Look(look) => {
            use regex_syntax::hir::Look::{
                End, EndCRLF, EndLF, Start, StartCRLF, StartLF, WordAscii, WordUnicode,
            };
            match (look, outer) {
                (Start | StartLF | StartCRLF | WordAscii | WordUnicode, [true, _])
                | (End | EndLF | EndCRLF | WordAscii | WordUnicode, [_, true]) => 0,
                _ => return Err(Error::new(msg!("pattern-anchor", pattern))),
            }
        }
        HirKind::Capture(group) => longest(pattern, &group.sub, outer)?,
        HirKind::Repetition(repeat) => {
            let most = repeat.max.ok_or_else(|| {
                Error::new(msg!("pattern-endless", pattern, example = r"\d{1,6}"))
            })?;
            let once = longest(pattern, &repeat.sub, outer.map(|outer| outer && most == 1))?;
            once.saturating_mul(most as usize)
        }
        HirKind::Alternation(choices) => choices.iter().try_fold(0, |most, choice| {
            Ok::<_, Error>(most.max(longest(pattern, choice, outer)?))
        })?,
        HirKind::Concat(parts) => {
            let has_width = |part: &Hir| part.properties().maximum_len() != Some(0);
            let first = parts.iter().position(has_width).unwrap_or(parts.len());
            let last = parts.iter().rposition(has_width).unwrap_or(0);
            parts.iter().enumerate().try_fold(0, |sum: usize, (i, part)| {
                let outer = [outer[0] && i <= first, outer[1] && i >= last];
                Ok::<_, Error>(sum.saturating_add(longest(pattern, part, outer)?))
            })?
        }
    })
}

fn runs(class: &Class) -> Vec<(char, char)> {
    match class {
        Class::Unicode(class) => class.iter().map(|run| (run.start(), run.end())).collect(),
        Class::Bytes(class) => {
            class.iter().map(|run| (run.start().into(), run.end().into())).collect()
        }
    }
}

/// The labels that are read as a match of `tree`, then a label of `rest`.
pub fn build(
    automaton: &mut Automaton,
    direction: Direction,
    tree: &Hir,
    rest: Roots,
) -> Result<Roots, Error> {
    automaton.budget.spend(1)?;
    match tree.kind() {
        HirKind::Empty | HirKind::Look(_) => Ok(rest),
        HirKind::Literal(text) => {
            direction.text(automaton, &String::from_utf8_lossy(&text.0), rest)
        }
        HirKind::Class(class) => automaton.prepend(&runs(class), &rest),
        HirKind::Capture(group) => build(automaton, direction, &group.sub, rest),
        HirKind::Concat(parts) => {
            let mut parts = direction.building_order(parts).into_iter();
            parts.try_fold(rest, |rest, part| build(automaton, direction, part, rest))
        }
        HirKind::Alternation(choices) => {
            let mut roots = Roots::new();
            for choice in choices {
                let choice = build(automaton, direction, choice, rest.clone())?;
                automaton.merge(Merge::Union, &mut roots, &choice)?;
            }
            Ok(roots)
        }
        HirKind::Repetition(repeat) => {
            // `exact` holds the labels with just `done` repeats.
            let (mut roots, mut exact) = (Roots::new(), rest);
            for done in 0..=repeat.max.unwrap_or(repeat.min) {
                if done > 0 {
                    exact = build(automaton, direction, &repeat.sub, exact)?;
                }
                if done >= repeat.min {
                    automaton.merge(Merge::Union, &mut roots, &exact)?;
                }
            }
            Ok(roots)
        }
    }
}
