import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { Push, pushExists } from "../api/push";
import { allowNotifications, notificationsExist } from "../device/notifications";
import { changeSettings, useSettings } from "../device/settings";
import { Alarm, Switch } from "../parts/controls";
import { useTable } from "../table/context";
import { useAddressProblem } from "./Install";

/** Offers notices on this device: by Web Push where that works, or else from an open tab. */
export function OnThisDevice() {
  const problem = useAddressProblem();
  if (!problem && pushExists()) return <PushSwitch />;
  return (
    <>
      <small class="soft">
        This device cannot be called with Sixgun closed, because{" "}
        {problem ??
          "this browser has no Web Push. On an iPhone or iPad, add Sixgun to your home screen and open it there."}
      </small>
      {notificationsExist() && <OpenTabSwitch />}
    </>
  );
}

function PushSwitch() {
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
      {!on && <OpenTabSwitch />}
    </>
  );
}

function OpenTabSwitch() {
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
