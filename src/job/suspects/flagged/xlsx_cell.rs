//! One cell of a workbook: its type, its style and its text.

use crate::table::is_digits;
use crate::table::whole::Table;

pub const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/// The digits that a spreadsheet keeps of a number.
const MAX_DIGITS: usize = 15;

/// How a cell is shown. In `styles`, each row's fill has one style for each of these.
#[derive(Clone, Copy)]
pub enum Format {
    General,
    Text,
    Date,
    DateAndTime,
}

const FORMAT_IDS: [u32; 4] = [0, 49, 164, 165];

/// The fill of a row. The first two fills of any workbook are fixed.
#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    None = 0,
    Likely = 2,
    Possible = 3,
    Header = 4,
}

const COLOURS: [&str; 3] = ["FFFFC7A8", "FFFFF2B8", "FFE4E4E4"];

/// A cell is a number only if it would be shown just as it was typed: `21.5`, but not `007` or `21.50`.
pub fn format_of(text: &str, table: &Table) -> Format {
    let has_shape = |shape: &str| {
        text.len() == shape.len()
            && text
                .bytes()
                .zip(shape.bytes())
                .all(|(c, like)| c == like || (like == b'0' && c.is_ascii_digit()))
    };
    let is_number = text
        .parse::<f64>()
        .is_ok_and(|number| number.is_finite() && number.to_string() == text && text != "-0");
    // The reader spells a workbook's dates so.
    let may_be_date = table.is_worksheet() && text >= "1901";
    let is_time = || &text[11..13] < "24" && &text[14..] < "60";
    if is_number && (text.len() <= MAX_DIGITS || (table.is_worksheet() && !is_digits(text))) {
        Format::General
    } else if may_be_date && has_shape("0000-00-00") && is_day(text) {
        Format::Date
    } else if may_be_date && has_shape("0000-00-00 00:00") && is_day(text) && is_time() {
        Format::DateAndTime
    } else {
        Format::Text
    }
}

/// Whether `text`, which starts `0000-00-00`, names a day of the calendar.
fn is_day(text: &str) -> bool {
    let [year, month, day] =
        [&text[..4], &text[5..7], &text[8..10]].map(|digits| digits.parse::<u32>().unwrap_or(0));
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (1..=12).contains(&month) && (1..=days).contains(&day)
}

/// The rest of a cell's opening tag, and its contents. Text is never a formula here, so it needs no guard.
pub fn value(text: &str, format: Format) -> String {
    match format {
        _ if text.is_empty() => ">".to_owned(),
        Format::General => format!("><v>{text}</v>"),
        Format::Date => format!(r#" t="d"><v>{text}T00:00:00</v>"#),
        Format::DateAndTime => format!(r#" t="d"><v>{}:00</v>"#, text.replace(' ', "T")),
        Format::Text => {
            format!(r#" t="inlineStr"><is><t xml:space="preserve">{}</t></is>"#, escaped(text))
        }
    }
}

/// What XML can't hold is written `_x001B_`, and so a text that looks like that has its `_` written so.
pub fn escaped(text: &str) -> String {
    let mut xml = String::new();
    for (at, c) in text.char_indices() {
        let looks_escaped =
            text[at..].starts_with("_x") && text.as_bytes().get(at + 6) == Some(&b'_');
        match c {
            '&' => xml += "&amp;",
            '<' => xml += "&lt;",
            '>' => xml += "&gt;",
            '"' => xml += "&quot;",
            '\r' => xml += "&#13;",
            '\t' | '\n' => xml.push(c),
            _ if c < ' ' || matches!(c, '\u{fffe}' | '\u{ffff}') || looks_escaped => {
                xml += &format!("_x{:04X}_", c as u32)
            }
            _ => xml.push(c),
        }
    }
    xml
}

/// The number of a style in [`styles`].
pub fn style(fill: Fill, format: Format) -> usize {
    fill as usize * FORMAT_IDS.len() + format as usize
}

pub fn styles() -> String {
    let solid = |rgb: &str| {
        format!(
            r#"<fill><patternFill patternType="solid"><fgColor rgb="{rgb}"/></patternFill></fill>"#
        )
    };
    let style = |fill: usize, format: u32| {
        format!(
            r#"<xf numFmtId="{format}" fontId="0" fillId="{fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFill="1"/>"#
        )
    };
    let fills = String::from_iter(COLOURS.map(solid));
    let styles = String::from_iter(
        (0..=Fill::Header as usize).flat_map(|fill| FORMAT_IDS.map(|format| style(fill, format))),
    );
    format!(
        r#"<styleSheet xmlns="{MAIN}">
<numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/><numFmt numFmtId="165" formatCode="yyyy\-mm\-dd\ hh:mm"/></numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>{fills}</fills>
<borders><border/></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs>{styles}</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"#
    )
}
