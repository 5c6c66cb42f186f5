import "./Thing.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Card } from "../../parts/Card";
import { JOKER } from "../../parts/cards";
import { useTable } from "../../table/context";

const STAYS_MS = 2600;

/** The Thing That Hunts looms over the table when a joker calls it. */
export function Thing() {
  const { fresh } = useTable();
  const [hunted, setHunted] = useState(0);
  useLayoutEffect(() => {
    const hunt = fresh.find((entry) => entry.kind === "hunt");
    if (!hunt) return;
    setHunted(hunt.seq);
    setTimeout(() => setHunted((seq) => (seq === hunt.seq ? 0 : seq)), STAYS_MS);
  }, [fresh]);
  if (!hunted) return null;
  return (
    <div class="thing" key={hunted}>
      <Card card={JOKER} decorative />
      <p class="display">The Thing That Hunts</p>
    </div>
  );
}
