// Keeps a whole copy of the site, so that it starts at once and works offline. A newer site replaces the copy
// only when all of it has arrived.

const SITE = { version: "", files: [] }; // the build fills this in
const OURS = `operation ${self.registration.scope} `; // a server may have other sites, in other folders
const COPY = OURS + SITE.version;

async function makeCopy() {
  const copy = await caches.open(COPY);
  // Many servers answer for index.html by sending the browser on to the folder.
  const names = SITE.files.map((name) => (name === "index.html" ? "." : name));
  await copy.addAll(names.map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== COPY);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, { cacheName: COPY, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(makeCopy()));
addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
