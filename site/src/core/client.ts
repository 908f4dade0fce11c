// Asking the core. Its worker answers in turn, and is replaced after a trap, or to cancel.

import { language, t } from "../words";
import type { Given, Name, Result } from "./calls";
import type { Answer, Question } from "./worker";

interface Waiting {
  question: Question;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

let worker: Worker | undefined;
let waiting: Waiting[] = [];
let askedAt = 0;
let unfinished = 0;

const isLoaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

function start() {
  worker = new Worker(source);
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    if ("isTrap" in data) return restart(waiting.splice(0, 1), t("trap"));
    const asked = waiting.shift();
    askedAt = performance.now();
    if ("result" in data) asked?.resolve(data.result);
    else asked?.reject(new Error(data.refusal));
  };
  worker.onerror = () => {
    worker?.terminate();
    worker = undefined;
    waiting.splice(0).forEach(({ reject }) => reject(new Error(t("cannotRun"))));
  };
  worker.postMessage(document.getElementById("core")?.textContent);
  waiting.forEach(({ question }) => worker?.postMessage(question));
}

function restart(failed: Waiting[], why: string) {
  worker?.terminate();
  failed.forEach(({ reject }) => reject(new Error(why)));
  start();
}

/** The pointer shows that the screen will still change, until the returned function is called. */
export function showWork() {
  document.documentElement.classList.toggle("working", ++unfinished > 0);
  return () => void document.documentElement.classList.toggle("working", --unfinished > 0);
}

export async function ask<N extends Name>(name: N, given: Given<N>): Promise<Result<N>> {
  await isLoaded;
  if (!worker) start();
  if (!waiting.length) askedAt = performance.now();
  const question = { name, given, language: language() };
  worker?.postMessage(question);
  return new Promise((resolve, reject) => waiting.push({ question, resolve, reject })).finally(showWork()) as Promise<
    Result<N>
  >;
}

/** For how long the core has been at its present work. */
export const secondsBusy = () => (waiting.length ? (performance.now() - askedAt) / 1000 : 0);

/** All that is waiting, or only those calls. Says whether there were any. */
export function cancel(names?: Name[]) {
  const failed = waiting.filter(({ question }) => names?.includes(question.name as Name) ?? true);
  waiting = waiting.filter((asked) => !failed.includes(asked));
  if (failed.length) restart(failed, t("cancelled"));
  return failed.length > 0;
}

isLoaded.then(() => worker ?? start());
