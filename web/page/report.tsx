// What the reports share: above all, that nothing incomplete looks like an all-clear.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "./answers";
import type { Jobs, Place } from "./jobs";
import { Button, ToNotes } from "./notes";
import { shortened } from "./text";
import { words } from "./words";

export const FIRST_SHOWN = 20;
const PLACES_SHOWN = 4;

interface ReportProps<Job extends keyof Jobs> {
  answer: Answer<Job>;
  /** The heading if there is no result. */
  failed: string;
  /** Whether it can still be used while it is brought up to date. */
  staysInUse?: boolean;
  /** `caveat` is what keeps the report from being the whole truth. */
  children: (report: Jobs[Job]["report"], caveat: ComponentChildren) => ComponentChildren;
}

export function Report<Job extends keyof Jobs>(props: ReportProps<Job>) {
  const { latest, isBusy } = props.answer;
  const element = useRef<HTMLElement>(null);
  const [spoken, setSpoken] = useState("");
  useLayoutEffect(() => {
    // A screen reader announces each verdict, never without its caution.
    const said = [...(element.current?.querySelectorAll("h2, .caution p") ?? [])];
    setSpoken(isBusy ? "" : said.map(({ textContent }) => textContent).join(". "));
  });
  const { report, notes = [] } = latest?.outcome ?? {};
  const doubtful = (report as { doubtful?: number } | undefined)?.doubtful;
  const caveat = doubtful ? words.check.doubtful(doubtful) : notes.length > 0 && words.check.warned;
  return (
    <>
      {latest && (
        <section
          class="panel report"
          ref={element}
          aria-busy={isBusy}
          inert={isBusy && !props.staysInUse}
        >
          {report ? (
            props.children(report, caveat && <Caution text={caveat} />)
          ) : (
            <>
              <h2>{props.failed}</h2>
              <Caution text={words.check.noResult} />
            </>
          )}
        </section>
      )}
      <p class="unseen" role="status">
        {spoken}
      </p>
    </>
  );
}

/** One who tries a sample is taken to its result, which would be out of sight. */
export function useSample(load: () => void, outcome: unknown) {
  const results = useRef<HTMLDivElement>(null);
  const isAwaited = useRef(false);
  useLayoutEffect(() => {
    if (!outcome || !isAwaited.current) return;
    isAwaited.current = false;
    results.current?.scrollIntoView();
  }, [outcome]);
  const trySample = () => {
    isAwaited.current = true;
    load();
  };
  return { results, trySample };
}

export function Caution({ text }: { text: string }) {
  return (
    <div class="caution">
      <p>{text}</p>
      <ToNotes />
    </div>
  );
}

export function ShowMore({ shown, change }: { shown: number; change: (shown: number) => void }) {
  return (
    <p class="onwards">
      <Button text={words.check.showMore} click={() => change(shown + 5 * FIRST_SHOWN)} />
    </p>
  );
}

export function Tag({ label, side }: { label: string; side: "a" | "b" }) {
  return <code class={`tag ${side}`}>{label}</code>;
}

export function groupOf(group?: string | null): string | false {
  return typeof group === "string" && words.check.group(shortened(group, 41));
}

/**
 * `lines 4, 9`, under the name of each worksheet, and of each file if it `namesFiles`.
 * `count` is of all, where `places` are the first.
 */
export function lines(places: Place[], namesFiles: boolean, count = places.length): string {
  const shown = places.slice(0, PLACES_SHOWN);
  const tableOf = ({ file, worksheet }: Place) =>
    [namesFiles && file, worksheet].map((name) => (name ? `${name}: ` : "")).join("");
  const inTable = (table: string) => {
    const numbers = shown.filter((place) => tableOf(place) === table).map(({ line }) => line);
    return table + words.check.lines([...new Set(numbers)]);
  };
  const more = count > shown.length ? ` ${words.more(count - shown.length)}` : "";
  return [...new Set(shown.map(tableOf))].map(inTable).join("; ") + more;
}
