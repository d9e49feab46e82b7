// The choice of a riddle: strings of lanterns, each with a paper slip that shows its board.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RIDDLES, type Riddle } from "../../content/riddles.ts";
import { riddleRequest } from "../../modes/descriptors/riddle.ts";
import { nextRiddle } from "../../progress/riddles.ts";
import { useUi } from "../context.ts";
import { PathIcon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { ShiftIcon } from "../parts/shift-icon.tsx";
import "./riddles.css";

const TICK = "M5 13l5 5 9-11";

/** The board as a level's map would mark it, which gives no face away. */
function outlineOf({ board, ice }: Riddle): string[] {
  return board.replace(/[a-z]/g, (_, index: number) => (ice?.[index] === "*" ? "*" : "?")).split("/");
}

type SlipProps = { number: number; solved: boolean; current: boolean };

function RiddleSlip({ number, solved, current }: SlipProps): JSX.Element {
  const { actions, t } = useUi();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (current && button.current?.scrollIntoView({ block: "center" })), [current]);
  const riddle = RIDDLES[number - 1];
  const details = [riddle.shift && t(`shifts.${riddle.shift}`), solved && t("riddles.solved")];
  const label = [t("riddles.number", { number }), ...details].filter(Boolean).join(", ");
  return (
    <li>
      <button
        ref={button}
        type="button"
        class={solved ? "riddle solved" : "riddle"}
        aria-label={label}
        title={label}
        aria-current={current}
        data-preselected={current || undefined}
        onClick={() => actions.start(riddleRequest(number))}
      >
        <b>{number}</b>
        <span class="slip">
          <ShapePicture rows={outlineOf(riddle)} />
          {riddle.shift && <ShiftIcon shift={riddle.shift} />}
          {solved && (
            <span class="solved-seal">
              <PathIcon path={TICK} />
            </span>
          )}
        </span>
      </button>
    </li>
  );
}

export function RiddlesPage(): JSX.Element {
  const { state, t } = useUi();
  const { solvedRiddles } = state.library.summary;
  const current = nextRiddle(solvedRiddles);
  const tally = <p class="centred">{t("riddles.tally", { solved: solvedRiddles.length, all: RIDDLES.length })}</p>;
  return (
    <Panel title={t("modes.riddle.name")} size="full" foot={tally}>
      <p class="centred faint">{t("riddles.rules")}</p>
      <ol class="riddles">
        {RIDDLES.map(({ board }, index) => (
          <RiddleSlip
            key={board}
            number={index + 1}
            solved={solvedRiddles.includes(index + 1)}
            current={index + 1 === current}
          />
        ))}
      </ol>
    </Panel>
  );
}
