import "./Flights.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "../api/types";
import { mayAnimate } from "../device/screen";
import { Card } from "../parts/Card";
import { useTable } from "../table/context";

interface Flight {
  key: string;
  style: Record<string, string>;
}

const MOST_IN_THE_AIR = 16;

/** Animates cards moving between zones. It takes no taps. */
export function Flights() {
  const { fresh, moment } = useTable();
  const [flights, setFlights] = useState<Flight[]>([]);

  useLayoutEffect(() => {
    if (mayAnimate() && moment?.place !== "room")
      setFlights(fresh.flatMap(flightsOf).slice(0, MOST_IN_THE_AIR));
  }, [fresh]);

  return (
    <div class="flights" aria-hidden="true">
      {flights.map(({ key, style }, order) => (
        <span
          key={key}
          class="flight"
          style={{ ...style, "--order": order }}
          onAnimationEnd={() => setFlights((all) => all.filter((each) => each.key !== key))}
        >
          <Card card={null} decorative />
        </span>
      ))}
    </div>
  );
}

function flightsOf({ seq, data }: Entry): Flight[] {
  const [from, to] = [middleOf(data.from), middleOf(data.to)];
  if (!from || !to) return [];
  const style = { "--from": from, "--to": to };
  return Array.from({ length: Number(data.count) }, (_, n) => ({ key: `${seq}/${n}`, style }));
}

/** Returns the centre of a zone on screen as a CSS position, or null if it is not on show. */
function middleOf(zone: unknown): string | null {
  const box = document.querySelector(`[data-zone="${zone}"]`)?.getBoundingClientRect();
  return box?.width ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}
