// Readings: which label was it that someone wrote down, and was each read once?

import { useLayoutEffect, useState } from "preact/hooks";
import { keyOf, useAnswer, useDownloads } from "./answers";
import { Which, Zone } from "./drops";
import { Glyphs, Intro, Menus, Text, Tick } from "./fields";
import { UNCHOSEN, unlessFilled, useForm } from "./form";
import { OtherNotes, Part } from "./notes";
import { Answers } from "./readings/answers";
import { FIRST_SHOWN, Report, ShowMore, useSample } from "./report";
import { ColumnMenu, Picker } from "./table/picker";
import { useTable } from "./table/state";
import { items, namedAfter, unlessEmpty } from "./text";
import { words } from "./words";

declare const FINISH: string;
declare const RUNNERS: string;

const NOTHING_CHOSEN = {
  column: "",
  issued_column: "",
  among: "",
  pattern: "",
  check_digit: false,
  group_by: [] as string[],
  once: false,
  ocr: false,
  glyphs: UNCHOSEN,
  shown: FIRST_SHOWN,
};

export function ReadingsPart({ dropped }: { dropped?: File[] }) {
  const say = words.readings;
  const { values, set, field } = useForm(NOTHING_CHOSEN);
  const readings = useTable(() => set({ shown: FIRST_SHOWN }));
  const issued = useTable();
  // A start list that took the finish list's place would match itself, and pass for an all-clear.
  const [strays, setStrays] = useState<File[]>();
  useLayoutEffect(() => {
    if (dropped?.length === 1 && readings.files.length === 0) readings.open(dropped);
    else if (dropped) setStrays(dropped);
  }, [dropped]);
  const roles = [
    { name: words.settings.readings, open: readings.open },
    { name: say.existing, open: issued.open },
  ];
  const loadSample = () => {
    readings.open([new File([FINISH], "finish.csv")]);
    issued.open([new File([RUNNERS], "runners.csv")]);
    set({ ...NOTHING_CHOSEN, column: "bib", issued_column: "bib", once: true });
  };

  const column = readings.offered([values.column]);
  const issuedColumn = issued.offered([values.issued_column]);
  const hasGroups = ![readings, issued].some((table) => table.isList || table.isNumbered);
  const shared = readings.columns.filter(
    ({ value }) => hasGroups && value !== column[0] && issued.offered([value])[0],
  );
  const group_by = values.group_by.filter((name) => shared.some(({ value }) => value === name));
  const [source, inUse] = [readings.source(column), issued.source(issuedColumn)];
  const [among, pattern] = [items(values.among), unlessEmpty(values.pattern)];
  const refusal = readings.refusal ?? issued.refusal ?? unlessFilled(field("glyphs"));
  const someExist = issued.files.length > 0 ? inUse : among.length + pattern.length > 0;
  const { check_digit, once, ocr } = values;
  const request = !refusal &&
    !strays &&
    source &&
    someExist && {
      settings: {
        ...source,
        issued: inUse ?? {},
        among,
        pattern,
        check_digit,
        group_by,
        once,
        ocr,
        glyphs: values.glyphs.text,
      },
      files: { readings: readings.files, issued: issued.files },
    };
  const answer = useAnswer(
    request && {
      ...request,
      job: "resolve",
      settings: { ...request.settings, shown: values.shown },
    },
    readings.preview.isBusy || issued.preview.isBusy,
  );
  const { results, trySample } = useSample(loadSample, answer.outcome);
  const downloads = useDownloads(request);
  const download = () =>
    request &&
    downloads.start(namedAfter(readings.files, "answers.csv"), { ...request, job: "answers_csv" });
  const lacksColumn = (readings.chosen[0] && !source) || (issued.chosen[0] && !inUse);

  return (
    <Part
      name="readings"
      answers={[readings.preview, issued.preview, answer]}
      refusal={refusal}
      downloads={downloads}
    >
      <Intro title={say.title} lede={say.lede} />
      {strays && (
        <Which key={keyOf(strays)} files={strays} roles={roles} done={() => setStrays(undefined)} />
      )}
      <div class="bench">
        <Zone open={readings.open} kind="panel">
          <h2>{words.settings.readings}</h2>
          <Picker table={readings} setting="readings" labels={column} trySample={trySample} />
          <div class="fields">
            {readings.chosen[0] && <ColumnMenu {...field("column")} table={readings} />}
            <Tick {...field("once")} hint={say.hints.once} />
            <Tick {...field("ocr")} hint={say.hints.ocr} />
            <Glyphs {...field("glyphs")} wide />
          </div>
        </Zone>
        <Zone open={issued.open} kind="panel">
          <h2>{say.existing}</h2>
          <h3>{words.settings.issued}</h3>
          <Picker table={issued} setting="issued" labels={issuedColumn} />
          <div class="fields">
            {issued.chosen[0] && <ColumnMenu {...field("issued_column")} table={issued} />}
            {shared.length > 0 && (
              <Menus
                {...field("group_by")}
                value={group_by}
                options={shared}
                hint={say.hints.group_by}
              />
            )}
            <Text {...field("among")} hint={words.hints.set} wide />
            <Text {...field("pattern")} hint={words.hints.pattern} wide />
            <Tick {...field("check_digit")} hint={say.hints.check_digit} />
          </div>
        </Zone>
      </div>
      <OtherNotes />
      <div class="results" ref={results}>
        {!request && !refusal && !strays && readings.chosen[0] && (
          <p class="panel caption">{lacksColumn ? words.chooseColumn : say.sayWhichExist}</p>
        )}
        <Report answer={answer} failed={say.failed}>
          {(report, caveat) => (
            <>
              <Answers {...{ report, caveat, download }} files={readings.files} />
              {[report.open, report.absent].some(({ count, first }) => count > first.length) && (
                <ShowMore shown={values.shown} change={(shown) => set({ shown })} />
              )}
            </>
          )}
        </Report>
      </div>
    </Part>
  );
}
