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
    match: "For one animal or plant: species, sex, subplot, weight.",
    when: "A date or a census number; or year, month and day, in that order.",
    group_by: "Such as the site. Labels of different groups never meet.",
  },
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
  download: { xlsx: "Download the flagged copy", csv: "As CSV", pairs: "Download the pairs" },
  suspects: {
    found: (likely: number, possible: number) =>
      likely > 0
        ? some(likely, "likely misread") + (possible > 0 ? `, and ${possible} possible` : "")
        : `${some(possible, "possible misread")}, none likely`,
    meaning: "Best first. This proves nothing: look each one up on the field sheet.",
    none: "No suspects found",
    noneMeaning:
      "Looked for a label on two individuals, a new label out of order, and records that fit another label better: turned, or with a glyph changed, swapped, dropped or added.",
    failed: "No verdict on misreads",
    isProbably: " is probably ",
    isWrong: " is probably wrong",
    levels: { likely: "likely", possible: "possible" },
    how: {
      turned: "turned",
      "turned-zeros": "turned, less leading zeros",
      "turned-but-one": "turned, but for one glyph",
      zeros: "other leading zeros",
      changed: "one glyph changed",
      swapped: "two glyphs swapped",
      dropped: "one glyph dropped",
      added: "one glyph added",
      unclear: "partly unread",
      marked: "with a mark",
    },
    history: "In order of time: ",
    rows: "The doubted rows, among their neighbours",
  },
  pairs: {
    found: (pairs: number) => `${some(pairs, "pair")} of labels can be taken for each other`,
    meaning: "Each turns into the other. That is a risk, and need not be an error.",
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
  title: "检查你的记录",
  lede: "在你自己的表格里，找出读错或记错的标签。",
  private: "表格不会离开你的电脑。",
  table: "你的表格",
  columns: "选择要检查的列",
  hints: {
    column: "要检查的标牌或号码。左右耳各有一列时，可再添一列。",
    match: "同一个体不变或变化很小的属性，如物种、性别、小样方、体重。",
    when: "日期或调查期次；也可依次选年、月、日。",
    group_by: "如样地。不同分组的标签不会弄混。",
  },
  dateOrders: { "": "自动", dmy: "日、月、年", mdy: "月、日、年", ymd: "年、月、日" },
  noResult: "检查没有完成，不能当作没有问题。",
  doubtful: (rows) => `结果不完整：有 ${rows} 行可能含有没读到的标签。`,
  warned: "有警告，可能影响这个结果。",
  group: (name) => (name ? `分组 ${name}` : "未分组"),
  lines: (lines) => `第 ${lines.join("、")} 行`,
  showMore: "显示更多",
  download: { xlsx: "下载带标记的副本", csv: "CSV 格式", pairs: "下载成对的标签" },
  suspects: {
    found: (likely, possible) =>
      likely > 0
        ? `${likely} 处很可能读错了${possible > 0 ? `，另有 ${possible} 处有可能` : ""}`
        : `${possible} 处有可能读错了，把握都不大`,
    meaning: "最可疑的排在最前。这只是推测，请逐条核对原始记录。",
    none: "没有发现可疑的记录",
    noneMeaning:
      "已检查：一个标签用在两个个体上、新标签不合顺序，以及记录更像另一个标签（倒读，或字符写错、对调、遗漏、多余）。",
    failed: "有没有读错，尚无结论",
    isProbably: " 可能是 ",
    isWrong: " 可能有误",
    levels: { likely: "很可能", possible: "有可能" },
    how: {
      turned: "倒读",
      "turned-zeros": "倒读，且丢了前导零",
      "turned-but-one": "倒读，只差一个字符",
      zeros: "前导零不同",
      changed: "错了一个字符",
      swapped: "相邻字符对调",
      dropped: "漏了一个字符",
      added: "多了一个字符",
      unclear: "部分看不清",
      marked: "带有记号",
    },
    history: "按时间排列：",
    rows: "可疑的行及其前后各行",
  },
  pairs: {
    found: (pairs) => `${pairs} 对标签可能互相弄混`,
    meaning: "它们互为倒读。这是隐患，未必已经出错。",
    askForEvidence: "想知道哪些很可能读错了，请再选“通常不变的列”或“记录的时间”。",
    none: "没有发现成对的标签",
    noneMeaning: "读到的标签里，没有哪个倒过来会与另一个弄混。",
    failed: "有没有成对的标签，尚无结论",
    zero: (pairs) => `另有 ${pairs} 对，只在丢掉前导零时才会弄混`,
    read: (labels, cells, missing) =>
      `从 ${cells} 个单元格读到 ${labels} 个标签，另有 ${missing} 格空缺。`,
    from: (worksheets) => `来自：${worksheets}。`,
  },
};
