/** Notifications go through the service worker, which is the only way that Android shows them. */

/** There are none over plain HTTP, and merely asking can throw where storage is blocked. */
export function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const notificationsExist = () => "Notification" in window && workers() !== undefined;

export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/sw.js");
  return navigator.serviceWorker.ready;
}

export async function allowNotifications(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("The browser said no. Allow notifications for this site in its settings.");
  }
}

/** A tap on it opens `path`. */
export async function notify(body: string, path: string): Promise<void> {
  if (notificationsExist() && Notification.permission === "granted") {
    (await worker()).active?.postMessage({ body, path });
  }
}
