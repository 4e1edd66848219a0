// The least that makes an .xlsx, for tests that need several worksheets.

import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

/** `worksheets` has the rows of each under its name. A cell is a text with no markup in it. */
export function workbook(worksheets) {
  const names = Object.keys(worksheets);
  const each = (make) => names.map((name, i) => make(name, i + 1)).join("");
  const relation = (id, type, target) =>
    `<Relationship Id="r${id}" Type="${RELATION}/${type}" Target="${target}"/>`;
  const relations = (all) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${all}</Relationships>`;
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, i) => `<row r="${i + 1}">${cells.map(cell).join("")}</row>`;
  const sheets = each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`);
  const parts = {
    "_rels/.rels": relations(relation(0, "officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets>${sheets}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(each((_, n) => relation(n, "worksheet", `${n}.xml`))),
  };
  names.forEach((name, i) => {
    const rows = worksheets[name].map(row).join("");
    parts[`xl/${i + 1}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([key, xml]) => [key, strToU8(xml)])),
  );
}
