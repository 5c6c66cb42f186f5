/** Draws the right control for each slot of a move. */

import "./Slots.css";
import type { Args, Pick, Picks, Slot } from "../api/types";
import { Group, Option, Switch } from "../parts/controls";
import type { SlotProps } from "../table/board";
import { useTable } from "../table/context";
import { applies, choicesOf, type Draft, draftOf } from "../table/draft";
import { CardChoices, RankChoices } from "./CardChoices";
import { isChosen, toggled } from "./choosing";
import { NamesInput, NumberInput, WordsInput } from "./inputs";

interface Props {
  draft: Draft;
  slots: Slot[];
  onChange: (name: string, value: unknown) => void;
  bare?: boolean;
}

/** Draws a control for each slot: the board's own if it has one, or else the default. */
export function Slots({ draft, slots, onChange, bare }: Props) {
  const { controls } = useTable().board;
  return (
    <>
      {slots.map((slot) => {
        const Control = controls[`${draft.offer.verb}.${slot.name}`] ?? SlotInput;
        const change = (value: unknown) => onChange(slot.name, value);
        return <Control key={slot.name} slot={slot} draft={draft} onChange={change} bare={bare} />;
      })}
    </>
  );
}

/** The default control for a slot of any kind. */
export function SlotInput({ slot, ...props }: SlotProps) {
  const { draft, onChange } = props;
  const value = draft.args[slot.name];
  switch (slot.kind) {
    case "pick":
    case "picks":
      return <Choices slot={slot} {...props} />;
    case "number":
      return <NumberInput slot={slot} {...props} />;
    case "names":
      return <NamesInput slot={slot} {...props} />;
    case "flag":
      return <Switch label={slot.label} value={value as boolean} onChange={onChange} />;
    case "answers": {
      const answers = value as boolean[];
      return (
        <Group label={slot.label}>
          {slot.questions.map((question, at) => (
            <Switch
              key={question}
              label={question}
              value={answers[at] === true}
              onChange={(yes) => onChange(answers.map((old, index) => (index === at ? yes : old)))}
            />
          ))}
        </Group>
      );
    }
    case "words":
      return <WordsInput slot={slot} {...props} />;
    default:
      return null;
  }
}

/** Returns a short note of the total that a choice would bring, or the verdict if it fails. */
export function wouldMake({ offer, args }: Draft, change: Args): string | undefined {
  const sum = draftOf(offer, { ...args, ...change }).preview?.sum;
  return sum && (sum.good ? `total ${sum.total}` : sum.verdict.toLowerCase());
}

function Choices(props: SlotProps<Pick | Picks>) {
  const { slot, draft, onChange, bare, children } = props;
  const choices = choicesOf(slot, draft.args);
  const value = draft.args[slot.name];
  if (!choices.length && !children) return null;
  if (slot.of === "card") return <CardChoices {...props} />;
  if (slot.of === "rank") return <RankChoices {...props} />;
  const none =
    slot.kind === "pick" && slot.unless && applies(slot.unless, draft.args) && slot.unless;
  // The prompt asks the first question. One that follows from its answer must ask for itself.
  const follows = slot.required && Object.keys(slot.given).length > 0;
  const asked = bare && !follows && (slot.required || draft.offer.previews.length > 0);
  return (
    <Group label={slot.label} bare={asked} layout="choices">
      {choices.map((choice, index) => {
        const on = isChosen(value, choices, index);
        const next = toggled(slot, value, choice.value, on, slot.required || Boolean(none));
        const note =
          choice.reason ?? wouldMake(draft, on ? {} : { [slot.name]: next }) ?? choice.note;
        return (
          <Option
            key={index}
            chosen={on}
            why={choice.reason}
            note={note}
            onClick={() => onChange(next)}
          >
            <span class="clip">
              {choice.label}
              {choice.worth !== null && <b> {draft.preview ? `+${choice.worth}` : choice.worth}</b>}
            </span>
          </Option>
        );
      })}
      {none && (
        <Option
          chosen={value === undefined && !draft.missing.includes(slot)}
          note={none.note}
          onClick={() => onChange(null)}
        >
          {none.label}
        </Option>
      )}
      {children}
    </Group>
  );
}
