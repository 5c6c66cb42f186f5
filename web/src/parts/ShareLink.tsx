/** Controls for handing a link or a code to somebody else. */

import { useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { Qr } from "./Qr";

/** Shows a link as a QR code, and as text to copy. */
export function ShareLink({ link, label }: { link: string; label: string }) {
  return (
    <div class="stack">
      <div class="row centred">
        <Qr text={link} label={`QR code: ${label}`} />
      </div>
      <ToCopy text={link} label={label} />
    </div>
  );
}

/** Shows read-only text with a button that copies it. */
export function ToCopy({ text, label }: { text: string; label: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState("Copy");

  async function copy() {
    box.current?.select();
    // Over plain HTTP there is no clipboard API, but the old command still works.
    const copied = await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? false);
    setSaid(copied || document.execCommand("copy") ? "Copied" : "Copy by hand");
  }

  return (
    <div class="row">
      <label class="field grow">
        <span class="unseen">{label}</span>
        <input ref={box} readOnly value={text} onFocus={() => box.current?.select()} />
      </label>
      <button type="button" class="tool" onClick={copy} aria-live="polite">
        <Icon name={said === "Copied" ? "tick" : "copy"} />
        {said}
      </button>
    </div>
  );
}
