//! Excel's number formats (ECMA-376, part 1, 18.8.30 and 18.8.31), as far as they bear on a label.

use std::borrow::Cow;
use std::cmp::Ordering;

use hashbrown::HashMap;

use super::dates::{self, Epoch};
use super::{broken, label};
use crate::Error;

mod section;

use section::{Kind, Section};

/// The number format of each cell style in a workbook.
#[derive(Default)]
pub struct Styles {
    pub epoch: Epoch,
    /// The sections of each format that the workbook spells out or uses, by its number.
    formats: HashMap<u32, Vec<Section>>,
    /// The format of each style.
    styles: Vec<u32>,
}

impl Styles {
    /// Excel's own limits are 255 characters, about 250 formats and 65,490 styles.
    const LONGEST_CODE: usize = 1024;
    const MOST_FORMATS: usize = 1 << 13;
    const MOST_STYLES: usize = 1 << 22;

    pub fn add_format(&mut self, format: u32, code: &str) -> Result<(), Error> {
        if code.len() > Styles::LONGEST_CODE || self.formats.len() > Styles::MOST_FORMATS {
            return Err(broken("its number formats have no end"));
        }
        self.formats.insert(format, section::parse(code));
        Ok(())
    }

    pub fn add_style(&mut self, format: u32) -> Result<(), Error> {
        if self.styles.len() > Styles::MOST_STYLES {
            return Err(broken("its styles have no end"));
        }
        if let Some(code) = built_in(format) {
            self.formats.entry(format).or_insert_with(|| section::parse(code));
        }
        self.styles.push(format);
        Ok(())
    }

    fn sections(&self, style: usize) -> &[Section] {
        let format = self.styles.get(style).and_then(|format| self.formats.get(format));
        format.map_or(&[], Vec::as_slice)
    }

    pub fn has_format(&self, style: usize) -> bool {
        !self.sections(style).is_empty()
    }

    /// The label of a cell that holds a number.
    pub fn number(&self, number: f64, style: usize) -> String {
        let label =
            section_for(number, self.sections(style)).and_then(|section| match section.kind {
                Kind::Digits => Some(label::formatted(number, &section.show_number(number))),
                Kind::Date => dates::date(number, self.epoch),
                Kind::Time => dates::time(number, self.epoch),
                Kind::Scaled => None,
            });
        label.unwrap_or_else(|| label::plain(number))
    }

    /// The label of a cell that holds text.
    pub fn text<'a>(&self, text: Cow<'a, str>, style: usize) -> Cow<'a, str> {
        match self.sections(style).last() {
            Some(section) if section.adds_to_text() && !text.trim_start().is_empty() => {
                section.show_text(&text).into()
            }
            _ => text,
        }
    }
}

/// With no conditions, the sections are for positive numbers, negative ones, zero and text.
fn section_for(number: f64, sections: &[Section]) -> Option<&Section> {
    if sections.iter().any(Section::has_condition) {
        return sections.iter().find(|section| section.admits(number));
    }
    match (number.partial_cmp(&0.0)?, sections) {
        (Ordering::Less, _) => None,
        (Ordering::Equal, [_, _, zero, ..]) if !zero.is_for_text() => Some(zero),
        _ => sections.first(),
    }
}

/// What stands for a format that a workbook need not spell out. The others leave a label as it is.
fn built_in(format: u32) -> Option<&'static str> {
    match format {
        2 | 4 | 7 | 8 | 39 | 40 | 43 | 44 => Some("0.00"),
        18..=21 | 32 | 33 | 45..=47 => Some("h:mm"),
        14..=17 | 22 | 27..=31 | 34..=36 | 50..=58 | 71..=81 => Some("yyyy-mm-dd"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config as ProptestConfig, RngSeed};

    use super::Styles;

    fn styled(code: &str) -> Styles {
        let mut styles = Styles::default();
        styles.add_format(164, code).unwrap();
        styles.add_style(164).unwrap();
        styles
    }

    #[test]
    fn a_number_is_what_its_format_shows() {
        for (code, number, label) in [
            ("General", 86.0, "86"),
            ("\"N\"General", 86.0, "N86"),
            ("\\H000", 86.0, "H086"),
            ("00\\/0000", 240_086.0, "24/0086"),
            ("000-000", 1086.0, "001-086"),
            ("00-00", 123_456.0, "1234-56"),
            ("\"a;b\"0", 86.0, "a;b86"),
            ("0000.0", 86.0, "0086"),
            ("0000.0#", 86.5, "0086.5"),
            ("0000", 86.5, "86.5"),
            ("[Red][$-409]0000_);(0)", 86.0, "0086"),
            ("[<100]\"A\"00;[<1000]\"B\"000;0", 186.0, "B186"),
            ("\"N\"0;-0;\"none\"", 0.0, "0"),
            ("\"N\"#,##0", 1086.0, "N1086"),
            ("#,##0,", 86_000.0, "86000"),
            ("[$CHF-807] #,##0.00", 86.0, "86"),
            ("0%", 86.0, "86"),
            ("0.00E+00", 86.0, "86"),
            ("# ?/?", 86.0, "86"),
            ("d/m/yy h:mm", 42_977.586_805_555_6, "2017-08-30 14:05"),
            ("mmm", 42_977.0, "2017-08-30"),
            ("[h]:mm:ss.00", 1.500_011_6, "36:00:01"),
        ] {
            assert_eq!(styled(code).number(number, 0), label, "{code}");
        }
    }

    #[test]
    fn so_is_a_text() {
        for (code, label) in
            [("\"N\"@", "N086"), ("0;0;0;@\\-A", "086-A"), ("\"N\"0", "086"), (";;;", "086")]
        {
            assert_eq!(styled(code).text("086".into(), 0), label, "{code}");
        }
    }

    proptest::proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_format_changes_the_digits_of_a_number(
            code in r#"[0#?.,;@%/"\\_*\[\]<=Ee+ é-]{0,12}"#,
            number in 1..10_000_000u32,
        ) {
            let label = styled(&code).number(number.into(), 0);
            let digits = label.replace(|c: char| !c.is_ascii_digit(), "");
            assert!(digits.contains(&number.to_string()), "{label}");
        }
    }
}
