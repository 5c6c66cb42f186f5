/** The odds shown beside Gun & Slinger's choices. */

import { useState } from "preact/hooks";
import type { GunAndSlingerOdds, Pick, GunAndSlingerView as View } from "../../api/types";
import { percent } from "../../hints/chance";
import { Hint, useOdds } from "../../hints/hints";
import { RankChoices } from "../../moves/CardChoices";
import { rankOf, theCard } from "../../parts/cards";
import { Quiet } from "../../parts/controls";
import type { SlotProps } from "../../table/board";
import { myHand, useTable } from "../../table/context";
import { type Draft, openValues } from "../../table/draft";

/**
 * Offers the ranks to fish for, each with its chance of a catch if odds are being shown. On the
 * table a card in hand chooses its rank, so the others are laid out only when they are wanted.
 */
export function Ranks(props: SlotProps) {
  const { ask, rank } = props.draft.args;
  const held = myHand(useTable().view).map(rankOf);
  const [areWanted, setWanted] = useState(false);
  const fish = useOdds<GunAndSlingerOdds>(true)?.fish;
  const hit = (rank: unknown) =>
    fish?.catches.find((each) => each.ask === ask && each.rank === rank)?.hit;
  const chosen = hit(rank);
  const note = (rank: string) => {
    const chance = hit(rank);
    return chance && percent(chance);
  };
  const ranks = openValues(props.slot);
  const isInHand = (rank ? [rank] : ranks).some((it) => held.includes(it as string));
  if (props.bare && isInHand && !areWanted && !fish) {
    if (ranks.every((it) => held.includes(it))) return null;
    return <Quiet onClick={() => setWanted(true)}>Ask for another rank</Quiet>;
  }
  return (
    <>
      <RankChoices {...props} slot={props.slot as Pick} note={note} />
      {fish && chosen && <Hint chance={chosen} what="that they hold one" assumes={fish.assumes} />}
    </>
  );
}

/** Shows the chance of winning a blind pay with a card, or of meeting the Maestro's chosen cost. */
export function Odds({ draft: { offer, args } }: { draft: Draft }) {
  const { view } = useTable<View>();
  const pricing = view.seat === "maestro" && typeof args.cost === "number";
  const odds = useOdds<GunAndSlingerOdds>(pricing || offer.verb === "commit");
  if (!odds) return null;

  if (odds.blind_pay) {
    const { cards, assumes } = odds.blind_pay;
    const [best] = [...cards].sort((a, b) => b.win.value - a.win.value);
    const lay = cards.find(({ card }) => card === args.card) ?? best;
    if (!lay) return null;
    const powers = lay.win_with_powers ? `; ${percent(lay.win_with_powers)} with powers too` : "";
    const more = `${percent(lay.win_with_stats)} with stats${powers}; ${percent(lay.bust)} to bust.`;
    return (
      <Hint chance={lay.win} what={`with ${theCard(lay.card)}`} more={more} assumes={assumes} />
    );
  }

  const actor = args.actor ?? view.scene.check?.actor;
  const costs = odds.costs.find((each) => each.actor === actor) ?? odds.costs[0];
  const cost = costs?.costs.find((each) => each.cost === args.cost);
  if (!costs || !cost) return null;
  if (!actor)
    return <Hint chance={cost.blind} what="of blind pays meet it" assumes={costs.assumes} />;
  const more = `${percent(cost.aided)} with aid; ${percent(cost.with_faces)} with face cards too.`;
  return <Hint chance={cost.alone} what="to pay it alone" more={more} assumes={costs.assumes} />;
}
