// The core runs here, so that the screen never waits for it. The first message is the module itself.

import init, { call } from "amidakuji-wasm";
import { XzReadableStream } from "xz-decompress";

export type Question = { name: string; given: unknown; language: string };
export type Answer = { result: unknown } | { refusal: string } | { isTrap: true };

function answer({ name, given, language }: Question): Answer {
  try {
    return JSON.parse(call(name, JSON.stringify(given), language));
  } catch {
    return { isTrap: true };
  }
}

/** It uses no Blob, which Safari's engine cannot read here if the app was opened from a disk. */
async function load(base64: string) {
  const text = atob(base64);
  const packed = new ReadableStream({
    start(stream) {
      stream.enqueue(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
      stream.close();
    },
  });
  const reader = new XzReadableStream(packed).getReader();
  const module = new Uint8Array(CORE_BYTES);
  for (let filled = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    module.set(part.value, filled);
    filled += part.value.length;
  }
  await init({ module_or_path: module.buffer });
}

/** A browser compiles each function on its first call. This has that done before anyone taps Draw. */
function rehearse() {
  const asked = { request: { names: "Name,Class\nAnn,1\n山田 花,2", prizes: "Winner" }, seed: "rehearsal" };
  const { basis } = JSON.parse(call("draw", JSON.stringify(asked), "en")).result;
  call("render", JSON.stringify([basis, "main"]), "en");
}

onmessage = ({ data }: MessageEvent<string>) => {
  const loaded = load(data).then(rehearse);
  // Only an error outside a promise reaches the page.
  loaded.catch((error) =>
    setTimeout(() => {
      throw error;
    }),
  );
  onmessage = (event: MessageEvent<Question>) => loaded.then(() => postMessage(answer(event.data)));
};
