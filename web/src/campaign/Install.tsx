/** Adding Sixgun to a device's home screen. */

import { askToInstall, mayAskToInstall } from "../device/installing";
import { Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { useTable } from "../table/context";

/** Returns why a home screen icon or Web Push would not work at this address, or null. */
export function useAddressProblem(): string | null {
  if (!useTable().around.reach.lasts) {
    return "this address is a tunnel's, and will change. It needs a server with an address that lasts.";
  }
  return isSecureContext ? null : "this address is plain HTTP. It needs a server with HTTPS.";
}

/** The panel that installs the app, or explains how to, or says why it would not work. */
export function Install() {
  const { dismiss } = useTable();
  const problem = useAddressProblem();
  return (
    <Panel title="Add Sixgun to your home screen" onClose={dismiss}>
      {problem ? (
        <p>That would not work here, because {problem}</p>
      ) : (
        <>
          <p>It then opens like an app, with you already in your seat.</p>
          {mayAskToInstall() ? (
            <Main onClick={() => askToInstall().then(dismiss)}>Add it</Main>
          ) : (
            <p class="soft">
              On an iPhone or iPad, tap Share and then Add to Home Screen. Elsewhere, look in the
              browser's menu for Install or Add to Home screen.
            </p>
          )}
        </>
      )}
    </Panel>
  );
}
