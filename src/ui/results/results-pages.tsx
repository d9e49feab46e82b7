// The download for the end of a game: its result, the page that shares it, and their styles.
import type { JSX } from "preact";
import type { Outcome } from "../../model/placings.ts";
import { useUi } from "../context.ts";
import { VersusResult } from "../versus/result.tsx";
import { RiddleResult } from "./riddle-result.tsx";
import { SoloResult } from "./solo-result.tsx";
import "../styles/lanterns.css";
import "./results.css";
import "./finale.css";

export { SharePage } from "./share.tsx";

export function ResultPage({ name, resultId }: { name: Outcome | "round"; resultId: string }): JSX.Element {
  const { game } = useUi().state;
  if (game?.info.riddle && name === "won") return <RiddleResult number={game.info.riddle} />;
  return game && game.boards.length > 1 ? (
    <VersusResult ending={name} game={game} />
  ) : (
    <SoloResult resultId={resultId} />
  );
}
