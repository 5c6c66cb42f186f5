/** Holds the move that the player is putting together on the table, for the hand and the dock. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Advice, Args, Offer, View } from "../api/types";
import { useDraft } from "../device/drafts";
import { rankOf } from "../parts/cards";
import { writtenSlot } from "./calls";
import { type AtTable, myHand, offersOf } from "./context";
import { type Draft, draftOf, typedIn } from "./draft";
import { argsForCards, type HandCard, handSlots, sortedHand } from "./hand";

/** The move in progress, and the functions that change it. */
export interface Move {
  draft: Draft | null;
  /** The verb that the player has turned to, in the place of the table's. */
  verb?: string;
  /** Whether the player has asked for advice on this step. */
  isAdvised: boolean;
  hand: HandCard[];
  tapped: HandCard[];
  /** The cards to draw raised: the tapped ones, or else those that the table suggests. */
  lifted: HandCard[];
  /** Every move that could take the tapped cards. */
  forLifted: Offer[];
  tap: (held: HandCard) => void;
  choose: (name: string, value: unknown) => void;
  /** Switches to another verb, or with none back to the one that the table expects. */
  turnTo: (verb?: string) => void;
  /** Lays a move out on the table, with these choices made. */
  setUp: (verb: string, args?: Args) => void;
  /** Lays out the advised move: this one if it is given, or else the next step's. */
  advise: (advice?: Pick<Advice, "verb" | "args">) => void;
  clear: () => void;
}

interface Taps {
  moment: string;
  verb?: string;
  keys: string[];
  args: Args;
  isAdvised?: boolean;
}

/** Returns the cost or difficulty that was chosen for a move, if the table now asks for that move. */
function carriedOver({ verb, args }: Taps, view: View): Args {
  const slot = verb && verb === view.next.step && writtenSlot(verb, view);
  return slot && slot in args ? { [slot]: args[slot] } : {};
}

/** Creates the `Move` that `MoveContext` provides. Components read it with `useMove`. */
export function useMoveState({ view, line, draftName }: AtTable): Move {
  const { next } = view;
  // Taps last until the step changes, so talk and other seats' moves disturb nothing.
  const moment = `${view.seat}/${view.pending}/${next.stage}`;
  const none: Taps = { moment, keys: [], args: {} };
  const [kept, setTaps] = useState(none);
  const taps = kept.moment === moment ? kept : { ...none, args: carriedOver(kept, view) };
  useLayoutEffect(() => (taps.verb ? line.want([taps.verb]) : undefined), [taps.verb, line]);

  const cards = myHand(view);
  const hand = sortedHand(cards);
  const tapped = taps.keys.flatMap((key) => hand.filter((held) => held.key === key));
  const place = (offer: Offer, held: HandCard[]) =>
    argsForCards(
      offer,
      cards,
      held.map(({ card }) => card),
    );
  const open = (...verbs: (string | null | undefined)[]) =>
    offersOf(view, ...verbs).filter((offer) => offer.enabled);

  const [chosen] = open(taps.verb);
  const [step] = open(next.step);
  const forLifted = tapped.length
    ? open(...new Set([next.step, ...next.by_card])).filter((offer) => place(offer, tapped))
    : [];
  const byRank = (chosen ?? step)?.verb === next.by_rank;
  const offer = chosen ?? (byRank ? step : (forLifted[0] ?? step));
  // Typed text is stored, so that it survives the step and a reload.
  const [written, write] = useDraft<Args>(draftName(`move.${offer?.verb}`));
  const args = { ...next.prefill[offer?.verb ?? ""], ...typedIn(offer, written), ...taps.args };
  const suggested = offer ? handSlots(offer, cards).map(({ name }) => args[name]) : [];
  const lifted = tapped.length ? tapped : hand.filter(({ card }) => suggested.includes(card));

  function tap(held: HandCard) {
    if (tapped.includes(held)) {
      return setTaps({ ...taps, keys: taps.keys.filter((key) => key !== held.key) });
    }
    const tries = [[...tapped, held], [...tapped.slice(1), held], [held]];
    const fit = offer && tries.find((some) => place(offer, some));
    setTaps({
      ...taps,
      verb: fit || byRank ? taps.verb : undefined,
      keys: (fit ?? [held]).map(({ key }) => key),
      args: byRank ? { ...taps.args, rank: rankOf(held.card) } : taps.args,
    });
  }

  function advise(advice: Parameters<Move["advise"]>[0] = next.advice ?? undefined) {
    // Its cards are lifted as if they had been tapped, so that a tap puts any of them back.
    const choices = Object.entries(advice?.args ?? {});
    const inHand = (value: unknown) =>
      ([value].flat() as string[]).filter((it) => cards.includes(it));
    const keys = sortedHand(choices.flatMap(([, value]) => inHand(value))).map(({ key }) => key);
    const args = Object.fromEntries(choices.filter(([, value]) => !inHand(value).length));
    setTaps({ moment, verb: advice?.verb, keys, args, isAdvised: true });
  }

  return {
    verb: taps.verb,
    isAdvised: taps.isAdvised === true,
    advise,
    setUp: (verb, args = {}) => setTaps({ ...none, verb, args }),
    draft: offer ? draftOf(offer, { ...args, ...place(offer, lifted) }) : null,
    hand,
    tapped,
    lifted,
    forLifted,
    tap,
    choose: (name, value) => {
      const typed = typedIn(offer, { ...written, [name]: value });
      write(Object.keys(typed).length ? typed : undefined);
      setTaps({
        ...taps,
        keys: name === "rank" ? [] : taps.keys,
        args: { ...taps.args, [name]: value },
      });
    },
    turnTo: (verb) => {
      const fits = forLifted.some((each) => each.verb === verb);
      setTaps({ moment, verb, keys: fits ? taps.keys : [], args: {} });
    },
    clear: () => setTaps(none),
  };
}

export const MoveContext = createContext<Move | null>(null);

export const useMove = () => useContext(MoveContext) as Move;
