/** Lists what each note of a folder will become, with a tick for each note and folder. */

import { useState } from "preact/hooks";
import type { Skipped } from "../api/types";
import { Icon } from "../parts/Icon";
import { count, listed } from "../parts/words";
import { KINDS } from "../rich/Emblem";
import type { Folder, Note } from "./tree";

interface Props {
  folder: Folder;
  /** The files of the notes that have been unticked. */
  leftOut: ReadonlySet<string>;
  onChange: (leftOut: ReadonlySet<string>) => void;
  /** Whether its folders start open. They do if the whole tree is short. */
  isShort?: boolean;
}

const MOST_ON_SHOW = 30;
const MOST_NAMED = 50;
const OUTCOMES = { added: "", updated: "updated", unchanged: "up to date" };

export function FolderTree(props: Props) {
  const { folder, isShort = folder.all.length <= MOST_ON_SHOW } = props;
  return (
    <ul class="tree">
      {folder.folders.map((inner) => (
        <FolderRow key={inner.path} {...props} folder={inner} isShort={isShort} />
      ))}
      {folder.notes.map((note) => (
        <li key={note.file}>
          <div class="row">
            <Tick {...props} name={note.name} notes={[note]} />
            <span class="grow">
              <b>{note.name}</b> <small class="soft">{whatItBecomes(note)}</small>
              {note.shows_others && (
                <small class="remark alarm">
                  It is revealed. If you tick it, the others get this at once:{" "}
                  <q>{note.shows_others.replace(/[*|#>]+/g, " ")}</q>
                </small>
              )}
              {note.remarks.map((remark) => (
                <small key={remark} class="remark">
                  {remark}
                </small>
              ))}
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}

function whatItBecomes({ kind, has_back, has_picture, outcome }: Note): string {
  const has = [has_picture ? "a picture" : "", has_back ? "a back" : ""].filter(Boolean);
  const card = has.length ? `${KINDS[kind][1]}, with ${listed(has)}` : KINDS[kind][1];
  return [card, OUTCOMES[outcome]].filter(Boolean).join(" · ");
}

function FolderRow(props: Props) {
  const { name, all } = props.folder;
  // A change to a card that is already there must not lie in a closed folder.
  const isUrgent = all.some((note) => note.outcome === "updated");
  const [isOpen, setOpen] = useState(props.isShort || isUrgent);
  const kinds = Object.entries(KINDS).flatMap(([kind, [, one, many]]) => {
    const { length } = all.filter((note) => note.kind === kind);
    return length ? `${length} ${(length > 1 ? many : one).toLowerCase()}` : [];
  });
  return (
    <li>
      <div class="row">
        <Tick {...props} name={`the folder ${name}`} notes={all} />
        <button
          type="button"
          class="row grow"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span class="grow">
            <b>{name}/</b> <small class="soft">{listed(kinds)}</small>
          </span>
          <Icon name="next" />
        </button>
      </div>
      {isOpen && <FolderTree {...props} />}
    </li>
  );
}

function Tick({ name, notes, leftOut, onChange }: Props & { name: string; notes: Note[] }) {
  const files = new Set(notes.map(({ file }) => file));
  const out = notes.filter(({ file }) => leftOut.has(file)).length;
  const toggle = () =>
    onChange(new Set(out ? [...leftOut].filter((it) => !files.has(it)) : [...leftOut, ...files]));
  return (
    <label class="tree-tick">
      <input
        type="checkbox"
        aria-label={`Bring ${name}`}
        checked={!out}
        indeterminate={out > 0 && out < notes.length}
        onChange={toggle}
      />
    </label>
  );
}

/** Lists the files that make no card, under each reason. */
export function SkippedFiles({ skipped }: { skipped: Skipped[] }) {
  const reasons = [...new Set(skipped.map(({ why }) => why))];
  if (!skipped.length) return null;
  return (
    <details class="skipped" open={skipped.length <= 10}>
      <summary class="line">Skipped: {count(skipped.length, "file")}</summary>
      {reasons.map((reason) => {
        const files = skipped.filter(({ why }) => why === reason).map(({ file }) => file);
        const more = files.length - MOST_NAMED;
        return (
          <p key={reason}>
            <b>{files.slice(0, MOST_NAMED).join(", ")}</b>
            {more > 0 && ` and ${more.toLocaleString()} more`}
            <small class="remark">{reason}</small>
          </p>
        );
      })}
    </details>
  );
}
