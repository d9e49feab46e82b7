// The fixed phrases: the buttons that say them, and the bubble that shows one.

import type { JSX } from "preact";
import { PHRASES } from "../../model/room.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { MUTE_ICON } from "./icons.tsx";
import { heardRemarks } from "./members.ts";

export function PhraseButtons({ onSaid }: { onSaid?(): void }): JSX.Element {
  const { actions, t } = useUi();
  return (
    <fieldset class="phrases" aria-label={t("room.say")}>
      {PHRASES.map((phrase) => (
        <Button
          key={phrase}
          onClick={() => {
            actions.tellRoom({ type: "phrase", phrase });
            onSaid?.();
          }}
        >
          {t(`room.phrases.${phrase}`)}
        </Button>
      ))}
    </fieldset>
  );
}

export function MuteButton(): JSX.Element {
  const { state, actions, t } = useUi();
  const { phrasesMuted } = state.settings;
  return (
    <Button
      icon={MUTE_ICON}
      label={t("room.mute")}
      pressed={phrasesMuted}
      onClick={() => actions.changeSettings({ phrasesMuted: !phrasesMuted })}
    />
  );
}

/** What this member has just said. A screen reader hears it from the announcer instead. */
export function Bubble({ member }: { member: number | undefined }): JSX.Element | null {
  const { state, t } = useUi();
  const remark = heardRemarks(state).findLast((each) => each.member === member);
  if (!remark) return null;
  return (
    <span key={remark.serial} class="bubble" aria-hidden="true">
      {t(`room.phrases.${remark.phrase}`)}
    </span>
  );
}
