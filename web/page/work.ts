// The page's way to the jobs: each runs in a worker, which ends if its answer is no longer wanted.

import type { Jobs, Note } from "./jobs";
import type { Upload } from "./uploads";
import { words } from "./words";

declare const WORKER_SOURCE: string;

/** By the setting that takes them. */
export type Files = Record<string, Upload[]>;

export interface Request<Job extends keyof Jobs = keyof Jobs> {
  job: Job;
  settings: Jobs[Job]["settings"];
  files?: Files;
}

export interface Call {
  module: WebAssembly.Module;
  job: string;
  settings: string;
  files: Files;
}

export interface Outcome<Report = unknown> {
  /** Absent if the job failed. */
  report?: Report;
  notes?: Note[];
  download?: Uint8Array<ArrayBuffer>;
  /** How work ended without a word from a job. */
  failure?: keyof typeof words.failures;
}

/** Work that ends sooner than this shows no sign of being busy, which would only flicker. */
const PATIENCE_MS = 300;
/** A worker keeps the memory of its largest job. */
const MOST_IDLE = 2;

// From a disk, only a worker that is made from a blob may start.
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
// A worker is slow to start, so the first does that while the jobs are being compiled.
const idle = [new Worker(workerAddress)];
const compiled = compile().catch(() => undefined);

/** For each job that is taking long, the way to cancel it. It fires `change`. */
export const slow = Object.assign(new EventTarget(), { cancels: new Set<() => void>() });

/** `bundle.js` puts seven bits into each character. */
async function compile(): Promise<WebAssembly.Module> {
  const text = document.getElementById("jobs")?.textContent ?? "";
  const packed = new Uint8Array(Math.floor((7 * text.length) / 8));
  for (let i = 0, at = 0, bits = 0, held = 0; i < text.length; i++) {
    bits = (bits << 7) | (text.charCodeAt(i) & 0x7f);
    held += 7;
    if (held < 8) continue;
    held -= 8;
    packed[at++] = bits >> held;
  }
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** A call that is aborted is never answered, so it can't replace a newer answer. */
export async function run<Job extends keyof Jobs>(
  { job, settings, files = {} }: Request<Job>,
  signal: AbortSignal,
): Promise<Outcome<Jobs[Job]["report"]>> {
  // An empty field is a setting that is not given.
  const given = JSON.stringify({ ...settings, lang: words.tag }, (name, value) =>
    value === "" && !/^\d+$/.test(name) ? undefined : value,
  );
  const module = await compiled;
  return new Promise((resolve) => {
    if (signal.aborted) return;
    if (!module) return resolve({ failure: "unsupported" });
    const worker = idle.pop() ?? new Worker(workerAddress);
    const end = (outcome?: Outcome<Jobs[Job]["report"]>) => {
      worker.onmessage = worker.onerror = null;
      signal.removeEventListener("abort", abort);
      clearTimeout(timer);
      if (slow.cancels.delete(cancel)) slow.dispatchEvent(new Event("change"));
      // After a panic, the worker's memory can't be trusted.
      if (outcome && !outcome.failure && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      if (outcome) resolve(outcome);
    };
    const [abort, cancel] = [() => end(), () => end({ failure: "cancelled" })];
    const timer = setTimeout(() => {
      slow.cancels.add(cancel);
      slow.dispatchEvent(new Event("change"));
    }, PATIENCE_MS);
    signal.addEventListener("abort", abort);
    worker.onmessage = ({ data }) => end(data);
    worker.onerror = () => end({ failure: "crashed" });
    worker.postMessage({ module, job, settings: given, files } satisfies Call);
  });
}
