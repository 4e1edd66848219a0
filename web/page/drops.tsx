// Where a file goes that is dropped or chosen. Its kind and its place decide, or else the user.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Question } from "./question";
import type { TableRole } from "./table/state";
import { uploaded } from "./uploads";
import { words } from "./words";
import { run } from "./work";

type Role = TableRole | "font";

/** What takes the files of a role. */
interface Taker {
  open: (files: File[]) => void;
  add: (files: File[]) => void;
}

interface Arrival {
  files: File[];
  /** The tables that they may be, by where they arrived. */
  tables: TableRole[];
  /** Whether they join a table's files, and do not replace them. */
  adds: boolean;
  /** For each file, the roles that it may have. It is absent until they have been looked into. */
  roles?: Role[][];
}

export interface Drops {
  /** Takes files that arrived at a table. */
  take: (files: File[], table: TableRole, adds?: boolean) => void;
  /** Until the files have their roles, no result may pass for theirs. */
  isPending: boolean;
  question: ComponentChildren;
}

/** `strays` were dropped on the part but on none of its zones, and may be any of `tables`. */
export function useDrops(
  takers: Partial<Record<Role, Taker>>,
  strays: File[] | undefined,
  tables: TableRole[],
): Drops {
  // They are taken in turn. But one who drops more in place of an answer has given up the question.
  const [[arrival], setArrivals] = useState<Arrival[]>([]);
  const arrive = (next: Arrival) =>
    setArrivals((all) => [...all.filter((it) => firstUnclear(it) < 0), next]);
  /** Takes the first a step further, or ends it. */
  const advance = (next?: Arrival) =>
    setArrivals((all) => all.flatMap((it) => (it === arrival ? (next ?? []) : it)));
  useLayoutEffect(() => strays && arrive({ files: strays, tables, adds: false }), [strays]);
  const unclear = firstUnclear(arrival);
  useLayoutEffect(() => {
    if (!arrival || unclear >= 0) return;
    const { files, adds, roles } = arrival;
    if (!roles) {
      const controller = new AbortController();
      const all = files.map(
        (file) => () => rolesOf(file, arrival.tables, takers, controller.signal),
      );
      inTurn(all).then((roles) => controller.signal.aborted || advance({ ...arrival, roles }));
      return () => controller.abort();
    }
    // In the order of `takers`, so that a table is there before its corrections.
    for (const [role, taker] of Object.entries(takers)) {
      const own = files.filter((_, i) => roles[i]?.[0] === role);
      if (own.length > 0) (adds ? taker.add : taker.open)(own);
    }
    advance();
  }, [arrival]);

  const answer = (role: Role) => ({
    text: words.file.roles[role],
    click: () => arrival && advance({ ...arrival, roles: arrival.roles?.with(unclear, [role]) }),
  });
  return {
    take: (files, table, adds = false) => arrive({ files, tables: [table], adds }),
    isPending: Boolean(arrival),
    question: unclear >= 0 && (
      <Question
        text={words.file.which(arrival?.files[unclear]?.name ?? "")}
        answers={arrival?.roles?.[unclear]?.map(answer) ?? []}
        cancel={() => advance()}
      />
    ),
  };
}

/** The first file that may have several roles, or -1. */
function firstUnclear(arrival?: Arrival): number {
  return arrival?.roles?.findIndex((roles) => roles.length > 1) ?? -1;
}

/** Each task takes a worker, and there may be fifty files. */
async function inTurn<Result>(tasks: (() => Promise<Result>)[]): Promise<Result[]> {
  const results = [];
  for (const task of tasks) results.push(await task());
  return results;
}

/** A font is known by its name, and a file of corrections by its columns. */
async function rolesOf(
  file: File,
  tables: TableRole[],
  takers: Partial<Record<Role, Taker>>,
  signal: AbortSignal,
): Promise<Role[]> {
  if (takers.font && /\.(ttf|otf|ttc|woff2?)$/i.test(file.name)) return ["font"];
  if (!takers.corrections) return tables;
  const files = { files: uploaded([file]) };
  const { report } = await run({ job: "preview", settings: {}, files }, signal);
  const has = (name: string) => report?.[0]?.columns.some((it) => it.toLowerCase() === name);
  if (!has("correct")) return tables;
  return ["why", "probably", "records"].some(has) ? ["corrections"] : [...tables, "corrections"];
}

/** The files of a drop that nothing else has taken. */
export function taken(drag: DragEvent): File[] | undefined {
  const files = [...(drag.dataTransfer?.files ?? [])];
  if (files.length === 0 || drag.defaultPrevented) return undefined;
  drag.preventDefault();
  return files;
}

interface ZoneProps {
  drops: Drops;
  table: TableRole;
  kind?: string;
  children: ComponentChildren;
}

/** All that is about one table, with its heading and its menus. */
export function Zone({ drops, table, kind, children }: ZoneProps) {
  const [isOver, setOver] = useState(false);
  const drop = (drag: DragEvent) => {
    const files = taken(drag);
    setOver(false);
    if (files) drops.take(files, table);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a button inside does the same.
    <section
      class={kind}
      data-over={isOver || undefined}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
    </section>
  );
}
