/** Controls for `number`, `names` and `words` slots. */

import { useRef, useState } from "preact/hooks";
import type { Names, Number as NumberSlot, Preset, Words } from "../api/types";
import { isEnter } from "../device/keyboard";
import { times } from "../parts/art/geometry";
import { Field, Group, Option, Quiet, Stepper } from "../parts/controls";
import { Icon } from "../parts/Icon";
import type { SlotProps } from "../table/board";
import { isAloud, useTable } from "../table/context";
import { withName } from "../table/draft";
import { without } from "../table/hand";

const IN_A_ROW = 7;

/** Returns the number that a band stands for: its middle, but not far up a wide one. */
const usualIn = ({ low, high }: Preset) => Math.min(Math.floor((low + high) / 2), low + 2);

/** Asks for a number: by its named bands if it has them, or else from a row and a stepper. */
export function NumberInput({ slot, draft, onChange, bare }: SlotProps<NumberSlot>) {
  const value = draft.args[slot.name] as number | undefined;
  const { label, low, high, presets, required } = slot;
  const [isExact, setExact] = useState(false);
  const optional = !required && slot.default === null;
  const hasBands = presets.length > 0;
  const last = hasBands ? high : Math.min(high, low + IN_A_ROW - 1);
  function choose(number: number) {
    onChange(optional && number === value ? null : number);
    setExact(false);
  }
  function band(preset: Preset) {
    const isWithin = value !== undefined && preset.low <= value && value <= preset.high;
    const number = isWithin ? value : usualIn(preset);
    return (
      <Option key={preset.label} chosen={isWithin} onClick={() => choose(number)}>
        <small>{preset.label}</small> <b>{number}</b>
      </Option>
    );
  }
  return (
    <Group label={optional ? `${label} (optional)` : label} bare={bare && !optional}>
      {hasBands && !isExact ? (
        <div class="bands">
          {presets.map(band)}
          <button type="button" class="choice" onClick={() => setExact(true)}>
            <small>Any</small> <b>{`${low}–${high}`}</b>
          </button>
        </div>
      ) : (
        <div class="ranks numbers">
          {times(last - low + 1, (at) => (
            <Option key={at} chosen={value === low + at} onClick={() => choose(low + at)}>
              {low + at}
            </Option>
          ))}
        </div>
      )}
      {last < high && (
        <div class="row centred exactly">
          <Stepper {...{ label, value, low, high, onChange }} />
        </div>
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
      <Group label={slot.label} layout="choices">
        {[...new Set([...labels.keys(), ...names])].map((name) => {
          const on = names.includes(name);
          const next = on ? without(names, name) : [...names, name];
          return (
            <Option key={name} chosen={on} onClick={() => change(next, typed)}>
              <span class="clip">{labels.get(name) ?? name}</span>
            </Option>
          );
        })}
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
    <Group label={slot.label} bare={bare} layout="to-tap">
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
    </Group>
  );
}
