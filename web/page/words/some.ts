/** `1 label`, `2 labels`. */
export function some(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}
