import type { CheckView, GunAndSlingerView as View } from "../../api/types";
import { standing } from "../../journal/entries";
import { Worded } from "../../journal/wording";
import { SlotInput } from "../../moves/Slots";
import { Card } from "../../parts/Card";
import { Heading } from "../../parts/pieces";
import { Sum, Term } from "../../parts/Sum";
import { nameOf, useTable } from "../../table/context";
import { choicesOf } from "../../table/draft";
import { useMove } from "../../table/useMove";
import { Boosts } from "./Powers";

const RECENT = 40;

/** Shows a pending check: whose it is, its cost, and the cards of its current step. */
export function Check({ check }: { check: CheckView }) {
  const { view } = useTable<View>();
  const { cost } = view.scene;
  const whose = check.actor === view.seat ? "Your check" : `Check for ${nameOf(view, check.actor)}`;
  const sealed = check.step === "fish" && view.options.maestro ? "sealed at" : "costs";
  const unknown =
    check.step === "fish" && check.actor === view.seat ? " · fish first, cost after" : "";
  return (
    <>
      <Heading
        cap={
          cost === null ? (
            whose + unknown
          ) : (
            <>
              {whose} · {sealed} <b>{cost}</b>
            </>
          )
        }
        text={check.text}
      />
      {check.step === "pick" && <Flipped cards={check.flipped} />}
      {check.step === "pay" && <Payment check={check} />}
      {(check.step === "cost" || check.step === "pay") && <Catch />}
    </>
  );
}

/** Says how the fishing went, which the journal keeps folded away. */
function Catch() {
  const fished = standing(useTable().entries.slice(-RECENT)).findLast(
    ({ kind }) => kind === "fish",
  );
  if (!fished) return null;
  return (
    <p class="catch soft">
      <Worded entry={fished} />
    </p>
  );
}

/** Shows the cards flipped for a check's cost, as choices if the viewer is to pick one. */
function Flipped({ cards }: { cards: string[] }) {
  const { draft, choose } = useMove();
  const slot = draft?.offer.verb === "pick_cost" && draft.slots[0];
  const picked = slot && choicesOf(slot, {}).find(({ value }) => value === draft.args.card);
  return (
    <div class="flipped" data-zone="table">
      {slot ? (
        <SlotInput slot={slot} draft={draft} onChange={(card) => choose("card", card)} bare />
      ) : (
        <div class="card-choices">
          {cards.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      )}
      {picked && draft.offer.warning && <p class="soft">{picked.note}.</p>}
    </div>
  );
}

/** Shows the sum that is being paid or, until there is one, the aid, boosts and cost. */
function Payment({ check: { aid, boosts, plea } }: { check: CheckView }) {
  const { view } = useTable<View>();
  const { draft } = useMove();
  const sum = draft?.preview?.sum ?? view.next.sum ?? plea;
  return (
    <>
      {sum ? (
        <Sum sum={sum} />
      ) : (
        <div class="sum" data-zone="table">
          {aid && (
            <Term label="Aid">
              <Card card={aid.card} />
            </Term>
          )}
          <Boosts boosts={boosts} />
          <Term label="The cost">
            <span class="total">{view.scene.cost}</span>
          </Term>
        </div>
      )}
      {aid?.text && <p class="says aid-words paper clip">“{aid.text}”</p>}
    </>
  );
}
