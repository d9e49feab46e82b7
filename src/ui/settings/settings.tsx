// Settings. Each takes effect at once, in mid-game too.

import NAMES from "virtual:locales/names";
import type { JSX } from "preact";
import type { Volumes } from "../../model/preferences.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { DataButtons } from "../parts/data-buttons.tsx";
import { Panel } from "../parts/panel.tsx";
import { Switch } from "../parts/switch.tsx";
import { ThemeChoices } from "./theme-choices.tsx";

function SoundSettings(): JSX.Element {
  const { state, actions, t } = useUi();
  const { volumes } = state.settings;
  const change = (part: Partial<Volumes>): void => actions.changeSettings({ volumes: { ...volumes, ...part } });
  return (
    <fieldset>
      <legend>{t("settings.sound")}</legend>
      {(["master", "music", "effects"] as const).map((channel) => (
        <label key={channel} class="slider">
          {t(`settings.volumes.${channel}`)}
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
      <Switch name={t("settings.mute")} on={volumes.muted} onChange={(muted) => change({ muted })} />
    </fieldset>
  );
}

export function SettingsPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { settings } = state;
  return (
    <Panel title={t("buttons.settings")} size="wide">
      <ThemeChoices />
      <div class="columns">
        <div>
          <Choices
            legend={t("settings.language")}
            options={[null, ...Object.keys(NAMES)]}
            value={settings.language}
            show={(language) => (language ? <span lang={language}>{NAMES[language]}</span> : t("settings.automatic"))}
            onChoose={(language) => actions.changeSettings({ language })}
          />
          <Choices
            legend={t("settings.motion")}
            options={["system", "reduced", "full"] as const}
            value={settings.motion}
            show={(motion) => t(`settings.motions.${motion}`)}
            onChoose={(motion) => actions.changeSettings({ motion })}
          />
          <Switch
            name={t("hud.relaxed")}
            line={t("settings.relaxedLine")}
            on={settings.relaxed}
            onChange={(relaxed) => actions.changeSettings({ relaxed })}
          />
          <Switch
            name={t("festival.name")}
            line={t("settings.festivalLine")}
            on={settings.festival}
            onChange={(festival) => actions.changeSettings({ festival })}
          />
          <Switch
            name={t("versus.attacksOn")}
            on={settings.attacks}
            onChange={(attacks) => actions.changeSettings({ attacks })}
          />
          <Switch
            name={t("settings.showClockAndOutlook")}
            on={settings.showClockAndOutlook}
            onChange={(showClockAndOutlook) => actions.changeSettings({ showClockAndOutlook })}
          />
          <Switch
            name={t("settings.highContrast")}
            on={settings.highContrast}
            onChange={(highContrast) => actions.changeSettings({ highContrast })}
          />
          <Button onClick={() => actions.open({ name: "keys" })}>{t("controls.change")}</Button>
        </div>
        <div>
          <SoundSettings />
          <Choices
            legend={t("settings.quality")}
            options={["automatic", "high", "medium", "low"] as const}
            value={settings.quality}
            show={(quality) => t(`settings.qualities.${quality}`)}
            onChoose={(quality) => actions.changeSettings({ quality })}
          />
          <Switch
            name={t("settings.showElapsed")}
            on={settings.showElapsed}
            onChange={(showElapsed) => actions.changeSettings({ showElapsed })}
          />
          <Switch
            name={t("settings.showSplit")}
            on={settings.showSplit}
            onChange={(showSplit) => actions.changeSettings({ showSplit })}
          />
          <Switch
            name={t("settings.showFrameRate")}
            on={settings.showFrameRate}
            onChange={(showFrameRate) => actions.changeSettings({ showFrameRate })}
          />
        </div>
      </div>
      <DataButtons />
    </Panel>
  );
}
