// The board editor.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type ImportProblem, isNotationProblem } from "../../importer/index.ts";
import { customRequest, testRequest } from "../../modes/descriptors/custom.ts";
import { queryFor } from "../../modes/links.ts";
import { MAX_TEXT_LENGTH } from "../../rules/index.ts";
import type { Translate } from "../../words/translate.ts";
import { type Ui, useUi } from "../context.ts";
import { problemMessage } from "../errors.ts";
import { faceName } from "../face-name.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Panel } from "../parts/panel.tsx";
import { tryRead } from "../try-read.ts";
import { BoardText } from "./board-text.tsx";
import type { Step } from "./history.ts";
import { KeptBoards } from "./kept-boards.tsx";
import { OfferChoice } from "./offer-choice.tsx";
import { type Offer, offersForPasted, offersForTyped } from "./offers.ts";
import { PaintGrid } from "./paint-grid.tsx";
import { mending, resized, sizeOf } from "./painting.ts";
import { picturesOf, planOf, type Sheet, withBoard } from "./sheet.ts";
import { SheetFields } from "./sheet-fields.tsx";
import { Sources } from "./sources.tsx";
import { Toolbar, type Tools } from "./toolbar.tsx";
import { useHistory } from "./use-history.ts";
import { DealVerdict } from "./verdict.tsx";
import "./editor.css";

function causeOf(t: Translate, problem: ImportProblem): string {
  if (problem.code === "oddFace" && problem.symbol === "?")
    return t("editor.problems.oddShape", { count: problem.count });
  return isNotationProblem(problem) ? t(`editor.problems.${problem.code}`, problem) : problemMessage(t, problem);
}

/** The board shows pictures, and its letters may not be those that were pasted, so a face is named by both. */
function withPictureNamed(ui: Ui, problem: ImportProblem, pictures: string): ImportProblem {
  if (problem.code !== "oddFace" || !pictures.includes(problem.symbol)) return problem;
  const face = faceName(ui, pictures.indexOf(problem.symbol)) ?? "";
  return { ...problem, symbol: ui.t("editor.brushes.face", { face, symbol: problem.symbol }) };
}

export function EditorPage(): JSX.Element {
  const ui = useUi();
  const { actions, t } = ui;
  const edits = useHistory();
  const { sheet } = edits;
  const { rows, unread, seed } = sheet;
  const [tools, setTools] = useState<Tools>({ fill: false, across: false, down: false });
  const [offers, setOffers] = useState<readonly Offer[]>([]);
  /** Why something was turned away from this sheet. It goes with the next edit. */
  const [refusal, setRefusal] = useState<{ message: string; sheet: Sheet } | null>(null);

  const read = useMemo(() => tryRead(() => planOf(sheet)), [sheet]);
  const textProblem = useMemo(() => (unread === null ? null : offersForTyped(unread).problem), [unread]);
  const plan = unread === null ? read.value : null;
  const pictures = picturesOf(sheet);
  const problem = textProblem ?? (read.problem && withPictureNamed(ui, read.problem, pictures));
  const mendable = !textProblem && (problem?.code === "oddFace" || problem?.code === "tooManyFaces");
  const mend = mendable ? mending(rows) : null;
  const message = refusal?.sheet === sheet ? refusal.message : problem && causeOf(t, problem);
  const chosen =
    unread === null && offers.find((offer) => offer.meaning !== "typed" && offer.rows.join() === rows.join());

  const refuse = (text: string): void => setRefusal({ message: text, sheet });
  function record(step: Step): void {
    setRefusal(null);
    edits.record(step);
  }
  const change = (next: Sheet): void => record({ sheet: next });

  function take(found: readonly Offer[], run?: symbol): Sheet {
    const next = withBoard(sheet, (found.find(({ meaning }) => meaning === "medium") ?? found[0]).rows);
    setOffers(found);
    // The refusal of an earlier file would seem to be about this board.
    if (ui.state.alert?.kind === "data") actions.dismissAlert();
    record({ sheet: next, run });
    return next;
  }

  function takeTyped(text: string, run?: symbol): Sheet {
    const found = offersForTyped(text).offers;
    if (found.length > 0) return take(found, run);
    const next = { ...sheet, unread: text };
    record({ sheet: next, run });
    return next;
  }

  /** Text that can't be read leaves the board alone. If it was put into the field, it stays there to be corrected. */
  function takePasted(text: string, inField = false): void {
    const found = offersForPasted(text);
    if (!found.problem) take(found.offers);
    else if (inField && text.length <= MAX_TEXT_LENGTH) takeTyped(text);
    else refuse(causeOf(t, found.problem));
  }

  const foot = (
    <>
      {message ? <p role="alert">{message}</p> : plan && <DealVerdict plan={plan} seed={seed} />}
      {mend && (
        <Button look="primary" onClick={() => change({ ...sheet, rows: mend.rows })}>
          {t("editor.mend")}
          <small>
            {[
              mend.dealt.length > 0 && t("editor.mendByDealing", { count: mend.dealt.length }),
              mend.removed && t("editor.mendByRemoving"),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </Button>
      )}
      {plan && (
        <>
          {plan.shape.includes("?") && (
            <Button
              icon="shuffle"
              label={t("editor.otherDeal")}
              onClick={() => change({ ...sheet, seed: actions.freshSeed() })}
            />
          )}
          <CopyButton text={actions.linkTo(queryFor(customRequest(plan, seed)))} label={t("editor.copyLink")} />
          <Button look="primary" onClick={() => actions.start(testRequest(plan, seed))}>
            {t("editor.play")}
          </Button>
        </>
      )}
    </>
  );

  return (
    <Panel class="editor" title={t("editor.title")} size="full" foot={foot}>
      <div class="editor-columns">
        <div class="stack">
          <Toolbar
            edits={edits}
            tools={tools}
            onTools={setTools}
            onClear={() => change(withBoard(sheet, resized([], sizeOf(rows))))}
          />
          <PaintGrid
            rows={rows}
            pictures={pictures}
            tools={tools}
            marked={mend ? [...mend.dealt, ...(mend.removed ? [mend.removed] : [])] : []}
            outdated={unread !== null}
            onPaint={(next) => change({ ...sheet, rows: next, unread: null })}
          />
        </div>
        <div class="stack">
          {chosen && (
            <OfferChoice offers={offers} chosen={chosen} onChoose={(offer) => change(withBoard(sheet, offer.rows))} />
          )}
          <Sources onText={takePasted} onShapes={take} onRefused={refuse} />
          <SheetFields sheet={sheet} onChange={change} onRefused={(refused) => refuse(causeOf(t, refused))} />
          <BoardText sheet={sheet} onTyped={takeTyped} onPasted={(text) => takePasted(text, true)} />
          <KeptBoards sheet={sheet} plan={plan} onStep={record} />
        </div>
      </div>
    </Panel>
  );
}
