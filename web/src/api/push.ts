/** Has the server call this browser when it is a seat's move, with no page open. */

import { allowNotifications, notificationsExist, worker } from "../device/notifications";
import { recall, remember } from "../device/storage";
import { call, INTERNAL } from "./http";
import type { PushKey } from "./types";

export const pushExists = () => notificationsExist() && "PushManager" in window;

export class Push {
  private readonly path: string;
  private readonly token: string;
  private readonly shelf: string;

  constructor(id: string, seat: string, token: string) {
    this.path = `${INTERNAL}/tables/${id}/push`;
    this.token = token;
    this.shelf = `push.${id}.${seat}`;
  }

  get isOn(): boolean {
    return pushExists() && recall(this.shelf, false) && Notification.permission === "granted";
  }

  /** Safari subscribes only inside a tap, so all that takes time is done before one. */
  async prepare(): Promise<{ turnOn: () => Promise<void> }> {
    const [{ pushManager }, { key }] = await Promise.all([
      worker(),
      call<PushKey>(this.path, { token: this.token }),
    ]);
    const old = await pushManager.getSubscription();
    // One for another key is left from a server whose database has been replaced.
    if (old && recall("push.key", key) !== key) await old.unsubscribe();
    const turnOn = async () => {
      await allowNotifications();
      const device = await pushManager
        .subscribe({ userVisibleOnly: true, applicationServerKey: key })
        .catch(() => {
          throw new Error("This browser could not reach its push service, or has it turned off.");
        });
      remember("push.key", key);
      await this.tell("PUT", device);
      remember(this.shelf, true);
    };
    return { turnOn };
  }

  /** The browser's subscription stays, since other seats may be using it. */
  async turnOff(): Promise<void> {
    const device = await (await worker()).pushManager.getSubscription();
    if (device) await this.tell("DELETE", device);
    remember(this.shelf, undefined);
  }

  /** On each visit, since a browser may change its subscription, or the server forget it. */
  async renew(): Promise<void> {
    if (!this.isOn) return;
    const device = await (await worker()).pushManager.getSubscription();
    if (device) await this.tell("PUT", device);
    else remember(this.shelf, undefined);
  }

  private tell(method: "PUT" | "DELETE", device: PushSubscription) {
    const { endpoint, keys } = device.toJSON();
    return call(this.path, { token: this.token, method, body: { endpoint, keys } });
  }
}
