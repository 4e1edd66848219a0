// Puzzle: the answer, a card that turns, and why it is so, for any set.

import { keepInAddress, linkTo, ORIGINAL, type Puzzle, puzzleInAddress, queryOf } from "./address";
import { items } from "./controls";
import { button, type Child, fill, h, shortened } from "./dom";
import { Form } from "./form";
import type { Emptying, SetSettings, Story } from "./jobs";
import { Lane } from "./lane";
import { Bag } from "./puzzle/bag";
import { TurningCard } from "./puzzle/card";
import { numberMapping, positionMapping, why } from "./puzzle/pictures";
import { words } from "./words";

const EXAMPLES = {
  original: ORIGINAL,
  bibs: { set: "1..999", pattern: "", glyphs: "print", label: "186" },
  letters: { set: "", pattern: "[A-Z]{3}", glyphs: "print", label: "NOW" },
  huge: { set: "", pattern: "\\d{12}", glyphs: "", label: "015968201596" },
} satisfies Record<string, Puzzle>;

/** An answer of more digits than this is set in small type. */
const LARGE_DIGITS = 7;

const storyLane = new Lane();
const cardLane = new Lane();
const puzzle = puzzleInAddress();

/** The puzzle as the address last had it. Typing may have gone further since. */
let addressed = queryOf(puzzle);

/** Takes up the puzzle in the address, if that is another. Returns whether it was. */
export function followAddress(): boolean {
  const named = puzzleInAddress();
  if (queryOf(named) === addressed) return false;
  Object.assign(puzzle, named);
  addressed = queryOf(named);
  return true;
}

function updateAddress(): void {
  addressed = queryOf(puzzle);
  keepInAddress(puzzle);
}

function setSettings(): SetSettings {
  return {
    items: items(puzzle.set),
    pattern: puzzle.pattern ? [puzzle.pattern] : [],
    except: [],
    glyphs: puzzle.glyphs,
  };
}

export function puzzlePart(): HTMLElement {
  const say = words.puzzle;
  const lede = h("p.lede");
  const answer = h("p.answer", { "aria-live": "polite" });
  const fields = h("div.fields");
  const pictures = h("div.pictures");
  const form = new Form(puzzle, solve);
  const card = new TurningCard(puzzle.label, () => {
    puzzle.label = card.input.value.trim();
    updateAddress();
    turnCard();
  });

  async function turnCard(): Promise<void> {
    const { report } = await cardLane.run("card", { ...setSettings(), label: puzzle.label });
    card.show(report);
  }

  async function solve(): Promise<void> {
    updateAddress();
    cardLane.abandon();
    const named = [puzzle.set, puzzle.pattern].filter(Boolean).join(" ") || ORIGINAL.set;
    answer.ariaBusy = pictures.ariaBusy = "true";
    const outcome = await storyLane.run("explain", setSettings());
    const { report } = outcome;
    answer.ariaBusy = pictures.ariaBusy = null;
    form.notes.show(outcome);
    fill(
      lede,
      named === ORIGINAL.set ? say.originalBag : say.bagOf(shortened(named, 41)),
      say.rule,
    );
    fill(answer, answerOf(report?.story));
    fill(pictures, report && picturesOf(report.story, report.emptying));
    if (report) turnCard();
    else card.show(undefined);
  }

  function start(): void {
    fill(
      fields,
      form.text("set", "", words.hints.set),
      form.text("pattern", "", words.hints.pattern),
      form.glyphs("glyphs"),
    );
    card.input.value = puzzle.label;
    solve();
  }

  const example = (name: keyof typeof EXAMPLES) => {
    const choose = () => {
      Object.assign(puzzle, EXAMPLES[name]);
      start();
    };
    return button(say.examples[name], choose, "pill");
  };
  const examples = (Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map(example);
  const door = (part: "check" | "print") =>
    linkTo(part, h("a.door", {}, h("b", {}, `${words[part].title} →`), words[part].lede));
  const question = h("div.question", {}, h("h1", { tabindex: -1 }, say.title), lede, answer);
  const heading = h("div.heading", {}, h("h2", {}, say.change), h("div.chips", {}, examples));
  start();
  return h(
    "div.puzzle",
    {},
    h("section.hero", {}, question, card.element),
    h("section.panel", {}, heading, fields, form.notes.others, storyLane.status, cardLane.status),
    pictures,
    h("section.onward", {}, h("h2", {}, say.onward), door("check"), door("print")),
  );
}

function answerOf(story: Story | undefined): Child {
  if (!story) return [h("strong", {}, "?"), h("span", {}, words.puzzle.noAnswer)];
  const figure = h("strong", {}, story.cards);
  figure.classList.toggle("long", story.cards.length > LARGE_DIGITS);
  return [figure, " ", h("span", {}, words.puzzle.answer(story.cards, shortened(story.labels)))];
}

function picturesOf(story: Story, emptying: Emptying): Child {
  const say = words.puzzle;
  const panel = (size: string, title: string, subtitle: string, picture: Child) =>
    h(`section.panel.${size}`, {}, h("h2", {}, title), h("p.subtitle", {}, subtitle), picture);
  const { outlines } = emptying;
  const { numberMapping: number, positionMapping: position } = say;
  return [
    panel("half", number.title, number.subtitle, numberMapping(story, outlines)),
    panel("half", position.title, position.subtitle, positionMapping(story, outlines)),
    emptying.in_view > 0 &&
      panel("whole", say.bag.title, say.bag.subtitle, new Bag(story, emptying).element),
    panel("whole", say.why.title(shortened(story.cards)), say.why.subtitle, why(story)),
  ];
}
