/** The buttons, fields and other form controls that every page uses. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { classes, count } from "./words";

interface ButtonProps {
  children: ComponentChildren;
  onClick?: () => void;
  /** Makes it look disabled. It still takes focus and taps, so that it can say why. */
  off?: boolean;
}

/** The primary, brass button. With no `onClick` it submits its form. */
export function Main({ children, onClick, off }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class="main"
      aria-disabled={off || undefined}
      onClick={(event) => {
        // The second half of a double tap would land on whatever move comes next.
        const isSecond = event.detail > 1;
        // So would this very tap, if it turned the button into one that submits.
        if (isSecond || onClick) event.preventDefault();
        if (!isSecond) onClick?.();
      }}
    >
      {children}
    </button>
  );
}

/** A secondary button. */
export function Quiet({ children, onClick, off }: ButtonProps) {
  return (
    <button type="button" class="quiet" aria-disabled={off || undefined} onClick={onClick}>
      {children}
    </button>
  );
}

/** A button that shows only an icon. `label` is for screen readers. */
export function Tool(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="tool" aria-label={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}

/** A button that is a row of a menu. */
export function Line(props: Omit<ButtonProps, "off"> & { icon?: IconName; note?: string | null }) {
  const { children, onClick, icon, note } = props;
  return (
    <button type="button" class="line" onClick={onClick}>
      {icon && <Icon name={icon} />}
      <span>
        {children}
        {note && <small>{note}</small>}
      </span>
    </button>
  );
}

/** A row of a menu that leads to another page, in a new tab if it is `away`. */
export function LinkLine(props: {
  icon: IconName;
  href: string;
  away?: boolean;
  children: ComponentChildren;
}) {
  return (
    <a class="line" href={props.href} target={props.away ? "_blank" : undefined}>
      <Icon name={props.icon} />
      {props.children}
    </a>
  );
}

/** Returns the attributes of a control that is shut for this reason, if there is one. */
export const shut = (why: string | null | false | undefined) =>
  why ? { "aria-disabled": true, "data-why": why } : {};

interface OptionProps extends Omit<ButtonProps, "off"> {
  chosen: boolean;
  /** Why it cannot be chosen, which it says when it is tapped. */
  why?: string | null | false;
  note?: string | null;
  /** What screen readers say in place of the contents. */
  label?: string;
  class?: string;
}

/** A button for one choice. Being chosen shows as fill, ring and tick, never as colour alone. */
export function Option({ children, chosen, note, label, why, onClick, class: extra }: OptionProps) {
  return (
    <button
      type="button"
      class={classes("choice", extra)}
      aria-pressed={chosen}
      {...shut(why)}
      onClick={why ? undefined : onClick}
    >
      {label && <span class="unseen">{label}</span>}
      <span class="option-face" aria-hidden={label ? true : undefined}>
        {children}
        {note && <small> {note}</small>}
      </span>
      {chosen && <Icon name="tick" class="tick" />}
    </button>
  );
}

interface GroupProps {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  /** The class of a box that lays the controls out. */
  layout?: string;
  children: ComponentChildren;
}

/** A labelled set of controls. */
export function Group({ label, bare, layout, children }: GroupProps) {
  return (
    <fieldset class="group">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      {layout ? <div class={layout}>{children}</div> : children}
    </fieldset>
  );
}

interface Changing<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Switch({ label, note, value, onChange }: Changing<boolean> & { note?: string }) {
  return (
    <button
      type="button"
      class="line switch"
      role="switch"
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <i>
        <Icon name={value ? "tick" : "cross"} />
      </i>
    </button>
  );
}

interface StepperProps extends Omit<Changing<number>, "value"> {
  /** The number, or undefined to show a question mark until one is chosen. */
  value: number | undefined;
  low: number;
  high: number;
}

/** Shows a number between a minus and a plus button. */
export function Stepper(props: StepperProps) {
  const { label, value, low, high, onChange } = props;
  const from = value ?? low - 1;
  const step = (icon: IconName, word: string, to: number) => (
    <button
      type="button"
      class="choice"
      aria-label={`${label}: ${word}`}
      {...shut((to < low || to > high) && `It goes from ${low} to ${high}.`)}
      onClick={() => {
        if (to >= low && to <= high) onChange(to);
      }}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="stepper">
      {step("minus", "less", from - 1)}
      <output aria-label={label}>{value ?? "?"}</output>
      {step("plus", "more", from + 1)}
    </div>
  );
}

/** Shows a stepper beside its label. Unless told otherwise, it goes from 0 to 99. */
export function Counter(props: Changing<number> & { low?: number; high?: number }) {
  return (
    <div class="row spaced">
      <b>{props.label}</b>
      <Stepper low={0} high={99} {...props} />
    </div>
  );
}

interface FieldProps extends Changing<string> {
  hint?: string;
  /** The most characters allowed. Longer text shows an error, and is never cut off. */
  longest?: number;
  rows?: number;
  /** Hides the label from all but screen readers. */
  bare?: boolean;
  secret?: boolean;
  /** An error message to show under the field. */
  fault?: string | false;
}

/** A labelled text input: a textarea if it has `rows`, or a password box if it is `secret`. */
export function Field(props: FieldProps) {
  const { label, value, onChange, hint, longest, rows, bare, secret } = props;
  const id = useId();
  const fault = props.fault || tooLong(value, longest);
  const box = {
    id,
    ...(fault && { "aria-invalid": true, "aria-describedby": `${id}-fault` }),
    value,
    placeholder: hint,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field grow">
      <label for={box.id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      {rows ? (
        <textarea rows={rows} {...box} />
      ) : secret ? (
        <input type="password" {...box} />
      ) : (
        <input autocomplete="off" {...box} />
      )}
      {fault && (
        <small id={`${id}-fault`} class="alarm" role="alert">
          {fault}
        </small>
      )}
    </div>
  );
}

function tooLong(text: string, longest = Infinity): string | false {
  // The server counts code points, but a string's own length counts UTF-16 units.
  const over = text.length > longest ? [...text].length - longest : 0;
  const most = longest.toLocaleString("en");
  return over > 0 && `That is ${count(over, "character")} too long. The most is ${most}.`;
}

/** Shows an error message, which screen readers announce. */
export function Alarm({ children }: { children: ComponentChildren }) {
  return (
    <p class="alarm" role="alert">
      {children}
    </p>
  );
}

export function Form(props: { onSubmit: () => void; class?: string; children: ComponentChildren }) {
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

export function FilePicker(props: {
  label: string;
  accept?: string;
  /** Asks for any number of files, or for a whole folder. */
  several?: "files" | "folder";
  onPick: (first: File, all: File[]) => void;
}) {
  return (
    <label class="quiet picker">
      {props.label}
      <input
        type="file"
        accept={props.accept}
        multiple={!!props.several}
        {...(props.several === "folder" && { webkitdirectory: true })}
        class="unseen"
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          if (files[0]) props.onPick(files[0], files);
          input.value = "";
        }}
      />
    </label>
  );
}

/** A piece on the table that is a button only while tapping it does something. */
export function Tappable(props: {
  class?: string;
  onClick?: false | "" | (() => void);
  pressed?: boolean;
  children: ComponentChildren;
}) {
  const { onClick, pressed, ...rest } = props;
  return onClick ? (
    <button type="button" aria-pressed={pressed} onClick={onClick} {...rest} />
  ) : (
    <div {...rest} />
  );
}
