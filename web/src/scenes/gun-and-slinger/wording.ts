import type { GunAndSlingerView as View } from "../../api/types";
import { choicesOf, type Draft } from "../../moves/draft";
import { aRank, rankOf, theCard } from "../../parts/cards";
import type { IconName } from "../../parts/Icon";
import { count } from "../../parts/words";
import { can, mentioned, offerOf, seatOf } from "../../table/context";

export const crest = (seat: string | null): IconName =>
  seat === "gun" ? "gun" : seat === "slinger" ? "hat" : "eye";

/** "the queen": the suit is plain from the lifted card, and a phone's button is narrow. */
const theRank = (card: string) => theCard(card).replace(/ of .*/, "");

/** "8s" or "kings", since "Ks" would pass for a card. */
export const pairName = (rank: string) => `${aRank(rank).replace(/^an? /, "")}s`;

export function act(view: View, { offer, args, preview, slots }: Draft): string {
  const card = typeof args.card === "string" ? theRank(args.card) : null;
  switch (offer.verb) {
    case "fish": {
      const asked = seatOf(view, args.ask as string)?.title.replace("The", "the");
      if (!asked) return "Choose who to ask";
      return args.rank ? `Ask ${asked} for ${aRank(args.rank as string)}` : "Choose a rank";
    }
    case "call_check":
      return args.actor ? `Call a check on ${mentioned(view, args.actor as string)}` : offer.label;
    case "shoot":
      return view.pending ? offer.label : "Ask to shoot";
    case "play_ace":
      return args.effect ? "Play an ace" : "Choose an extra";
    case "set_cost":
      return `${offer.label} at ${args.cost ?? "…"}`;
    case "pick_cost":
      return card ? `Pick ${card}` : "Tap a card above";
    case "commit":
      return card ? `Lay down ${card}` : "Tap a card";
    case "make_move":
      return card ? `Play ${card}` : "Tap a card";
    case "aid":
      return card ? `Offer ${card}` : offer.label;
    case "pair_queen":
      return card ? `Pair her with ${card}` : "Tap her partner";
    case "bargain":
      return card ? `Bargain with ${card}` : "Bargain: a blind pay";
    case "buy": {
      const ware = slots[0] && choicesOf(slots[0], args).find(({ value }) => value === args.item);
      return ware ? `Spend ${count(ware.worth ?? 0, "braid")}` : "Choose something";
    }
    default:
      return preview ? (preview.allowed ? preview.label : preview.sum.verdict) : offer.label;
  }
}

const FACES: Record<string, { verb: string; tag: string; power: string }> = {
  J: { verb: "play_jack", tag: "Draw 3", power: "A jack draws three cards, at any time." },
  Q: { verb: "pair_queen", tag: "Wild", power: "A queen pairs with any card but a queen." },
  K: { verb: "play_king", tag: "Wins", power: "A king wins any check, yours or your partner's." },
  A: { verb: "play_ace", tag: "Major", power: "An ace makes your own check a major success." },
};

export const isFace = (card: string) => rankOf(card) in FACES;

export function faceTag(view: View, card: string): string | undefined {
  const { check, standing_aid } = view.scene;
  if (card === (check?.aid ?? standing_aid)?.card) return "Aid";
  const face = FACES[rankOf(card)];
  return face && can(view, face.verb) ? face.tag : undefined;
}

export function explain(view: View, card: string, draft: Draft | null): string | undefined {
  const choices = draft?.slots.flatMap((slot) => choicesOf(slot, draft.args));
  const note = choices?.find(({ value }) => value === card)?.note;
  if (note) return `${note}. ${draft?.offer.warning ?? ""}`;
  if (draft?.offer.verb === "fish") return undefined;
  if (view.seat === "maestro") return "Fish first. Then any card brings in something new.";
  const face = FACES[rankOf(card)];
  if (draft?.offer.verb === "commit" && face) {
    return rankOf(card) === "A"
      ? "It counts 1 or 11, decided afterwards."
      : "Face down, it counts 10.";
  }
  if (draft?.offer.verb === "commit") return undefined;
  if (draft?.offer.verb === "bargain" && face) return "A face card buys a plain success.";
  if (face) return `${face.power} ${offerOf(view, face.verb)?.reason ?? ""}`;
  return `With another ${rankOf(card)} it makes a pair to pay with. Alone, it can aid or go in a blind pay.`;
}
