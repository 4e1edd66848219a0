// The page's own text, in the language of the moment.

import { en } from "./words/en";
import { zh } from "./words/zh";

const KEY = "halfturn language";

export let words = firstChoice();

function firstChoice(): typeof en {
  const known = [remembered(), ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? zh : en;
}

function remembered(): string {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function otherLanguage(): typeof en {
  return words === en ? zh : en;
}

export function switchLanguage(): void {
  words = otherLanguage();
  try {
    localStorage.setItem(KEY, words.tag);
  } catch {
    // Where storage is forbidden, the choice lasts as long as the page.
  }
}
