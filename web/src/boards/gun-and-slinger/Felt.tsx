import "./felt.css";
import type { Seat, GunAndSlingerView as View } from "../../api/types";
import { Fan } from "../../moves/Fan";
import { useMove } from "../../moves/useMove";
import { Tappable } from "../../parts/controls";
import { Backs, Braids, Deck, Discards, Plate } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { capitalised, count } from "../../parts/words";
import { Portrait } from "../../rich/Picture";
import { isPlayer, useTable, verbsOn } from "../../table/context";
import { Presence } from "../../table/Presence";
import { useNewScene } from "../Idle";
import { Stage } from "../Stage";
import { BlindPay } from "./BlindPay";
import { Cache } from "./Cache";
import { Check } from "./Check";
import { Closing } from "./Closing";
import { crest } from "./crest";
import { Enemies } from "./Enemies";
import { Powers } from "./Powers";
import { AtRest } from "./Rest";
import { SheetCorner } from "./Sheet";

/** Returns whether virtual cards are in play: a session is running, without real cards. */
const isDealt = (view: View) => view.in_session && !view.options.real_cards;

/** Draws the whole Gun & Slinger table. */
export function Felt() {
  const { view, wide, show } = useTable<View>();
  const { check, blind_pay: blind, closing } = view.scene;
  const outcome = useNewScene() ? null : view.scene.outcome;
  const dealt = isDealt(view);
  const player = isPlayer(view);
  const deck = !view.options.real_cards && <Deck zone={view.zones.deck} />;
  const discards = dealt && (
    <Discards zone={view.zones.discard} onOpen={() => show({ is: "discards" })} />
  );
  // A phone has room for one thing under the heading: cards in play, or the piles.
  const clear =
    !wide && !closing && !blind && (!check || check.step === "fish" || check.step === "cost");
  const piles = clear && !outcome && (check || !view.scene.enemies.length);
  const revealed = blind?.step === "settle" && !wide;

  return (
    <Stage
      top={view.seats.map(
        (seat) => seat.id !== view.seat && <OtherSeat key={seat.id} seat={seat} />,
      )}
      centre={
        <>
          {check && <Check check={check} />}
          {blind && <BlindPay blind={blind} />}
          {closing ? <Closing answers={closing} /> : !view.pending && <AtRest />}
          {piles && (
            <div class="piles">
              {deck}
              {player && dealt ? <Cache /> : discards}
              <BraidPool />
            </div>
          )}
          {clear && (
            <div class="tally">
              {!piles && <Tally />}
              {!check && <Enemies />}
            </div>
          )}
        </>
      }
      hand={
        `hand:${view.seat}` in view.zones &&
        dealt &&
        !revealed && <Fan tag={(card, up) => !up && view.next.card_tags[card]} />
      }
      byTheHand={player && view.in_session && <Powers />}
      left={
        <>
          <div class="piles">
            {deck}
            {discards}
          </div>
          <BraidPool />
        </>
      }
      right={<Enemies />}
      nearLeft={player && dealt && <Cache />}
      nearRight={player && <SheetCorner />}
    />
  );
}

/** Shows a seat across the table. A tap picks it to fish from, or opens its sheet or the invite. */
function OtherSeat({ seat }: { seat: Seat }) {
  const { view, wide, show, showSheet } = useTable<View>();
  const { draft, choose } = useMove();
  const cards = view.zones[`hand:${seat.id}`]?.count ?? 0;
  const pairs = (view.zones[`cache:${seat.id}`]?.count ?? 0) / 2;
  const dealt = isDealt(view);
  const holds = `${count(cards, "card")}${pairs ? `, ${count(pairs, "pair")}` : ""}`;
  const status = view.sheets[seat.id]?.status ?? "alive";
  const who = [
    status === "alive" ? seat.name !== seat.title && seat.title : capitalised(status),
    seat.player,
  ];
  const note = seat.player ? who.filter(Boolean).join(" · ") : "Empty seat: invite";
  function tap() {
    if (draft?.offer.verb === "fish") choose("ask", seat.id);
    else if (seat.player) showSheet(seat.id);
    else show({ is: "invite" });
  }
  return (
    <div class="seat" data-zone={`hand:${seat.id}`}>
      <Plate
        crest={status === "dead" ? "tombstone" : crest(seat.id)}
        name={seat.name}
        note={!wide && dealt && seat.player && status === "alive" ? holds : note}
        waiting={view.waiting_on.includes(seat.id)}
        onClick={tap}
      >
        <Presence seat={seat.id} />
        <Portrait seat={seat.id} />
      </Plate>
      {wide && dealt && (
        <div class="row" data-zone={`cache:${seat.id}`}>
          <Backs n={cards} />
          <small>{holds.replace(/(\d) /g, "$1\u00a0")}</small>
        </div>
      )}
    </div>
  );
}

/** Shows the braids and the cache as one line of text, where a phone has no room for the piles. */
function Tally() {
  const { view, show } = useTable<View>();
  const [verb] = verbsOn(view, "braids");
  const pairs = view.scene.pairs.map(({ name }) => name);
  return (
    <Tappable class="holdings soft" onClick={verb && (() => show({ is: "move", verb }))}>
      <b>{useTerms()(count(view.scene.braids, "braid"))}</b>
      {pairs.length > 0 && <small> Your cache: {pairs.join(", ")}</small>}
    </Tappable>
  );
}

function BraidPool() {
  const { view, show } = useTable<View>();
  const [verb] = verbsOn(view, "braids");
  return (
    <Tappable class="pile pool" onClick={verb && (() => show({ is: "move", verb }))}>
      <Braids n={view.scene.braids} />
      <span>
        {useTerms()("Braids")} <b>{view.scene.braids}</b>
      </span>
    </Tappable>
  );
}
