// Answers and downloads, each tied to the request that it was made for.
// A part derives its requests from its state, so nothing here can outlive a setting.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Jobs } from "./jobs";
import { words } from "./words";
import { type Outcome, type Request, run } from "./work";

/** A pause in typing, after which the text is acted on. */
const PAUSE_MS = 200;
const ENOUGH_TO_SAVE_MS = 60_000;

let lastTyped = -PAUSE_MS;
addEventListener(
  "input",
  ({ target }) => {
    if ((target as Element).matches("[type=text], textarea")) lastTyped = performance.now();
  },
  { capture: true },
);

const fileNumbers = new WeakMap<Blob, number>();
let lastFile = 0;

/** A text that differs whenever the value does. Two files of one name differ. */
export function keyOf(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part) => {
    if (!(part instanceof Blob)) return part;
    if (!fileNumbers.has(part)) fileNumbers.set(part, ++lastFile);
    return fileNumbers.get(part);
  });
}

function fileIds({ files = {} }: Request): string {
  return keyOf(Object.values(files).map((some) => some.map(({ id }) => id)));
}

export interface Answer<Job extends keyof Jobs = keyof Jobs> {
  /** That of the present request, once it is there. */
  outcome?: Outcome<Jobs[Job]["report"]>;
  /** The same, or until then the last for the same files, which is shown as busy. */
  latest?: { request: Request<Job>; outcome: Outcome<Jobs[Job]["report"]> };
  isBusy: boolean;
  retry: () => void;
}

/** Runs the job whenever the request or the language changes, but not while it `waits`. */
export function useAnswer<Job extends keyof Jobs>(
  request: Request<Job> | false | undefined,
  waits = false,
): Answer<Job> {
  const [last, setLast] = useState<Answer<Job>["latest"] & { key: string }>();
  const key = keyOf([request, words.tag]);
  const isDue = request && !waits && last?.key !== key;
  useLayoutEffect(() => {
    if (!isDue) return;
    const controller = new AbortController();
    const start = async () =>
      setLast({ key, request, outcome: await run(request, controller.signal) });
    const timer = setTimeout(start, lastTyped + PAUSE_MS - performance.now());
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, Boolean(isDue)]);
  const outcome = last?.key === key ? last.outcome : undefined;
  const isOfSameFiles = request && last && fileIds(last.request) === fileIds(request);
  return {
    outcome,
    latest: isOfSameFiles ? last : undefined,
    isBusy: Boolean(request) && !outcome,
    retry: () => setLast(undefined),
  };
}

export interface Downloads {
  /** Says whether the file was saved. */
  start: (name: string, request: Request) => Promise<boolean>;
  /** Why the last one failed, while the settings are still its own. */
  outcome?: Outcome;
  /** Whether one was stopped by a change of the settings. */
  wasStopped: boolean;
  dismiss: () => void;
}

/** `state` is all that the downloads are made from. When it changes, those under way stop. */
export function useDownloads(state: unknown): Downloads {
  const key = keyOf(state);
  const running = useRef(new Set<AbortController>()).current;
  const [failed, setFailed] = useState<{ key: string; outcome: Outcome }>();
  const [wasStopped, setStopped] = useState(false);
  useLayoutEffect(() => {
    if (running.size > 0) setStopped(true);
    for (const controller of running) controller.abort();
    running.clear();
  }, [key]);
  const start = async (name: string, request: Request) => {
    const controller = new AbortController();
    running.add(controller);
    setStopped(false);
    const outcome = await run(request, controller.signal);
    running.delete(controller);
    setFailed(outcome.download ? undefined : { key, outcome });
    if (outcome.download) save(name, outcome.download);
    return Boolean(outcome.download);
  };
  const outcome = failed?.key === key ? failed.outcome : undefined;
  return { start, outcome, wasStopped, dismiss: () => setStopped(false) };
}

function save(name: string, bytes: BlobPart): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ENOUGH_TO_SAVE_MS);
}
