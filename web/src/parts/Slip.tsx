import "./Slip.css";
import type { ComponentChildren } from "preact";
import { Tool } from "./controls";
import { classes } from "./words";

interface Props {
  head?: string;
  says?: ComponentChildren;
  /** The buttons that deal with it. A slip with no `head` has its words here, and is not announced. */
  children?: ComponentChildren;
  /** Gives it a button that puts it away. */
  onClose?: () => void;
  class?: string;
}

/** A notice that asks for attention without blocking the page. */
export function Slip({ head, says, children, onClose, class: extra }: Props) {
  return (
    <div class={classes("slip paper", extra)}>
      {head && (
        <p role="alert">
          <b>{head}</b> {says}
        </p>
      )}
      {children}
      {onClose && <Tool icon="cross" label="Put it away" onClick={onClose} />}
    </div>
  );
}
