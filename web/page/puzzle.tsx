// Puzzle: the answer, a card that turns, and why it is so, for any set.

import type { ComponentChildren } from "preact";
import { ORIGINAL, type PartName, type Puzzle } from "./address";
import { keyOf, useAnswer } from "./answers";
import { Glyphs, Text } from "./fields";
import { type Form, UNCHOSEN, unlessFilled } from "./form";
import type { Emptying, Story } from "./jobs";
import { Button, OtherNotes, Part, ToNotes } from "./notes";
import { Bag } from "./puzzle/bag";
import { TurningCard } from "./puzzle/card";
import { NumberMapping, PositionMapping, Why } from "./puzzle/pictures";
import { items, shortened, unlessEmpty } from "./text";
import { words } from "./words";

const PRINT = { text: "print", isOwn: false };
const EXAMPLES = {
  original: ORIGINAL,
  bibs: { set: "1..999", pattern: "", glyphs: PRINT, label: "186" },
  letters: { set: "", pattern: "[A-Z]{3}", glyphs: PRINT, label: "NOW" },
  huge: { set: "", pattern: "\\d{12}", glyphs: UNCHOSEN, label: "015968201596" },
} satisfies Record<string, Puzzle>;

/** An answer of more digits than this is set in small type. */
const LARGE_DIGITS = 7;

export function PuzzlePart({
  form,
  linkTo,
}: {
  form: Form<Puzzle>;
  linkTo: (part: PartName) => string;
}) {
  const say = words.puzzle;
  const { values, field } = form;
  const refusal = unlessFilled(field("glyphs"));
  const glyphs = values.glyphs.text;
  const settings = { items: items(values.set), pattern: unlessEmpty(values.pattern), glyphs };
  const answer = useAnswer(!refusal && { job: "explain", settings });
  const told = answer.latest?.outcome.report;
  // With no set, the card still shows what its label becomes.
  const label = values.label.trim();
  const card = useAnswer(
    !refusal && { job: "card", settings: { ...(told ? settings : { glyphs }), label } },
    answer.isBusy,
  );

  const named = [values.set, values.pattern].flatMap(unlessEmpty).join(" ") || ORIGINAL.set;
  const figure = told?.story.cards ?? "?";
  const meaning = told ? say.answer(figure, shortened(told.story.labels)) : say.noAnswer;
  const hasAnswer = answer.latest || refusal;
  return (
    <Part name="puzzle" answers={[answer]} refusal={refusal}>
      <section class="hero">
        <div class="question">
          <h1 tabIndex={-1}>{say.title}</h1>
          <p class="lede">
            {named === ORIGINAL.set ? say.originalBag : say.bagOf(shortened(named, 41))}
            {say.rule}
          </p>
          <p class="answer" aria-live="polite" aria-busy={answer.isBusy}>
            {hasAnswer && (
              <>
                <strong class={figure.length > LARGE_DIGITS ? "long" : ""}>{figure}</strong>{" "}
                <span>{meaning}</span> {!told && <ToNotes />}
              </>
            )}
          </p>
        </div>
        <TurningCard
          card={card.latest?.outcome.report}
          hasSet={Boolean(card.latest?.request.settings.items)}
          label={values.label}
          change={(label) => form.set({ label })}
        />
      </section>
      <section class="panel">
        <div class="heading">
          <h2>{say.change}</h2>
          <div class="chips">
            {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
              <Button
                key={name}
                text={say.examples[name]}
                click={() => form.set(EXAMPLES[name])}
                kind="pill"
              />
            ))}
          </div>
        </div>
        <p class="nearby" aria-hidden="true" aria-busy={answer.isBusy}>
          {told && [<b key="figure">{shortened(figure)}</b>, " ", meaning]}
        </p>
        <div class="fields">
          <Text {...field("set")} hint={words.hints.set} />
          <Text {...field("pattern")} hint={words.hints.pattern} />
          <Glyphs {...field("glyphs")} />
        </div>
        <OtherNotes />
      </section>
      <div class="pictures" aria-busy={answer.isBusy}>
        {told && <Pictures key={keyOf(answer.latest?.request)} {...told} />}
      </div>
      <section class="onward">
        <h2>{say.onward}</h2>
        {(["check", "readings", "print"] as const).map((part) => (
          <a key={part} class="door" href={linkTo(part)}>
            <b>{words[part].title} →</b>
            {words[part].lede}
          </a>
        ))}
      </section>
    </Part>
  );
}

function Pictures({ story, emptying }: { story: Story; emptying: Emptying }) {
  const say = words.puzzle;
  const panel = (
    size: string,
    texts: { title: string; subtitle: string },
    picture: ComponentChildren,
  ) => (
    <section class={`panel ${size}`}>
      <h2>{texts.title}</h2>
      <p class="subtitle">{texts.subtitle}</p>
      {picture}
    </section>
  );
  const { outlines } = emptying;
  const why = { ...say.why, title: say.why.title(shortened(story.cards)) };
  return (
    <>
      {panel("half", say.numberMapping, <NumberMapping {...{ story, outlines }} />)}
      {panel("half", say.positionMapping, <PositionMapping {...{ story, outlines }} />)}
      {emptying.in_view > 0 && panel("whole", say.bag, <Bag {...{ story, emptying }} />)}
      {panel("whole", why, <Why story={story} />)}
    </>
  );
}
