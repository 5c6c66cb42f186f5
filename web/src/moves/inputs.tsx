/** Controls for `number`, `names` and `words` slots. */

import { useRef, useState } from "preact/hooks";
import type { Names, Number as NumberSlot, Words } from "../api/types";
import { isEnter } from "../device/keyboard";
import { times } from "../parts/art/geometry";
import { Field, Group, Option, Quiet, Stepper } from "../parts/controls";
import { Icon } from "../parts/Icon";
import type { SlotProps } from "../table/board";
import { isAloud, useTable } from "../table/context";
import { withName } from "../table/draft";
import { without } from "./hand";

const IN_A_ROW = 7;

/** Shows a row of numbers to tap, and a stepper if the range goes beyond the row. */
export function NumberInput({ slot, draft, onChange, bare }: SlotProps<NumberSlot>) {
  const value = draft.args[slot.name] as number | undefined;
  const { label, low, high, presets, required } = slot;
  const last = presets.length ? high : Math.min(high, low + IN_A_ROW - 1);
  const optional = !required && slot.default === null;
  return (
    <Group label={optional ? `${label} (optional)` : label} bare={bare}>
      <div class="ranks numbers">
        {times(last - low + 1, (at) => (
          <Option
            key={at}
            chosen={value === low + at}
            onClick={() => onChange(optional && value === low + at ? null : low + at)}
          >
            {low + at}
          </Option>
        ))}
      </div>
      {last < high && (
        <div class="row centred exactly">
          <Stepper {...{ label, value, low, high, onChange }} />
        </div>
      )}
      {presets.length > 0 && (
        <p class="presets soft">
          {presets.map(({ label, low, high }) => (
            <span key={label} class={value && low <= value && value <= high ? "within" : undefined}>
              {label} {low}–{high}
            </span>
          ))}
        </p>
      )}
    </Group>
  );
}

/** Shows names to switch on and off, and a field for adding others. */
export function NamesInput({ slot, draft, onChange }: SlotProps<Names>) {
  const [typed, setTyped] = useState("");
  // A name counts from its first letter, so one that is typed but never added is not dropped.
  const all = draft.args[slot.name] as string[];
  const names = typed.trim() ? all.slice(0, -1) : all;
  const labels = new Map(slot.choices.map(({ value, label }) => [value, label]));

  const add = () => setTyped("");

  function change(added: string[], text: string) {
    setTyped(text);
    onChange(withName(added, text, [...labels.keys()]));
  }

  return (
    <>
      <Group label={slot.label}>
        <div class="choices">
          {[...new Set([...labels.keys(), ...names])].map((name) => {
            const on = names.includes(name);
            const next = on ? without(names, name) : [...names, name];
            return (
              <Option key={name} chosen={on} onClick={() => change(next, typed)}>
                <span class="clip">{labels.get(name) ?? name}</span>
              </Option>
            );
          })}
        </div>
      </Group>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps Enter from submitting. */}
      <div
        class="row"
        onKeyDown={(event) => {
          if (!isEnter(event) || !typed) return;
          event.preventDefault();
          add();
        }}
      >
        <Field
          label="Somebody else"
          hint="Somebody else"
          bare
          value={typed}
          onChange={(text) => change(names, text)}
        />
        <Quiet onClick={add}>Add</Quiet>
      </div>
    </>
  );
}

/**
 * Asks for a few words. The box waits to be asked for if the slot has lines to tap, or if the words
 * are optional at a table that talks aloud.
 */
export function WordsInput({ slot, draft, onChange, bare }: SlotProps<Words>) {
  const { view } = useTable();
  const { name, lines, required, roomy, longest } = slot;
  const text = (draft.args[name] as string | undefined) ?? "";
  const isALine = lines.includes(text);
  const isPlay = view.verbs[draft.offer.verb]?.category === "play";
  const mayWait = lines.length > 0 || (isAloud(view) && isPlay && !required);
  const [isWanted, setWanted] = useState(Boolean(text) && !isALine);
  const box = useRef<HTMLDivElement>(null);
  function write() {
    setWanted(true);
    requestAnimationFrame(() => box.current?.querySelector("input")?.focus());
  }
  const isAllThereIs = !isPlay && draft.slots.length === 1;
  const label = required || isAllThereIs ? slot.label : `${slot.label} (optional)`;
  if (isWanted || !mayWait) {
    const shown = { label, hint: bare ? label : slot.hint, rows: roomy ? 5 : undefined };
    return (
      <div ref={box}>
        <Field {...shown} bare={bare} value={text} longest={longest} onChange={onChange} />
      </div>
    );
  }
  if (!lines.length) {
    return (
      <Quiet onClick={write}>
        <Icon name="quill" /> {slot.label}
      </Quiet>
    );
  }
  return (
    <Group label={slot.label} bare={bare}>
      <div class="to-tap">
        {lines.map((line) => (
          <Option
            key={line}
            chosen={line === text}
            onClick={() => onChange(line === text ? "" : line)}
          >
            “{line}”
          </Option>
        ))}
        <Quiet onClick={write}>In my own words</Quiet>
      </div>
    </Group>
  );
}
