import "./Dock.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Args, NextStep, Offer } from "../api/types";
import { Form } from "../parts/controls";
import { classes } from "../parts/words";
import { isAloud, isGameMaster, myHand, myMove, offersOf, useTable } from "../table/context";
import { choicesOf, type Draft, draftOf, isLight } from "../table/draft";
import { handSlots } from "../table/hand";
import { useMove } from "../table/useMove";
import { AsWritten } from "./AsWritten";
import { DockButtons } from "./DockButtons";
import { Slots } from "./Slots";
import { useSend } from "./useSend";

const TO_TRY_AN_IDEA = "To try what you wrote, choose “My own idea”.";

/** The area where a seat makes its move: the prompt, the slots and the buttons. */
export function Dock({ hand }: { hand?: ComponentChildren }) {
  const { view, entries, board, beside, page, show, showTab } = useTable();
  const send = useSend();
  const move = useMove();
  const { draft, tapped } = move;
  const { next } = view;
  const { attempt, error, setError } = useAttempt();
  const prompt = useRef<HTMLParagraphElement>(null);

  // The table cannot understand what a player writes, but it can let the cards decide it.
  const last = entries.at(-1);
  const isAnIdea = next.step === "choose" && last?.kind === "say" && last.seat === view.seat;
  const idea = isAnIdea ? String(last.data.text) : "";

  const situation = `${view.pending}/${next.stage}/${draft?.offer.verb}`;
  useEffect(() => setError(null), [situation, JSON.stringify(draft?.args)]);
  useEffect(() => {
    // The control that had the focus has gone with the step.
    if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [situation]);

  function make(verb: string, args: Args, then?: () => void) {
    attempt(() => send(verb, args).then(then), JSON.stringify([verb, args]));
  }

  /** Starts a move: sends it at once if it is light, or else opens it in the dock or a panel. */
  function begin(offer: Offer) {
    const { verb, reason, slots, confirm } = offer;
    const args = next.prefill[verb];
    const begun = draftOf(offer, args ?? {});
    // What a card can call for is laid out on the table, so that the card stays in sight.
    const onTheTable =
      view.pending || !slots.length || verb === next.by_rank || view.verbs[verb]?.written;
    if (reason) setError(reason);
    else if (verb === "say") writeInJournal();
    else if (confirm) show({ is: "move", verb, args });
    else if (isLight(offer) && !begun.obstacle) make(verb, begun.args);
    else if (idea && offer.slots.some(({ name }) => name === "text"))
      move.setUp(verb, { text: idea });
    else if (onTheTable) move.turnTo(verb);
    else show({ is: "move", verb, args });
  }

  /** Fills a slot, and sends a light move if that was its last choice. */
  function choose(name: string, value: unknown) {
    move.choose(name, value);
    if (!draft || !isLight(draft.offer) || !draft.obstacle) return;
    const { offer, args, obstacle } = draftOf(draft.offer, { ...draft.args, [name]: value });
    if (!obstacle) make(offer.verb, args, move.clear);
  }

  /** Sends a shortcut's move, unless the table is typed and the move has room for words. */
  function takeShortcut(verb: string, args: Args) {
    const hasWords = offersOf(view, verb)[0]?.slots.some(({ kind }) => kind === "words");
    if (hasWords && !isAloud(view)) move.setUp(verb, args);
    else make(verb, args);
  }

  function writeInJournal() {
    // A game master tells it from the scene's notes.
    const isFromNotes = !isAloud(view) && isGameMaster(view) && view.staging.scene;
    if (page !== "scene" && page !== "card") showTab(isFromNotes && !beside ? "scene" : "story");
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".composer textarea")?.focus());
  }

  function submit() {
    if (!draft) return;
    const { offer, args, obstacle, missing } = draft;
    if (inHand.some((slot) => slot === missing[0])) setError(`${obstacle} Choose from your hand.`);
    else if (obstacle) setError(obstacle);
    else if (offer.confirm) show({ is: "move", verb: offer.verb, args });
    else make(offer.verb, args, move.clear);
  }

  const aside = draft !== null && draft.offer.verb !== next.step;
  const inHand = draft ? handSlots(draft.offer, myHand(view)) : [];
  const slots = draft?.slots.filter((slot) => !inHand.includes(slot)) ?? [];
  const card = tapped.at(-1)?.card;
  const warning = [!aside && (idea ? TO_TRY_AN_IDEA : next.note), draft?.offer.warning]
    .filter(Boolean)
    .join(" ");
  const isAdvised = move.isAdvised && next.advice?.verb === draft?.offer.verb;
  const advice = isAdvised ? next.advice?.why : undefined;
  const note = advice ?? (card && noteForCard(next, card, draft)) ?? warning;

  return (
    <Form class={classes("dock", myMove(view) && "my-move", draft && "laid-out")} onSubmit={submit}>
      <div class="asking">
        <p class="prompt" ref={prompt} tabIndex={-1}>
          {aside ? draft.offer.label : view.prompt}
        </p>
        {note && !error && <p class="note soft">{note}</p>}
        <p class="note alarm" role="alert">
          {error}
        </p>
      </div>
      <div class="slots">
        {draft && page !== "scene" && page !== "card" && <AsWritten draft={draft} />}
        {draft && <Slots draft={draft} slots={slots} onChange={choose} bare />}
        {draft && board.Odds && <board.Odds draft={draft} />}
        {!aside && !card && next.shortcuts.length > 0 && (
          <div class="choices shortcuts">
            {next.shortcuts.map(({ label, note, verb, args }) => (
              <button
                key={label}
                type="button"
                class="choice"
                onClick={() => takeShortcut(verb, args)}
              >
                <span class="clip">{label}</span>
                {note && <small> {note}</small>}
              </button>
            ))}
          </div>
        )}
      </div>
      <DockButtons hand={hand} aside={aside} begin={begin} make={make} onWrite={writeInJournal} />
    </Form>
  );
}

/** Returns a note that says what a tapped card can do now. */
function noteForCard(next: NextStep, card: string, draft: Draft | null): string | undefined {
  const choices = draft?.slots.flatMap((slot) => choicesOf(slot, draft.args));
  const note = choices?.find(({ value }) => value === card)?.note;
  if (note) return `${note}. ${draft?.offer.warning ?? ""}`;
  return draft?.offer.verb === next.by_rank ? undefined : next.card_notes[card];
}
