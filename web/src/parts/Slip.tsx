import "./Slip.css";
import type { ComponentChildren } from "preact";

interface Props {
  head: string;
  says?: ComponentChildren;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** A note laid over the page until it is dealt with. */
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
