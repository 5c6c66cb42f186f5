/** Subscribes this browser to Web Push, so that a seat hears of its move with no page open. */

import { allowNotifications, notificationsExist, registerWorker } from "../device/notifications";
import { recall, remember } from "../device/storage";
import { call, INTERNAL } from "./http";
import type { PushKey } from "./types";

export const pushExists = () => notificationsExist() && "PushManager" in window;

/** One seat's push subscription in this browser. */
export class Push {
  private readonly path: string;
  private readonly token: string;
  private readonly storageKey: string;

  constructor(id: string, seat: string, token: string) {
    this.path = `${INTERNAL}/tables/${id}/push`;
    this.token = token;
    this.storageKey = `push.${id}.${seat}`;
  }

  get isOn(): boolean {
    return pushExists() && recall(this.storageKey, false) && Notification.permission === "granted";
  }

  /** Does the slow setup and returns `turnOn`, because Safari subscribes only during a tap. */
  async prepare(): Promise<{ turnOn: () => Promise<void> }> {
    const [{ pushManager }, { key }] = await Promise.all([
      registerWorker(),
      call<PushKey>(this.path, { token: this.token }),
    ]);
    const old = await pushManager.getSubscription();
    // A subscription for another key is left from a server whose database has been replaced.
    if (old && recall("push.key", key) !== key) await old.unsubscribe();
    const turnOn = async () => {
      await allowNotifications();
      const device = await pushManager
        .subscribe({ userVisibleOnly: true, applicationServerKey: key })
        .catch(() => {
          throw new Error("This browser could not reach its push service, or has it turned off.");
        });
      remember("push.key", key);
      await this.tellServer("PUT", device);
      remember(this.storageKey, true);
    };
    return { turnOn };
  }

  /** Stops this seat's pushes. The browser's subscription stays, since other seats may use it. */
  async turnOff(): Promise<void> {
    const device = await (await registerWorker()).pushManager.getSubscription();
    if (device) await this.tellServer("DELETE", device);
    remember(this.storageKey, undefined);
  }

  /** Sends the subscription again, since the browser may have changed it or the server lost it. */
  async renew(): Promise<void> {
    if (!this.isOn) return;
    const device = await (await registerWorker()).pushManager.getSubscription();
    if (device) await this.tellServer("PUT", device);
    else remember(this.storageKey, undefined);
  }

  private tellServer(method: "PUT" | "DELETE", device: PushSubscription) {
    const { endpoint, keys } = device.toJSON();
    return call(this.path, { token: this.token, method, body: { endpoint, keys } });
  }
}
