// The core runs here, so that the screen never waits for it. The first message is the module itself.

import init, { call } from "amidakuji-wasm";
import { XzReadableStream } from "xz-decompress";

export type Question = { name: string; given: unknown; language: string };
export type Answer = { result: unknown } | { refusal: string } | { isTrap: true };

function answer({ name, given, language }: Question): Answer {
  try {
    return { result: JSON.parse(call(name, JSON.stringify(given), language)) };
  } catch (thrown) {
    return typeof thrown === "string" ? { refusal: thrown } : { isTrap: true };
  }
}

async function load(base64: string) {
  const text = atob(base64);
  const packed = new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]);
  const reader = new XzReadableStream(packed.stream()).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value.slice());
  await init({ module_or_path: await new Blob(parts).arrayBuffer() });
}

/** A browser compiles each function on its first call. This has that done before anyone taps Draw. */
function rehearse() {
  const asked = { request: { names: "Name,Class\nAnn,1\n山田 花,2", prizes: "Winner" }, seed: "rehearsal" };
  const { basis } = JSON.parse(call("draw", JSON.stringify(asked), "en"));
  call("render", JSON.stringify([basis, "main"]), "en");
}

onmessage = ({ data }: MessageEvent<string>) => {
  const loaded = load(data).then(rehearse);
  // Only an error outside a promise reaches the page.
  loaded.catch((error) => setTimeout(() => { throw error; }));
  onmessage = (event: MessageEvent<Question>) => loaded.then(() => postMessage(answer(event.data)));
};
