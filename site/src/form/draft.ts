// The form that is being filled in. It belongs to its tab, and lasts through a reload.

import { useState } from "preact/hooks";
import { VERSION, attempt } from "../kept/store";
import { type Change, type Form, NEW_FORM } from "./form";

const KEY = `amidakuji-app/${VERSION}/draft`;

let draft: Form = {
  ...NEW_FORM,
  ...(history.state?.draft ?? attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? ""))),
};
let isStored = !history.state?.draft;

export function keepDraft(form: Form) {
  draft = { ...NEW_FORM, ...form };
  const wasStored = isStored && !history.state?.draft;
  isStored = !!attempt(() => {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  });
  if (!isStored || !wasStored)
    attempt(() => history.replaceState({ ...history.state, draft: isStored ? undefined : draft }, ""));
}

// Without storage, each new place in the history needs it too.
addEventListener("hashchange", () => isStored || keepDraft(draft));

export const currentDraft = () => draft;

/** The draft with a group's people, their rules, and their plan if they have one of their own. */
export const withGroup = ({ names, chosen, plan }: Form): Form => ({
  ...draft,
  names,
  chosen,
  plan: plan && plan !== NEW_FORM.plan ? plan : draft.plan,
  series: undefined,
});

const GAME_KEY = `amidakuji-app/${VERSION}/game`;
let gameDraft: Form = { ...NEW_FORM, ...attempt(() => JSON.parse(sessionStorage.getItem(GAME_KEY) ?? "")) };

/** The game has a form of its own. */
export function keepGameDraft(form: Form) {
  gameDraft = { ...NEW_FORM, ...form };
  attempt(() => sessionStorage.setItem(GAME_KEY, JSON.stringify(gameDraft)));
}

function useForm(current: () => Form, keep: (form: Form) => void): [Form, Change<Form>] {
  const [form, setForm] = useState(current);
  return [
    form,
    (change) => {
      keep({ ...current(), ...change });
      setForm(current());
    },
  ];
}

export const useDraft = () => useForm(() => draft, keepDraft);
export const useGameDraft = () => useForm(() => gameDraft, keepGameDraft);
