import "./lore.css";
import { useState } from "preact/hooks";
import { EVERY_TAP, useAttempt } from "../api/hooks";
import type { Args, LoreEntry } from "../api/types";
import { Alarm, Line, Main, Quiet } from "../parts/controls";
import { isCalled } from "../parts/folding";
import { Panel } from "../parts/Panel";
import { useTerms } from "../parts/terms";
import { classes, count, listed } from "../parts/words";
import { KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { Picture } from "../rich/Picture";
import { Rich } from "../rich/Rich";
import { can, mentioned, runsTheGame, useAllLore, useTable } from "../table/context";
import { ClockFace } from "./ClockFace";
import { Reveal } from "./Reveal";
import { Versions } from "./Versions";
import { Viewer } from "./Viewer";

/** The panel for one index card, found by id or name. If several share the name, it lists them. */
export function CardPanel(props: { id?: string; name?: string; opening?: boolean }) {
  const { id, name = "", opening } = props;
  const { lore, dismiss, show } = useTable();
  const all = useAllLore();
  const byId = lore.cards[id ?? ""];
  const cards = byId ? [byId] : (all?.filter((card) => isCalled(card, name)) ?? []);
  const [card] = cards;
  if (card && cards.length === 1) return <CardDetails card={card} opening={opening} />;
  return (
    <Panel title={name || "A card"} onClose={dismiss}>
      {cards.map(({ id, kind, text, folder }) => (
        <Line
          key={id}
          icon={KINDS[kind][0]}
          note={firstWords(text)}
          onClick={() => show({ is: "card", id })}
        >
          {KINDS[kind][1]}
          {folder && ` in ${folder}`}
        </Line>
      ))}
      {!card && <p role="status">{all ? "That card is no longer here." : "One moment…"}</p>}
    </Panel>
  );
}

/** Past this many characters, what is under a card would be out of sight. */
const LONGEST_IN_SIGHT = 1500;

type Doing = "looking" | "revealing" | "opening" | "turning" | "going back";

/** Shows a card's front and any visible back, with all that this seat can do to it. */
function CardDetails({ card, opening }: { card: LoreEntry; opening?: boolean }) {
  const { view, board, line, show, showTab, dismiss } = useTable();
  const t = useTerms();
  const [doing, setDoing] = useState<Doing | null>(opening ? "opening" : null);
  const { attempt, error } = useAttempt();
  const { id, kind, name, text, secret, picture, size, filled, hidden, yours } = card;
  const editable = can(view, "edit_lore") && (yours || !hidden);
  const send = (verb: string, args: Args = {}, then?: () => void) =>
    attempt(() => line.send(verb, { lore: id, ...args }).then(then), JSON.stringify([verb, args]));
  const toggle = (field: "pinned" | "closed") => () =>
    send("edit_lore", { changes: { [field]: !card[field] } });
  const tick = (by: number) =>
    attempt(() => line.send("tick", { lore: id, by }, { repeatable: true }), EVERY_TAP);
  const toTheTable = () => {
    dismiss();
    showTab("table");
  };
  if (doing === "looking")
    return <Viewer card={card} editable={editable} onClose={() => setDoing(null)} />;
  if (doing === "revealing" || doing === "opening")
    return <Reveal card={card} asAScene={doing === "opening"} onClose={() => setDoing(null)} />;
  if (doing === "going back") return <Versions card={card} onClose={() => setDoing(null)} />;

  const opens = (kind === "scene" || kind === "place") && editable && can(view, "open_scene");
  const open = () => (hidden ? setDoing("opening") : send("open_scene", {}, toTheTable));
  const isPrepared = opens && kind === "scene" && view.staging.scene !== id;
  const isLong = text.length + (secret?.length ?? 0) > LONGEST_IN_SIGHT;
  const way = board.fromCard?.(card, view);
  const { hunter } = board;
  const whom = (seats: string[] | null) =>
    seats ? listed(["you", ...seats.map((seat) => mentioned(view, seat))]) : "everybody";
  return (
    <Panel key={id} title={kind === "fact" ? "A fact" : name} onClose={dismiss}>
      <article class="card-face paper stack">
        <p class="cap">
          {KINDS[kind][1]}
          {card.closed && " · closed"}
          {hidden &&
            ` · ${yours ? `seen only by ${whom(card.shown_to)}` : "shown to you in secret"}`}
        </p>
        {picture && (
          <button type="button" class="plate-of" onClick={() => setDoing("looking")}>
            <Picture picture={picture} alt={card.alt || name} />
            <small>{card.pins.length ? "Open the map" : "Look closer"}</small>
          </button>
        )}
        {size && (
          <ClockFace size={size} filled={filled ?? 0} onTick={editable ? tick : undefined} />
        )}
        {card.hunts && <small class="soft centred">Each joker fills a segment.</small>}
        {text && (
          <div class="words">
            <Rich text={text} of={card} plain={kind === "fact"} />
          </div>
        )}
      </article>
      {(secret || card.hits || card.aliases.length > 0) && (
        <article class="card-back stack">
          <p class="cap">The back{yours && ` · seen by ${whom(card.back_shown_to)}`}</p>
          {card.aliases.length > 0 && <p>Also called {listed(card.aliases)}.</p>}
          <div class="words">
            <Rich text={secret ?? ""} of={card} />
          </div>
          {card.hits && <p>In a fight, they have {count(card.hits, "hit")} left.</p>}
        </article>
      )}
      <Alarm>{error}</Alarm>
      {card.to_turn &&
        can(view, "turn_lore") &&
        (doing === "turning" ? (
          <>
            <p class="soft centred">Everybody will read its back. That cannot be undone.</p>
            <Main onClick={() => send("turn_lore")}>Show the back to everybody</Main>
          </>
        ) : (
          <Quiet onClick={() => setDoing("turning")}>It has a secret. Turn it over</Quiet>
        ))}
      <div class="in-reach stack">
        {isPrepared ? (
          <Main onClick={open}>Open this scene</Main>
        ) : (
          yours && hidden && <Main onClick={() => setDoing("revealing")}>Reveal it</Main>
        )}
      </div>
      <div class={classes("wrap centred", isLong && "above-the-card")}>
        {editable && <Quiet onClick={() => show({ is: "write", id })}>Edit</Quiet>}
        {editable && (
          <Quiet onClick={toggle("pinned")}>{card.pinned ? "Unpin" : "Pin to the table"}</Quiet>
        )}
        {editable && kind === "thread" && (
          <Quiet onClick={toggle("closed")}>
            {card.closed ? "Open it again" : "Close the thread"}
          </Quiet>
        )}
        {opens && kind === "place" && <Quiet onClick={open}>Set the scene here</Quiet>}
        {yours && (isPrepared || !hidden) && (
          <Quiet onClick={() => setDoing("revealing")}>
            {hidden || secret ? "Reveal" : "Show it again"}
          </Quiet>
        )}
        {yours && card.shown_to?.length !== 0 && (
          <Quiet onClick={() => send("hide_lore")}>Hide it again</Quiet>
        )}
        {way && can(view, way.verb) && (
          <Quiet onClick={() => show({ is: "move", verb: way.verb, args: way.args })}>
            {way.label}
          </Quiet>
        )}
        {id === hunter?.card && editable && (
          <Quiet onClick={() => show({ is: "write", start: hunter.clock(t) })}>
            Give it a clock
          </Quiet>
        )}
        {editable && card.earlier.length > 0 && (
          <Quiet onClick={() => setDoing("going back")}>Earlier versions</Quiet>
        )}
        {(yours || runsTheGame(view)) && (
          <Quiet onClick={() => send("remove_lore", {}, dismiss)}>Remove</Quiet>
        )}
      </div>
    </Panel>
  );
}
