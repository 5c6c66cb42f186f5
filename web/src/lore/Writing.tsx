import "./lore.css";
import { useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Args, LoreEntry } from "../api/types";
import { Counter, Field, Group, Main, Option, Quiet, Stepper, Switch } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { KINDS } from "../rich/Emblem";
import { isPlayer, useAllLore, useTable } from "../table/context";
import { useEdit } from "../table/edits";
import { PicturePicker, STILL_SENDING } from "./PicturePicker";

const BLANK = {
  kind: "person" as LoreEntry["kind"],
  name: "",
  text: "",
  secret: "" as string | null,
  picture: null as string | null,
  alt: "",
  size: 4 as number | null,
  hunts: false,
  hits: null as number | null,
  pinned: false,
  hidden: false,
  aliases: [] as string[],
};
type Card = typeof BLANK;
const LONGEST = 100_000;
const COMMON_FIELDS = [
  "kind",
  "name",
  "text",
  "secret",
  "picture",
  "alt",
  "pinned",
  "hidden",
] as const;

/** The changed fields, and the old texts, which let the server merge two people's edits. */
interface Edit {
  changes: Partial<Card>;
  was: Args;
}

/** Returns how many rows a box needs for a text, up to what a phone has room for. */
const rowsFor = (text: string, least: number) =>
  Math.min(10, Math.max(least, text.split("\n").length, Math.ceil(text.length / 50)));

/** The panel that edits the index card `id`, or writes a new one from the fields in `start`. */
export function Writing({ id, start }: { id?: string; start?: Args }) {
  const { view, board, line, lore, dismiss, draftName } = useTable();
  useAllLore();
  const last = useRef<LoreEntry | undefined>(undefined);
  const there = lore.cards[id ?? ""];
  last.current = there ?? last.current;
  const old = last.current;
  const gone = old && !there && lore.whole;
  const name = draftName(`card.${id ?? `new.${JSON.stringify(start)}`}`);
  const [edit, setEdit] = useEdit<Edit>(name, old);
  const [busy, setBusy] = useState(false);
  const { attempt, error, setError } = useAttempt();
  // A game master's card is prep until they say otherwise.
  const card: Card = { ...BLANK, hidden: !isPlayer(view), ...start, ...old, ...edit?.changes };
  const { kind, size, hits, hunts, secret } = card;
  const change = (more: Partial<Card>) => {
    setEdit({
      changes: { ...edit?.changes, ...more },
      was: edit?.was ?? { text: old?.text, secret: old?.secret },
    });
    setError(null);
  };

  async function save() {
    if (busy) return setError(STILL_SENDING);
    if (!card.name.trim()) return setError("Give it a name.");
    const only = (wanted: string, args: Args) => (kind === wanted ? args : {});
    const rest = Object.fromEntries(COMMON_FIELDS.map((field) => [field, card[field]]));
    const fresh = { ...rest, ...only("clock", { size, hunts }), ...only("person", { hits }) };
    if (!id || gone) await line.send("add_lore", fresh, { draft: name });
    else if (edit) {
      const { size, hunts, aliases, ...others } = edit.changes;
      const named = aliases?.filter((alias) => alias.trim());
      const changes = { ...others, ...only("clock", { size, hunts }), aliases: named };
      await line.send("edit_lore", { lore: id, changes, was: edit.was }, { draft: name });
    }
    dismiss();
  }

  const hasBack = !id || old?.yours || (secret !== null && old?.back_shown_to === null);
  const act = id ? "Save the card" : card.hidden ? "Keep it hidden" : "Show everybody";
  return (
    <Panel
      title={id ? "Change the card" : "A new card"}
      onClose={dismiss}
      onSubmit={() => attempt(save)}
      error={error ?? (gone ? "Somebody has removed it. Saving makes a new card." : null)}
      foot={
        <>
          {/* It goes above, or on a phone it would appear where the thumb expects to save. */}
          {edit && <Quiet onClick={() => setEdit(undefined)}>Discard</Quiet>}
          <Main>{act}</Main>
        </>
      }
    >
      {kind !== "fact" && (
        <Field label="Name" longest={200} value={card.name} onChange={(name) => change({ name })} />
      )}
      {kind !== "fact" && (
        <Group label="What is it?" bare layout="choices">
          {(Object.keys(KINDS) as Card["kind"][])
            .filter((each) => each !== "fact")
            .map((each) => (
              <Option key={each} chosen={each === kind} onClick={() => change({ kind: each })}>
                {KINDS[each][1]}
              </Option>
            ))}
        </Group>
      )}
      {!id && (
        <Switch
          label="Hidden until I reveal it"
          value={card.hidden}
          onChange={(hidden) => change({ hidden })}
        />
      )}
      {kind === "clock" && (
        <Counter
          label="Segments"
          low={2}
          high={12}
          value={size ?? 4}
          onChange={(size) => change({ size })}
        />
      )}
      {kind === "clock" && board.hunter && (
        <Switch
          label="Each joker fills a segment"
          value={hunts}
          onChange={(hunts) => change({ hunts })}
        />
      )}
      <Field
        label={kind === "fact" ? "The fact" : "The front"}
        hint="It takes Markdown, and [[links]] to cards"
        rows={rowsFor(card.text, 3)}
        longest={LONGEST}
        value={card.text}
        onChange={(text) => change({ text })}
      />
      {hasBack && (
        <Field
          label={
            old && old.back_shown_to?.length !== 0
              ? "The back, which has been revealed"
              : "The back, for you alone"
          }
          rows={rowsFor(secret ?? "", 2)}
          longest={LONGEST}
          value={secret ?? ""}
          onChange={(secret) => change({ secret })}
        />
      )}
      {hasBack && id && !gone && kind !== "fact" && (
        <Field
          label="Other names, one on each line. They are on the back"
          rows={Math.max(1, card.aliases.length)}
          value={card.aliases.join("\n")}
          onChange={(typed) => change({ aliases: typed.split("\n") })}
        />
      )}
      {hasBack && kind === "person" && view.verbs.add_enemy && (
        <div class="row spaced">
          <b>Hits to fell them, if it comes to that</b>
          <Stepper
            label="Hits"
            low={1}
            high={99}
            value={hits ?? 1}
            onChange={(hits) => change({ hits })}
          />
        </div>
      )}
      <PicturePicker picture={card.picture} alt={card.alt} onChange={change} onBusy={setBusy} />
      {!id && (
        <Switch
          label="Pin it to the table"
          value={card.pinned}
          onChange={(pinned) => change({ pinned })}
        />
      )}
    </Panel>
  );
}
