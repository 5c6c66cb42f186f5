/** Shows how a check or a blind pay came out. */

import type { Outcome } from "../../api/types";
import { Card } from "../../parts/Card";
import { Ribbon } from "../../parts/pieces";
import { Sum } from "../../parts/Sum";
import { capitalised } from "../../parts/words";
import { SumAndGauge } from "./BlindPay";

const RESULTS: Record<Outcome["result"], string> = {
  success: "A success",
  major: "A major success",
  pure: "A pure success",
  complication: "Yes, but…",
  failure: "A failure",
};

export const falls = (enemy: string) => `${capitalised(enemy)} falls`;

export const headlineOf = ({ felled, result }: Outcome) =>
  felled ? falls(felled) : RESULTS[result];

export function Result({ outcome }: { outcome: Outcome }) {
  return (
    <>
      <Ribbon>{headlineOf(outcome)}</Ribbon>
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
