/** What the felt shows between checks: the last result, and the reminders. */

import type { Outcome, GunAndSlingerView as View } from "../../api/types";
import { Card } from "../../parts/Card";
import { Quiet } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { InlineCard } from "../../parts/InlineCard";
import { Heading, Ribbon } from "../../parts/pieces";
import { Sum } from "../../parts/Sum";
import { useTerms } from "../../parts/terms";
import { can, nameOf, useTable } from "../../table/context";
import { Idle, useNewScene } from "../Idle";
import { SumAndGauge } from "./BlindPay";

const RESULTS: Record<Outcome["result"], string> = {
  success: "A success",
  major: "A major success",
  pure: "A pure success",
  complication: "Yes, but…",
  failure: "A failure",
};

/**
 * Shows the last result (without its cards, if `brief`), or else a fallen character, or else the
 * scene.
 */
export function AtRest({ brief }: { brief: boolean }) {
  const { view } = useTable<View>();
  const outcome = useNewScene() ? null : view.scene.outcome;
  const fallen = Object.entries(view.sheets).find(([, { status }]) => status !== "alive");
  if (!outcome && fallen) {
    const [seat, { status, injuries }] = fallen;
    return (
      <>
        <Icon name={status === "dead" ? "tombstone" : "injury"} class="omen fallen" />
        <Heading cap={`${nameOf(view, seat)} is ${status}`} text={injuries.at(-1)} />
      </>
    );
  }
  if (!outcome) return <Idle />;
  return (
    <>
      <Ribbon>{RESULTS[outcome.result]}</Ribbon>
      {brief || !outcome.sum ? (
        outcome.text && (
          <p dir="auto" class="scene-words deed">
            {outcome.text}
          </p>
        )
      ) : outcome.blind && outcome.cost !== null ? (
        <SumAndGauge need={outcome.cost} sum={outcome.sum} />
      ) : (
        <Sum sum={outcome.sum} />
      )}
      {!brief && !outcome.sum && outcome.cards.map((card) => <Card key={card} card={card} />)}
    </>
  );
}

/** Shows a separation, and the latest of the Maestro's face cards that await a follow-up. */
export function Reminders() {
  const { view, wide, show } = useTable<View>();
  const t = useTerms();
  const { reminders, separated } = view.scene;
  return (
    <>
      {separated && (
        <div class="reminder paper">
          <p>{t("Gun and Slinger are separated.")}</p>
          {can(view, "reunite") && (
            <Quiet onClick={() => show({ is: "move", verb: "reunite" })}>Reunite</Quiet>
          )}
        </div>
      )}
      {reminders.slice(wide ? -2 : -1).map(({ card, text, how, words }) => (
        <div key={card} class="reminder paper">
          <p>
            <InlineCard card={card} /> {text}.
          </p>
          {can(view, "follow_up") && (
            <Quiet
              onClick={() =>
                show({ is: "move", verb: "follow_up", args: { card, how, text: words } })
              }
            >
              Follow up
            </Quiet>
          )}
        </div>
      ))}
    </>
  );
}
