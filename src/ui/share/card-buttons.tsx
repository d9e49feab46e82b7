// The ways in which a card can leave the page: the device's share sheet, the clipboard and a file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { blobOf, type CardPicture } from "./use-card-picture.ts";

/** `text` goes with the picture, in the apps that take both. */
export function CardButtons({ picture, text }: { picture: CardPicture; text: string }): JSX.Element {
  const { state, t } = useUi();
  const [last, setLast] = useState<"copied" | "refused" | null>(null);
  if (state.inWeChat) return <b class="hold-to-save">{t("card.hold")}</b>;
  const message = { files: [picture.file], text };
  const canSend = "canShare" in navigator && navigator.canShare(message);

  function send(): void {
    // Closing the sheet rejects too, and is no failure.
    navigator.share(message).catch(({ name }: DOMException) => name !== "AbortError" && setLast("refused"));
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": blobOf(picture.canvas, "image/png") })]);
      setLast("copied");
    } catch {
      setLast("refused");
    }
  }

  function save(): void {
    Object.assign(document.createElement("a"), { href: picture.url, download: picture.file.name }).click();
  }

  return (
    <div class="card-buttons">
      {canSend && (
        <Button look="primary" icon="share" onClick={send}>
          {t("card.send")}
        </Button>
      )}
      <Button look={canSend ? "tile" : "primary"} onClick={save}>
        {t("card.save")}
      </Button>
      <Button look="tile" onClick={() => void copy()}>
        <span aria-live="polite">{last === "copied" ? t("clipboard.copied") : t("card.copy")}</span>
      </Button>
      {last === "refused" && <p role="alert">{t("card.refused")}</p>}
    </div>
  );
}
