import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { Push, pushExists } from "../api/push";
import { allowNotifications, notificationsExist } from "../device/notifications";
import { changeSettings, useSettings } from "../device/settings";
import { Alarm, Switch } from "../parts/controls";
import { useTable } from "../table/context";
import { useUnlasting } from "./Install";

/** Notices that need no other service: Web Push where it would last, and else from an open tab. */
export function OnThisDevice() {
  const unlasting = useUnlasting();
  if (!unlasting && pushExists()) return <ByPush />;
  return (
    <>
      <small class="soft">
        This device cannot be called with Sixgun closed, because{" "}
        {unlasting ??
          "this browser has no Web Push. On an iPhone or iPad, add Sixgun to your home screen and open it there."}
      </small>
      {notificationsExist() && <FromATab />}
    </>
  );
}

function ByPush() {
  const { id, view, line } = useTable();
  const push = new Push(id, view.seat ?? "", line.token);
  const { data: ready, error: unready } = useFetched(line.token, () => push.prepare());
  const [on, setOn] = useState(push.isOn);
  const { attempt, error } = useAttempt();
  async function change(on: boolean) {
    await (on ? (ready ?? (await push.prepare())).turnOn() : push.turnOff());
    setOn(on);
  }
  return (
    <>
      <Switch
        label="On this device"
        note="Even with Sixgun closed."
        value={on}
        onChange={(on) => attempt(() => change(on))}
      />
      <Alarm>{error ?? unready}</Alarm>
      {!on && <FromATab />}
    </>
  );
}

function FromATab() {
  const { notify } = useSettings();
  const { attempt, error } = useAttempt();
  const change = async (on: boolean) => {
    if (on) await allowNotifications();
    changeSettings({ notify: on });
  };
  return (
    <>
      <Switch
        label="In this browser"
        note="While the table is open in a tab."
        value={notify}
        onChange={(on) => attempt(() => change(on))}
      />
      <Alarm>{error}</Alarm>
    </>
  );
}
