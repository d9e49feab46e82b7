// How to play.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { LinkPictures } from "../parts/link-pictures.tsx";
import { Panel } from "../parts/panel.tsx";

export function HelpPage(): JSX.Element {
  const { t } = useUi();
  const keys: [keys: string[], does: string][] = [
    [["←↑↓→", "WASD"], t.help.keys.move],
    [[t.help.space, "Enter"], t.help.keys.select],
    [["L"], t.help.keys.spot],
    [["H"], t.items.hint],
    [["R"], t.items.shuffle],
    [["Z", "Y"], `${t.undo} / ${t.redo}`],
    [["P", "Esc"], t.pause],
    [["F"], t.fullscreen],
    [["M"], t.help.keys.mute],
  ];
  return (
    <Panel title={t.howToPlay} size="wide">
      <h3 class="centred">{t.guide.rule}</h3>
      <LinkPictures />
      <ul class="points">
        {t.help.points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <h3>{t.help.keysTitle}</h3>
      <dl class="keys">
        {keys.map(([names, does]) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
