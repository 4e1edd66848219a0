// The last verdict, Undo and the downloads. They stay at the top of the screen while the user works down the list.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Downloads } from "../answers";
import { words } from "../words";
import { downloadInView } from "./download";
import { Decided, decisionsIn, whatToSave } from "./list";
import type { Verdicts } from "./state";

export interface Offer {
  /** What the button says, and what it says on a phone. */
  text: { full: string; short: string };
  click: () => void;
  isPrimary?: boolean;
}

interface BarProps {
  verdicts: Verdicts;
  downloads: Downloads;
  /** The downloads of the finished table. */
  offers: Offer[];
}

export function VerdictBar({ verdicts, downloads, offers }: BarProps) {
  const say = words.verdicts;
  const last = decisionsIn(verdicts.inView).at(-1);
  const undo = () => last && verdicts.undo(last[0].decision);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, shiftKey, repeat, target } = event;
      const isTyping = (target as Element).matches("[type=text], textarea");
      const isUndo = key === "z" && (ctrlKey || metaKey) && !shiftKey && !repeat && !isTyping;
      if (!isUndo || !element.current?.offsetParent) return;
      event.preventDefault();
      undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const corrections: Offer = {
    text: say.download,
    click: () => downloadInView(verdicts, downloads),
    isPrimary: Boolean(whatToSave(verdicts.inView)),
  };
  const all = verdicts.inView.length > 0 && verdicts.records ? [...offers, corrections] : offers;
  if (all.length === 0 && !last) return null;
  const button = ({ text, click, isPrimary }: Offer) => (
    <button
      key={text.short}
      type="button"
      class={isPrimary ? "primary" : ""}
      aria-label={text.full}
      onClick={click}
    >
      <span class="full">{text.full}</span>
      <span class="short">↓ {text.short}</span>
    </button>
  );
  return (
    <section class="verdict-bar" aria-label={say.bar} ref={element}>
      <div class="last">
        <div role="status">
          {last ? <Decided verdicts={last} /> : <p class="caption">{say.none}</p>}
        </div>
        {last && (
          <button
            type="button"
            title={say.undoKeys}
            aria-keyshortcuts="Control+Z"
            onClick={({ detail }) => detail < 2 && undo()}
          >
            {say.undo}
          </button>
        )}
      </div>
      <div class="buttons">{all.map(button)}</div>
    </section>
  );
}
