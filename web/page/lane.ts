// The page's way to the jobs.

import { button, fill, h } from "./dom";
import type { Jobs, Note } from "./jobs";
import { words } from "./words";

declare const WORKER_SOURCE: string;

export interface Files {
  files?: File;
  labels?: File;
  font?: File;
}

export interface Call {
  module: WebAssembly.Module;
  job: string;
  settings: string;
  files: Files;
}

/** The ways in which work can end without a word from a job. */
type Failure = keyof typeof words.failures;

export interface Outcome<Report = unknown> {
  /** Absent if the job failed. */
  report?: Report;
  notes?: Note[];
  download?: Uint8Array<ArrayBuffer>;
  failure?: Failure;
}

/** Work that ends sooner than this shows no sign of being busy, which would only flicker. */
const PATIENCE_MS = 300;

// From a disk, only a worker that is made from a blob may start.
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const compiled = compile().catch(() => undefined);

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(document.getElementById("jobs")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** A worker for one kind of question, of which only the newest matters. */
export class Lane {
  /** Says that the lane is busy, and offers to cancel. */
  readonly status = h("div.status", { role: "status" });
  private worker: Worker | undefined;
  private settle: ((outcome: Outcome) => void) | undefined;
  private timer: number | undefined;

  /** A call that a newer one overtakes is never answered, so it can't replace that one's answer. */
  run<Job extends keyof Jobs>(
    job: Job,
    settings: Jobs[Job]["settings"],
    files: Files = {},
  ): Promise<Outcome<Jobs[Job]["report"]>> {
    this.abandon();
    // A worker is slow to start, so it does that while the jobs are being compiled.
    this.worker ??= this.start();
    const { worker } = this;
    return new Promise((resolve) => {
      const settle = resolve as (outcome: Outcome) => void;
      this.settle = settle;
      this.timer = setTimeout(() => this.showBusy(), PATIENCE_MS);
      compiled.then((module) => {
        if (this.settle !== settle) return;
        if (!module) return this.finish({ failure: "unsupported" });
        // An empty field is a setting that is not given.
        const given = JSON.stringify({ ...settings, lang: words.tag }, (_, value) =>
          value === "" ? undefined : value,
        );
        worker.postMessage({ module, job, settings: given, files } satisfies Call);
      });
    });
  }

  /** Stops the call under way, if there is one, and leaves it unanswered. */
  abandon(): void {
    if (this.settle) this.dismiss();
    this.rest();
  }

  private start(): Worker {
    const worker = new Worker(workerAddress);
    const finish = (outcome: Outcome) => worker === this.worker && this.finish(outcome);
    worker.addEventListener("message", ({ data }) => finish(data));
    worker.addEventListener("error", () => finish({ failure: "crashed" }));
    return worker;
  }

  private finish(outcome: Outcome): void {
    // After a panic, the worker's memory can't be trusted.
    if (outcome.failure) this.dismiss();
    this.settle?.(outcome);
    this.rest();
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private rest(): void {
    this.settle = undefined;
    clearTimeout(this.timer);
    fill(this.status);
  }

  private showBusy(): void {
    const cancel = button(words.cancel, () => this.finish({ failure: "cancelled" }));
    fill(this.status, h("span.spinner"), words.busy, cancel);
  }
}
