// The user's files, as the jobs take them.

export interface Upload {
  /** The same for a file that is chosen again, but not for another of its name. */
  id: string;
  /** Reports and verdicts know a file by it, so no two of one table are alike. */
  name: string;
  blob: Blob;
  /** Empty for UTF-8, or what a byte order mark says. */
  encoding: string;
}

/** `earlier` with `files` after them. A name that is taken gets a number. */
export function uploaded(files: File[], earlier: Upload[] = []): Upload[] {
  const all = [...earlier];
  for (const file of files) {
    let name = file.name;
    for (let n = 2; all.some((it) => it.name === name); n++) name = `${file.name} (${n})`;
    all.push({ id: [name, file.size, file.lastModified].join(), name, blob: file, encoding: "" });
  }
  return all;
}

/** The name of a download that is made from `files`, as in `voles-pairs.csv`. */
export function namedAfter(files: Upload[], ending: string): string {
  return files[0] ? `${files[0].name.replace(/\.[^.]*$/, "")}-${ending}` : ending;
}

const copies = new WeakMap<Blob, Blob>();

/** A browser can't read a file again once it has changed on the disk, and verdicts on it would be lost. */
export async function keepCopy({ blob }: Upload): Promise<void> {
  if (copies.has(blob)) return;
  copies.set(blob, blob);
  const bytes = await blob.arrayBuffer().catch(() => undefined);
  if (bytes) copies.set(blob, new Blob([bytes]));
}

/** The file as it was when `keepCopy` was called. */
export function asKept(file: Upload): Upload {
  return { ...file, blob: copies.get(file.blob) ?? file.blob };
}
