import "./Telling.css";
import { Emblem } from "../rich/Emblem";
import { Rich } from "../rich/Rich";
import { MoveButton } from "../table/Acts";
import { useTable } from "../table/context";
import type { Setting } from "./Scenery";
import { useScene } from "./useScene";

/** Draws an adventure that the table runs by itself: the scene, and what was last read out. */
export function Telling({ caption, posters }: Setting) {
  const { view } = useTable();
  const { scene, clocks } = useScene();
  const told = view.adventure?.told;
  const clock = clocks.at(-1);
  return (
    <div class="telling">
      <div class="row">
        <div class="grow">
          {caption && <p class="cap two-lines">{caption}</p>}
          <h2 dir="auto" class="display two-lines">
            {scene?.name ?? "Between scenes"}
          </h2>
        </div>
        {clock && (
          <p class="at-hand">
            <span>
              <Emblem card={clock} />
              <span class="two-lines">{clock.name}</span>
            </span>
          </p>
        )}
        <MoveButton verb="wave_scene" label="Skip" />
      </div>
      <div class="told-now">
        {told && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
          <section key={told} class="paper" aria-label="What is read out" tabIndex={0}>
            {told.split("\n\n").map((paragraph, at) => (
              <div key={at}>
                <Rich text={paragraph} />
              </div>
            ))}
          </section>
        )}
        {posters && <div class="posters">{posters.drawn}</div>}
      </div>
    </div>
  );
}
