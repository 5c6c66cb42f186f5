import "./rules.css";
import gritPage from "../../../docs/grit.md?raw";
import gunAndSlingerPage from "../../../docs/gun-and-slinger.md?raw";
import { Quiet } from "../parts/controls";
import { Reference } from "../parts/Reference";

/** The manual's own pages, so that the rules are written once. */
const PAGES: Record<string, string> = { "gun-and-slinger": gunAndSlingerPage, grit: gritPage };
const RULE = /^- \*\*([SR])(\d+)\*\* (.*)$/gm;

const titleOf = (page = "") => page.match(/^# (.*)/)?.[1] ?? "";
const plain = (markdown: string) => markdown.replace(/\[(.*?)]\(.*?\)/g, "$1").replace(/[*`]/g, "");

export function RulesPage({ game }: { game: string }) {
  const page = (PAGES[game] ?? gunAndSlingerPage).replaceAll("\r", "");
  const [opening = "", ...chapters] = page.split(/^## /m);
  return (
    <Reference
      title={titleOf(page)}
      tools={
        <nav class="wrap" aria-label="Games">
          {Object.entries(PAGES).map(([id, other]) => (
            <a key={id} class="quiet" href={`/rules/${id}`}>
              {titleOf(other)}
            </a>
          ))}
          <Quiet onClick={print}>Print</Quiet>
        </nav>
      }
    >
      {opening
        .split("\n\n")
        .slice(1)
        .map((paragraph) => (
          <p key={paragraph}>{plain(paragraph)}</p>
        ))}
      <p class="wrap">
        <span class="number S">S</span> From the source
        <span class="number R">R</span> Our ruling
      </p>
      <div class="chapters">
        {chapters.map((chapter) => {
          const rules = [...chapter.matchAll(RULE)];
          return (
            rules.length > 0 && (
              <section key={chapter}>
                <h2>{chapter.split("\n")[0]}</h2>
                <ul>
                  {rules.map(([line, kind, number, text = ""]) => (
                    <li key={line} class={kind}>
                      <span class={`number ${kind}`}>
                        {kind}
                        {number}
                      </span>
                      <span>{plain(text)}</span>
                    </li>
                  ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
    </Reference>
  );
}
