//! One cell of a workbook: its type, its style and its text.

use crate::calendar::Date;
use crate::table::is_digits;

pub const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/// The digits that a spreadsheet keeps of a number.
const MAX_DIGITS: usize = 15;
const SECONDS_A_DAY: f64 = 86_400.0;

/// The ways in which a cell is shown. In `styles`, each fill has one style for each of these.
const FORMATS: [&str; 13] = [
    "General",
    "@",
    "yyyy-mm-dd",
    "yyyy-mm-dd hh:mm",
    "yyyy-mm-dd hh:mm:ss",
    "hh:mm",
    "hh:mm:ss",
    "0.0",
    "0.00",
    "0.000",
    "0.0000",
    "0.00000",
    "0.000000",
];
/// The numbers of the first two formats, which are built in. A workbook's own start at 164.
const BUILT_IN: [usize; 2] = [0, 49];
const FIRST_OWN: usize = 164;

/// The fill of a row. The first two fills of any workbook are fixed.
#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    None = 0,
    Likely = 2,
    Possible = 3,
    Header = 4,
}

const COLOURS: [&str; 3] = ["FFFFC7A8", "FFFFF2B8", "FFE4E4E4"];

/// What a cell holds. It is more than text only if it would be shown just as it was read.
pub enum Value<'a> {
    Text(&'a str),
    Boolean(bool),
    /// `format` is a place in `FORMATS`.
    Number {
        number: f64,
        format: usize,
    },
}

impl<'a> Value<'a> {
    /// A cell of a text file: `21.5` is a number, but not `007` or `21.50`.
    pub fn of_text(text: &'a str) -> Value<'a> {
        general(text).filter(|_| text.len() <= MAX_DIGITS).unwrap_or(Value::Text(text))
    }

    /// A cell of a worksheet, back from the text as which the reader spells it.
    pub fn of_worksheet(text: &'a str) -> Value<'a> {
        match text {
            "TRUE" | "FALSE" => Value::Boolean(text == "TRUE"),
            _ if is_digits(text) => Value::of_text(text),
            _ => (general(text).or_else(|| with_decimals(text)).or_else(|| moment(text)))
                .unwrap_or(Value::Text(text)),
        }
    }

    fn shown_as(code: &str, number: f64) -> Option<Value<'a>> {
        let format = FORMATS.iter().position(|&format| format == code)?;
        Some(Value::Number { number, format })
    }

    /// The cell at `place`, as in `B7`. Text is never a formula here, so it needs no guard.
    pub fn xml(&self, place: &str, fill: Fill) -> String {
        let format = match *self {
            Value::Boolean(_) => 0,
            Value::Text(_) => 1,
            Value::Number { format, .. } => format,
        };
        let start = format!(r#"<c r="{place}" s="{}""#, fill as usize * FORMATS.len() + format);
        match *self {
            Value::Text("") => start + "/>",
            Value::Text(text) => format!(
                r#"{start} t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
                escaped(text)
            ),
            Value::Boolean(value) => format!(r#"{start} t="b"><v>{}</v></c>"#, u8::from(value)),
            Value::Number { number, .. } => format!("{start}><v>{number}</v></c>"),
        }
    }
}

fn number(text: &str) -> Option<f64> {
    // Adding zero turns -0.0 into 0.0, as a spreadsheet would.
    text.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number + 0.0)
}

fn general(text: &str) -> Option<Value<'_>> {
    Value::shown_as("General", number(text).filter(|number| number.to_string() == text)?)
}

/// `21.50`.
fn with_decimals(text: &str) -> Option<Value<'_>> {
    let decimals = text.split_once('.').filter(|_| text.len() <= MAX_DIGITS)?.1.len();
    let number = number(text).filter(|number| format!("{number:.decimals$}") == text)?;
    Value::shown_as(&format!("0.{}", "0".repeat(decimals)), number)
}

/// `2017-08-30`, `14:05` or `14:05:30`, or a date and then a time.
fn moment(text: &str) -> Option<Value<'_>> {
    let code = FORMATS.into_iter().find(|code| {
        let fits = |(glyph, like): (u8, u8)| match like {
            b'y' | b'm' | b'd' | b'h' | b's' => glyph.is_ascii_digit(),
            _ => glyph == like,
        };
        code.contains("mm") && code.len() == text.len() && text.bytes().zip(code.bytes()).all(fits)
    })?;
    let mut parts = text.split(['-', ' ', ':']).filter_map(|part| part.parse::<u32>().ok());
    let days = match code.starts_with("yyyy") {
        true => Date::new(parts.next()?, parts.next()?, parts.next()?)?.serial()?,
        false => 0,
    };
    let mut below = |end: u32| Some(parts.next().unwrap_or(0)).filter(|&part| part < end);
    let seconds = below(24)? * 3600 + below(60)? * 60 + below(60)?;
    Value::shown_as(code, f64::from(days) + f64::from(seconds) / SECONDS_A_DAY)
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

pub fn styles() -> String {
    let solid = |rgb: &str| {
        format!(
            r#"<fill><patternFill patternType="solid"><fgColor rgb="{rgb}"/></patternFill></fill>"#
        )
    };
    let id = |format: usize| BUILT_IN.get(format).copied().unwrap_or(FIRST_OWN + format);
    let own = |format: usize| {
        format!(r#"<numFmt numFmtId="{}" formatCode="{}"/>"#, id(format), FORMATS[format])
    };
    let formats = String::from_iter((BUILT_IN.len()..FORMATS.len()).map(own));
    let fills = String::from_iter(COLOURS.map(solid));
    let mut styles = String::new();
    for fill in 0..=Fill::Header as usize {
        for id in (0..FORMATS.len()).map(id) {
            styles += &format!(
                r#"<xf numFmtId="{id}" fontId="0" fillId="{fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFill="1"/>"#
            );
        }
    }
    format!(
        r#"<styleSheet xmlns="{MAIN}">
<numFmts>{formats}</numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>{fills}</fills>
<borders><border/></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs>{styles}</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"#
    )
}
