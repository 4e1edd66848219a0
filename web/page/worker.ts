// Runs one job at a time, away from the page, which so never freezes.

import { initSync, run, Upload } from "../target/bound/jobs.js";
import type { Call, Outcome } from "./lane";

/** A file is held whole, in a memory of at most 4 GiB. */
const MOST_BYTES = 2 ** 30;

async function upload(file: File | undefined): Promise<Upload | undefined> {
  return file && new Upload(file.name, new Uint8Array(await file.arrayBuffer()));
}

async function outcomeOf({ module, request, files }: Call): Promise<Outcome> {
  if (Object.values(files).some((file) => file && file.size > MOST_BYTES))
    return { failure: "tooLarge" };
  try {
    initSync({ module });
    const reply = run(JSON.stringify(request), await upload(files.table), await upload(files.font));
    return { ...JSON.parse(reply.json()), download: reply.into_download() };
  } catch (error) {
    // Only reading a file throws the former. A panic is the latter, and so is a lack of memory.
    return { failure: error instanceof DOMException ? "unreadable" : "crashed" };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Call>) => {
  postMessage(await outcomeOf(data));
});
