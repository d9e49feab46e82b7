// The board editor.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardPlan } from "../../model/game.ts";
import type { Draft } from "../../model/records.ts";
import { customRequest } from "../../modes/descriptors/custom.ts";
import { queryFor } from "../../modes/links.ts";
import { readPlan } from "../../modes/plans.ts";
import { formatBoard, MAX_SIDE, type Problem, parseGrid, type Verdict, wholeNumber } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { problemMessage } from "../errors.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { NameForm } from "../parts/name-form.tsx";
import { Panel } from "../parts/panel.tsx";
import { DealFields } from "../parts/plan-fields.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { tryRead } from "../try-read.ts";
import { draftOf, paintCells, resizeBoard } from "./draft.ts";
import { KeptBoards } from "./kept-boards.tsx";
import { PaintGrid } from "./paint-grid.tsx";
import "./editor.css";

type ValidBoardActionsProps = { plan: BoardPlan; seed: string; name: string; onNamed(name: string): void };

function ValidBoardActions({ plan, seed, name, onNamed }: ValidBoardActionsProps): JSX.Element {
  const { actions, t } = useUi();
  const [judged, setJudged] = useState<{ plan: BoardPlan; kind: Verdict["kind"] } | null>(null);
  useEffect(() => actions.judge(plan, seed, (kind) => setJudged({ plan, kind })), [plan]);
  const verdict = judged?.plan === plan ? judged.kind : "checking";

  function keep(named: string): void {
    actions.keepBoard(named, plan);
    onNamed(named);
  }

  return (
    <>
      <p class="verdict" role="status" data-verdict={verdict}>
        {t(`editor.verdicts.${verdict}`)}
      </p>
      <CopyButton text={actions.linkTo(queryFor(customRequest(plan, seed)))} label={t("editor.copyLink")} />
      <NameForm
        key={name}
        owner={`board ${name}`}
        label={t("editor.name")}
        fallback={t("editor.untitled")}
        initial={name}
        submit={t("editor.keep")}
        onName={keep}
      />
    </>
  );
}

export function EditorPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const [draft, setDraft] = useState(state.settings.draft);
  // One seed serves the verdict, the game and the link, so that all three are about the same deal.
  const [seed] = useState(actions.freshSeed);
  const [badSize, setBadSize] = useState<Problem | null>(null);
  const { board, kinds, time, shift } = draft;
  const { value: plan, problem } = useMemo(() => tryRead(() => readPlan(draft)), [board, kinds, time, shift]);
  const grid = useMemo(() => tryRead(() => formatBoard(parseGrid(board))).value, [board]);
  // While the text is half typed, the grid keeps showing the last board that could be read.
  const lastReadable = useRef<string | null>(null);
  lastReadable.current = grid ?? lastReadable.current;
  const rows = lastReadable.current?.split("\n");
  const shownProblem = badSize ?? problem;

  function change(values: Partial<Draft>): void {
    setBadSize(null);
    setDraft({ ...draft, ...values });
    actions.changeSettings({ draft: { ...draft, ...values } });
  }

  function sideStepper(lines: string[], side: "rows" | "cols"): JSX.Element {
    const size = { rows: lines.length, cols: lines[0].length };
    function resize(text: string): void {
      const typed = tryRead(() => wholeNumber(side, text, 1, MAX_SIDE));
      if (typed.problem) setBadSize(typed.problem);
      else change({ board: resizeBoard(lines, { ...size, [side]: typed.value }) });
    }
    return (
      <Stepper
        reportOnBlur
        label={t(`boardForm.${side}`)}
        value={String(size[side])}
        fallback={size[side]}
        range={[1, MAX_SIDE, 1]}
        onChange={resize}
      />
    );
  }

  async function openFile(file: File): Promise<void> {
    const text = await actions.readBoardFile(file);
    if (text !== null) change({ board: text });
  }

  const foot = (
    <>
      {shownProblem && <p role="alert">{problemMessage(t, shownProblem)}</p>}
      {plan && (
        <Button look="primary" onClick={() => actions.start(customRequest(plan, seed))}>
          {t("editor.play")}
        </Button>
      )}
    </>
  );

  return (
    <Panel title={t("editor.title")} size="full" foot={foot}>
      <div class="columns">
        <div>
          {rows && (
            <PaintGrid
              rows={rows}
              disabled={!grid}
              onPaint={(cells, symbol) => change({ board: paintCells(rows, cells, symbol) })}
            />
          )}
          <label class="board-text">
            {t("editor.text")} <small>{t("editor.textLine")}</small>
            <textarea
              rows={4}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              value={board}
              onInput={(event) => change({ board: event.currentTarget.value })}
            />
          </label>
          <FileButton label={t("editor.openFile")} onFile={(file) => void openFile(file)} />
        </div>
        <div>
          <div class="fields">
            {rows && (
              <div class="fields" inert={!grid}>
                {sideStepper(rows, "rows")}
                {sideStepper(rows, "cols")}
              </div>
            )}
            <DealFields fields={draft} plan={plan} timed onChange={change} />
          </div>
          {plan && <ValidBoardActions plan={plan} seed={seed} name={draft.name} onNamed={(name) => change({ name })} />}
          <KeptBoards onOpen={(kept) => change(draftOf(kept.name, kept.plan))} />
        </div>
      </div>
    </Panel>
  );
}
