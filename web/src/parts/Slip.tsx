import "./Slip.css";
import type { ComponentChildren } from "preact";

interface Props {
  head: string;
  says?: ComponentChildren;
  /** The buttons that deal with it. */
  children?: ComponentChildren;
}

/** A notice that lies over the page without blocking it. */
export function Slip({ head, says, children }: Props) {
  return (
    <div class="slip paper">
      <p role="alert">
        <b>{head}</b> {says}
      </p>
      {children}
    </div>
  );
}
