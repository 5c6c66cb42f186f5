import type { ComponentChildren } from "preact";
import type { Args, Offer } from "../api/types";
import { keysFor } from "../device/keyring";
import { AdviceButton } from "../hints/hints";
import { Main, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Acts } from "../table/Acts";
import {
  can,
  isAloud,
  isPlayer,
  mentioned,
  myMove,
  offersOf,
  runsTheGame,
  useTable,
} from "../table/context";
import { isLight } from "../table/draft";
import { useMove } from "../table/useMove";
import { actOf } from "./act";

interface Props {
  hand?: ComponentChildren;
  /** Whether the move that is laid out is not the one that the table asks for. */
  aside: boolean;
  begin: (offer: Offer) => void;
  make: (verb: string, args: Args) => void;
  onWrite: () => void;
}

/** The foot of the dock: the brass button, its alternatives and More, around the hand. */
export function DockButtons({ hand, aside, begin, make, onWrite }: Props) {
  const { id, view, other, beside, show, switchSeat } = useTable();
  const move = useMove();
  const { draft } = move;
  const { next } = view;
  const card = move.tapped.at(-1)?.card;

  // A pause, and a request to undo, lie over the table with buttons of their own.
  const here = (...verbs: (string | null)[]) =>
    offersOf(view, ...verbs).filter(
      ({ verb }) => !["safety", "undo"].includes(view.verbs[verb]?.category ?? ""),
    );
  const [lead] = draft ? [] : here(next.lead);
  const others = (aside ? move.forLifted : [...move.forLifted, ...here(...next.quiet)]).filter(
    (offer, index, all) => offer !== draft?.offer && offer !== lead && all.indexOf(offer) === index,
  );
  const held =
    myMove(view) || other ? undefined : view.waiting_on.find((seat) => seat in keysFor(id).seats);
  const isHinted = view.options.hints && view.verbs[draft?.offer.verb ?? ""]?.hinted;
  const hasAdvice = next.advice || (isHinted && isPlayer(view));
  const nudge = !draft && runsTheGame(view) && can(view, "spark") && view.staging.nudge;
  const label = (offer: Offer) => next.labels[offer.verb] ?? offer.label;

  const isOnACard = !draft && card;
  const alternatives = (
    <>
      {aside && <Quiet onClick={move.clear}>Back</Quiet>}
      {others.map((offer) => (
        <Quiet
          key={offer.verb}
          off={!offer.enabled}
          onClick={() => (move.forLifted.includes(offer) ? move.turnTo(offer.verb) : begin(offer))}
        >
          {label(offer)}
        </Quiet>
      ))}
      {isOnACard && <Acts on={["hand"]} args={{ card, cards: [card] }} />}
      {nudge && <Quiet onClick={() => make("spark", { about: nudge })}>Spark</Quiet>}
    </>
  );
  // One alternative fits beside the brass button, which leaves the height to the scene.
  const howMany = others.length + Number(aside) + Number(Boolean(nudge));
  // A light move's last choice sends it, so it has no button to wait for.
  const isSentByChoosing = draft?.obstacle && isLight(draft.offer);
  const hasMain = (draft && !isSentByChoosing) || lead || held;
  const areBeside = !isOnACard && !hasAdvice && howMany <= (hasMain ? 1 : 2);
  const hasRoomToWrite = !beside && !draft && !hasMain && howMany < 2;

  return (
    <div class="doing">
      <div class="others">{!areBeside && alternatives}</div>
      {hand}
      <div class="actions">
        {areBeside && alternatives}
        {draft ? (
          !isSentByChoosing && <Main off={draft.obstacle !== null}>{actOf(view, draft)}</Main>
        ) : held ? (
          <Main onClick={() => switchSeat(held)}>
            <span class="clip">Switch to {mentioned(view, held)}</span>
          </Main>
        ) : (
          lead && (
            <Main off={!lead.enabled} onClick={() => begin(lead)}>
              {label(lead)}
            </Main>
          )
        )}
        {hasRoomToWrite && can(view, "say") && !isAloud(view) && (
          <Quiet onClick={onWrite}>Add to the story</Quiet>
        )}
        {hasAdvice && <AdviceButton />}
        {view.seat && (
          <button type="button" class="tool more" onClick={() => show({ is: "moves" })}>
            <Icon name="more" />
            More
          </button>
        )}
      </div>
    </div>
  );
}
