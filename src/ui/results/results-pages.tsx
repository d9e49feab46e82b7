// The download for the end of a game: its result and the styles for that.
import type { JSX } from "preact";
import type { Outcome } from "../../model/placings.ts";
import { useUi } from "../context.ts";
import { VersusResult } from "../versus/result.tsx";
import { FriendResult } from "./friend-result.tsx";
import { RiddleResult } from "./riddle-result.tsx";
import { SoloResult } from "./solo-result.tsx";
import "../styles/lanterns.css";
import "./results.css";
import "./finale.css";

export function ResultPage({ name, resultId }: { name: Outcome | "round"; resultId: string }): JSX.Element {
  const { game } = useUi().state;
  const friend = game?.setup.request.toBeat;
  if (friend && name !== "round") return <FriendResult resultId={resultId} friend={friend} />;
  if (game?.info.riddle && name === "won") return <RiddleResult number={game.info.riddle} />;
  return game && game.boards.length > 1 ? (
    <VersusResult ending={name} game={game} />
  ) : (
    <SoloResult resultId={resultId} />
  );
}
