/** Boot Hill, the list of characters who have died. */

import type { GritView as View } from "../../api/types";
import { Panel } from "../../parts/Panel";
import { useTerms } from "../../parts/terms";
import { count } from "../../parts/words";
import { useTable } from "../../table/context";

/** Shows the two latest graves, as a button that opens the whole list. */
export function BootHill() {
  const { view, show } = useTable<View>();
  const graves = view.scene.boot_hill;
  const name = useTerms()("Boot Hill");
  if (!graves.length) return null;
  return (
    <button type="button" class="boot-hill" onClick={() => show({ is: "board", args: {} })}>
      <span class="cap">
        {name} · {count(graves.length, "grave")}
      </span>
      <span class="row centred">
        {graves.slice(-2).map(({ name, epitaph }, at) => (
          <span key={at} class="grave">
            <b class="clip">{name}</b>
            <i class="two-lines">{epitaph}</i>
          </span>
        ))}
      </span>
    </button>
  );
}

/** The panel that lists every grave. */
export function Graves() {
  const { view, dismiss } = useTable<View>();
  return (
    <Panel title={useTerms()("Boot Hill")} onClose={dismiss}>
      <ol class="stack">
        {view.scene.boot_hill.map(({ name, epitaph, session }, at) => (
          <li key={at}>
            <b>{name}</b> <small class="soft">Session {session}</small>
            <p dir="auto">{epitaph}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
