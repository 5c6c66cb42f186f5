/** Draws the members of the posse on the table, with their Grit and injuries. */

import type { GritSheet, GritView as View } from "../../api/types";
import { times } from "../../parts/art/geometry";
import { Icon } from "../../parts/Icon";
import { Injury, Waited } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { classes } from "../../parts/words";
import { Portrait } from "../../rich/Picture";
import { nameOf, seatOf, useTable } from "../../table/context";
import { Presence } from "../../table/Presence";

/** Shows a character's Grit as chips, spent ones included, or as a number if there are many. */
export function GritChips({ seat, sheet }: { seat: string; sheet: GritSheet }) {
  const { full_grit } = useTable<View>().view.scene;
  const n = sheet.grit;
  const many = n > 5;
  return (
    <span class="chips" role="img" aria-label={useTerms()(`${n} Grit`)}>
      {times(many ? 1 : Math.max(n, full_grit[seat] ?? n), (index) => (
        <Icon key={`${index}${index < n}`} name={index < n ? "chip" : "spent"} />
      ))}
      {many && <b>× {n}</b>}
    </span>
  );
}

export function InjuryCount({ injuries }: { injuries: string[] }) {
  const t = useTerms();
  if (!injuries.length) return null;
  return (
    <span class="hurt" role="img" aria-label={t(`Injuries: ${injuries.length}`)}>
      <Icon name="injury" />
      {injuries.length}
    </span>
  );
}

/** Shows a character's Grit and injuries in one row, or that they are dead. */
export function Condition({ seat }: { seat: string }) {
  const sheet = useTable<View>().view.sheets[seat] as GritSheet;
  const [first, ...others] = sheet.injuries;
  const t = useTerms();
  if (sheet.status === "dead") return <b>{t("On Boot Hill")}</b>;
  return (
    <div class="condition">
      <GritChips seat={seat} sheet={sheet} />
      {first && (
        <Injury
          text={others.length ? `${sheet.injuries.length}: ${sheet.injuries.join("; ")}` : first}
        />
      )}
    </div>
  );
}

/** Lists the posse in small type, where a phone has no room for their stands. */
export function Riders({ seats }: { seats: string[] }) {
  const { view } = useTable<View>();
  return (
    <ul class="riders" aria-label="The posse">
      {seats.map((seat) => {
        const sheet = view.sheets[seat] as GritSheet;
        return (
          <li key={seat}>
            <b class="clip">{nameOf(view, seat)}</b>
            {sheet.status === "dead" ? (
              <Icon name="tombstone" />
            ) : (
              <GritChips seat={seat} sheet={sheet} />
            )}
            {sheet.status === "alive" && <InjuryCount injuries={sheet.injuries} />}
            <Presence seat={seat} />
          </li>
        );
      })}
    </ul>
  );
}

/** Shows a character's name stand, Grit and injuries. With `brief`, injuries are only counted. */
export function Stand({ seat, brief }: { seat: string; brief: boolean }) {
  const { view, showSheet } = useTable<View>();
  const sheet = view.sheets[seat] as GritSheet;
  const { name, player } = seatOf(view, seat) ?? {};
  const { injuries, status } = sheet;
  const t = useTerms();
  const summed = injuries.length > (brief ? 0 : 2);
  return (
    <div class={classes("rider", brief && "brief")}>
      <button type="button" class="stand" onClick={() => showSheet(seat)}>
        <b class="two-lines">{name}</b>
        <small class="clip">{seat === view.seat ? "You" : player}</small>
        {view.waiting_on.includes(seat) && seat !== view.seat && <Waited />}
        <Presence seat={seat} />
        <Portrait seat={seat} />
      </button>
      {status === "dead" ? (
        <span class="hurt">
          <Icon name="tombstone" />
          {t("On Boot Hill")}
        </span>
      ) : (
        <div class="row">
          <GritChips seat={seat} sheet={sheet} />
          {summed && <InjuryCount injuries={injuries} />}
        </div>
      )}
      {!summed && status === "alive" && injuries.map((text, at) => <Injury key={at} text={text} />)}
    </div>
  );
}
