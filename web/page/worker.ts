// Runs one job at a time, away from the page, which so never freezes.

import { initSync, run, Uploads } from "../target/bound/jobs.js";
import type { Call, Outcome } from "./work";

/** A file is held whole, in a memory of at most 4 GiB. */
const MOST_BYTES = 2 ** 30;

async function outcomeOf({ module, job, settings, files }: Call): Promise<Outcome> {
  if (Object.values(files).some((some) => some.some(({ blob }) => blob.size > MOST_BYTES)))
    return { failure: "tooLarge" };
  try {
    initSync({ module });
    const uploads = new Uploads();
    for (const [setting, some] of Object.entries(files))
      for (const { name, blob, encoding } of some)
        uploads.add(setting, name, new Uint8Array(await blob.arrayBuffer()), encoding);
    const reply = run(job, settings, uploads);
    return { ...JSON.parse(reply.json()), download: reply.into_download() };
  } catch (error) {
    // Only reading a file throws the former. A panic is the latter, and so is a lack of memory.
    return { failure: error instanceof DOMException ? "unreadable" : "crashed" };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Call>) => {
  postMessage(await outcomeOf(data));
});
