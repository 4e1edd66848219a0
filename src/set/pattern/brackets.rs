//! Which classes in brackets span Unicode, and which only seem to.
//!
//! `[A-Z&&[^IO]]` holds a negated class, yet matches only characters that it
//! names. So a class is judged by trying it on a character that it names nowhere.

use regex_syntax::ast::{
    ClassBracketed, ClassPerlKind, ClassSet, ClassSetBinaryOpKind, ClassSetItem, Span,
};

/// A character that the class does not name, by all that could tell it from another such.
#[derive(Clone, Copy, PartialEq)]
enum Unnamed {
    Word,
    Space,
    Other,
}

/// The part of `class` that lets in characters which it does not name, if any does.
pub fn open_part(class: &ClassBracketed) -> Option<Span> {
    let kinds = [Unnamed::Other, Unnamed::Word, Unnamed::Space];
    kinds.into_iter().find_map(|unnamed| unnamed.in_brackets(class))
}

/// Each function gives the part that matches the character, if the whole does.
impl Unnamed {
    fn in_brackets(self, class: &ClassBracketed) -> Option<Span> {
        let inner = self.in_set(&class.kind);
        if class.negated { inner.is_none().then_some(class.span) } else { inner }
    }

    fn in_set(self, set: &ClassSet) -> Option<Span> {
        let operation = match set {
            ClassSet::Item(item) => return self.in_item(item),
            ClassSet::BinaryOp(operation) => operation,
        };
        let left = self.in_set(&operation.lhs);
        let right = self.in_set(&operation.rhs);
        match operation.kind {
            ClassSetBinaryOpKind::Intersection => left.filter(|_| right.is_some()),
            ClassSetBinaryOpKind::Difference => left.filter(|_| right.is_none()),
            ClassSetBinaryOpKind::SymmetricDifference => left.xor(right),
        }
    }

    fn in_item(self, item: &ClassSetItem) -> Option<Span> {
        let matches = match item {
            ClassSetItem::Bracketed(class) => return self.in_brackets(class),
            ClassSetItem::Union(union) => {
                return union.items.iter().find_map(|item| self.in_item(item));
            }
            ClassSetItem::Empty(_) | ClassSetItem::Literal(_) | ClassSetItem::Range(_) => false,
            ClassSetItem::Ascii(class) => class.negated,
            ClassSetItem::Unicode(class) => class.is_negated(),
            ClassSetItem::Perl(class) => {
                let is_of_kind = match class.kind {
                    // `\d` names 0 to 9.
                    ClassPerlKind::Digit => false,
                    ClassPerlKind::Space => self == Unnamed::Space,
                    ClassPerlKind::Word => self == Unnamed::Word,
                };
                is_of_kind != class.negated
            }
        };
        matches.then_some(*item.span())
    }
}
