// The ways to bring a board into the editor: the clipboard, a file, a drop, and a character.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { MOST_CHARACTERS, shapesOf } from "./character-shape.ts";
import type { Offer } from "./offers.ts";

/** It stands in for an empty field, since a gamepad can't type. */
const EXAMPLE_CHARACTER = "♥";

const WORKBOOK = /\.(xls[xm]?|ods|numbers|et)$/i;

type Props = { onText(text: string): void; onShapes(shapes: Offer[]): void; onRefused(message: string): void };

export function Sources({ onText, onShapes, onRefused }: Props): JSX.Element {
  const { actions, t } = useUi();
  const [character, setCharacter] = useState("");

  async function open(file: File): Promise<void> {
    if (WORKBOOK.test(file.name)) return onRefused(t("editor.workbook"));
    const text = await actions.readBoardFile(file);
    if (text !== null) onText(text);
  }

  // A board may be pasted or dropped anywhere on the page. Text that goes into a field is that field's business.
  useLayoutEffect(() => {
    function take(event: ClipboardEvent | DragEvent): void {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      const text = data?.getData("text/plain");
      // A spreadsheet puts a picture of the cells on the clipboard as well as their text.
      const file = event.type === "paste" && text ? undefined : data?.files[0];
      const inField = event.target instanceof Element && event.target.matches("textarea, input:not([type])");
      if (!file && (inField || !text)) return;
      event.preventDefault();
      if (file) void open(file);
      else onText(text ?? "");
    }
    const listening = new AbortController();
    for (const type of ["paste", "drop"] as const) addEventListener(type, take, listening);
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  });

  async function paste(): Promise<void> {
    const text = await Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .catch(() => null);
    if (text === null) onRefused(t("editor.pasteRefused"));
    else onText(text);
  }

  function makeShape(event: Event): void {
    event.preventDefault();
    const text = character.trim() || EXAMPLE_CHARACTER;
    const tooLong = [...new Intl.Segmenter().segment(text)].length > MOST_CHARACTERS;
    const shapes = tooLong ? [] : shapesOf(text);
    if (shapes.length > 0) onShapes(shapes);
    else onRefused(tooLong ? t("editor.tooManyCharacters", { limit: MOST_CHARACTERS }) : t("editor.noShape"));
  }

  return (
    <section class="stack sources" aria-label={t("editor.bring")}>
      <h3>
        {t("editor.bring")} <small>{t("editor.bringLine")}</small>
      </h3>
      <div class="row">
        <Button onClick={() => void paste()}>{t("editor.paste")}</Button>
        <FileButton label={t("editor.openFile")} onFile={(file) => void open(file)} />
      </div>
      <form class="row name-form" onSubmit={makeShape}>
        <input
          aria-label={t("editor.character")}
          placeholder={`${EXAMPLE_CHARACTER} ${t("editor.character")}`}
          autocomplete="off"
          maxLength={100}
          value={character}
          onInput={(event) => setCharacter(event.currentTarget.value)}
        />
        <Button>{t("editor.shapeIt")}</Button>
      </form>
    </section>
  );
}
