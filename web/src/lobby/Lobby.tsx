import "./lobby.css";
import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import { pathOf } from "../api/link";
import type { ClaimMade, Seat, Seating, SeatTaken } from "../api/types";
import { useConnection } from "../api/useConnection";
import { useBoard } from "../boards";
import { keepSeat, keysFor } from "../device/keyring";
import { useTitle } from "../device/screen";
import { changeSettings, useSettings } from "../device/settings";
import { keepsNothing } from "../device/storage";
import { Alarm, Field, Form, Group, Main, Option, Quiet } from "../parts/controls";
import { CrestsContext, Icon } from "../parts/Icon";
import { wordingOf } from "../parts/terms";
import { Wordmark } from "../parts/Wordmark";
import { usePlaysetArt } from "../rich/playsetArt";
import type { Overlay } from "../table/context";
import { rulesPath } from "../table/context";
import { dropIfRevoked } from "../table/links";
import { Asking, type OwnClaim, replaceClaim, savedClaim } from "./Asking";
import { answerClaim, Claims } from "./Claims";
import { keepFirstSeatAsOwn } from "./hostSeat";
import { Invite } from "./Invite";
import { NewAddress } from "./NewAddress";
import { ShutOut, Waiting } from "./Notice";
import { PasteLink } from "./PasteLink";
import { chairName, isFree, shownSeats } from "./seating";

interface Props {
  id: string;
  token: string;
  /** Whether the player already has a seat, and has come to take another. */
  another: boolean;
  onSit: (seat: string, opening?: Overlay) => void;
  onWatch: (opening?: Overlay) => void;
}

/** The page where a visitor takes a seat, asks for one, or chooses to watch. */
export function Lobby({ id, token, another, onSit, onWatch }: Props) {
  const { view, online, blocked, around, shutOut } = useConnection(id, token);
  const board = useBoard(view?.game);
  const art = usePlaysetArt(id, token, view, board);
  const [refusals, setRefusals] = useState(0);
  const taken = view?.seats.map((seat) => seat.id + seat.player).join();
  const { data } = useFetched(view ? `${taken} ${view.session} ${refusals}` : null, async () => {
    await Promise.all(Object.values(keysFor(id).seats).map((held) => dropIfRevoked(id, held)));
    return call<Seating>(`/tables/${id}/seats`, { token });
  });
  const [picked, setPicked] = useState<string>();
  const [claiming, setClaiming] = useState(false);
  const { name } = useSettings();
  const { attempt, error, setError } = useAttempt();
  const [asked, setAsked] = useState(() => savedClaim(id));
  const title = `${around.claims.length ? "★ At the door · " : ""}${view?.name ?? "Take a seat"}`;
  useTitle(asked ? "At the door · Sixgun" : `${title} · Sixgun`);
  function wait(now?: OwnClaim) {
    replaceClaim(id, now);
    setAsked(now);
  }
  function letIn({ seat, token, free }: OwnClaim) {
    wait();
    keepSeat(id, seat, token);
    onSit(seat, free ? { is: "welcome" } : undefined);
  }
  if (asked)
    return <Asking id={id} asked={asked} onLetIn={() => letIn(asked)} onLeave={() => wait()} />;
  if (shutOut) return <ShutOut id={id} why={shutOut} />;
  if (!view || !data) return <Waiting online={online} blocked={blocked} />;

  const held = keysFor(id).seats;
  const seats = shownSeats(view, data.seats).filter((seat) => !(view.closed && isFree(seat)));
  const free = seats.filter(isFree);
  const host = data.role === "host";
  // Once play has begun, a guest is as likely to be coming back as to be new.
  const suggestsSeat = host || another || !view.session || free.length === seats.length;
  const readsPrep = (seat: Seat) => data.reads_prep?.includes(seat.id);
  // A guest is never steered into a seat that would spoil the adventure.
  const offered = free.filter((seat) => host || !readsPrep(seat));
  const likeliest = suggestsSeat
    ? (offered.find((seat) => seat.runs_the_game === host) ?? offered[0])
    : undefined;
  const mine = (seat: Seat) => !isFree(seat) && seat.id in held;
  const choosable = (seat: Seat) => mine(seat) || isFree(seat);
  const chosen = picked
    ? seats.find((seat) => seat.id === picked && (choosable(seat) || claiming))
    : (seats.find((seat) => mine(seat) && !another) ?? likeliest ?? seats.find(mine));

  const isTaken = chosen && !choosable(chosen);
  const needsHost = chosen && !host && data.needs_host?.includes(chosen.id);
  function pick(seat: Seat) {
    setPicked(seat.id);
    setClaiming(!choosable(seat));
    if (!choosable(seat) && !host && !name) changeSettings({ name: seat.player ?? "" });
  }

  async function sit() {
    if (!chosen) return setError("Choose a seat that is free.");
    if (mine(chosen)) return onSit(chosen.id);
    if (isTaken && host) return ask(chosen, "themselves");
    if (!name.trim()) return setError("Tell the table what to call you.");
    if (isTaken || needsHost) return ask(chosen, name);
    const body = { invite: token, seat: chosen.id, name };
    const seated = await call<SeatTaken>(`/tables/${id}/seats`, { body }).catch((failure) => {
      // The seat may have come to need the host since this page looked.
      setRefusals(refusals + 1);
      throw failure;
    });
    keepSeat(id, chosen.id, seated.token);
    await keepFirstSeatAsOwn(id, chosen.id);
    onSit(chosen.id, { is: "welcome" });
  }

  async function ask(seat: Seat, name: string) {
    const body = { invite: token, seat: seat.id, name };
    const claim = await call<ClaimMade>(`/tables/${id}/claims`, { body });
    const made = { ...claim, seat: seat.id, free: isFree(seat) };
    if (!host) return wait(made);
    await answerClaim(id, made, true, token);
    letIn(made);
  }

  function buttonFor(seat: Seat): string {
    if (mine(seat)) return "Back to your seat";
    if (isTaken && host) return "Open this seat";
    return isTaken || needsHost ? "Ask to be let in" : "Take this seat";
  }

  const played = view.playset ?? board.title;
  return (
    <main class={`porch game-${view.game}`}>
      <Wordmark />
      <div class="claims">
        <NewAddress id={id} reach={around.reach} />
        <Claims id={id} view={view} claims={around.claims} />
      </div>
      <div class="lobby">
        <Form class="stack felt lobby-seats" onSubmit={() => attempt(sit)}>
          <header class="row">
            <img src={art?.cover ?? board.cover} alt="" width="92" height="75" />
            <div class="grow">
              <p class="cap">{view.name === played ? "A table for" : played}</p>
              <h1 class="display">{view.name}</h1>
            </div>
          </header>
          <Group
            label={
              view.closed
                ? "This table is closed"
                : free.length
                  ? "Pull up a chair"
                  : "Every seat is taken"
            }
            layout="chairs"
          >
            {seats.map((seat) => (
              <div key={seat.id} class="row">
                <Option
                  class="row"
                  chosen={seat === chosen}
                  why={!choosable(seat) && seat !== chosen && `${seat.player} has this seat.`}
                  onClick={() => pick(seat)}
                >
                  <CrestsContext.Provider value={art?.crests}>
                    <Icon name={board.crest(seat.id)} class="crest" />
                  </CrestsContext.Provider>
                  <span class="grow">
                    <b class="clip">{chairName(seat, board)}</b>
                    <small class={isFree(seat) ? undefined : "clip"}>
                      {mine(seat)
                        ? "Yours"
                        : isFree(seat)
                          ? wordingOf(view.terms)(board.role(seat.id))
                          : `Taken by ${seat.player}`}
                    </small>
                    {readsPrep(seat) && (
                      <small class="reads-prep">Reads the hidden prep, secrets and all.</small>
                    )}
                  </span>
                </Option>
                {!choosable(seat) && (
                  <button
                    type="button"
                    class="tool"
                    aria-label={`That's me: ${seat.player}`}
                    onClick={() => pick(seat)}
                  >
                    That's me
                  </button>
                )}
              </div>
            ))}
          </Group>
          {isTaken && host && (
            <p>You will see {chosen.player}'s cards, and the journal will say so.</p>
          )}
          {needsHost && <p>Play has begun, so the host must let you into this seat.</p>}
          {chosen && !mine(chosen) && !(isTaken && host) && (
            <Field
              label="Your name"
              value={name}
              onChange={(name) => changeSettings({ name })}
              longest={200}
            />
          )}
          <Alarm>{error}</Alarm>
          {chosen && <Main>{buttonFor(chosen)}</Main>}
          <div class="wrap centred">
            <Quiet onClick={() => onWatch()}>{view.closed ? "Read the story" : "Just watch"}</Quiet>
            <a
              class="quiet"
              href={pathOf({ id, query: "?tv", token: keepsNothing() ? token : undefined })}
            >
              Be the television
            </a>
            <a class="quiet" href={rulesPath(id, view)} target="_blank" rel="noreferrer">
              How to play
            </a>
          </div>
        </Form>
        {host && !view.closed && (
          <section class="notice paper stack">
            <h2 class="display centred">Invite your friends</h2>
            <Invite id={id} reach={around.reach} />
            {seats.some((seat) => !choosable(seat)) && (
              <Quiet onClick={() => onWatch({ is: "seats" })}>Hand out the taken seats</Quiet>
            )}
          </section>
        )}
      </div>
      {!host && !seats.every(choosable) && (
        <PasteLink label="Sat here before? Paste your old seat link" />
      )}
    </main>
  );
}
