import { useAttempt } from "../api/hooks";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { capitalised } from "../parts/words";
import { can, isAlone, useTable } from "../table/context";

/** Shows the current spark, with buttons to dismiss, replace, show or keep it. */
export function SparkSlip() {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  const spark = view.spark ?? view.staging.spark;
  if (!spark || !view.options.sparks || view.paused) return null;
  const isPrivate = view.spark && !isAlone(view);
  const button = (verb: string, label: string, args = {}) =>
    can(view, verb) && (
      <Quiet onClick={() => attempt(() => line.send(verb, args, { about: view.version }), verb)}>
        {label}
      </Quiet>
    );
  return (
    <Slip
      head={`${capitalised(spark.about)}${isPrivate ? ", for you alone" : ""}.`}
      says={error ?? spark.text}
    >
      <div class="wrap centred">
        {button("wave_away", "Wave it away")}
        {button("spark", "Another", { about: spark.about })}
        {isPrivate && button("show_spark", "Show it")}
        {button("keep_spark", "Keep it")}
      </div>
    </Slip>
  );
}
