/** `label` or `labels`. */
export function plural(count: number | string, noun: string): string {
  return String(count) === "1" ? noun : `${noun}s`;
}

/** `1 label`, `2 labels`. */
export function some(count: number | string, noun: string): string {
  return `${count} ${plural(count, noun)}`;
}
