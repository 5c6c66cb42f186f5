/** Draws a blind pay on the felt. */

import { Fragment } from "preact";
import type { BlindPayView, Sum as SumView, GunAndSlingerView as View } from "../../api/types";
import { Card } from "../../parts/Card";
import { Icon } from "../../parts/Icon";
import { InlineCard } from "../../parts/InlineCard";
import { Heading } from "../../parts/pieces";
import { Op, Sum, Term } from "../../parts/Sum";
import { useTerms } from "../../parts/terms";
import { capitalised } from "../../parts/words";
import { useTable } from "../../table/context";
import { useMove } from "../../table/useMove";
import { hitsLeft } from "./Enemies";
import { Gauge } from "./Gauge";
import { Boosts } from "./Powers";

const PURPOSES = { joint: "Blind pay", bargain: "A bargain", shot: "A shot", attack: "An attack" };

/** Shows a pending blind pay's purpose and, once the difficulty is known, its cards and gauge. */
export function BlindPay({ blind }: { blind: BlindPayView }) {
  const { view } = useTable<View>();
  const { draft } = useMove();
  const { cost } = view.scene;
  const target = view.scene.enemies.find(({ name }) => name === blind.enemy);
  const purpose = useTerms()(PURPOSES[blind.purpose]);
  return (
    <>
      <Heading
        cap={
          cost === null ? (
            purpose
          ) : (
            <>
              {purpose} · difficulty <b>{cost}</b>
              {blind.cost_card && (
                <span class="cost-card">
                  {" "}
                  = {view.scene.blackjack} − <InlineCard card={blind.cost_card} />
                </span>
              )}
            </>
          )
        }
        text={target ? `${blind.text}: ${hitsLeft(target)}` : blind.text}
      />
      {cost === null ? (
        <Icon name={blind.purpose === "shot" ? "gun" : "scrape"} class="omen" />
      ) : (
        <SumAndGauge need={cost} sum={draft?.preview?.sum ?? blind.sum} modifier={blind.modifier} />
      )}
    </>
  );
}

interface Props {
  /** The difficulty: the lowest total that succeeds. */
  need: number;
  /** The worked sum, or null until the cards are turned over. */
  sum: SumView | null;
  modifier?: string | null;
}

/** Shows a blind pay's cards beside the gauge that measures their total. */
export function SumAndGauge({ need, sum, modifier }: Props) {
  const { blackjack } = useTable<View>().view.scene;
  return (
    <div class={sum ? "reckoning" : "reckoning unturned"}>
      {sum ? <Sum sum={sum} open /> : <FaceDown modifier={modifier} />}
      <Gauge need={need} pure={blackjack} total={sum?.total ?? null} reading={sum?.verdict ?? ""} />
    </div>
  );
}

/** Shows the sum before the reveal: the modifier, each player's card or space, and any boosts. */
function FaceDown({ modifier }: Pick<Props, "modifier">) {
  const t = useTerms();
  const { view } = useTable<View>();
  return (
    <div class="sum">
      <Term label="Modifier">
        <span data-zone="table">
          {modifier ? <Card card={modifier} /> : <span class="space">0</span>}
        </span>
      </Term>
      {Object.keys(view.sheets).map((seat) => {
        const zone = view.zones[`committed:${seat}`];
        return (
          <Fragment key={seat}>
            <Op sign="+" />
            <Term label={seat === view.seat ? "You" : t(capitalised(seat))}>
              <span data-zone={`committed:${seat}`}>
                {zone?.count ? (
                  <Card card={zone.cards?.[0] ?? null} />
                ) : (
                  <span class="space">?</span>
                )}
              </span>
            </Term>
          </Fragment>
        );
      })}
      <Boosts boosts={view.scene.blind_pay?.boosts ?? []} />
    </div>
  );
}
