/** The modal dialog that every overlay uses. */

import "./Panel.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../device/back";
import { Alarm, Form, Tool } from "./controls";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Makes the panel a form, with `foot` kept in view below it. */
  onSubmit?: () => unknown;
  foot?: ComponentChildren;
  /** Why the form was refused, which is shown just above `foot`. */
  error?: string | null;
}

const SLOW_MS = 500;

/** A button and urgent notices, which each panel shows inside itself because it covers the page. */
export const KeptInSight = createContext<{ tool?: ComponentChildren; news?: ComponentChildren }>(
  {},
);

/** A modal dialog: a drawer from the bottom on a phone, and centred on a larger screen. */
export function Panel({ title, onClose, children, onSubmit, foot, error }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  const { tool, news } = useContext(KeptInSight);
  useBack(onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    heading.current?.focus();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  // The form is disabled during a slow save, since a change made then would not be saved.
  const [waiting, setWaiting] = useState(0);
  async function submit() {
    let slow = false;
    const timer = setTimeout(() => {
      slow = true;
      setWaiting((saves) => saves + 1);
    }, SLOW_MS);
    await onSubmit?.();
    clearTimeout(timer);
    if (slow) setWaiting((saves) => saves - 1);
  }
  const body = (
    <div class="stack panel-body" inert={waiting > 0}>
      {children}
    </div>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, by way of `cancel`.
    <dialog
      ref={dialog}
      class="panel"
      aria-labelledby={id}
      onCancel={(event) => {
        // A file picker's own `cancel` bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onClick={({ target, detail }) => {
        // A tap on the backdrop closes it, unless that could lose something half written.
        const typed = dialog.current?.querySelector("form");
        if (target === dialog.current && detail === 1 && !typed) onClose();
      }}
      // Browsers let a second Escape through whatever the page says.
      onClose={() => dialog.current?.isConnected && dialog.current.showModal()}
    >
      <header>
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {tool}
        <Tool icon="cross" label="Close" onClick={onClose} />
      </header>
      {news}
      {onSubmit ? (
        <Form class="panel-form" onSubmit={submit}>
          {body}
          <footer class="stack">
            {waiting > 0 && (
              <p class="soft centred" role="status">
                Sending…
              </p>
            )}
            <Alarm>{error}</Alarm>
            {foot}
          </footer>
        </Form>
      ) : (
        body
      )}
    </dialog>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h3 class="cap">{title}</h3>
      {children}
    </section>
  );
}
