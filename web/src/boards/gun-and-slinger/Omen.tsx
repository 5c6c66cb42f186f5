import "./Omen.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "../../api/types";
import { Card } from "../../parts/Card";
import { JOKER } from "../../parts/cards";
import { Icon } from "../../parts/Icon";
import { useTerms } from "../../parts/terms";
import { classes } from "../../parts/words";
import { nameOf, useTable } from "../../table/context";

const SHOWN_FOR_MS = 2600;

/** Briefly covers the table when a joker calls the Thing That Hunts, or a twist track fills. */
export function Omen() {
  const { view, fresh } = useTable();
  const t = useTerms();
  const [omen, setOmen] = useState<Entry>();
  useLayoutEffect(() => {
    const latest = fresh.findLast(({ kind }) => kind === "hunt" || kind === "twist");
    if (!latest) return;
    setOmen(latest);
    setTimeout(() => setOmen((now) => (now === latest ? undefined : now)), SHOWN_FOR_MS);
  }, [fresh]);
  if (!omen) return null;
  const twisted = omen.kind === "twist";
  return (
    <div class={classes("thing", twisted && "twisted")} key={omen.seq}>
      {twisted ? <Icon name="twist" /> : <Card card={JOKER} decorative />}
      <p class="display">
        {twisted
          ? t("The Twist reaches for ") + nameOf(view, String(omen.data.who))
          : t("The Thing That Hunts")}
      </p>
    </div>
  );
}
