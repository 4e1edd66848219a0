// The words of Readings.

import { some } from "./some";

export const en = {
  title: "Match your readings",
  lede: "Work out which label was meant, and which were read twice or never.",
  existing: "The labels that exist",
  hints: {
    once: "As at a finish line or a stock-take.",
    ocr: "Tries look-alikes, such as O for 0.",
    group_by:
      "A column of both tables, such as the box. A reading can only be a label of its group.",
    check_digit: "Of the ranges and the pattern, only the labels that pass Damm's check exist.",
  },
  sayWhichExist: "Say which labels exist: give a file, a range or both.",
  failed: "No answers",
  found: (ok: number, open: number, absent: number) =>
    [
      `${some(ok, "reading")} ok`,
      open > 0 && `${open} to look into`,
      absent > 0 && `${some(absent, "label")} absent`,
    ]
      .filter(Boolean)
      .join(", "),
  meaning: "Beside each reading stand the labels that it could have been, with their chances.",
  absent: (labels: number) => `Never read: ${some(labels, "label")}`,
  blank: "(blank)",
  statuses: {
    ok: "ok",
    turned: "turned",
    ambiguous: "ambiguous",
    near: "near",
    unknown: "unknown",
    repeated: "repeated",
    absent: "absent",
  },
  download: "Download the answers",
};

export const zh: typeof en = {
  title: "核对读数",
  lede: "推断每个读数原本是哪个标签，找出重复出现的和没有读到的标签。",
  existing: "有效的标签",
  hints: {
    once: "如终点计时或盘点。",
    ocr: "会考虑形近字符，如 0 被识别成 O。",
    group_by: "两张表共有的列，如盒号。读数只与同一分组的标签比对。",
    check_digit: "在范围和正则表达式给出的标签里，只有通过 Damm 校验的才算存在。",
  },
  sayWhichExist: "请说明有哪些标签：给出文件、范围，或两者都给。",
  failed: "没有结果",
  found: (ok, open, absent) =>
    [`${ok} 个读数无误`, open > 0 && `${open} 个需要核对`, absent > 0 && `${absent} 个标签没有读到`]
      .filter(Boolean)
      .join("，"),
  meaning: "每个读数旁边列出它可能对应的标签及各自的概率。",
  absent: (labels) => `没有读到的标签：${labels} 个`,
  blank: "（空白）",
  statuses: {
    ok: "无误",
    turned: "倒读",
    ambiguous: "有歧义",
    near: "相近",
    unknown: "未知",
    repeated: "重复出现",
    absent: "没有读到",
  },
  download: "下载结果",
};
