// Where a dropped file goes. One that misses every zone is given to its part by the shell.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./notes";
import { words } from "./words";

/** The files of a drop that nothing else has taken. */
export function taken(drag: DragEvent): File[] | undefined {
  const files = [...(drag.dataTransfer?.files ?? [])];
  if (files.length === 0 || drag.defaultPrevented) return undefined;
  drag.preventDefault();
  return files;
}

interface ZoneProps {
  open: (files: File[]) => void;
  kind?: string;
  children: ComponentChildren;
}

/** All that is about one table, with its heading and its menus. */
export function Zone({ open, kind, children }: ZoneProps) {
  const [isOver, setOver] = useState(false);
  const drop = (drag: DragEvent) => {
    const files = taken(drag);
    setOver(false);
    if (files) open(files);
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

interface WhichProps {
  files: File[];
  /** The tables that a file may be. */
  roles: { name: string; open: (files: File[]) => void }[];
  done: () => void;
}

/** Asks of each file which table it is, and then opens them all. */
export function Which({ files, roles, done }: WhichProps) {
  const [chosen, setChosen] = useState<number[]>([]);
  const question = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => question.current?.focus(), [chosen]);
  const choose = (role: number) => {
    const all = [...chosen, role];
    if (all.length < files.length) return setChosen(all);
    roles.forEach(({ open }, role) => {
      if (all.includes(role)) open(files.filter((_, i) => all[i] === role));
    });
    done();
  };
  return (
    <section class="panel which">
      <h2 tabIndex={-1} ref={question}>
        {words.file.which(files[chosen.length]?.name ?? "")}
      </h2>
      <div class="buttons">
        {roles.map(({ name }, role) => (
          <Button key={name} text={name} click={() => choose(role)} kind="primary" />
        ))}
        <Button text={words.cancel} click={done} />
      </div>
    </section>
  );
}
