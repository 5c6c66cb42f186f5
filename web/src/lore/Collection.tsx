import "./lore.css";
import { useMemo, useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { LoreEntry, LoreSeen } from "../api/types";
import { Alarm, Field, Quiet, Tappable } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { useTerms } from "../parts/terms";
import { classes } from "../parts/words";
import { Emblem, KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { distinct, useScene } from "../scene/useScene";
import { MoveButton } from "../table/Acts";
import { can, runsTheGame, useAllLore, useTable } from "../table/context";
import { type CardGroup, groupsOf } from "./groups";
import { searchCards } from "./search";

const PAGE_SIZE = 30;

/** The Lore tab: every index card that this seat may see, in groups, with a search and a filter. */
export function Collection() {
  const { view, board, line, lore, show, showTab } = useTable();
  const t = useTerms();
  const all = useAllLore();
  const { scene, cast, clocks, pinned, putUp } = useScene();
  const [words, setWords] = useState("");
  const [filter, setFilter] = useState("");
  const { data: gone } = useFetched(filter === "removed" ? `${lore.names.length}` : null, () =>
    call<LoreSeen>(`${line.path}/lore?removed=true`, { token: line.token }),
  );
  const cards = useMemo(() => {
    if (filter === "removed") return gone && searchCards(gone.lore, words);
    const fits = (card: LoreEntry) => filter === (card.hidden ? "hidden" : "revealed");
    return all && searchCards(filter ? all.filter(fits) : all, words);
  }, [all, gone, words, filter]);

  const isSearch = words.trim() !== "" || filter === "removed";
  const inPlay = filter ? [] : distinct(scene, putUp, ...cast, ...clocks, ...pinned);
  const groups = useMemo(
    () => [
      { title: "In play", cards: inPlay },
      ...groupsOf(cards?.filter((card) => !inPlay.includes(card)) ?? []),
    ],
    [cards, inPlay.map(({ id }) => id).join()],
  );

  const { hunter } = board;
  const fact = board.newFact?.(view) ?? { label: "Add a fact", verb: "add_fact", args: {} };
  const write = () => show({ is: "write", start: { name: words } });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="leaf stack collection" aria-label="Lore" tabIndex={0}>
      <div class="wrap centred">
        {can(view, "add_lore") && (
          <>
            <button type="button" class="tool new" onClick={write}>
              <Icon name="plus" />
              New card
            </button>
            <Quiet onClick={() => show({ is: "bring" })}>Bring notes</Quiet>
          </>
        )}
        <Quiet onClick={() => showTab("notes")}>Notepad</Quiet>
      </div>
      <div class="row">
        <Field label="Find a card" hint="Find a card" bare value={words} onChange={setWords} />
        <select
          aria-label="Show"
          value={filter}
          onChange={(it) => setFilter(it.currentTarget.value)}
        >
          <option value="">All</option>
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
      {cards && isSearch && <Rows cards={cards} removed={filter === "removed"} />}
      {cards &&
        !isSearch &&
        groups.map((group, at) => (
          <Fold key={group.title} {...group} opens={at === 0 || cards.length <= PAGE_SIZE} />
        ))}
      <div class="wrap centred">
        <MoveButton verb="deal_adventure" label="Deal me an adventure" />
        <MoveButton {...fact} label={t(fact.label)} />
        {hunter && all && !lore.cards[hunter.card] && (
          <MoveButton {...hunter.describe} label={t(hunter.describe.label)} />
        )}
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

/** Shows a group of cards under its title. One that `opens` starts unfolded. */
function Fold({ title, cards, opens }: CardGroup & { opens: boolean }) {
  const [isOpen, setOpen] = useState(opens);
  if (!cards.length) return null;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="line">
        <span class="cap two-lines">{title}</span>
        <small>{cards.length}</small>
      </summary>
      {isOpen && <Rows cards={cards} />}
    </details>
  );
}

function Rows({ cards, removed = false }: { cards: LoreEntry[]; removed?: boolean }) {
  const [most, setMost] = useState(PAGE_SIZE);
  return (
    <ul class="cards">
      {cards.slice(0, most).map((card) => (
        <Row key={card.id} card={card} removed={removed} />
      ))}
      {cards.length > most && (
        <li class="centred">
          <Quiet onClick={() => setMost(most + 3 * PAGE_SIZE)}>
            Show more of {cards.length.toLocaleString()}
          </Quiet>
        </li>
      )}
    </ul>
  );
}

function Row({ card, removed }: { card: LoreEntry; removed: boolean }) {
  const { line, read } = useTable();
  const { attempt, error } = useAttempt();
  const marks = [card.hidden && "Hidden", card.pinned && "Pinned", card.closed && "Closed"];
  return (
    <li class={classes("index-card", card.hidden && "veiled", card.closed && "closed")}>
      <Tappable onClick={!removed && (() => read({ id: card.id }))}>
        <Emblem card={card} />
        <span class="grow">
          <b class="two-lines">{card.name}</b>
          <small class="clip">
            <i>{[KINDS[card.kind][1], ...marks].filter(Boolean).join(" · ")}</i>{" "}
            {card.text !== card.name && firstWords(card.text)}
          </small>
        </span>
      </Tappable>
      {removed && (
        <Quiet onClick={() => attempt(() => line.send("restore_lore", { lore: card.id }))}>
          Bring back
        </Quiet>
      )}
      {error && <Alarm>{error}</Alarm>}
    </li>
  );
}
