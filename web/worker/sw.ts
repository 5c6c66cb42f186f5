/** The service worker, which shows notifications and opens their seats. It caches nothing. */

interface Notice {
  body: string;
  path: string;
}

const worker = self as unknown as ServiceWorkerGlobalScope;

const tableOf = (url: string) => new URL(url, worker.origin).pathname;

/** Returns the open pages that show the same table as `path`. */
async function pagesAt(path: string): Promise<WindowClient[]> {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => tableOf(url) === tableOf(path));
}

async function show({ body, path }: Notice): Promise<void> {
  const looking = (await pagesAt(path)).some(({ focused }) => focused);
  // Safari ends a subscription whose pushes show nothing, so one that is not needed is silent.
  const how = { body, tag: path, icon: "/icon-192.png", silent: looking, renotify: !looking };
  await worker.registration.showNotification("Sixgun", how);
}

/** Focuses a page at that table and tells it which seat is wanted, or opens a new page. */
async function openSeat(path: string): Promise<void> {
  const [page] = await pagesAt(path);
  if (!page) {
    await worker.clients.openWindow(path);
    return;
  }
  page.postMessage(path);
  await page.focus();
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
worker.addEventListener("message", (event) => event.waitUntil(show(event.data)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openSeat(event.notification.tag));
});
