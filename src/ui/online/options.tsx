// The board, the rounds and the attacks of a room's next match. Only the host can change them.

import type { JSX } from "preact";
import { ROOM_BOARDS, ROOM_ROUNDS, type RoomOptions } from "../../model/room.ts";
import { pairsIn } from "../../model/word-pairs.ts";
import { useUi } from "../context.ts";
import { Choices } from "../parts/choices.tsx";
import { Switch } from "../parts/switch.tsx";
import type { RoomState } from "../room-state.ts";
import { isHost } from "./members.ts";

export function Options({ room }: { room: RoomState }): JSX.Element {
  const { actions, t } = useUi();
  const { options } = room.view;
  const change = (part: Partial<RoomOptions>): void =>
    actions.tellRoom({ type: "options", options: { ...options, ...part } });
  return (
    <fieldset class="room-options" aria-label={t("versus.match")} disabled={!isHost(room)}>
      <Choices
        legend={t("room.board")}
        options={[...ROOM_BOARDS, null]}
        value={options.words ? null : options.board}
        show={(board) => (board ? t(`room.boards.${board}`) : t("room.words"))}
        onChoose={(board) => (board ? change({ board, words: undefined }) : actions.open({ name: "words" }))}
      />
      {options.words && (
        <p class="faint">
          {t("room.wordSet", { count: options.words.pairs, example: pairsIn(options.words.list)[0].join(" – ") })}
        </p>
      )}
      <Choices
        legend={t("room.rounds")}
        options={ROOM_ROUNDS}
        value={options.rounds}
        show={(rounds) => rounds}
        onChoose={(rounds) => change({ rounds })}
      />
      <Switch name={t("room.attacks")} on={options.attacks} onChange={(attacks) => change({ attacks })} />
      {!isHost(room) && <p class="faint">{t("room.hostChooses")}</p>}
    </fieldset>
  );
}
