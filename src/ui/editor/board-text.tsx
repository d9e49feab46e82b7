// The field with the board's text, which takes typing and whole pasted boards.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_TEXT_LENGTH } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { isWholeBoard } from "./offers.ts";
import type { Sheet } from "./sheet.ts";

type Props = {
  sheet: Sheet;
  /** Returns the sheet that the text gives. `run` is the same until the field is left. */
  onTyped(text: string, run: symbol): Sheet;
  onPasted(text: string): void;
};

export function BoardText({ sheet, onTyped, onPasted }: Props): JSX.Element {
  const { t } = useUi();
  const run = useRef(Symbol());
  // While the player types, the field keeps their spelling of the board, so that the caret stays where it is.
  const [typed, setTyped] = useState<{ text: string; gives: string } | null>(null);
  const inForce = (one: Sheet): string => one.unread ?? one.rows.join("\n");
  const typing = typed?.gives === inForce(sheet) ? typed.text : null;

  function endRun(): void {
    run.current = Symbol();
    setTyped(null);
  }

  function takeWholeBoard(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const text = event.data ?? "";
    if (event.isComposing || !isWholeBoard(text, value.slice(0, selectionStart), value.slice(selectionEnd))) return;
    event.preventDefault();
    endRun();
    onPasted(text);
  }

  return (
    <label class="board-text">
      {t("editor.text")} <small>{t("editor.textLine")}</small>
      <textarea
        class={typing === null ? undefined : "typing"}
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        maxLength={MAX_TEXT_LENGTH}
        aria-invalid={sheet.unread !== null}
        value={typing ?? inForce(sheet)}
        onBeforeInput={takeWholeBoard}
        onInput={({ currentTarget: { value } }) =>
          setTyped({ text: value, gives: inForce(onTyped(value, run.current)) })
        }
        onBlur={endRun}
      />
    </label>
  );
}
