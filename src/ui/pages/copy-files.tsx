// Offers the text of files for copying, where the browser blocks downloads.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { Panel } from "../parts/panel.tsx";

export function CopyFilesPage({ texts }: { texts: readonly string[] }): JSX.Element {
  const { t } = useUi();
  return (
    <Panel title={t("weChat.title")} size="medium">
      <p role="alert">{t("weChat.blocked")}</p>
      <p>{t("weChat.copyInstead")}</p>
      <p>{t("weChat.openInBrowser")}</p>
      {texts.map((text, index) => (
        <CopyButton key={index} text={text} label={t("weChat.copy", { part: index + 1, parts: texts.length })} />
      ))}
    </Panel>
  );
}
