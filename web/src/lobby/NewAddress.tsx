import { useEffect, useState } from "preact/hooks";
import type { Reach } from "../api/types";
import { keysFor } from "../device/keyring";
import { recall, remember } from "../device/storage";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";

interface Props {
  id: string;
  reach: Reach;
  /** Shows the invite. It is left out where the invite is visible already. */
  onShow?: () => void;
}

/**
 * Tells the host that the tunnel's address has changed. The host's own page goes on working, so
 * they would not notice.
 */
export function NewAddress({ id, reach: { origin, carrier }, onShow }: Props) {
  const [known, setKnown] = useState(() => recall(`origin.${id}`, ""));
  function take() {
    remember(`origin.${id}`, origin);
    setKnown(origin);
  }
  useEffect(() => {
    if (carrier && !known) take();
  }, [origin]);
  if (!carrier || !known || known === origin || !keysFor(id).host) return null;
  return (
    <Slip
      head="The table has a new address."
      says="Send the new invite to any friend who is cut off."
    >
      <Quiet
        onClick={() => {
          take();
          onShow?.();
        }}
      >
        {onShow ? "Show the invite" : "Got it"}
      </Quiet>
    </Slip>
  );
}
