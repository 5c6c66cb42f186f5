import { useAttempt } from "../api/hooks";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { capitalised } from "../parts/words";
import { can, useTable } from "../table/context";

/** Shows the current spark, with buttons to dismiss, replace or keep it. */
export function SparkSlip() {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  const { spark } = view.staging;
  if (!spark || !view.options.sparks || view.paused) return null;
  const button = (verb: string, label: string, args = {}) =>
    can(view, verb) && (
      <Quiet onClick={() => attempt(() => line.send(verb, args, { about: view.version }), verb)}>
        {label}
      </Quiet>
    );
  return (
    <Slip head={`${capitalised(spark.about)}.`} says={error ?? spark.text}>
      <div class="row">
        {button("wave_away", "Wave it away")}
        {button("spark", "Another", { about: spark.about })}
        {button("keep_spark", "Keep it")}
      </div>
    </Slip>
  );
}
