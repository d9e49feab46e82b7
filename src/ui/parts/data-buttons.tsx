// Exports and imports the player's data, in Settings and in Records.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";
import { FileButton } from "./file-button.tsx";

export function DataButtons(): JSX.Element {
  const { actions, t } = useUi();
  const [merged, setMerged] = useState(false);
  return (
    <fieldset>
      <legend>{t("settings.data")}</legend>
      <div class="row">
        <Button onClick={actions.exportAll}>{t("settings.export")}</Button>
        <FileButton label={t("settings.import")} onFile={(file) => void actions.importFile(file).then(setMerged)} />
      </div>
      <p role="status">{merged && t("settings.imported")}</p>
    </fieldset>
  );
}
