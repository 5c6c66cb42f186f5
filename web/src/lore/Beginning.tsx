import type { ComponentChildren } from "preact";
import { useAttempt } from "../api/hooks";
import type { Args, Question, View } from "../api/types";
import { useDraft } from "../device/drafts";
import { useNewLimit } from "../moves/NewLimit";
import { Field, Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { useTerms } from "../parts/terms";
import { Looks, LooksFields } from "../sheets/Looks";
import { MoveButton } from "../table/Acts";
import { isPlayer, isSolo, runsTheGame, seatOf, useAllLore, useTable } from "../table/context";
import { useEdit } from "../table/edits";

/**
 * The "Making the world" panel: lines and veils, the setup questions, and then the characters.
 * Everybody may have it open at once, and sees the others' answers arrive.
 */
export function Beginning() {
  const { view } = useTable();
  const [at] = usePageNumber();
  const question = view.setup[at - 1];
  if (question) return <SetupQuestion key={at} question={question} />;
  return at ? <Characters /> : <Limits />;
}

/** Returns which page is open, counting from 0, and its setter. A reload comes back to it. */
function usePageNumber() {
  const [at = 0, turnTo] = useDraft<number>(useTable().draftName("beginning"), "sessionStorage");
  return [at, turnTo] as const;
}

/** Wraps a page's content in the panel. `save` runs on Next, Skip and Close. */
function Page({ save, children }: { save: () => Promise<void>; children: ComponentChildren }) {
  const { view, line, dismiss } = useTable();
  const { attempt, error } = useAttempt();
  const [at, turnTo] = usePageNumber();
  const pages = view.setup.length + 2;
  const isLast = at >= pages - 1;

  async function finish() {
    // Somebody alone has nobody to wait for, so they go straight to their first scene.
    if (isSolo(view) && !view.session) await line.send("start_session");
    dismiss();
  }
  async function next() {
    await save();
    turnTo(isLast ? undefined : at + 1);
    if (isLast) await finish();
  }
  const skip = () => attempt(() => save().then(finish));

  return (
    <Panel
      title={`Making the world, ${Math.min(at + 1, pages)} of ${pages}`}
      onClose={error ? dismiss : skip}
      onSubmit={() => attempt(next)}
      error={error}
      foot={
        <>
          <Main>{isLast ? "To the table" : "Next"}</Main>
          <div class="wrap centred">
            {at > 0 && <Quiet onClick={() => turnTo(at - 1)}>Back</Quiet>}
            {!isLast && <Quiet onClick={skip}>Skip the rest</Quiet>}
          </div>
        </>
      }
    >
      {children}
    </Panel>
  );
}

/** The page that asks for lines and veils. */
function Limits() {
  const { view, line } = useTable();
  const { fields, add } = useNewLimit();

  async function save() {
    const asked = line.now.view?.story.unplaced;
    await add();
    const unplaced = line.now.view?.story.unplaced;
    // Staying on the page puts the question in sight.
    if (unplaced && unplaced !== asked) throw new Error("Say which subject is nearest to that.");
  }

  return (
    <Page save={save}>
      <p>
        First, is there anything that you would rather not meet?
        {!isSolo(view) && " Nobody is told who added one."}
      </p>
      {fields}
    </Page>
  );
}

/** The page for one setup question, whose answer is saved as an index card. */
function SetupQuestion({ question }: { question: Question }) {
  const { view, board, line, draftName } = useTable();
  const t = useTerms();
  const { name, ask, hint, kind, verb } = question;
  const all = useAllLore();
  const card = all?.find((it) => !it.hidden && (it.id === question.card || it.name === name));
  const draft = draftName(`answer.${name}`);
  const saved = card?.text ?? "";
  const [edit, setEdit] = useEdit<{ text: string; was: string }>(draft, saved);
  const isHunter = question.card === board.hunter?.card;
  const clock = isHunter && !card && !all?.some(({ hunts }) => hunts) && board.hunter?.clock(t);

  async function save() {
    if (!edit || !(edit.text.trim() || card)) return;
    const { text, was } = edit;
    if (card) {
      const changed = { lore: card.id, changes: { text }, was: { text: was } };
      await line.send("edit_lore", changed, { draft });
    } else {
      await line.send(verb, verb === "add_lore" ? { kind, name, text } : edit, { draft });
      if (clock) await line.send("add_lore", clock);
    }
  }

  return (
    <Page save={save}>
      <Field
        label={ask}
        hint={hint}
        rows={4}
        longest={10_000}
        value={edit?.text ?? saved}
        onChange={(text) => setEdit({ text, was: edit?.was ?? saved })}
      />
      {edit && edit.was !== saved && (
        <p>
          <b>Somebody else has answered too. Both will be kept:</b> {saved}
        </p>
      )}
      <small class="soft">
        {!view.options.solo && "One answer does for the table. "}It becomes a card under Lore
        {clock && ", with a clock that each joker fills"}. You can leave it blank.
      </small>
    </Page>
  );
}

type Sheet = View["sheets"][string];
/** The changed fields and their old values, each by seat. */
type LooksEdit = Record<"changes" | "was", Record<string, Args>>;

/** The page that introduces the characters, and edits their pronouns and looks. */
function Characters() {
  const { view, line, show, draftName } = useTable();
  const [edit, setEdit] = useEdit<LooksEdit>(draftName("looks-of"), view.sheets);
  const { changes = {}, was = {} } = edit ?? {};
  const isMine = (seat: string) => seat === view.seat || (isPlayer(view) && runsTheGame(view));

  async function save() {
    for (const who of Object.keys(changes)) {
      await line.send("edit_sheet", { who, changes: changes[who], was: was[who] });
    }
    setEdit(undefined);
  }
  function change(who: string, { pronouns, looks }: Sheet, to: Args) {
    setEdit({
      changes: { ...changes, [who]: { ...changes[who], ...to } },
      was: { [who]: { pronouns, looks }, ...was },
    });
  }
  return (
    <Page save={save}>
      <p>Last, meet the characters.</p>
      {Object.entries(view.sheets).map(([seat, sheet]) => (
        <section key={seat} class="stack" aria-label={sheet.name}>
          <h3 class="cap">{sheet.name}</h3>
          <p class="soft">
            {seatOf(view, seat)?.title}
            {!view.options.solo && `, played by ${seatOf(view, seat)?.player ?? "nobody yet"}`}.{" "}
            {seat === view.seat && (
              <Quiet onClick={() => show({ is: "welcome" })}>Be somebody else</Quiet>
            )}
          </p>
          {isMine(seat) ? (
            <LooksFields
              sheet={{ ...sheet, ...changes[seat] }}
              change={(to) => change(seat, sheet, to)}
            />
          ) : (
            <Looks seat={seat} sheet={sheet} />
          )}
        </section>
      ))}
      <div class="wrap centred">
        <MoveButton verb="ask_bonds" />
        <MoveButton verb="bond" />
      </div>
    </Page>
  );
}
