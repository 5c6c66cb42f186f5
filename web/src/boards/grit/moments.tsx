/** Stages Grit's moments: a showdown, a hurt, a spent Grit and the round of bonds. */

import "./moments.css";
import type { Entry, Showdown, ShownHand, GritView as View } from "../../api/types";
import { field, Headline, OwnWords, Turning } from "../../moments/pieces";
import { times } from "../../parts/art/geometry";
import { JOKER } from "../../parts/cards";
import { Icon } from "../../parts/Icon";
import { Ribbon } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { capitalised, classes, listed } from "../../parts/words";
import { isAloud, nameOf, useTable } from "../../table/context";
import type { Cue, MomentProps } from "../../table/cue";

type Shown = Showdown & { drawn: number };

const MOST_CHIPS = 5;

export function cue(entry: Entry, view: View): Cue | undefined {
  const words = field(entry, "text");
  switch (entry.kind) {
    case "outcome": {
      const shown = entry.data as unknown as Shown;
      const sound = shown.narrator === "house" ? "loss" : "win";
      return { Draw: Turnover, size: "whole", beats: beatsOf(shown), stays: 2_200, sound };
    }
    case "grit":
      return { Draw: Spent, size: "big", stays: 4_000, words: field(entry, "line"), sound: "chip" };
    case "hurt": {
      const isStaged = entry.data.gunshot || entry.data.player === view.seat;
      const sound = entry.data.gunshot ? "shot" : "harm";
      return isStaged ? { Draw: Harm, stays: 2_000, sound } : undefined;
    }
    case "injury":
      return { Draw: Harm, stays: 2_000, words, sound: "harm" };
    case "bonds":
      return { Draw: Bonds, stays: isAloud(view) ? 20_000 : 3_000 };
    default:
      return undefined;
  }
}

/**
 * Returns a pause before each new card, the player's hand's name, each of the House's cards, and
 * the verdict. The House's first card and its last are waited for longest.
 */
function beatsOf({ drawn, house }: Shown): number[] {
  const last = house.cards.length - 1;
  const theirs = house.cards.map((_, at) => (at === 0 || at === last ? 850 : 400));
  return [...Array<number>(drawn).fill(500), 350, ...theirs, 650];
}

/** Turns over the player's new cards, and then the House's, and gives the verdict last. */
function Turnover({ entry, beat }: MomentProps) {
  const { view } = useTable<View>();
  const shown = entry.data as unknown as Shown;
  const { player, house, drawn, seat, narrator, text } = shown;
  const isOver = beat === beatsOf(shown).length;
  const whose = (who: string) => (who === view.seat ? "You" : nameOf(view, who));
  const rows = [
    <Row
      key="house"
      hand={house}
      whose={whose("house")}
      faceUp={beat - drawn - 1}
      isNamed={isOver}
      hasWon={isOver && narrator === "house"}
    />,
    <Row
      key="player"
      hand={player}
      whose={whose(seat)}
      faceUp={player.cards.length - drawn + beat}
      drawn={drawn}
      isNamed={beat > drawn}
      hasWon={isOver && narrator === seat}
    />,
  ];
  const [far, near] = view.seat === "house" ? rows.reverse() : rows;
  return (
    <>
      {far}
      <div class="between">
        {isOver ? (
          <Ribbon>{`${whose(narrator)} ${narrator === view.seat ? "narrate" : "narrates"}`}</Ribbon>
        ) : (
          <OwnWords text={text} />
        )}
      </div>
      {near}
    </>
  );
}

interface RowProps {
  hand: ShownHand;
  whose: string;
  /** How many of the cards have been turned over. */
  faceUp: number;
  /** How many of the last cards replaced the ones tossed. */
  drawn?: number;
  isNamed: boolean;
  hasWon: boolean;
}

function Row({ hand, whose, faceUp, drawn = 0, isNamed, hasWon }: RowProps) {
  const { cards, best, played_as } = hand;
  // With two decks a hand may have twins, and only one of them be among its best.
  const copies = (among: string[], card?: string) => among.filter((it) => it === card).length;
  const isUsed = (at: number) => copies(cards.slice(0, at), cards[at]) < copies(best, cards[at]);
  const jokers = played_as.filter((_, at) => best[at] === JOKER);
  const playedAs = (at: number) => jokers[copies(cards.slice(0, at), JOKER)];
  return (
    <div class={classes("turning", hasWon && "won")} style={{ "--cards": cards.length }}>
      <p class="cap clip">{whose}</p>
      <div class="row centred">
        {cards.map((card, at) => (
          <span key={at} class={hasWon && !isUsed(at) ? "unused" : "best"}>
            <Turning
              card={card}
              isUp={at < faceUp}
              as={isNamed && card === JOKER ? playedAs(at) : null}
            />
            {at >= cards.length - drawn && <span class="tag">New</span>}
          </span>
        ))}
      </div>
      <b>{isNamed ? capitalised(hand.name.replace(/^a /, "")) : "\u00a0"}</b>
    </div>
  );
}

/** Strikes out the hurt, and gives the screen to the character's line. */
function Spent({ entry }: MomentProps) {
  const { view } = useTable<View>();
  const t = useTerms();
  const [line, left] = [field(entry, "line"), Number(entry.data.grit)];
  const full = Math.max(left + 1, view.scene.full_grit[entry.seat ?? ""] ?? 0);
  const isShot = entry.data.gunshot === true;
  return (
    <>
      <p class="cap">{nameOf(view, "house")} says</p>
      <s class="words" dir="auto">
        {isShot ? `${field(entry, "name")} dies.` : field(entry, "hurt")}
      </s>
      <Icon name="chip" class="token tossed" />
      <Headline text={line || (isShot ? "Still standing" : "Shrugged off")} quoted={!!line} />
      <p>
        <b>{field(entry, "name")}</b> {t(isShot ? "spends a Grit, and lives" : "spends a Grit")}
      </p>
      {isShot && <OwnWords text={field(entry, "text")} />}
      {full <= MOST_CHIPS && (
        <span class="chips left" role="img" aria-label={t(`${left} Grit left`)}>
          {times(full, (at) => (
            <Icon key={at} name={at < left ? "chip" : "spent"} />
          ))}
        </span>
      )}
    </>
  );
}

function Harm({ entry }: MomentProps) {
  const { view } = useTable<View>();
  const t = useTerms();
  const { player, gunshot } = entry.data;
  const [who, is, carries] =
    player === view.seat
      ? ["You", "are", "carry"]
      : [nameOf(view, String(player)), "is", "carries"];
  const hurt = `${is} ${gunshot ? "shot" : "hurt"}`;
  return (
    <>
      <Icon name={gunshot ? "gun" : "injury"} class="token harm" />
      <Headline text={`${who} ${entry.kind === "hurt" ? hurt : t(`${carries} an injury`)}`} />
      <OwnWords text={field(entry, "text")} />
    </>
  );
}

function Bonds({ entry }: MomentProps) {
  const { view } = useTable<View>();
  const names = (entry.data.players as string[]).map((seat) => nameOf(view, seat));
  return (
    <>
      <Headline text="How do you know each other?" />
      {isAloud(view) && <p>Go round the table: {listed(names)}.</p>}
    </>
  );
}
