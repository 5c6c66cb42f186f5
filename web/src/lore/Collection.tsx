import "./lore.css";
import { useMemo, useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { LoreEntry, LoreSeen } from "../api/types";
import { Alarm, Field, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { useTerms } from "../parts/terms";
import { classes } from "../parts/words";
import { Emblem, KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { can, runsTheGame, useAllLore, useTable } from "../table/context";
import { searchCards } from "./search";

const PAGE_SIZE = 30;

/** The Lore tab: every index card that this seat may see, with a search box and a filter. */
export function Collection() {
  const { view, board, line, lore, show } = useTable();
  const t = useTerms();
  const all = useAllLore();
  const [words, setWords] = useState("");
  const [filter, setFilter] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);
  const { data: gone } = useFetched(filter === "removed" ? `${lore.names.length}` : null, () =>
    call<LoreSeen>(`${line.path}/lore?removed=true`, { token: line.token }),
  );
  const cards = useMemo(() => {
    if (filter === "removed") return gone && searchCards(gone.lore, words);
    const fits = (card: LoreEntry) =>
      filter === card.kind || filter === (card.hidden ? "hidden" : "revealed");
    return all && searchCards(filter ? all.filter(fits) : all, words);
  }, [all, gone, words, filter]);

  const { hunter } = board;
  const fact = board.newFact?.(view) ?? { label: "Add a fact", verb: "add_fact", args: {} };
  const move = (verb: string, label: string, args = {}) =>
    can(view, verb) && <Quiet onClick={() => show({ is: "move", verb, args })}>{label}</Quiet>;
  const start = { name: words, ...(filter in KINDS && filter !== "fact" && { kind: filter }) };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="leaf stack collection" aria-label="Lore" tabIndex={0}>
      {view.seat && (
        <div class="wrap centred">
          {can(view, "add_lore") && (
            <button type="button" class="tool new" onClick={() => show({ is: "write", start })}>
              <Icon name="plus" />
              New card
            </button>
          )}
          {can(view, "add_lore") && (
            <Quiet onClick={() => show({ is: "bring" })}>Bring notes</Quiet>
          )}
          <span class="wrap centred">
            {move("draw_lore", "Turn up a card")}
            {move("spark", "Spark")}
            {move("ask_oracle", "Oracle")}
          </span>
        </div>
      )}
      <div class="row">
        <Field label="Find a card" hint="Find a card" bare value={words} onChange={setWords} />
        <select
          aria-label="Show"
          value={filter}
          onChange={(it) => setFilter(it.currentTarget.value)}
        >
          <option value="">All</option>
          {Object.entries(KINDS).map(([kind, [, , many]]) => (
            <option key={kind} value={kind}>
              {many}
            </option>
          ))}
          <option value="hidden">Hidden</option>
          <option value="revealed">Revealed</option>
          <option value="removed">Removed</option>
        </select>
      </div>
      <p class="soft centred" role="status">
        {!cards
          ? "Fetching the cards…"
          : !cards.length &&
            (words || filter
              ? "No card matches."
              : "People, places, threads and clocks go here. Write a card, or bring a folder of notes. A card can stay hidden until you reveal it.")}
      </p>
      <ul class="cards">
        {cards?.slice(0, most).map((card) => (
          <Row key={card.id} card={card} removed={filter === "removed"} />
        ))}
      </ul>
      <div class="wrap centred">
        {cards && cards.length > most && (
          <Quiet onClick={() => setMost(most + 3 * PAGE_SIZE)}>
            Show more of {cards.length.toLocaleString()}
          </Quiet>
        )}
        {move(fact.verb, t(fact.label), fact.args)}
        {hunter &&
          all &&
          !lore.cards[hunter.card] &&
          move(hunter.describe.verb, t(hunter.describe.label))}
        {runsTheGame(view) && (
          <Quiet onClick={() => show({ is: "picture", of: "scene" })}>Backdrop</Quiet>
        )}
        {view.seat && view.setup.length > 0 && (
          <Quiet onClick={() => show({ is: "beginning" })}>Make the world</Quiet>
        )}
      </div>
      {fact.verb !== "add_fact" && (
        <small class="soft centred">
          {t("A card is only a note. Making something true of the world takes braids.")}
        </small>
      )}
    </section>
  );
}

function Row({ card, removed }: { card: LoreEntry; removed: boolean }) {
  const { view, line, show, showTab } = useTable();
  const { attempt, error } = useAttempt();
  const send = (verb: string) => line.send(verb, { lore: card.id });
  const marks = [card.hidden && "Hidden", card.pinned && "Pinned", card.closed && "Closed"];
  const opens = card.kind === "scene" && view.staging.scene !== card.id;
  // Nothing is revealed before its author has seen what the others will get.
  const open = () =>
    card.hidden
      ? show({ is: "card", id: card.id, opening: true })
      : attempt(() => send("open_scene").then(() => showTab("table")));
  return (
    <li class={classes("index-card", card.hidden && "veiled", card.closed && "closed")}>
      <button type="button" disabled={removed} onClick={() => show({ is: "card", id: card.id })}>
        <Emblem card={card} />
        <span class="grow">
          <b class="two-lines">{card.name}</b>
          <small class="clip">
            <i>{[KINDS[card.kind][1], ...marks].filter(Boolean).join(" · ")}</i>{" "}
            {card.text !== card.name && firstWords(card.text)}
          </small>
        </span>
      </button>
      {removed && <Quiet onClick={() => attempt(() => send("restore_lore"))}>Bring back</Quiet>}
      {!removed && opens && can(view, "open_scene") && (
        <Quiet onClick={open}>
          Open<span class="unseen"> the scene {card.name}</span>
        </Quiet>
      )}
      {error && <Alarm>{error}</Alarm>}
    </li>
  );
}
