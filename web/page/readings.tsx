// Readings: which label was it that someone wrote down, and was each read once?

import { useAnswer, useDownloads } from "./answers";
import { Intro } from "./fields";
import { OtherNotes, Part } from "./notes";
import { Answers } from "./readings/answers";
import { Existing, WrittenDown } from "./readings/fields";
import { useReadings } from "./readings/state";
import { Report, ShowMore, useSample } from "./report";
import { namedAfter } from "./uploads";
import { words } from "./words";

export function ReadingsPart({ dropped }: { dropped?: File[] }) {
  const say = words.readings;
  const state = useReadings(dropped);
  const { form, readings, issued, drops, request, refusal } = state;
  const { shown } = form.values;
  const answer = useAnswer(
    request && { ...request, job: "resolve", settings: { ...request.settings, shown } },
    readings.preview.isBusy || issued.preview.isBusy,
  );
  const { results, trySample } = useSample(state.openSample, answer.outcome);
  const downloads = useDownloads(request);
  const download = () =>
    request &&
    downloads.start(namedAfter(readings.files, "answers.csv"), { ...request, job: "answers_csv" });
  const lacksColumn = [readings, issued].some(({ chosen, source }) => chosen[0] && !source);
  const isHeldUp = refusal || readings.refusal || issued.refusal || drops.isPending;

  return (
    <Part
      name="readings"
      answers={[answer]}
      tables={[readings, issued]}
      refusal={refusal}
      downloads={downloads}
    >
      <Intro title={say.title} lede={say.lede} />
      {drops.question}
      <div class="bench">
        <WrittenDown state={state} openSample={trySample} />
        <Existing state={state} />
      </div>
      <OtherNotes />
      <div class="results" ref={results}>
        {!request && !isHeldUp && readings.chosen[0] && (
          <p class="panel caption">{lacksColumn ? words.chooseColumn : say.sayWhichExist}</p>
        )}
        <Report answer={answer} failed={say.failed}>
          {(report, caveat) => (
            <>
              <Answers {...{ report, caveat, download }} isPooled={readings.files.length > 1} />
              {[report.open, report.absent].some(({ count, first }) => count > first.length) && (
                <ShowMore shown={shown} change={(shown) => form.set({ shown })} />
              )}
            </>
          )}
        </Report>
      </div>
    </Part>
  );
}
