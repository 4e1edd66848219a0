use super::{Cell, Sheet, escaped, number_in, zip};

const LINK: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

#[derive(Default)]
struct Writer {
    strings: Vec<String>,
    codes: Vec<String>,
}

pub fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    let mut writer = Writer::default();
    let contents = Vec::from_iter(sheets.iter().map(|sheet| writer.sheet(sheet)));
    let string = |text: &String| format!("<si><t>{}</t></si>", escaped(text));
    let strings = String::from_iter(writer.strings.iter().map(string));
    package(sheets, &contents, &strings, &writer.codes, "")
}

/// One worksheet, from the XML of its rows, of the shared strings and of the workbook's settings.
/// Style 1 is a date.
pub fn xlsx_of_rows(rows: &str, strings: &str, settings: &str) -> Vec<u8> {
    let sheet = Sheet { name: "A".to_owned(), ..Sheet::default() };
    let content = format!("<sheetData>{rows}</sheetData>");
    package(&[sheet], &[content], strings, &["d/m/yy".to_owned()], settings)
}

fn package(
    sheets: &[Sheet],
    contents: &[String],
    strings: &str,
    codes: &[String],
    settings: &str,
) -> Vec<u8> {
    let link = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id='{id}' Type='{LINK}/{kind}' Target='{target}'/>")
    };
    let mut parts = Vec::new();
    let mut add = |name: &str, root: &str, inner: &str| {
        parts.push((name.to_owned(), format!("<{root} xmlns:r='{LINK}'>{inner}</{root}>")));
    };
    let mut links = link("a", "styles", "styles.xml") + &link("b", "sharedStrings", "/xl/text.xml");
    let mut listed = String::new();
    for (n, (sheet, content)) in sheets.iter().zip(contents).enumerate() {
        let state = if sheet.hidden { "hidden" } else { "visible" };
        listed += &format!("<sheet name='{}' state='{state}' r:id='s{n}'/>", escaped(&sheet.name));
        links += &link(&format!("s{n}"), "worksheet", &format!("worksheets/sheet{n}.xml"));
        add(&format!("xl/worksheets/sheet{n}.xml"), "worksheet", content);
    }
    let mut formats = String::new();
    let mut styles = "<xf numFmtId='0'/>".to_owned();
    for (id, code) in (164..).zip(codes) {
        formats += &format!("<numFmt numFmtId='{id}' formatCode='{}'/>", escaped(code));
        styles += &format!("<xf numFmtId='{id}'/>");
    }
    let styles = format!("<numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs>");
    add("_rels/.rels", "Relationships", &link("a", "officeDocument", "xl/workbook.xml"));
    add("xl/_rels/workbook.xml.rels", "Relationships", &links);
    add("xl/workbook.xml", "workbook", &format!("<sheets>{listed}</sheets>{settings}"));
    add("xl/styles.xml", "styleSheet", &styles);
    add("xl/text.xml", "sst", strings);
    zip(&parts)
}

fn reference(row: u16, column: u16) -> String {
    format!("{}{}", ('A'..='Z').nth(column.into()).unwrap(), row + 1)
}

impl Writer {
    fn sheet(&mut self, sheet: &Sheet) -> String {
        let mut xml = "<sheetData>".to_owned();
        for (row, cells) in (0..).zip(&sheet.rows) {
            xml += &format!("<row r='{}'>", row + 1);
            for (column, cell) in (0..).zip(cells) {
                xml += &format!("<c r='{}'{}</c>", reference(row, column), self.cell(cell, ""));
            }
            xml += "</row>";
        }
        xml += "</sheetData><mergeCells>";
        for merge in &sheet.merges {
            let first = reference(*merge.rows.start(), *merge.columns.start());
            let last = reference(*merge.rows.end(), *merge.columns.end());
            xml += &format!("<mergeCell ref='{first}:{last}'/>");
        }
        xml + "</mergeCells>"
    }

    /// The cell from its further attributes on.
    fn cell(&mut self, cell: &Cell, formula: &str) -> String {
        match cell {
            Cell::Blank if formula.is_empty() => ">".to_owned(),
            Cell::Text(text) if formula.is_empty() => {
                format!(" t='s'><v>{}</v>", number_in(&mut self.strings, text))
            }
            Cell::Blank => format!(" t='str'>{formula}<v></v>"),
            Cell::Text(text) => format!(" t='str'>{formula}<v>{}</v>", escaped(text)),
            Cell::Number(number) => format!(">{formula}<v>{number}</v>"),
            Cell::Formatted { value, code, .. } => {
                let style = 1 + number_in(&mut self.codes, code);
                format!(" s='{style}'{}", self.cell(value, formula))
            }
            Cell::Formula(result) => self.cell(result, "<f>Z1</f>"),
            Cell::Uncalculated => "><f>Z1</f><v/>".to_owned(),
            Cell::Error(error) => format!(" t='e'>{formula}<v>{error}</v>"),
        }
    }
}
