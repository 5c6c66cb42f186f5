import { Fragment } from "preact";
import type { BlindPayView, GunAndSlingerView as View, Sum as Worked } from "../../api/types";
import { useMove } from "../../moves/useMove";
import { Card } from "../../parts/Card";
import { Icon } from "../../parts/Icon";
import { InlineCard } from "../../parts/InlineCard";
import { Heading } from "../../parts/pieces";
import { Op, Sum, Term } from "../../parts/Sum";
import { useTerms } from "../../parts/terms";
import { opening } from "../../parts/words";
import { useTable } from "../../table/context";
import { Gauge } from "./Gauge";
import { Added } from "./Powers";

const PURPOSES = { joint: "Blind pay", bargain: "A bargain", shot: "A shot", attack: "An attack" };

export function BlindPay({ blind }: { blind: BlindPayView }) {
  const { view } = useTable<View>();
  const { draft } = useMove();
  const { cost } = view.scene;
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
        text={blind.text}
      />
      {cost === null ? (
        <Icon name={blind.purpose === "shot" ? "gun" : "scrape"} class="omen" />
      ) : (
        <Reckoning need={cost} sum={draft?.preview?.sum ?? blind.sum} modifier={blind.modifier} />
      )}
    </>
  );
}

interface Props {
  need: number;
  /** Null until the cards are turned over. */
  sum: Worked | null;
  modifier?: string | null;
}

/** The cards beside their gauge. */
export function Reckoning({ need, sum, modifier }: Props) {
  const { blackjack } = useTable<View>().view.scene;
  return (
    <div class={sum ? "reckoning" : "reckoning unturned"}>
      {sum ? <Sum sum={sum} open /> : <FaceDown modifier={modifier} />}
      <Gauge need={need} pure={blackjack} total={sum?.total ?? null} reading={sum?.verdict ?? ""} />
    </div>
  );
}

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
            <Term label={seat === view.seat ? "You" : t(opening(seat))}>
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
      <Added boosts={view.scene.blind_pay?.boosts ?? []} />
    </div>
  );
}
