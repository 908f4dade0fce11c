// The form that is being filled in. It belongs to its tab, and lasts through a reload.

import { useState } from "preact/hooks";
import { VERSION, attempt } from "../kept/store";
import { type Change, type Form, NEW_FORM } from "./form";

const KEY = `amidakuji-app/${VERSION}/draft`;

let draft: Form = { ...NEW_FORM, ...(history.state?.draft ?? attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? ""))) };
let isStored = true;

export function keepDraft(form: Form) {
  draft = { ...NEW_FORM, ...form };
  const wasStored = isStored && !history.state?.draft;
  isStored = !!attempt(() => {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  });
  if (!isStored || !wasStored) attempt(() => history.replaceState({ ...history.state, draft: isStored ? undefined : draft }, ""));
}

/** The draft with a group's people and their rules. */
export const withGroup = ({ names, chosen }: Form): Form => ({ ...draft, names, chosen, after: undefined });

export function useDraft(): [Form, Change<Form>] {
  const [form, setForm] = useState(draft);
  return [form, (change) => {
    keepDraft({ ...draft, ...change });
    setForm(draft);
  }];
}
