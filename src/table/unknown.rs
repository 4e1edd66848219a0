//! The values that the user writes for "not known".

use super::cell::folded;

/// They are compared as groups are, without regard to letter case. `-999` also equals `-999.0`.
#[derive(Clone, Default)]
pub struct Unknown {
    words: Vec<String>,
    numbers: Vec<f64>,
}

impl Unknown {
    pub fn new(texts: &[String]) -> Unknown {
        let mut unknown = Unknown::default();
        for text in texts {
            match as_number(text.trim()) {
                Some(number) => unknown.numbers.push(number),
                None => unknown.words.push(folded(text)),
            }
        }
        unknown
    }

    pub fn holds(&self, cell: &str) -> bool {
        if self.words.is_empty() && self.numbers.is_empty() {
            return false;
        }
        match as_number(cell) {
            Some(number) => self.numbers.contains(&number),
            None => self.words.contains(&folded(cell)),
        }
    }
}

/// A plain number, with a decimal point or comma. `3E5` may be a tag, so it is none.
pub fn as_number(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,".contains(&byte));
    let parsed = || text.parse().or_else(|_| text.replacen(',', ".", 1).parse()).ok();
    is_plain.then(parsed).flatten()
}
