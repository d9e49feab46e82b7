// Settings. Each takes effect at once, in mid-game too.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES } from "../../content/links.ts";
import { THEME_NAMES, THEMES } from "../../content/themes.ts";
import type { Volumes } from "../../model/preferences.ts";
import { cssColour } from "../format.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { Panel } from "../parts/panel.tsx";
import { Switch } from "../parts/switch.tsx";
import { useSideUi } from "../side-context.ts";
import { LANGUAGE_NAMES } from "../texts/index.ts";

function SoundSettings(): JSX.Element {
  const { state, actions, t } = useSideUi();
  const { volumes } = state.settings;
  const change = (part: Partial<Volumes>): void => actions.changeSettings({ volumes: { ...volumes, ...part } });
  return (
    <fieldset>
      <legend>{t.options.sound}</legend>
      {(["master", "music", "effects"] as const).map((channel) => (
        <label key={channel} class="slider">
          {t.options.volumes[channel]}
          <input
            type="range"
            min={0}
            max={100}
            step={5}
            value={Math.round(volumes[channel] * 100)}
            onInput={(event) => change({ [channel]: event.currentTarget.valueAsNumber / 100 })}
          />
        </label>
      ))}
      <Switch name={t.options.mute} on={volumes.muted} onFlip={(muted) => change({ muted })} />
    </fieldset>
  );
}

export function DataButtons(): JSX.Element {
  const { actions, t } = useSideUi();
  const [merged, setMerged] = useState(false);
  return (
    <fieldset>
      <legend>{t.options.data}</legend>
      <div class="row">
        <Button onClick={actions.exportAll}>{t.options.export}</Button>
        <FileButton label={t.options.import} onFile={(file) => void actions.importFile(file).then(setMerged)} />
      </div>
      <p role="status">{merged && t.options.imported}</p>
    </fieldset>
  );
}

export function SettingsPage(): JSX.Element {
  const { state, actions, t } = useSideUi();
  const { settings } = state;
  return (
    <Panel title={t.settings} size="wide">
      <Choices
        class="themes"
        legend={t.options.theme}
        options={THEME_NAMES}
        value={state.loadingTheme ?? state.theme}
        onChoose={actions.chooseTheme}
        show={(theme) => (
          <>
            <span
              class="swatch"
              aria-busy={theme === state.loadingTheme}
              style={{ background: `linear-gradient(${THEMES[theme].scenery.skies[0].map(cssColour).join()})` }}
            >
              <img src={THEMES[theme].previewUrl} alt="" />
            </span>
            {t.themes[theme]}
          </>
        )}
      />
      <div class="columns">
        <div>
          <Choices
            legend={t.options.language}
            options={[null, ...LANGUAGES]}
            value={settings.language}
            show={(language) =>
              language ? <span lang={language}>{LANGUAGE_NAMES[language]}</span> : t.options.automatic
            }
            onChoose={(language) => actions.changeSettings({ language })}
          />
          <Choices
            legend={t.options.motion}
            options={["system", "reduced", "full"] as const}
            value={settings.motion}
            show={(motion) => t.options.motions[motion]}
            onChoose={(motion) => actions.changeSettings({ motion })}
          />
          <Switch
            name={t.hud.relaxed}
            line={t.options.relaxedLine}
            on={settings.relaxed}
            onFlip={(relaxed) => actions.changeSettings({ relaxed })}
          />
          <Switch
            name={t.versus.attacksOn}
            on={settings.attacks}
            onFlip={(attacks) => actions.changeSettings({ attacks })}
          />
          <Switch
            name={t.options.highContrast}
            on={settings.highContrast}
            onFlip={(highContrast) => actions.changeSettings({ highContrast })}
          />
          <Button onClick={() => actions.open({ name: "keys" })}>{t.controls.change}</Button>
        </div>
        <div>
          <SoundSettings />
          <Choices
            legend={t.options.quality}
            options={["automatic", "high", "medium", "low"] as const}
            value={settings.quality}
            show={(quality) => t.options.qualities[quality]}
            onChoose={(quality) => actions.changeSettings({ quality })}
          />
          <Switch
            name={t.options.showFrameRate}
            on={settings.showFrameRate}
            onFlip={(showFrameRate) => actions.changeSettings({ showFrameRate })}
          />
        </div>
      </div>
      <DataButtons />
    </Panel>
  );
}
