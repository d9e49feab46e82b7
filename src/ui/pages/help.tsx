// How to play.
import type { JSX } from "preact";
import { LinkPictures } from "../parts/link-pictures.tsx";
import { Panel } from "../parts/panel.tsx";
import { KeyList } from "../settings/keys.tsx";
import { useSideUi } from "../side-context.ts";

export function HelpPage(): JSX.Element {
  const { t } = useSideUi();
  return (
    <Panel title={t.howToPlay} size="wide" textOnly>
      <h3 class="centred">{t.guide.rule}</h3>
      <LinkPictures />
      <ul class="points">
        {t.help.points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <h3>{t.controls.title}</h3>
      <KeyList />
      <p class="faint">{t.controls.gamepad}</p>
    </Panel>
  );
}
