// A list that the user works through, in which each item leaves when it is dealt with.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

interface QueueProps<Item> {
  items: Item[];
  idOf: (item: Item) => string;
  /**
   * While this stays the same, items keep their order, and new ones come last.
   * A job sorts its list again after each verdict, and items would pass the user unseen.
   */
  orderKey?: string;
  kind?: string;
  children: (item: Item) => ComponentChildren;
}

export function Queue<Item>({ items, idOf, orderKey, kind, children }: QueueProps<Item>) {
  const ranks = useMemo(() => new Map<string, number>(), [orderKey]);
  const ranked = items.map((item) => {
    const rank = ranks.get(idOf(item)) ?? ranks.size;
    ranks.set(idOf(item), rank);
    return { item, rank };
  });
  ranked.sort((a, b) => a.rank - b.rank);

  // If the item that has the keyboard is about to leave, the keyboard goes on to the next.
  const list = useRef<HTMLOListElement>(null);
  const before = [...(list.current?.children ?? [])] as HTMLElement[];
  const focused = before.findIndex((item) => item.contains(document.activeElement));
  const reached = useRef<{ item: HTMLElement; scrollY: number }>(null);
  useLayoutEffect(() => {
    if (focused < 0) return;
    const others = [...before.slice(focused), ...before.slice(0, focused).reverse()];
    const item = others.find(({ isConnected }) => isConnected);
    if (!item) return list.current?.closest("section")?.querySelector("h2")?.focus();
    const isNext = item !== before[focused];
    // The report may grow or shrink above the item, before the user has moved on.
    if (!isNext && (reached.current?.item !== item || reached.current.scrollY !== scrollY)) return;
    show(item);
    if (isNext) focus(item);
    reached.current = { item, scrollY };
  });
  return (
    <ol class={kind} ref={list} {...ONE_AT_A_TIME}>
      {ranked.map(({ item }) => (
        <li key={idOf(item)} tabIndex={-1}>
          {children(item)}
        </li>
      ))}
    </ol>
  );
}

/** Shows an item from its heading on. */
function show(item: HTMLElement): void {
  const isTall = item.offsetHeight > innerHeight / 2;
  item.scrollIntoView({ block: isTall ? "start" : "nearest" });
}

/** Its first button gets the keyboard, but only if that is in view with the heading. */
function focus(item: HTMLElement): void {
  const button = item.querySelector("button");
  const isInView = button && button.getBoundingClientRect().bottom <= innerHeight;
  (isInView ? button : item).focus({ preventScroll: true });
}

/** The next item takes the place of the last. A double click or a held key must not reach it. */
const ONE_AT_A_TIME = {
  onClickCapture: (click: MouseEvent) => {
    if (click.detail > 1) click.stopPropagation();
  },
  onKeyDownCapture: (press: KeyboardEvent) => {
    if (press.repeat && press.key === "Enter") press.preventDefault();
  },
};
