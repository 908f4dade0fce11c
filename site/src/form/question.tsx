// The question about a list that can be read in two ways, with a button for each.

import type { Answer, Asked } from "../core/calls";
import { useAnswer } from "../core/hooks";
import { Chips } from "../parts/chips";

const ANSWERS: Answer[] = ["asTyped", "tidy"];
const TYPING_PAUSE = 200;

interface Props {
  id: string;
  answer?: Answer;
  onAnswer(answer: Answer): void;
}

/** It stays once it is answered, since an edit may bring more lines under that answer. */
export function Question({ id, doubt, answer, onAnswer }: Props & { doubt?: string | null }) {
  if (!doubt) return null;
  return (
    <div id={`${id}-question`} class={answer ? "question" : "question open"}>
      <p role={answer ? "status" : "alert"}>{doubt}</p>
      <Chips
        label={doubt}
        keys={ANSWERS}
        pressed={answer ? [answer] : []}
        shown={(own) => say(own === "tidy" ? "roomTidy" : "roomAsTyped")}
        onTap={(own) => onAnswer(own as Answer)}
      />
    </div>
  );
}

/** For teams, or for the columns of groups, which have no preview to bring their doubt. */
export function QuestionAbout({ asked, inputs, ...props }: Props & { asked?: Asked; inputs: unknown[] }) {
  return <Question {...props} doubt={useAnswer("doubt", asked, inputs, TYPING_PAUSE).value} />;
}
