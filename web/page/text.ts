// Users' text, on its way in and out.

/** `text` with its middle left out, if it has more than `most` characters. */
export function shortened(text: string, most = 15): string {
  const glyphs = [...text];
  const end = Math.floor((most - 1) / 2);
  return glyphs.length > most
    ? [...glyphs.slice(0, end), "…", ...glyphs.slice(-end)].join("")
    : text;
}

/**
 * The items of a field that takes several, as in `1..99, 200 - 299`. A comma that may mark
 * thousands, as in `1..1,000`, stays in its item, for the job to ask what was meant.
 */
export function items(text: string): string[] {
  const closedUp = text.replace(/\s+([-–—]|\.\.=?)\s+/g, "$1");
  return closedUp.split(/[\s、]|(?<!\d)[,，]|[,，](?!\d{3})/).filter(Boolean);
}

/** The same where an item may hold spaces, as in `not seen, -999`. */
export function phrases(text: string): string[] {
  return text
    .split(/[,;，；、]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** The one item of a field, or none. */
export function unlessEmpty(text: string): string[] {
  return text.trim() ? [text.trim()] : [];
}

export function numberIn(digits: string): number | null {
  return digits.trim() === "" ? null : Number(digits);
}
