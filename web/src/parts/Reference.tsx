import "./Reference.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "../device/screen";
import { Wordmark } from "./Wordmark";

interface Props {
  title: string;
  /** Links and buttons, which are not printed. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of a page to read or print away from the table, such as the rules. */
export function Reference({ title, tools, children }: Props) {
  useTitle(`${title} · Sixgun`);
  return (
    <div class="reference">
      <header class="wrap spaced">
        <Wordmark />
        {tools}
      </header>
      <main class="paper">
        <h1 class="display">{title}</h1>
        {children}
      </main>
    </div>
  );
}
