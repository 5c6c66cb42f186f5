import { SafetyTools } from "../campaign/Safety";
import { Tool } from "../parts/controls";
import { Wordmark } from "../parts/Wordmark";
import { mentioned, useTable } from "../table/context";

/** The bar across the top: the table's name, the connection's status, safety tools and the menu. */
export function Bar({ tv }: { tv: boolean }) {
  const { view, board, wide, online, show } = useTable();
  const menu = !tv && <Tool icon="menu" label="Table menu" onClick={() => show({ is: "menu" })} />;
  const who = view.seat ? `You are ${mentioned(view, view.seat)}` : "Watching";
  return (
    <header class="bar">
      {wide ? <Wordmark /> : menu}
      <h1 class="grow">
        <span class="clip">{view.name}</span>
        <small class="clip">{tv ? (view.playset ?? board.title) : who}</small>
      </h1>
      <p class="offline" role="status">
        {!online && "Connection lost. Reconnecting…"}
      </p>
      <SafetyTools />
      {wide && menu}
    </header>
  );
}
