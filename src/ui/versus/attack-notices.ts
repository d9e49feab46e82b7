// What the notice under a board says of an attack.
import type { MatchEvent } from "../../model/events.ts";
import type { Translate } from "../../words/translate.ts";
import type { Rewording } from "../game/notice.tsx";

export function attackNotice(t: Translate, event: MatchEvent): Rewording {
  switch (event.type) {
    case "attackFired":
      return { visible: t("versus.fired", { attack: t(`versus.attacks.${event.attack}`) }) };
    case "attackAnnounced":
      return { spoken: t("versus.incoming", { attack: t(`versus.attacks.${event.attack}`) }) };
    case "attackParried":
      return { visible: t("versus.parried") };
    case "attackDeflected":
      return { visible: t("versus.deflected") };
    case "attackLanded":
      return { visible: t(`versus.landed.${event.attack}`) };
    default:
      return {};
  }
}
