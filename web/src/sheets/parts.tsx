import "./sheets.css";
import type { ComponentChildren } from "preact";
import { Field, Group, Stepper } from "../parts/controls";
import { useTerms } from "../parts/terms";

export function SheetTitle({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="sheet-title">
      <h2 class="clip">{name}</h2>
      {children}
    </div>
  );
}

export function Written({ title, lines }: { title: string; lines: ComponentChildren[] }) {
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

/** A list that grows a blank line as it is filled. A line left empty is dropped on saving. */
export function Lines({ label, hint, lines, most = 99, onChange }: LinesProps) {
  const rows = [...lines, ...(lines.at(-1) === "" ? [] : [""])].slice(0, most);
  return (
    <Group label={label}>
      <div class="lines">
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
      </div>
    </Group>
  );
}

export function Counter(props: { label: string; value: number; onChange: (n: number) => void }) {
  return (
    <div class="row spaced">
      <b>{props.label}</b>
      <Stepper {...props} low={0} high={99} />
    </div>
  );
}
