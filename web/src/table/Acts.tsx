import type { Args, Offer } from "../api/types";
import { Quiet } from "../parts/controls";
import { can, useForms, useTable, verbsOn } from "./context";
import { openValues } from "./draft";

interface Props {
  /** The kinds of thing, as verbs name them in `on`. */
  on: string[];
  /** The seat that the thing belongs to. A move that could not be about it is left out. */
  seat?: string;
  args?: Args;
}

/** Shows a button for each open move that acts on a thing. Each opens its form, about that thing. */
export function Acts({ on, seat, args }: Props) {
  const { view } = useTable();
  const offers = useForms(...on.flatMap((thing) => verbsOn(view, thing)));
  const whoSlot = ({ slots }: Offer) => slots.find((slot) => "of" in slot && slot.of === "seat");
  return offers.map((offer) => {
    if (!offer?.enabled) return null;
    const who = seat ? whoSlot(offer) : undefined;
    if (seat && who && !openValues(who).includes(seat)) return null;
    const about = { ...args, ...(who && { [who.name]: seat }) };
    return <MoveButton key={offer.verb} verb={offer.verb} args={about} label={offer.label} />;
  });
}

/** Shows a button that opens a move's form, if this seat may make that move now. */
export function MoveButton({ verb, args, label }: { verb: string; args?: Args; label?: string }) {
  const { view, show } = useTable();
  if (!can(view, verb)) return null;
  return (
    <Quiet onClick={() => show({ is: "move", verb, args })}>
      {label ?? view.verbs[verb]?.label}
    </Quiet>
  );
}
