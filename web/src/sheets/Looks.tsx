/** Shows and edits a character's appearance, which is the same in every game. */

import { Field } from "../parts/controls";
import { Portrait } from "../rich/Picture";
import { useTable } from "../table/context";

interface Appearance {
  pronouns: string;
  looks: string;
}

/** Shows a character's portrait, pronouns and looks. */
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

/** Shows a character's pronouns and looks, without the portrait. */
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
