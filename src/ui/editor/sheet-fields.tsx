// The board's size, faces, time and sliding. A value that is refused leaves the one in force in its field.
import type { JSX } from "preact";
import { MAX_SIDE, type Problem, wholeNumber } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { DealFields } from "../parts/plan-fields.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { tryRead } from "../try-read.ts";
import { sizeOf } from "./painting.ts";
import { draftOf, kindsOf, type Sheet, withFields, withSize } from "./sheet.ts";

type Props = { sheet: Sheet; onChange(sheet: Sheet): void; onRefused(problem: Problem): void };

export function SheetFields({ sheet, onChange, onRefused }: Props): JSX.Element {
  const { t } = useUi();
  const size = sizeOf(sheet.rows);

  function attempt(change: () => Sheet): void {
    const changed = tryRead(change);
    if (changed.problem) onRefused(changed.problem);
    else onChange(changed.value);
  }

  return (
    <div class="fields">
      {(["rows", "cols"] as const).map((side) => (
        <Stepper
          key={side}
          reportOnBlur
          label={t(`boardForm.${side}`)}
          value={String(size[side])}
          fallback={size[side]}
          range={[1, MAX_SIDE, 1]}
          onChange={(text) => attempt(() => withSize(sheet, { [side]: wholeNumber(side, text, 1, MAX_SIDE) }))}
        />
      ))}
      <DealFields
        fields={{ ...draftOf(sheet), kinds: String(kindsOf(sheet)) }}
        plan={null}
        timed
        reportOnBlur
        onChange={(typed) => attempt(() => withFields(sheet, typed))}
      />
    </div>
  );
}
