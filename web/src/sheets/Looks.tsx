import { Field } from "../parts/controls";
import { Portrait } from "../rich/Picture";
import { useTable } from "../table/context";

interface Appearance {
  pronouns: string;
  looks: string;
}

export function Looks({ seat, sheet }: { seat: string; sheet: Appearance }) {
  const { pronouns, looks } = sheet;
  const { portraits } = useTable().view.staging;
  if (!(pronouns || looks || portraits[seat])) return null;
  return (
    <div class="row looks">
      <Portrait seat={seat} />
      <Described sheet={sheet} />
    </div>
  );
}

export function Described({ sheet: { pronouns, looks } }: { sheet: Appearance }) {
  if (!(pronouns || looks)) return null;
  return (
    <p>
      {pronouns && <b>{pronouns}. </b>}
      {looks}
    </p>
  );
}

export function LooksFields(props: {
  sheet: Appearance;
  change: (to: Partial<Appearance>) => void;
}) {
  const { sheet, change } = props;
  return (
    <>
      <Field
        label="Pronouns (optional)"
        hint="she, he, they, it"
        longest={200}
        value={sheet.pronouns}
        onChange={(pronouns) => change({ pronouns })}
      />
      <Field
        label="Looks (optional)"
        hint="What people notice first"
        value={sheet.looks}
        onChange={(looks) => change({ looks })}
      />
    </>
  );
}
