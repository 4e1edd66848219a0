// A question that comes before the page does what could be wrong, or could lose the user's work.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./notes";
import { words } from "./words";

interface QuestionProps {
  text: string;
  answers: { text: string; click: () => void }[];
  cancel: () => void;
}

export function Question({ text, answers, cancel }: QuestionProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <section class="panel which">
      <h2 tabIndex={-1} ref={heading}>
        {text}
      </h2>
      <div class="buttons">
        {answers.map((answer) => (
          <Button key={answer.text} {...answer} kind="primary" />
        ))}
        <Button text={words.cancel} click={cancel} />
      </div>
    </section>
  );
}
