/** Draws a Grit character sheet. */

import type { GritSheet, GritView as View } from "../../api/types";
import { Injury } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { LineList, SheetTitle } from "../../sheets/parts";
import type { SheetProps } from "../../table/board";
import { nameOf, useTable } from "../../table/context";
import { GritChips } from "./Posse";

/** Shows a whole sheet. */
export function Sheet({ seat, sheet, still }: SheetProps<GritSheet>) {
  const { view } = useTable<View>();
  const bonds = Object.entries(sheet.bonds).map(([who, how]) => `${nameOf(view, who)}: ${how}`);
  return (
    <>
      <Head seat={seat} sheet={sheet} still={still} />
      <LineList title="Injuries" lines={sheet.injuries} />
      <LineList title="True things" lines={sheet.truths} />
      <LineList title="How the others know them" lines={bonds} />
    </>
  );
}

/** Shows the part of the viewer's sheet that lies on the table. */
export function SheetCorner({ sheet }: { sheet: GritSheet }) {
  const seat = useTable().view.seat as string;
  return (
    <section class="sheet paper corner" aria-label="Your character">
      <Head seat={seat} sheet={sheet} />
      {sheet.injuries.length > 0 && <Injury text={sheet.injuries.join("; ")} />}
    </section>
  );
}

/** Shows a sheet's name, Grit, Traits and Flaw, and highlights the Trait being drawn for. */
function Head({ seat, sheet, still }: SheetProps<GritSheet>) {
  const { view } = useTable<View>();
  const t = useTerms();
  const inPlay = !still && view.scene.draw?.player === seat && view.scene.draw.trait;
  return (
    <>
      <SheetTitle name={sheet.name || nameOf(view, seat)}>
        {sheet.status === "dead" ? (
          <small>{t("On Boot Hill")}</small>
        ) : (
          <GritChips seat={seat} sheet={sheet} />
        )}
      </SheetTitle>
      <ul class="ratings">
        {sheet.traits.map(({ name, rating, weird }) => (
          <li key={name} class={name === inPlay ? "in-play" : undefined}>
            <b>{rating}</b>
            <span class="trait">{name}</span>
            {weird && <i> {t("Weird")}</i>}
            {name === sheet.bonus_trait && <i> {t("+1 Grit")}</i>}
          </li>
        ))}
      </ul>
      <p class="flaw">
        <b>
          {t("Flaw")}
          {sheet.flaw_used && " (used)"}:
        </b>{" "}
        <i>{sheet.flaw}</i>
      </p>
    </>
  );
}
