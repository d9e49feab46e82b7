// Exports and imports the player's data, in Settings and in Records.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUi } from "../context.ts";
import type { ImportOutcome } from "../state.ts";
import { Button } from "./button.tsx";
import { FileButton } from "./file-button.tsx";

export function DataButtons(): JSX.Element {
  const { actions, t } = useUi();
  const [status, setStatus] = useState<ImportOutcome | "running">(null);
  const section = useRef<HTMLFieldSetElement>(null);
  // The messages appear at the very end of a panel that scrolls.
  useLayoutEffect(() => void (status && section.current?.scrollIntoView({ block: "center" })), [status]);

  function importFile(file: File): void {
    setStatus("running");
    void actions.importFile(file).then(setStatus);
  }

  return (
    <fieldset ref={section}>
      <legend>{t("settings.data")}</legend>
      <div class="row">
        <Button onClick={actions.exportAll}>{t("settings.export")}</Button>
        <FileButton label={t("settings.import")} onFile={importFile} />
      </div>
      <p role="status">
        {status === "running" && t("settings.importing")}
        {status === "imported" && t("settings.imported")}
      </p>
      {status === "notStored" && <p role="alert">{t("settings.importNotStored")}</p>}
    </fieldset>
  );
}
