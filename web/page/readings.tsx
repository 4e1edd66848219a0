// Readings: which label was it that someone wrote down, and was each read once?

import { useAnswer, useDownloads } from "./answers";
import { Intro } from "./fields";
import { OtherNotes, Part } from "./notes";
import { Comparing, Existing, WrittenDown } from "./readings/fields";
import { ReadingsReport } from "./readings/report";
import { useReadings } from "./readings/state";
import { useSample } from "./report";
import { namedAfter } from "./uploads";
import { VerdictBar } from "./verdicts/bar";
import { UnfitCorrections } from "./verdicts/corrections";
import { VerdictLists } from "./verdicts/list";
import { words } from "./words";

export function ReadingsPart({ dropped }: { dropped?: File[] }) {
  const say = words.readings;
  const state = useReadings(dropped);
  const { readings, issued, corrections, verdicts, drops, request, refusal } = state;
  const answer = useAnswer(request, readings.preview.isBusy || issued.preview.isBusy);
  const { results, trySample } = useSample(state.openSample, answer.outcome);

  const downloads = useDownloads([verdicts.records, verdicts.inForce]);
  const save = (job: "joined_xlsx" | "joined_csv" | "answers_csv") => () =>
    request &&
    downloads.start(namedAfter(readings.files, job.replace("_", ".")), { ...request, job });
  const offers = request?.settings.join
    ? [
        { text: say.download.joined, click: save("joined_xlsx"), isPrimary: true },
        { text: words.verdicts.csv, click: save("joined_csv") },
      ]
    : [{ text: say.download.answers, click: save("answers_csv") }];

  const lacksColumn = [readings, issued].some(({ chosen, source }) => chosen[0] && !source);
  const isHeldUp = refusal || readings.refusal || issued.refusal || drops.isPending;
  return (
    <Part
      name="readings"
      answers={[verdicts.conversion, answer]}
      tables={[readings, issued, corrections]}
      refusal={refusal}
      downloads={downloads}
    >
      <Intro title={say.title} lede={say.lede} />
      {drops.question}
      <div class="bench">
        <WrittenDown state={state} openSample={trySample} />
        <Existing state={state} />
      </div>
      <Comparing state={state} />
      <OtherNotes />
      <div class="results deciding" ref={results}>
        {!verdicts.records && !isHeldUp && readings.chosen[0] && (
          <p class="panel caption">{lacksColumn ? words.chooseColumn : say.sayWhichExist}</p>
        )}
        <VerdictBar
          {...{ verdicts, downloads }}
          offers={answer.latest?.outcome.report ? offers : []}
        />
        <UnfitCorrections verdicts={verdicts} />
        <ReadingsReport state={state} answer={answer} />
        <VerdictLists {...{ verdicts, downloads }} />
      </div>
    </Part>
  );
}
