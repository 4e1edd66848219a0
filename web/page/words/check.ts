// The words of Check.

import { some } from "./some";

export const en = {
  title: "Check your records",
  lede: "Find the tags that were misread or mistyped, in your own spreadsheet.",
  private: " It stays on your computer.",
  table: "Your table",
  columns: "What to look at",
  hints: {
    column: "The tags or numbers to check. Add another for left and right ears.",
    match: "For one animal or plant: species, sex, subplot, weight. Each conflict is shown.",
    varies:
      "Evidence too, but a difference is no conflict: a trap, or any column if tags are reused.",
    when: "A date or a census number; or year, month and day, in that order.",
    group_by: "Such as the site. Labels of different groups never meet.",
    recapture: "A column that says whether the animal or plant was seen before.",
    missing: "Values that mean “not known”, as in: -999, none",
  },
  everyTable: { file: "(Each file)", worksheet: "(Each worksheet)" },
  dateOrders: {
    "": "Automatic",
    dmy: "Day, month, year",
    mdy: "Month, day, year",
    ymd: "Year, month, day",
  },
  noResult: "The check did not finish, so this is not an all-clear.",
  doubtful: (rows: number) =>
    `This is incomplete: ${some(rows, "row")} may hold a label that could not be read.`,
  warned: "There is a warning, which may change what this means.",
  group: (name: string) => (name ? `group ${name}` : "in no group"),
  lines: (lines: number[]) => `${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}`,
  showMore: "Show more",
  download: {
    flagged: { full: "Download the flagged copy", short: "Flagged copy" },
    corrected: { full: "Download the corrected copy", short: "Copy" },
    pairs: "Download the pairs",
  },
  suspects: {
    found: (likely: number, conflicts: number, possible: number) =>
      likely + conflicts > 0
        ? [
            likely > 0 && some(likely, "likely misread"),
            conflicts > 0 && some(conflicts, "conflict"),
            possible > 0 && `and ${possible} possible`,
          ]
            .filter(Boolean)
            .join(", ")
        : `${some(possible, "possible misread")}, none likely`,
    conflictsIn: (labels: number, column: string) =>
      `${some(labels, "label")} with a conflict in ${column}`,
    mayVary: (column: string) => `${column} may change`,
    measurements: (names: string[]) =>
      `Taken for measurements, which make no conflict: ${names.join(", ")}.`,
    meaning:
      "Best first. A bar to the right speaks for a wrong label, and one to the left against. Look each one up on the field sheet.",
    settled: (corrected: number, confirmed: number) =>
      `${some(corrected, "record")} corrected, ${confirmed} confirmed.`,
    none: "No suspects found",
    noneMeaning:
      "Looked for a label whose records differ, a new label out of order, and records that fit another label better: turned, or with a character changed, swapped, dropped or added.",
    failed: "No verdict on misreads",
    isOther: (isLikely: boolean): string => (isLikely ? " is probably " : " may be "),
    isWrong: (isLikely: boolean): string => (isLikely ? " is probably wrong" : " may be wrong"),
    differs: (names: string[]) => ` has records that differ in ${names.join(", ")}`,
    ifWrong: "If it is wrong, it may be:",
    levels: { likely: "likely", conflict: "conflict", possible: "possible" },
    history: "In order of time: ",
    otherOne: "It is the other one",
    otherOneMeaning: (label: string, lines: string) =>
      `Then this one is right. Say what the ${label} on ${lines} should be.`,
  },
  pairs: {
    found: (pairs: number) => `${some(pairs, "pair")} of labels can be taken for each other`,
    meaning:
      "As written in your table, each turns into the other. That is a risk, and need not be an error.",
    askForEvidence:
      "To learn which were probably misread, choose a column for “What stays the same” or “When it was recorded”.",
    none: "No pairs found",
    noneMeaning: "No label that was read turns into another that it could meet.",
    failed: "No verdict on pairs",
    zero: (pairs: number) =>
      `${some(pairs, "zero pair")}, a risk only where leading zeros are dropped`,
    read: (labels: number, cells: number, missing: number) =>
      `Read ${some(labels, "label")} in ${some(cells, "cell")}; ${missing} missing.`,
    from: (worksheets: string) => ` From: ${worksheets}.`,
  },
};

export const zh: typeof en = {
  title: "检查记录",
  lede: "在你自己的表格里，找出读错或记错的标签。",
  private: "表格不会离开你的电脑。",
  table: "你的表格",
  columns: "选择要检查的列",
  hints: {
    column: "要检查的标牌或号码。左右耳各有一列时，可再添一列。",
    match: "同一个体不变或变化很小的属性，如物种、性别、小样方、体重。所有冲突都会列出。",
    varies: "也作为证据，但不一致不算冲突：如捕捉点；标牌重复使用时，各列都选在这里。",
    when: "日期或调查期次；也可依次选年、月、日。",
    group_by: "如样地。不同分组的标签不会弄混。",
    recapture: "说明这个个体以前是否见过的列。",
    missing: "表示“未知”的值，如：-999, none",
  },
  everyTable: { file: "（每个文件）", worksheet: "（每个工作表）" },
  dateOrders: { "": "自动", dmy: "日、月、年", mdy: "月、日、年", ymd: "年、月、日" },
  noResult: "检查没有完成，不能当作没有问题。",
  doubtful: (rows) => `结果不完整：有 ${rows} 行可能含有没读到的标签。`,
  warned: "有警告，可能影响这个结果。",
  group: (name) => (name ? `分组 ${name}` : "未分组"),
  lines: (lines) => `第 ${lines.join("、")} 行`,
  showMore: "显示更多",
  download: {
    flagged: { full: "下载带标记的副本", short: "带标记的副本" },
    corrected: { full: "下载更正后的副本", short: "副本" },
    pairs: "下载成对的标签",
  },
  suspects: {
    found: (likely, conflicts, possible) =>
      likely + conflicts > 0
        ? [
            likely > 0 && `${likely} 处很可能读错了`,
            conflicts > 0 && `${conflicts} 处冲突`,
            possible > 0 && `另有 ${possible} 处有可能`,
          ]
            .filter(Boolean)
            .join("，")
        : `${possible} 处有可能读错了，把握都不大`,
    conflictsIn: (labels, column) => `${labels} 个标签在 ${column} 上有冲突`,
    mayVary: (column) => `${column} 可以变化`,
    measurements: (names) => `按测量值处理，不算冲突的列：${names.join("、")}。`,
    meaning: "最可疑的排在最前。向右的横条支持“标签有误”，向左的则相反。请逐条核对原始记录。",
    settled: (corrected, confirmed) => `已更正 ${corrected} 条记录，确认 ${confirmed} 条。`,
    none: "没有发现可疑记录",
    noneMeaning:
      "已检查：同一标签的记录互相矛盾、新标签不合顺序，以及记录更像另一个标签（倒读，或字符写错、对调、遗漏、多余）。",
    failed: "有没有读错，尚无结论",
    isOther: (isLikely) => (isLikely ? " 大概是 " : " 也许是 "),
    isWrong: (isLikely) => (isLikely ? " 大概有误" : " 也许有误"),
    differs: (names) => ` 的记录在 ${names.join("、")} 上不一致`,
    ifWrong: "如果有误，它可能是：",
    levels: { likely: "很可能", conflict: "冲突", possible: "有可能" },
    history: "按时间排列：",
    otherOne: "错的是另一个",
    otherOneMeaning: (label, lines) => `那么这一个无误。请说明${lines}的 ${label} 应该是什么。`,
  },
  pairs: {
    found: (pairs) => `${pairs} 对标签可能互相弄混`,
    meaning: "按表格里原来的写法，它们互为倒读。这是隐患，未必已经出错。",
    askForEvidence: "想知道哪些很可能读错了，请再选“通常不变的列”或“记录的时间”。",
    none: "没有发现成对的标签",
    noneMeaning: "读到的标签里，没有哪个倒过来会与另一个弄混。",
    failed: "有没有成对的标签，尚无结论",
    zero: (pairs) => `有 ${pairs} 对标签只在丢掉前导零时才会弄混`,
    read: (labels, cells, missing) =>
      `从 ${cells} 个单元格读到 ${labels} 个标签，另有 ${missing} 格空缺。`,
    from: (worksheets) => `来自：${worksheets}。`,
  },
};
