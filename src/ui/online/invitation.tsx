// The three ways to bring a friend into a room: its code, its link and the link's QR code.

import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import type { RoomState } from "../room-state.ts";

const HOST_OPTION = "--host 0.0.0.0";

export function Invitation({ room: { view, link } }: { room: RoomState }): JSX.Element {
  const { t } = useUi();
  // Closing the system's share sheet rejects the promise, and is no fault.
  const share = (): void => void navigator.share({ title: t("app.title"), url: link }).catch(() => {});
  return (
    <section class="room-invitation" aria-label={t("room.code")}>
      <QrCode link={link} label={t("room.qr")} />
      <div>
        <h3>{t("room.code")}</h3>
        <p class="code" translate={false}>
          {[...view.code].map((letter, index) => (
            <b key={index}>{letter}</b>
          ))}
        </p>
        <div class="row">
          <CopyButton text={link} label={t("room.copyLink")} />
          {"share" in navigator && <Button icon="share" label={t("replay.share")} onClick={share} />}
        </div>
      </div>
      <input readOnly aria-label={t("room.link")} value={link} onFocus={(event) => event.currentTarget.select()} />
      {view.loopbackOnly && (
        <p class="faint">
          {t("room.loopback")} <kbd>{HOST_OPTION}</kbd>
        </p>
      )}
    </section>
  );
}
