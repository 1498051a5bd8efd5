// The network first, so that a page is never older than its server. The copies only let an installed Tavolata open
// and say that the server cannot be reached. Nothing of a table is kept.
const CACHE = "tavolata";

/** @type {(request: Request, key: string) => Promise<Response>} */
async function fetchOrRecall(request, key) {
  try {
    const response = await fetch(request);
    const copy = response.clone();
    if (response.status === 200) {
      caches
        .open(CACHE)
        .then((cache) => cache.put(key, copy))
        .catch(() => {});
    }
    return response;
  } catch {
    return (await caches.match(key, { ignoreVary: true })) ?? Response.error();
  }
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { pathname } = new URL(event.request.url);
  const isPage = ["/", "/box", "/daily"].includes(pathname) || pathname.startsWith("/t/");
  if (event.request.method === "GET" && (isPage || pathname.startsWith("/static/"))) {
    event.respondWith(fetchOrRecall(event.request, isPage ? "/" : pathname));
  }
});
