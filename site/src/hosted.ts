// What a hosted copy has besides the one file. Without these, it still works.

export function offerHomeScreen() {
  if (location.protocol === "file:") return;
  for (const [rel, href] of [
    ["manifest", "manifest.json"],
    ["apple-touch-icon", "home-icon.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}
