/** Shows notifications through the service worker, which is the only way that Android allows. */

/** Returns `navigator.serviceWorker`, or undefined over plain HTTP or where storage is blocked. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const notificationsExist = () => "Notification" in window && serviceWorkers() !== undefined;

export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/sw.js");
  return navigator.serviceWorker.ready;
}

/** Asks for permission to show notifications, and throws if it is refused. */
export async function allowNotifications(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("The browser said no. Allow notifications for this site in its settings.");
  }
}

/** Shows a notification, if they are allowed. A tap on it opens `path`. */
export async function notify(body: string, path: string): Promise<void> {
  if (notificationsExist() && Notification.permission === "granted") {
    (await registerWorker()).active?.postMessage({ body, path });
  }
}
