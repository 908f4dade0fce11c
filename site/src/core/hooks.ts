import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../words";
import type { Given, Name, Result } from "./calls";
import { ask } from "./client";

interface Answered<T> {
  value?: T;
  error?: string;
}

/** What was asked ahead for the next screen, which can then appear whole at once. */
let ahead: { name: Name; given: string; value: unknown } | undefined;

export async function askAhead<N extends Name>(name: N, given: Given<N>) {
  ahead = { name, given: JSON.stringify(given), value: await ask(name, given) };
}

function takeAhead<N extends Name>(name: N, given: unknown): Answered<Result<N>> {
  if (ahead?.name !== name || ahead.given !== JSON.stringify(given)) return {};
  const value = ahead.value as Result<N>;
  ahead = undefined;
  return { value };
}

/** The core's answer, which is asked for again when any of `inputs` changes. Until then, the last one stands.
 * With nothing given, there is no answer. `delay` waits for a pause in typing. */
export function useAnswer<N extends Name>(name: N, given: Given<N> | undefined, inputs: unknown[], delay = 0): Answered<Result<N>> {
  const [answered, setAnswered] = useState(() => takeAhead(name, given));
  const isAhead = useRef("value" in answered);
  useEffect(() => {
    if (isAhead.current) return void (isAhead.current = false);
    if (given === undefined) return setAnswered({});
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await ask(name, given).then((value) => ({ value }), (error: Error) => ({ error: error.message }));
      if (isCurrent) setAnswered(answer);
    }, delay);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [...inputs, given === undefined, language()]);
  return answered;
}

/** Runs what a button does, one thing at a time, and keeps why it failed. */
export function useAction() {
  const [error, setError] = useState("");
  const isRunning = useRef(false);
  async function run(action: () => Promise<unknown> | unknown) {
    if (isRunning.current) return;
    isRunning.current = true;
    setError("");
    try {
      await action();
    } catch (thrown) {
      setError(thrown instanceof Error ? thrown.message : String(thrown));
    } finally {
      isRunning.current = false;
    }
  }
  return { run, error };
}
