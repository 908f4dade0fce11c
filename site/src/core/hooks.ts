import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../words";
import type { Given, Name, Result } from "./calls";
import { ask, cancel, showWork } from "./client";

interface Answer<T> {
  value?: T;
  error?: string;
  to?: symbol;
}

/** What was asked ahead for the next screen, which can then appear whole at once. */
let ahead: { name: Name; given: string; value: unknown } | undefined;

export async function askAhead<N extends Name>(name: N, given: Given<N>) {
  ahead = { name, given: JSON.stringify(given), value: await ask(name, given) };
}

function takeAhead<N extends Name>(name: N, given: unknown, to: symbol): Answer<Result<N>> {
  if (ahead?.name !== name || ahead.given !== JSON.stringify(given)) return {};
  const value = ahead.value as Result<N>;
  ahead = undefined;
  return { value, to };
}

/** The core's answer, which is asked for again when any of `inputs` changes. Until then the last one stands,
 * and `isStale`. With nothing given, there is no answer. `delay` waits for a pause in typing. */
export function useAnswer<N extends Name>(name: N, given: Given<N> | undefined, inputs: unknown[], delay = 0) {
  const question = useMemo(() => Symbol(name), [...inputs, given === undefined, language()]);
  const [{ value, error, to }, setAnswer] = useState(() => takeAhead(name, given, question));
  const isStale = to !== question;
  useLayoutEffect(() => (isStale ? showWork() : undefined), [isStale]);
  useEffect(() => {
    if (!isStale) return;
    if (given === undefined) return setAnswer({ to: question });
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await ask(name, given).then(
        (result) => ({ value: result }),
        (thrown: Error) => ({ error: thrown.message }),
      );
      if (isCurrent) setAnswer({ ...answer, to: question });
    }, delay);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { value, error, isStale };
}

/** Whatever is typed or pressed may mend the cause of an error. Opening a fold to look for it does not. */
function onNextEdit(listener: () => void) {
  const onClick = ({ target }: Event) => (target as Element).closest("button") && listener();
  addEventListener("input", listener, true);
  addEventListener("click", onClick, true);
  return () => {
    removeEventListener("input", listener, true);
    removeEventListener("click", onClick, true);
  };
}

/** Runs what a button does, one thing at a time, and keeps why it failed until the next edit. A second tap is dropped, unless the
 * first is at one of the `cancellable` calls: then the second, which may ask for something else, takes its place. */
export function useAction(cancellable: Name[] = []) {
  const [error, setError] = useState("");
  const running = useRef<Promise<void>>();
  useLayoutEffect(() => (error ? onNextEdit(() => setError("")) : undefined), [error]);
  async function perform(action: () => Promise<unknown> | unknown) {
    setError("");
    try {
      await action();
    } catch (thrown) {
      setError(thrown instanceof Error ? thrown.message : String(thrown));
    }
  }
  async function run(action: () => Promise<unknown> | unknown) {
    if (running.current && !cancel(cancellable)) return;
    if (running.current) await running.current;
    running.current = perform(action).then(() => {
      running.current = undefined;
    });
    await running.current;
  }
  return { run, error };
}
