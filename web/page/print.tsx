// Print: a set's or a file's labels on any paper, seen before they are downloaded.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer, useDownloads } from "./answers";
import { Intro } from "./fields";
import type { Proof } from "./jobs";
import { Button, OtherNotes, Part, ToNotes } from "./notes";
import { HowTheyLook, WhichLabels, WhichPaper } from "./print/fields";
import { usePrint } from "./print/settings";
import type { Table } from "./table/state";
import { namedAfter } from "./uploads";
import { words } from "./words";

export function PrintPart({ dropped }: { dropped?: File[] }) {
  const say = words.print;
  const state = usePrint(dropped);
  const { sheet, list, inView, refusal } = state;
  const [page, setPage] = useState(0);
  const answer = useAnswer(
    sheet && { ...sheet, job: "proof", settings: { ...sheet.settings, shown: page } },
    inView.preview.isBusy,
  );
  const downloads = useDownloads([sheet, list]);
  const proof = answer.latest?.outcome.report;
  const hasFailed =
    refusal || inView.refusal || answer.latest || (inView.preview.outcome && !inView.chosen[0]);
  const pdfName = namedAfter(state.isSet ? [] : inView.files, "labels.pdf");
  const prompt = inView.files.length > 0 ? words.chooseColumn : say.chooseFile;
  return (
    <Part
      name="print"
      answers={[answer]}
      tables={[inView]}
      refusal={refusal}
      downloads={downloads}
      gathersWarnings
    >
      <Intro title={say.title} lede={say.lede} />
      {state.drops.question}
      <div class="bench">
        <div class="settings">
          <WhichLabels state={state} />
          <WhichPaper state={state} />
          <HowTheyLook state={state} />
        </div>
        <section class="panel proof" aria-busy={answer.isBusy}>
          <div class="heading">
            <h2 aria-live="polite">
              {proof ? say.summary(proof.labels, proof.pages, proof.is_deck) : say.nothing}
            </h2>
            {proof && proof.pages > 1 && <Pager proof={proof} turnTo={setPage} />}
          </div>
          {proof && !state.isSet && <HeaderRow table={inView} />}
          <div class="desk">
            {proof ? (
              <PageImage proof={proof} />
            ) : hasFailed ? (
              <ToNotes />
            ) : (
              !sheet && <p>{prompt}</p>
            )}
          </div>
          <OtherNotes />
          <div class="buttons">
            <Button
              text={say.pdf}
              kind="primary"
              off={!answer.outcome?.report}
              click={() => sheet && downloads.start(pdfName, { ...sheet, job: "pdf" })}
            />
            {state.isSet && (
              <Button
                text={say.list}
                off={!list}
                click={() => list && downloads.start("labels.csv", { ...list, job: "list" })}
              />
            )}
          </div>
          <p class="hint">{say.actualSize}</p>
        </section>
      </div>
    </Part>
  );
}

/** A first label such as `CTRL` looks like the name of a column, so the page says what it leaves out. */
function HeaderRow({ table }: { table: Table }) {
  const [line, [name]] = [table.chosen[0]?.header_line, table.source?.column ?? []];
  if (!line || !name) return null;
  return (
    <p class="header-row caption">
      {words.print.header(name, line)}{" "}
      <Button text={words.print.printHeader} click={() => table.setHeadless(true)} kind="pill" />
    </p>
  );
}

function Pager({
  proof: { page, pages },
  turnTo,
}: {
  proof: Proof;
  turnTo: (page: number) => void;
}) {
  const step = (sign: string, name: string, by: number) => (
    <button type="button" aria-label={name} onClick={() => turnTo((page + by + pages) % pages)}>
      {sign}
    </button>
  );
  return (
    <div class="pager">
      {step("‹", words.print.previous, -1)}
      <span>
        {page + 1} / {pages}
      </span>
      {step("›", words.print.next, 1)}
    </div>
  );
}

/** As an image, the drawing can neither run anything nor touch the page. */
function PageImage({ proof }: { proof: Proof }) {
  const address = useMemo(
    () => URL.createObjectURL(new Blob([proof.svg], { type: "image/svg+xml" })),
    [proof.svg],
  );
  useLayoutEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={words.print.pageOf(proof.page + 1, proof.pages)} />;
}
