/** Controls for slots that ask for playing cards or ranks. */

import { useState } from "preact/hooks";
import type { Pick, Picks } from "../api/types";
import { Card } from "../parts/Card";
import { cardName, JOKER, RANKS, rankOf, suitOf } from "../parts/cards";
import { Group, Option, shut } from "../parts/controls";
import { Icon } from "../parts/Icon";
import type { SlotProps } from "../table/board";
import { myHand, useTable } from "../table/context";
import { choicesOf, openValues } from "../table/draft";
import { without } from "../table/hand";
import { isChosen, toggled } from "./choosing";

const TOO_MANY_TO_LAY_OUT = 24;

/** Lays out a slot's cards to tap, for cards that are not chosen from the player's hand. */
export function CardChoices(props: SlotProps<Pick | Picks>) {
  const { slot, draft, onChange, bare } = props;
  const choices = choicesOf(slot, draft.args);
  const value = draft.args[slot.name];
  if (choices.length > TOO_MANY_TO_LAY_OUT) return <DeckChoices {...props} />;
  return (
    <Group label={slot.label} bare={bare} layout="card-choices">
      {choices.map((choice, index) => {
        const on = isChosen(value, choices, index);
        return (
          <button
            key={index}
            type="button"
            aria-pressed={on}
            {...shut(choice.reason)}
            onClick={() => {
              if (!choice.reason) onChange(toggled(slot, value, choice.value, on));
            }}
          >
            <Card card={choice.value} />
            {choice.note.length < 14 && <small>{choice.reason ? "Not now" : choice.note}</small>}
            {on && <Icon name="tick" class="tick" />}
          </button>
        );
      })}
    </Group>
  );
}

/** Picks any card of the deck in two taps: its suit, then its rank. */
function DeckChoices({ slot, draft, onChange }: SlotProps<Pick | Picks>) {
  const [suit, setSuit] = useState<string | null>(null);
  const chosen = [draft.args[slot.name] ?? []].flat() as string[];
  const copies = slot.kind === "picks" ? slot.copies : 1;
  const pack = openValues(slot, draft.args).flatMap((card) => Array<string>(copies).fill(card));
  const left = chosen.reduce(without, pack);
  const room = chosen.length < (slot.kind === "picks" ? slot.most : 1);
  const add = (card: string) => {
    onChange(slot.kind === "picks" ? [...chosen, card] : card);
    setSuit(null);
  };
  return (
    <Group label={slot.label}>
      <div class="card-choices from-deck">
        {chosen.map((card, index) => (
          <button
            key={index}
            type="button"
            onClick={() => onChange(slot.kind === "picks" ? without(chosen, card) : null)}
          >
            <span class="unseen">Take out: </span>
            <Card card={card} plain />
          </button>
        ))}
      </div>
      {room && (
        <div class="choices suits">
          {[..."shdc"].map((letter) => {
            const name = suitOf(`A${letter}`) ?? "spades";
            return (
              <Option
                key={name}
                label={name}
                chosen={suit === letter}
                onClick={() => setSuit(letter)}
              >
                <Icon name={name} />
              </Option>
            );
          })}
          {left.includes(JOKER) && (
            <Option chosen={false} onClick={() => add(JOKER)}>
              Joker
            </Option>
          )}
        </div>
      )}
      {room && suit && (
        <div class="ranks" translate={false}>
          {RANKS.map((rank) => (
            <Option
              key={rank}
              label={cardName(rank + suit)}
              chosen={false}
              why={!left.includes(rank + suit) && "The pack has no more of that card."}
              onClick={() => add(rank + suit)}
            >
              {rank}
            </Option>
          ))}
        </div>
      )}
    </Group>
  );
}

/** Shows a button for each rank. Ranks that the player holds are paler, and show the suit held. */
export function RankChoices(
  props: SlotProps<Pick | Picks> & { note?: (rank: string) => string | undefined },
) {
  const { slot, draft, onChange, bare, note } = props;
  const hand = myHand(useTable().view);
  return (
    <Group label={slot.label} bare={bare}>
      <div class="ranks" translate={false}>
        {slot.choices.map(({ value, label }) => {
          const suit = suitOf(hand.find((card) => rankOf(card) === value) ?? "");
          return (
            <Option
              key={value}
              label={[label, suit && "in your hand", note?.(value)].filter(Boolean).join(", ")}
              class={suit ? "held" : undefined}
              chosen={draft.args[slot.name] === value}
              note={note?.(value)}
              onClick={() => onChange(value)}
            >
              <span>
                {value}
                {suit && <Icon name={suit} />}
              </span>
            </Option>
          );
        })}
      </div>
    </Group>
  );
}
