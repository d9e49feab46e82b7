// Copies text, and shows it for copying by hand where the browser refuses.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";

export function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const { t } = useUi();
  const [last, setLast] = useState<{ text: string; copied: boolean } | null>(null);
  const copied = last?.text === text ? last.copied : null;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }

  return (
    <>
      <Button onClick={() => void copy()}>
        <span aria-live="polite">{copied ? t("clipboard.copied") : label}</span>
      </Button>
      {copied === false && (
        <div class="whole-row">
          <p role="alert">{t("clipboard.notCopied")}</p>
          <textarea readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
        </div>
      )}
    </>
  );
}
