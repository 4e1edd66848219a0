//! Excel's number formats (ECMA-376, part 1, 18.8.30 and 18.8.31): the label that a cell gives, and what it shows.

pub mod dates;
mod section;
mod shown;

pub use shown::general;

use section::{Kind, Part, Section};

pub const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];

pub struct NumberFormat {
    pub code: String,
    /// The number by which Excel knows it, if a workbook need not spell it out.
    pub built_in: Option<u8>,
    /// With no conditions, these are for positive numbers, negative ones, zero and text.
    sections: Vec<Section>,
}

impl NumberFormat {
    pub fn new(code: &str) -> NumberFormat {
        NumberFormat { code: code.to_owned(), built_in: None, sections: section::parse(code) }
    }

    /// Those that differ from country to country have no currency sign here, and the year first.
    pub fn built_in(format: u32) -> Option<NumberFormat> {
        let code = match format {
            1 => "0",
            2 => "0.00",
            3 | 5 | 6 | 41 | 42 => "#,##0",
            4 | 7 | 8 | 43 | 44 => "#,##0.00",
            9 => "0%",
            10 => "0.00%",
            11 => "0.00E+00",
            12 => "# ?/?",
            13 => "# ??/??",
            15 => "d-mmm-yy",
            16 => "d-mmm",
            17 => "mmm-yy",
            18 => "h:mm AM/PM",
            19 => "h:mm:ss AM/PM",
            20 | 32 => "h:mm",
            21 | 33 => "h:mm:ss",
            22 => "yyyy-mm-dd h:mm",
            37 | 38 => "#,##0;(#,##0)",
            39 | 40 => "#,##0.00;(#,##0.00)",
            45 => "mm:ss",
            46 => "[h]:mm:ss",
            47 => "mm:ss.0",
            48 => "##0.0E+0",
            49 => "@",
            14 | 27..=31 | 34..=36 | 50..=58 | 71..=81 => "yyyy-mm-dd",
            _ => return None,
        };
        Some(NumberFormat { built_in: Some(format as u8), ..NumberFormat::new(code) })
    }

    /// A format under which `number` shows as `shown`, but for the country's separators; or else the empty one.
    pub fn showing(number: f64, shown: &str) -> NumberFormat {
        let is_digit = |c: char| c.is_ascii_digit();
        if !shown.contains(is_digit) {
            return NumberFormat::new("");
        }
        let after = shown.trim_end_matches(|c| !is_digit(c));
        let digits = after.trim_start_matches(|c| !is_digit(c));
        let before = after[..after.len() - digits.len()].trim_start_matches(['-', '−']);
        let quoted = |text: &str| match text.replace('"', "").as_str() {
            "" => String::new(),
            percent if percent.trim() == "%" => percent.to_owned(),
            text => format!("\"{text}\""),
        };
        let places = |text: &str| text.replace(is_digit, "0");
        let (whole, decimals) = digits.rsplit_once(['.', ',']).unwrap_or((digits, ""));
        let least =
            |whole: &str| if whole.starts_with('0') { places(whole) } else { "0".to_owned() };
        let decimals = places(decimals);
        let literal = String::from_iter(
            places(digits)
                .chars()
                .map(|c| if c == '0' { "0".to_owned() } else { format!("\\{c}") }),
        );
        let same = |text: &str| {
            text.trim().replace(['\u{a0}', '\u{202f}', ',', '’'], ".").replace('−', "-")
        };
        let codes = [
            least(digits),
            format!("{}.{decimals}", least(whole)),
            "#,##0".into(),
            format!("#,##0.{decimals}"),
            "0.00E+00".into(),
            literal,
        ];
        let formats = codes.iter().map(|code| {
            NumberFormat::new(&format!("{}{code}{}", quoted(before), quoted(&shown[after.len()..])))
        });
        let mut fitting = formats.filter(|format| same(&format.shown(number)) == same(shown));
        fitting.next().unwrap_or_else(|| NumberFormat::new(""))
    }

    /// Whether it is for dates or for times.
    pub fn is_moment(&self) -> bool {
        self.sections.first().is_some_and(|first| matches!(first.kind, Kind::Date | Kind::Time))
    }

    /// Whether it takes a count of days for a day of the calendar, and not for a length of time.
    pub fn is_date(&self, days: f64) -> bool {
        let is_elapsed = |part: &Part| matches!(part, Part::Elapsed(_));
        self.sections.first().is_some_and(|first| match first.kind {
            Kind::Date => true,
            // More than a year is a date after all, unless the format counts hours past a day.
            Kind::Time => days > 366.0 && !first.parts.iter().any(is_elapsed),
            _ => false,
        })
    }

    /// The number itself, or the date or time that it stands for, to the millisecond.
    pub fn in_full(&self, number: f64) -> String {
        let moment = self.is_moment().then(|| dates::in_full(number, self.is_date(number)));
        moment.flatten().unwrap_or_else(|| plain(number))
    }

    /// Zeros, letters and dashes that the format adds are part of a label. Rounding, thousands
    /// separators, currencies, percent and exponents are not.
    pub fn label(&self, number: f64) -> String {
        let section = self.section_for(number).filter(|_| (0.0..1e15).contains(&number));
        let label = section.and_then(|section| match section.kind {
            Kind::Digits => section.label(number),
            Kind::Date | Kind::Time if self.is_date(number) => dates::date_label(number),
            Kind::Date | Kind::Time => dates::seconds(number).map(dates::clock),
            Kind::Scaled => None,
        });
        label.unwrap_or_else(|| plain(number))
    }

    /// The number as its cell shows it.
    pub fn shown(&self, number: f64) -> String {
        let Some(section) = self.section_for(number) else { return general(number) };
        // The section for negative numbers has its own sign.
        let is_signed =
            number < 0.0 && (section.has_condition() || std::ptr::eq(section, &self.sections[0]));
        let shown = shown::show(section, number.abs()).unwrap_or_else(|| general(number.abs()));
        format!(
            "{}{}",
            if is_signed && shown.contains(|c| ('1'..='9').contains(&c)) { "-" } else { "" },
            shown.trim()
        )
    }

    /// A text with what the format adds to it, if that is anything.
    pub fn around_text(&self, text: &str) -> Option<String> {
        let section = self.sections.last().filter(|section| section.is_for_text())?;
        let adds =
            section.parts.iter().any(|part| !matches!(part, Part::Text | Part::Literal(' ')));
        (adds && !text.trim_start().is_empty()).then(|| section.around(text))
    }

    fn section_for(&self, number: f64) -> Option<&Section> {
        if self.sections.iter().any(Section::has_condition) {
            return self.sections.iter().find(|section| section.admits(number));
        }
        let own = if number < 0.0 {
            1
        } else if number == 0.0 {
            2
        } else {
            0
        };
        self.sections.get(own).filter(|section| !section.is_for_text()).or(self.sections.first())
    }
}

/// A number with no format, to the 15 digits that a spreadsheet keeps.
pub fn plain(number: f64) -> String {
    if number.abs() >= 1e15 {
        // Its last digits are lost. This spelling has the cell reported as odd.
        return format!("{number:E}").replace('E', "E+");
    }
    if number.fract() == 0.0 {
        return (number as i64).to_string();
    }
    // Rounding is slow, and few numbers are long enough to need it.
    let shortest = number.to_string();
    if shortest.len() <= 16 {
        return shortest;
    }
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config as ProptestConfig, RngSeed};

    use super::NumberFormat;

    #[test]
    fn a_label_has_what_its_format_adds() {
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
            ("\"2E-\"000", 86.0, "2E-086"),
            ("0\"%\"", 86.0, "86%"),
            ("000\\.000", 124_000.0, "124.000"),
            ("$#,##0.000", 1086.0, "1086"),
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
            assert_eq!(NumberFormat::new(code).label(number), label, "{code}");
        }
    }

    #[test]
    fn hours_that_are_counted_past_a_day_are_no_date() {
        // A workbook that counts from 1904 moves its dates, and must not lengthen its durations.
        assert!(!NumberFormat::new("[h]:mm").is_date(400.0));
        assert!(NumberFormat::new("h:mm").is_date(42_977.5));
    }

    #[test]
    fn so_has_a_text() {
        for (code, label) in
            [("\"N\"@", "N086"), ("0;0;0;@\\-A", "086-A"), ("\"N\"0", "086"), (";;;", "086")]
        {
            assert_eq!(
                NumberFormat::new(code).around_text("086").as_deref().unwrap_or("086"),
                label,
                "{code}"
            );
        }
    }

    #[test]
    fn a_caption_is_just_what_the_cell_shows() {
        for (code, number, shown) in [
            ("General", 1.0 / 3.0, "0.3333333333"),
            ("0%", 0.05, "5%"),
            ("0.00", 1.005, "1.01"),
            ("0.0#", -2.5, "-2.5"),
            ("#,##0.00 [$€-407];(#,##0.00)", 1_234_567.891, "1,234,567.89 €"),
            ("#,##0.00;(#,##0.00)", -1086.0, "(1,086.00)"),
            ("0;-0;\"none\"", 0.0, "none"),
            ("0.0,\" k\"", 86_400.0, "86.4 k"),
            ("0.00E+00", 0.000_999_9, "1.00E-03"),
            ("0.0E+00", 1.25, "1.3E+00"),
            ("##0.0E+0", 12_345.0, "12.3E+3"),
            ("0.00", -0.001, "0.00"),
            ("0.0 \"mg\"/\"ml\"", 5.0, "5.0 mg/ml"),
            ("[$-411]ge.m.d", 42_977.0, "2017-08-30"),
            ("# ?/?", 1.333, "1 1/3"),
            ("# ?/10", 0.3, "3/10"),
            ("ddd d mmmm yyyy", 42_977.0, "Wed 30 August 2017"),
            ("yyyy\"年\"m\"月\"d\"日\"", 42_977.0, "2017年8月30日"),
            ("dd.mm.yy h:mm AM/PM", 42_977.586_805_555_6, "30.08.17 2:05 PM"),
            ("mm:ss.00", 83.45 / 86_400.0, "01:23.45"),
            ("[h]:mm", 1.5, "36:00"),
        ] {
            assert_eq!(NumberFormat::new(code).shown(number), shown, "{code}");
        }
    }

    #[test]
    fn a_format_is_found_from_what_it_shows() {
        for (number, shown, code) in [
            (86.0, "0086", "0000"),
            (21.5, "21,50 g", "0.00\" g\""),
            (0.055, "5.5%", "0.0%"),
            (-1086.0, "-1,086", "#,##0"),
            (1086.0, "N1.086,00", "\"N\"#,##0.00"),
            (240_086.0, "24/0086", "00\\/0000"),
            (1.5, "three halves", ""),
        ] {
            assert_eq!(NumberFormat::showing(number, shown).code, code);
        }
    }

    proptest::proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_format_changes_the_digits_of_a_number(
            code in r#"[0#?.,;@%/"\\_*\[\]<=Ee+ é-]{0,12}"#,
            number in 1..10_000_000u32,
        ) {
            let format = NumberFormat::new(&code);
            format.shown(number.into());
            let label = format.label(number.into());
            let digits = label.replace(|c: char| !c.is_ascii_digit(), "");
            assert!(digits.contains(&number.to_string()), "{label}");
        }
    }
}
