// Lets a hosted copy open with no network. The host is asked first, so a new release arrives at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGES = ["./", "verify.html"].map((page) => new URL(page, worker.location.href).href);
// A classroom's network may be there, and never answer.
const PATIENCE = 4000;

/** Some hosts redirect "verify.html" to "verify", which is the same page. @param {string} address */
const bare = (address) => address.replace(/([?#].*)?$/, "").replace(/(\/index)?(\.html)?\/?$/, "");

/** @param {string} page */
async function freshOrKept(page) {
  const cache = await caches.open("amidakuji");
  const kept = await cache.match(page);
  // The browser's own cache may hold the last release for as long as the host allows.
  const fresh = fetch(page, { cache: "no-cache" }).then(async (reply) => {
    // A page to sign in on, or one that tells of maintenance, is not the app.
    if (bare(reply.url) !== bare(page)) return kept ?? Response.redirect(reply.url);
    if (!reply.ok) return kept ?? reply;
    // A browser refuses a page that a worker reached by a redirect.
    const copy = new Response(await reply.blob(), { headers: { "content-type": "text/html" } });
    await cache.put(page, copy.clone());
    return copy;
  });
  return kept
    ? Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))])
    : fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.allSettled(PAGES.map(freshOrKept))));
worker.addEventListener("fetch", (event) => {
  const page = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (PAGES.includes(page)) event.respondWith(freshOrKept(page));
});
