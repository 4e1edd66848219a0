// The words for verdicts, which Check and Readings share.

import { some } from "./some";

export const en = {
  decide: {
    accept: (label: string) => `Change to ${label}`,
    confirm: (label: string) => `${label} is right`,
    unknown: "Wrong, label unknown",
    other: "Another label",
    use: "Use it",
    why: "Note, such as a page",
  },
  bar: "The last verdict, and downloads",
  none: "No verdicts yet",
  title: (verdicts: number) => `Your ${some(verdicts, "verdict")}`,
  elsewhere: (verdicts: number, table: string) =>
    `${some(verdicts, "verdict")} out of view, on ${table}`,
  elsewhereMeaning:
    "They change nothing here. Choose that file, worksheet and column again, and they apply. If you have edited the table since, download them and drop that file in.",
  isRight: " is right",
  isWrong: " is wrong, label unknown",
  undo: "Undo",
  undoKeys: "Ctrl+Z",
  download: { full: "Download the corrections", short: "Corrections" },
  downloadThese: "Download these",
  csv: { full: "As CSV", short: "CSV" },
  unsaved: (verdicts: number) =>
    `${verdicts} not yet downloaded. Keep the file of corrections, and drop it in next time.`,
  undone: "Your file of corrections holds a verdict that you have undone. Download it again.",
  saved: "All are in your files of corrections.",
  unfit: "The corrections can't be applied",
  unfitMeaning: "There is no result until they fit the table, or you remove their file.",
  addCorrections: "Add a file of corrections",
  correctionsHint: "The verdicts that you downloaded before. They join your list of verdicts.",
  correctionsWait: "They become verdicts as soon as they fit the table and its column of labels.",
};

export const zh: typeof en = {
  decide: {
    accept: (label) => `改为 ${label}`,
    confirm: (label) => `${label} 无误`,
    unknown: "有误，标签不明",
    other: "其他标签",
    use: "采用",
    why: "备注，如页码",
  },
  bar: "最近的判定与下载",
  none: "还没有判定",
  title: (verdicts) => `你的 ${verdicts} 项判定`,
  elsewhere: (verdicts, table) => `另有 ${verdicts} 项判定，针对 ${table}`,
  elsewhereMeaning:
    "它们不影响当前的表格。重新选择那个文件、工作表和列，判定就会生效。如果表格已经改动过，请下载这些判定，再把下载的文件拖进来。",
  isRight: " 无误",
  isWrong: " 有误，标签不明",
  undo: "撤销",
  undoKeys: "Ctrl+Z",
  download: { full: "下载更正表", short: "更正表" },
  downloadThese: "下载这些判定",
  csv: { full: "CSV 格式", short: "CSV" },
  unsaved: (verdicts) => `有 ${verdicts} 项还没有下载。请保存好更正表，下次连同表格一起拖进来。`,
  undone: "你的更正表里有已撤销的判定，请重新下载。",
  saved: "已全部存入更正表。",
  unfit: "无法应用更正表",
  unfitMeaning: "更正表与表格对得上之后，或把它移除之后，才会有结果。",
  addCorrections: "添加更正表",
  correctionsHint: "以前下载的更正表，会并入你的判定。",
  correctionsWait: "只要与表格和标签所在的列对得上，它们就会变成判定。",
};
