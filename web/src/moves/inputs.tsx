import { useState } from "preact/hooks";
import type { Names, Number as NumberSlot } from "../api/types";
import { isEnter } from "../device/keyboard";
import { Field, Group, Option, Quiet, Stepper } from "../parts/controls";
import type { SlotProps } from "../table/board";
import { withName } from "../table/draft";
import { without } from "./hand";

export function NumberInput({ slot, draft, onChange, bare }: SlotProps<NumberSlot>) {
  const value = draft.args[slot.name] as number | undefined;
  const { label, low, high, presets, required } = slot;
  const stepper = <Stepper {...{ label, low, high, onChange }} value={value ?? low} />;
  if (!presets.length) {
    return (
      <div class="row spaced">
        <b>{label}</b>
        {stepper}
      </div>
    );
  }
  return (
    <Group label={required ? label : `${label} (optional)`} bare={bare}>
      <div class="choices presets">
        {presets.map((preset) => {
          const on = value !== undefined && preset.low <= value && value <= preset.high;
          return (
            <Option
              key={preset.label}
              chosen={on}
              note={`${preset.low}–${preset.high}`}
              onClick={() => onChange(on && !required ? null : preset.low + 1)}
            >
              {preset.label}
            </Option>
          );
        })}
      </div>
      <div class="row centred exactly">{value !== undefined && stepper}</div>
    </Group>
  );
}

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
