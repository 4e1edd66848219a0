// A job's errors and warnings, each beside the field that it concerns.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Answer, type Downloads, keyOf } from "./answers";
import type { Note } from "./jobs";
import { placeOf } from "./table/places";
import type { Table } from "./table/state";
import { words } from "./words";
import type { Outcome } from "./work";

/** Values that the name of a field implies: a tick, or one that the user is to choose. */
const UNSAID = ["", "true", "N", "NAME", "FILE"];

interface Board {
  notes: (Note & { place: string })[];
  /** The places of the fields that are in view. */
  places: string[];
  enter: (setting: string) => () => void;
  failure?: Outcome["failure"];
  /** Why a download failed. */
  ofDownload: Note[];
  retry: () => void;
  showGravest: () => void;
}

const BoardContext = createContext({} as Board);

interface PartProps {
  name: string;
  answers: Answer[];
  /** The tables that are in view. */
  tables?: Table[];
  refusal?: Outcome;
  downloads?: Downloads;
  /** Whether warnings stand together, and not by their fields. */
  gathersWarnings?: boolean;
  children: ComponentChildren;
}

/** A part of the page, in which the fields show what its jobs had to say. */
export function Part(props: PartProps) {
  const { name, answers, tables = [], refusal, downloads, gathersWarnings, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const [places, setPlaces] = useState<string[]>([]);
  const enter = (setting: string) => {
    setPlaces((places) => [...places, setting]);
    return () => setPlaces((places) => places.toSpliced(places.indexOf(setting), 1));
  };
  const showGravest = () => {
    const first = (selector: string) => element.current?.querySelector<HTMLElement>(selector);
    (first(".note.failure") ?? first(".note.error") ?? first(".note"))?.focus();
  };
  useLayoutEffect(() => downloads?.outcome && showGravest(), [downloads?.outcome]);

  const previews = tables.map(({ preview }) => preview);
  const ofJobs = [refusal, downloads?.outcome, ...answers.map(({ outcome }) => outcome)];
  const outcomes = [...ofJobs, ...previews.map(({ outcome }) => outcome)];
  const placed = (some: (Outcome | undefined)[], about: Table[]) =>
    some
      .flatMap((outcome) => outcome?.notes ?? [])
      .map((note) => {
        const isGathered = gathersWarnings && note.level === "warning";
        return { ...note, place: isGathered ? "" : placeOf(note, about) };
      });
  const ofTables = tables.flatMap((table) =>
    placed([table.refusal, table.preview.outcome], [table]),
  );
  // Two jobs that read one file say the same of it.
  const all = [...ofTables, ...placed(ofJobs, tables)];
  const notes = [...new Map(all.map((note) => [keyOf(note), note])).values()];
  const failure = outcomes.find((outcome) => outcome?.failure)?.failure;
  const retry = () => {
    for (const answer of [...previews, ...answers]) if (answer.outcome?.failure) answer.retry();
  };
  const ofDownload = downloads?.outcome?.notes?.filter(({ level }) => level === "error") ?? [];
  const board = { notes, places, enter, failure, ofDownload, retry, showGravest };
  return (
    <BoardContext.Provider value={board}>
      <div class={name} ref={element}>
        {children}
        <div class="status" role="status">
          {downloads?.wasStopped && [
            words.downloadStopped,
            <Button key="ok" click={downloads.dismiss} text={words.ok} />,
          ]}
        </div>
      </div>
    </BoardContext.Provider>
  );
}

export function Button(props: { text: string; click: () => void; kind?: string; off?: boolean }) {
  return (
    <button type="button" class={props.kind} disabled={props.off} onClick={props.click}>
      {props.text}
    </button>
  );
}

/** The notes of a place, for the field that will show them there. */
export function useNotes(place: string): Note[] {
  const { notes, enter } = useContext(BoardContext);
  useLayoutEffect(() => enter(place), [place]);
  return notes.filter((note) => note.place === place);
}

/** The notes that concern no field in view. */
export function OtherNotes() {
  const { notes, places, failure, retry } = useContext(BoardContext);
  return (
    <Notes notes={notes.filter((note) => !places.includes(note.place))}>
      {failure && (
        <p class="note error failure" tabIndex={-1}>
          {words.failures[failure]}
          {failure === "cancelled" && <Button text={words.again} click={retry} />}
        </p>
      )}
    </Notes>
  );
}

export function ToNotes() {
  return <Button text={words.showNote} click={useContext(BoardContext).showGravest} />;
}

export function Notes({ notes, children }: { notes: Note[]; children?: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (notes.length === 0) return;
    element.current?.closest("details")?.setAttribute("open", "");
    // On a phone, the field that is typed in may be the last thing above the keyboard.
    if (element.current?.closest(".field")?.contains(document.activeElement))
      element.current.scrollIntoView({ block: "nearest" });
  }, [notes.length]);
  const failures = useContext(BoardContext).ofDownload.map(({ pieces }) => keyOf(pieces));
  const item = ({ level, pieces }: Note) => (
    <p
      key={keyOf(pieces)}
      class={`note ${level} ${failures.includes(keyOf(pieces)) ? "failure" : ""}`}
      tabIndex={-1}
    >
      <span class="unseen">{words.levels[level]}</span>
      {pieces.map(spelled)}
    </p>
  );
  return (
    <div class="notes" aria-live="polite" ref={element}>
      {children}
      {notes.map(item)}
    </div>
  );
}

/** A setting is called by the name of its field. */
function spelled(piece: Note["pieces"][number]) {
  if ("text" in piece) return piece.text;
  if ("job" in piece) return <b>{words.parts.check}</b>;
  const names: Record<string, string> = words.settings;
  const [setting, value] = piece.setting;
  return (
    <>
      <b>{names[setting] ?? setting.replaceAll("_", " ")}</b>
      {value !== null && !UNSAID.includes(value) && [" ", <code key={value}>{value}</code>]}
    </>
  );
}
