// The shell: the header, the parts and the footer.

import { render } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { addressOf, PARTS, type PartName, partInAddress, puzzleInAddress } from "./address";
import { CheckPart } from "./check";
import { taken } from "./drops";
import { useForm } from "./form";
import { Button } from "./notes";
import { PrintPart } from "./print";
import { PuzzlePart } from "./puzzle";
import { ReadingsPart } from "./readings";
import { otherLanguage, switchLanguage, words } from "./words";
import { slow } from "./work";

declare const LICENCES: string;

function useEvent<E extends Event>(target: EventTarget, type: string, handle: (event: E) => void) {
  useLayoutEffect(() => {
    target.addEventListener(type, handle as EventListener);
    return () => target.removeEventListener(type, handle as EventListener);
  });
}

function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

function Shell() {
  const [part, setPart] = useState(partInAddress);
  // A part is built when it is first seen, and then kept.
  const [seen, setSeen] = useState([part]);
  const [dropped, setDropped] = useState<Partial<Record<PartName, File[]>>>({});
  const puzzle = useForm(puzzleInAddress);
  const redraw = useRedraw();
  const linkTo = (part: PartName) => addressOf(part, puzzle.values);

  useEvent(window, "hashchange", () => {
    const named = partInAddress();
    setPart(named);
    setSeen((seen) => [...new Set([...seen, named])]);
    if (named === "puzzle") puzzle.set(puzzleInAddress());
    scrollTo(0, 0);
  });
  useLayoutEffect(() => {
    // The address may be ahead of the page, until `hashchange` comes.
    const isStale = partInAddress() === part && (location.hash || "#puzzle") !== linkTo(part);
    if (isStale) history.replaceState(null, "", linkTo(part));
  }, [linkTo(part)]);
  useLayoutEffect(() => {
    document.documentElement.lang = words.tag;
    document.title = `halfturn · ${words.parts[part]}`;
  });
  useLayoutEffect(() => {
    // A link within a part has just been hidden, and the keyboard would lose its place.
    if (seen.length > 1 && !document.activeElement?.closest("nav"))
      document.querySelector<HTMLElement>("main > :not([hidden]) h1")?.focus();
  }, [part]);

  // A file that misses its target is opened too, or the last one's result would pass for its own.
  useEvent(window, "dragover", (drag: DragEvent) => {
    if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
  });
  useEvent(window, "drop", (drag: DragEvent) => {
    const files = taken(drag);
    if (!files) return;
    setDropped({ [part === "puzzle" ? "check" : part]: files });
    if (part === "puzzle") location.hash = linkTo("check");
  });

  const parts = {
    puzzle: <PuzzlePart form={puzzle} linkTo={linkTo} />,
    check: <CheckPart dropped={dropped.check} />,
    readings: <ReadingsPart dropped={dropped.readings} />,
    print: <PrintPart dropped={dropped.print} />,
  };
  const switchAndRedraw = () => {
    switchLanguage();
    redraw();
  };
  return (
    <>
      <header>
        <span class="brand">
          <Logo />
          halfturn
        </span>
        <nav>
          {PARTS.map((name) => (
            <a key={name} href={linkTo(name)} aria-current={name === part ? "page" : "false"}>
              {words.parts[name]}
            </a>
          ))}
        </nav>
        <button type="button" class="language" lang={otherLanguage().tag} onClick={switchAndRedraw}>
          {otherLanguage().name}
        </button>
      </header>
      <main>
        {seen.map((name) => (
          <div key={name} hidden={name !== part}>
            {parts[name]}
          </div>
        ))}
        <Busy />
      </main>
      <footer>
        <p>{words.privacy}</p>
        <p>{words.credit}</p>
        <details>
          <summary>{words.licences}</summary>
          <pre lang="en">{LICENCES}</pre>
        </details>
      </footer>
    </>
  );
}

function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" />
      <path class="a" d="M13 8H6v16h7v-8H6" />
      <path class="b" d="M19 24h7V8h-7v8h7" />
    </svg>
  );
}

/** Says that work is under way, and offers to cancel it. */
function Busy() {
  useEvent(slow, "change", useRedraw());
  const cancel = () => {
    for (const cancel of slow.cancels) cancel();
  };
  return (
    <div class="status" role="status">
      {slow.cancels.size > 0 && (
        <>
          <span class="spinner" />
          {words.busy}
          <Button text={words.cancel} click={cancel} />
        </>
      )}
    </div>
  );
}

render(<Shell />, document.getElementById("page") ?? document.body);
