// The core runs here, so that the screen never waits for it. The first message is the module itself.

import { call, initSync } from "amidakuji-wasm";
import { inflateSync } from "fflate";

export type Question = { name: string; given: unknown; language: string };
export type Answer = { result: unknown } | { refusal: string } | { isTrap: true };

function answer({ name, given, language }: Question): Answer {
  try {
    return { result: JSON.parse(call(name, JSON.stringify(given), language)) };
  } catch (thrown) {
    return typeof thrown === "string" ? { refusal: thrown } : { isTrap: true };
  }
}

onmessage = ({ data }: MessageEvent<string>) => {
  const text = atob(data);
  initSync({ module: inflateSync(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))) });
  onmessage = (event: MessageEvent<Question>) => postMessage(answer(event.data));
};
