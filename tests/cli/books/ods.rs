use super::{Cell, Sheet, escaped, zip};

pub fn ods(sheets: &[Sheet]) -> Vec<u8> {
    package(&String::from_iter(sheets.iter().map(table)))
}

/// One worksheet, from the XML of its rows.
pub fn ods_of_rows(rows: &str) -> Vec<u8> {
    package(&format!("<table:table table:name='A'>{rows}</table:table>"))
}

fn package(tables: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:automatic-styles><style:style style:name='hidden'>\
         <style:table-properties table:display='false'/></style:style></office:automatic-styles>\
         <office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>\
         </office:document-content>"
    );
    zip(&[("META-INF/manifest.xml", "<manifest:manifest/>"), ("content.xml", &content)])
}

fn table(sheet: &Sheet) -> String {
    let style = if sheet.hidden { "hidden" } else { "shown" };
    let name = escaped(&sheet.name);
    let mut xml = format!("<table:table table:name='{name}' table:style-name='{style}'>");
    for (row, cells) in (0..).zip(&sheet.rows) {
        xml += "<table:table-row>";
        for (column, cell) in (0..).zip(cells) {
            let mut merges = sheet.merges.iter();
            let merge = merges.find(|it| it.rows.contains(&row) && it.columns.contains(&column));
            let (tag, spans) = match merge {
                None => ("table-cell", String::new()),
                Some(it) if (*it.rows.start(), *it.columns.start()) == (row, column) => {
                    let down = format!("table:number-rows-spanned='{}'", it.rows.len());
                    let across = format!("table:number-columns-spanned='{}'", it.columns.len());
                    ("table-cell", format!(" {down} {across}"))
                }
                Some(_) => ("covered-table-cell", String::new()),
            };
            let paragraph = shown(cell).map(|text| format!("<text:p>{}</text:p>", escaped(&text)));
            let paragraph = paragraph.unwrap_or_default();
            xml += &format!("<table:{tag}{spans}{}>{paragraph}</table:{tag}>", attributes(cell));
        }
        xml += "</table:table-row>";
    }
    xml + "</table:table>"
}

fn attributes(cell: &Cell) -> String {
    const FORMULA: &str = " table:formula='of:=[.Z1]'";
    match cell {
        Cell::Blank => String::new(),
        Cell::Text(_) => " office:value-type='string'".to_owned(),
        Cell::Number(number) => format!(" office:value-type='float' office:value='{number}'"),
        Cell::Formatted { value, .. } => attributes(value),
        Cell::Formula(result) => FORMULA.to_owned() + &attributes(result),
        Cell::Uncalculated => FORMULA.to_owned(),
        Cell::Error(_) => " office:value-type='string' calcext:value-type='error'".to_owned(),
    }
}

fn shown(cell: &Cell) -> Option<String> {
    match cell {
        Cell::Blank | Cell::Uncalculated => None,
        Cell::Text(text) | Cell::Formatted { shown: text, .. } => Some(text.clone()),
        Cell::Number(number) => Some(number.to_string()),
        Cell::Formula(result) => Some(shown(result).unwrap_or_default()),
        Cell::Error(error) => Some(error.to_string()),
    }
}
