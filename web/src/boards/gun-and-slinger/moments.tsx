/** Stages Gun & Slinger's moments: a blind pay, a kill, harm, a return, a joker and a face move. */

import "./moments.css";
import type { Entry, GunAndSlingerView as View } from "../../api/types";
import { useCardOf } from "../../moments/cues";
import { field, Headline, OwnWords, Turning } from "../../moments/pieces";
import { Card } from "../../parts/Card";
import { JOKER } from "../../parts/cards";
import { Icon } from "../../parts/Icon";
import { Track } from "../../parts/pieces";
import { Op, Term } from "../../parts/Sum";
import { useTerms } from "../../parts/terms";
import { capitalised } from "../../parts/words";
import { Clock } from "../../rich/Clock";
import { firstWords } from "../../rich/firstWords";
import { Picture } from "../../rich/Picture";
import { nameOf, useTable } from "../../table/context";
import type { Cue, MomentProps } from "../../table/cue";
import { Likeness } from "./Enemies";
import { falls } from "./Result";

export function cue(entry: Entry, view: View): Cue | undefined {
  const { kind, data, weight } = entry;
  const words = field(entry, "text");
  // These two are no part of the story's memory, but cannot be left to the journal.
  if (kind === "reveal") return { Draw: Landing, size: "whole", beats: [600, 800, 600], stays: 0 };
  if (kind === "scrape" && data.who === view.seat) {
    return { Draw: Harm, stays: 1_800, words, sound: "harm" };
  }
  if (weight !== "moment") return undefined;
  switch (kind) {
    case "outcome":
      if (data.effect) return { Draw: Question, stays: 5_000, words, sound: "win" };
      return { Draw: Total, stays: 2_200, sound: data.bust ? "loss" : "win" };
    case "defeat":
      return { Draw: Kill, size: "big", stays: 3_200, sound: "shot" };
    case "injury":
      return { Draw: Harm, stays: 2_600, words, sound: "harm" };
    case "dying":
      return { Draw: Harm, size: "big", stays: 3_500, sound: "harm" };
    case "revive":
    case "twist":
      return { Draw: Twisted, size: "big", stays: 4_500, words, sound: "joker" };
    case "hunt":
      return { Draw: TheThing, size: "big", stays: 5_000, sound: "joker" };
    case "maestro_move":
      return { Draw: FaceMove, stays: 3_500, words, sound: "loss" };
    default:
      return undefined;
  }
}

/** Turns over the two cards of a blind pay. The total comes with the table, once they have landed. */
function Landing({ entry, beat }: MomentProps) {
  const { view } = useTable<View>();
  const t = useTerms();
  const { laid, modifier } = entry.data as { laid: Record<string, string>; modifier?: string };
  // The player knows their own card, so the other is kept for last.
  const seats = Object.keys(laid);
  const turns = seats.toSorted((a, b) => Number(b === view.seat) - Number(a === view.seat));
  return (
    <>
      <OwnWords text={field(entry, "stake")} />
      <div class="sum turning landing">
        <Term label="Modifier">
          {modifier ? <Card card={modifier} /> : <span class="space">0</span>}
        </Term>
        {Object.entries(laid).flatMap(([seat, card]) => [
          <Op key={`+${seat}`} sign="+" />,
          <Term key={seat} label={seat === view.seat ? "You" : t(capitalised(seat))}>
            <Turning card={card} isUp={turns.indexOf(seat) < beat} />
          </Term>,
        ])}
      </div>
      <p class="cap">
        Aim for {field(entry, "cost")} to {view.scene.blackjack}
      </p>
    </>
  );
}

/** Draws a 21, or a bust. */
function Total({ entry }: MomentProps) {
  const { bust, total } = entry.data;
  return (
    <>
      {total !== null && <b class={bust ? "tally-of harm" : "tally-of"}>{String(total)}</b>}
      <Headline text={bust ? "Bust" : "A pure success"} />
      <OwnWords text={field(entry, "stake")} />
    </>
  );
}

function Question({ entry }: MomentProps) {
  const { view } = useTable<View>();
  const asked = field(entry, "text");
  return (
    <>
      <Card card={(entry.data.cards as string[])[0] ?? null} class="turned" />
      <p class="cap">{nameOf(view, entry.seat)} asks the table</p>
      <Headline text={asked || "One question, answered truly"} />
    </>
  );
}

function Kill({ entry }: MomentProps) {
  const name = field(entry, "name");
  return (
    <>
      <div class="poster felled paper">
        <Likeness name={name} card={useCardOf(entry)} />
        <b class="wanted">{name}</b>
        <span class="stamp display" aria-hidden="true">
          Down
        </span>
      </div>
      <Headline text={falls(name)} />
    </>
  );
}

function Harm({ entry }: MomentProps) {
  const { view } = useTable<View>();
  const t = useTerms();
  const { kind, data } = entry;
  const sheet = view.sheets[field(entry, "who")];
  const [who, is, takes] =
    data.who === view.seat
      ? ["You", "are", "take"]
      : [nameOf(view, field(entry, "who")), "is", "takes"];
  const harm = kind === "scrape" ? "a scrape" : "a major injury";
  const what = kind === "dying" ? `${is} dying` : t(`${takes} ${harm}`);
  return (
    <>
      <Icon name={kind === "scrape" ? "scrape" : "injury"} class="token harm" />
      <Headline text={`${who} ${what}`} />
      <OwnWords text={field(entry, "text")} />
      {sheet && typeof data.scrapes === "number" && (
        <Track kind="scrape" label={t("Scrapes")} on={data.scrapes} of={sheet.scrape_capacity} />
      )}
      {typeof data.injuries === "number" && (
        <Track
          kind="injury"
          label={t("Injuries")}
          on={data.injuries}
          of={view.scene.injuries_borne}
        />
      )}
    </>
  );
}

/** Draws a return from death, or a full twist track. */
function Twisted({ entry }: MomentProps) {
  const { view } = useTable<View>();
  const t = useTerms();
  const name = nameOf(view, field(entry, "who"));
  const changes = ["within", "without"].filter((side) => field(entry, side));
  return (
    <>
      <Icon name="twist" class="token twisted" />
      <Headline
        text={entry.kind === "revive" ? `${name} comes back` : t("The Twist reaches for ") + name}
      />
      {entry.kind === "twist" && <p>What that means is for the table to say.</p>}
      {changes.flatMap((side) => [
        <p key={side} class="cap">
          Changed {side}
        </p>,
        <OwnWords key={`${side} words`} text={field(entry, side)} />,
      ])}
      {entry.kind === "revive" && !changes.length && (
        <OwnWords text={field(entry, "text") || "Changed within, and changed without"} />
      )}
    </>
  );
}

/** Draws the table's own Thing, and each clock that this seat can see it advance. */
function TheThing({ entry }: MomentProps) {
  const { lore } = useTable<View>();
  const card = useCardOf(entry);
  const clocks = Object.values(lore.cards).filter(({ hunts, closed }) => hunts && !closed);
  return (
    <>
      <div class="thing">
        {card?.picture && <Picture picture={card.picture} alt={card.alt} />}
        <Card card={JOKER} class="turned" />
      </div>
      <Headline text={field(entry, "name")} />
      <OwnWords text={card?.text ? firstWords(card.text) : "It draws near."} />
      {clocks.slice(-2).map(({ id, name, size, filled, hidden }) => (
        <p key={id} class="row ticked">
          <Clock size={size ?? 0} filled={filled} />
          <span>
            {name}: {filled} of {size}
            {hidden && <small class="soft"> (hidden)</small>}
          </span>
        </p>
      ))}
    </>
  );
}

function FaceMove({ entry }: MomentProps) {
  return (
    <>
      <Card card={field(entry, "card")} class="turned" />
      <Headline text={field(entry, "meaning")} />
      <OwnWords text={field(entry, "text")} />
    </>
  );
}
