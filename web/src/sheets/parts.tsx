/** The pieces that every game's sheet and character maker are built from. */

import "./sheets.css";
import type { ComponentChildren } from "preact";
import { Field, Group } from "../parts/controls";
import { useTerms } from "../parts/terms";

export function SheetTitle({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="sheet-title">
      <h2 class="clip">{name}</h2>
      {children}
    </div>
  );
}

/** Shows a titled list of a sheet's lines, or nothing if there are none. */
export function LineList({ title, lines }: { title: string; lines: ComponentChildren[] }) {
  const t = useTerms();
  if (!lines.length) return null;
  return (
    <div class="written">
      <h3 class="cap">{t(title)}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

interface LinesProps {
  label: string;
  hint: string;
  lines: string[];
  most?: number;
  onChange: (lines: string[]) => void;
}

/** Edits a list of lines, adding a blank one as the last is filled. Saving drops empty lines. */
export function Lines({ label, hint, lines, most = 99, onChange }: LinesProps) {
  const rows = [...lines, ...(lines.at(-1) === "" ? [] : [""])].slice(0, most);
  return (
    <Group label={label} layout="lines">
      {rows.map((line, at) => (
        <Field
          key={at}
          bare
          label={`${label} ${at + 1}`}
          hint={at === 0 ? hint : "Another, if you like"}
          value={line}
          onChange={(text) => onChange(rows.map((old, index) => (index === at ? text : old)))}
        />
      ))}
    </Group>
  );
}
