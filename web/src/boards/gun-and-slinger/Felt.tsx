import "./felt.css";
import type { GunAndSlingerSheet, Seat, GunAndSlingerView as View } from "../../api/types";
import { keysFor } from "../../device/keyring";
import { Fan } from "../../moves/Fan";
import { Tappable } from "../../parts/controls";
import { InlineCard } from "../../parts/InlineCard";
import { Backs, Braids, Piles, Plate } from "../../parts/pieces";
import { useTerms, type Wording } from "../../parts/terms";
import { capitalised, classes, count } from "../../parts/words";
import { Portrait } from "../../rich/Picture";
import { useResultInSight, useScene } from "../../scene/useScene";
import { can, isGameMaster, isPlayer, myHand, nameOf, useTable } from "../../table/context";
import { sortedHand } from "../../table/hand";
import { Presence } from "../../table/Presence";
import { useMove } from "../../table/useMove";
import { Stage } from "../Stage";
import { BlindPay } from "./BlindPay";
import { Cache } from "./Cache";
import { Check } from "./Check";
import { Closing } from "./Closing";
import { crest } from "./crest";
import { Enemies } from "./Enemies";
import { Powers } from "./Powers";
import { headlineOf, Result } from "./Result";
import { Condition, SheetCorner } from "./Sheet";

/** Returns whether virtual cards are in play: a session is running, without real cards. */
const isDealt = (view: View) => view.in_session && !view.options.real_cards;

/** Returns whether an adventure is being read out, for which a phone needs the hand's room. */
const isReading = (view: View) => Boolean(view.adventure) && !view.pending;

/** Draws the whole Gun & Slinger table. */
export function Felt() {
  const { view, wide, show } = useTable<View>();
  const { check, blind_pay: blind, closing, outcome, enemies } = view.scene;
  const isResultInSight = useResultInSight();
  const isOfThisScene = useScene().soFar.some(({ kind }) => kind === "outcome");
  const dealt = isDealt(view);
  const player = isPlayer(view);
  const isFanned = wide || (blind?.step !== "settle" && !isReading(view));
  return (
    <Stage
      top={view.seats.map(
        (seat) => seat.id !== view.seat && <OtherSeat key={seat.id} seat={seat} />,
      )}
      play={
        (check && <Check check={check} />) ||
        (blind && <BlindPay blind={blind} />) ||
        (closing && <Closing answers={closing} />) ||
        (isResultInSight && outcome && <Result outcome={outcome} />)
      }
      caption={captionOf(view, isOfThisScene)}
      posters={enemies.length ? { drawn: <Enemies />, count: enemies.length } : undefined}
      hand={
        `hand:${view.seat}` in view.zones &&
        dealt &&
        isFanned && <Fan tag={(card, up) => !up && view.next.card_tags[card]} />
      }
      byTheHand={player && view.in_session && <Powers />}
      own={player && <Own />}
      left={
        <>
          {dealt && <Piles zones={view.zones} onOpen={() => show({ is: "deck" })} />}
          <BraidPool />
        </>
      }
      nearLeft={player && dealt && <Cache />}
      nearRight={player && <SheetCorner />}
    />
  );
}

/** Returns who has fallen, or else the result that has yet to be narrated. */
function captionOf(view: View, isOfThisScene: boolean): string | undefined {
  const { outcome } = view.scene;
  const [seat, sheet] = Object.entries(view.sheets).find(([, it]) => it.status !== "alive") ?? [];
  if (seat) return `${nameOf(view, seat)} is ${sheet?.status}`;
  return outcome && (view.to_narrate || view.adventure) && isOfThisScene
    ? headlineOf(outcome)
    : undefined;
}

/** Returns a character's harm in a few words, or "" if they have none. */
function harmOf({ status, scrapes, injuries }: GunAndSlingerSheet, t: Wording): string {
  if (status !== "alive") return capitalised(status);
  const hurts = injuries.length === 1 ? "1 injury" : `${injuries.length} injuries`;
  return t(
    [scrapes && count(scrapes, "scrape"), injuries.length && hurts].filter(Boolean).join(", "),
  );
}

/** Shows a seat across the table. A tap picks it to fish from, switches to it or opens its sheet. */
function OtherSeat({ seat }: { seat: Seat }) {
  const { id, view, other, wide, show, showSheet, switchSeat } = useTable<View>();
  const { draft, choose } = useMove();
  const t = useTerms();
  const sheet = view.sheets[seat.id];
  const cards = view.zones[`hand:${seat.id}`]?.count ?? 0;
  const pairs = (view.zones[`cache:${seat.id}`]?.count ?? 0) / 2;
  const dealt = isDealt(view);
  const isWaitedFor = view.waiting_on.includes(seat.id);
  // The Maestro holds nothing that a player needs to watch, and a phone needs the room.
  const isIdle = !sheet || (seat.partner === "practice" && isReading(view));
  if (!wide && isIdle && seat.player && !isWaitedFor && view.in_session) return null;
  const isOpen = dealt && other?.seat === seat.id;

  const holds = `${count(cards, "card")}${pairs ? `, ${count(pairs, "pair")}` : ""}`;
  const who = [seat.name !== seat.title && seat.title, seat.player].filter(Boolean).join(" · ");
  const isHarmWatched = sheet && (!isPlayer(view) || sheet.status !== "alive");
  const usual = isOpen ? "Tap to play" : !wide && dealt ? holds : who;
  const note = (isHarmWatched && harmOf(sheet, t)) || usual;
  function tapped() {
    if (!seat.player) return () => show({ is: "seats" });
    if (draft?.offer.verb === "fish") return () => choose("ask", seat.id);
    if (view.seat && seat.id in keysFor(id).seats) return () => switchSeat(seat.id);
    return sheet && (wide || isGameMaster(view)) ? () => showSheet(seat.id) : undefined;
  }
  return (
    <div class={classes("seat", isOpen && "open")} data-zone={`hand:${seat.id}`}>
      <Plate
        crest={sheet?.status === "dead" ? "tombstone" : crest(seat.id)}
        name={seat.name}
        note={seat.player ? note : "Empty seat: invite"}
        waiting={isWaitedFor}
        onClick={tapped()}
      >
        <Presence seat={seat.id} />
        <Portrait seat={seat.id} />
      </Plate>
      {isOpen && <OpenHand view={other} />}
      {wide && dealt && !isOpen && (
        <div class="row" data-zone={`cache:${seat.id}`}>
          <Backs n={cards} />
          <small>{holds.replace(/(\d) /g, "$1\u00a0")}</small>
        </div>
      )}
    </div>
  );
}

function pairsOf({ scene }: View): string {
  const names = scene.pairs.map(({ name }) => name);
  return names.length ? `Pairs: ${names.join(", ")}` : "No pair yet";
}

function InARow({ view }: { view: View }) {
  return (
    <span class="in-a-row">
      {sortedHand(myHand(view)).map(({ card, key }) => (
        <InlineCard key={key} card={card} />
      ))}
    </span>
  );
}

/** Shows a seat's hand and pairs in small, to the person who plays it. */
function OpenHand({ view }: { view: View }) {
  return (
    <p class="open-hand" data-zone={`cache:${view.seat}`}>
      <InARow view={view} />
      <small>{pairsOf(view)}</small>
    </p>
  );
}

/** Shows what a player's phone keeps in sight: their pairs, the braids and their harm. */
function Own() {
  const { view } = useTable<View>();
  const t = useTerms();
  return (
    <>
      <p class="holdings" data-zone={`cache:${view.seat}`}>
        {isDealt(view) && isReading(view) && <InARow view={view} />}{" "}
        {isDealt(view) && <b>{pairsOf(view)}</b>}{" "}
        <span>{t(count(view.scene.braids, "braid"))}</span>
      </p>
      <Condition seat={view.seat as string} />
    </>
  );
}

function BraidPool() {
  const { view, show } = useTable<View>();
  return (
    <Tappable
      class="pile pool"
      onClick={can(view, "buy") && (() => show({ is: "move", verb: "buy" }))}
    >
      <Braids n={view.scene.braids} />
      <span>
        {useTerms()("Braids")} <b>{view.scene.braids}</b>
      </span>
    </Tappable>
  );
}
