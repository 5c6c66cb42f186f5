/** What the felt shows between checks: the last result, or else the scene. */

import type { Outcome, GunAndSlingerView as View } from "../../api/types";
import { Card } from "../../parts/Card";
import { Icon } from "../../parts/Icon";
import { Heading, Ribbon } from "../../parts/pieces";
import { Sum } from "../../parts/Sum";
import { nameOf, useTable } from "../../table/context";
import { Idle, useNewScene } from "../Idle";
import { SumAndGauge } from "./BlindPay";

const RESULTS: Record<Outcome["result"], string> = {
  success: "A success",
  major: "A major success",
  pure: "A pure success",
  complication: "Yes, but…",
  failure: "A failure",
};

/** Shows the last result, or else a fallen character, or else the scene. */
export function AtRest() {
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
      <Ribbon>{outcome.felled ? `${outcome.felled} falls` : RESULTS[outcome.result]}</Ribbon>
      {!outcome.sum ? (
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
      {!outcome.sum && outcome.cards.map((card) => <Card key={card} card={card} />)}
    </>
  );
}
