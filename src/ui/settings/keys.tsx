// The keys: listed for the help, and rebound in Settings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEY_ACTIONS } from "../../content/keys.ts";
import { actionOn, canBind, fixedKeys, keyFor, rebound } from "../../input/key-bindings.ts";
import { keyLabels } from "../../input/key-labels.ts";
import type { KeyAction } from "../../model/preferences.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { keyName } from "../key-name.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Panel } from "../parts/panel.tsx";

function actionName(t: Translate, action: KeyAction): string {
  switch (action) {
    case "hint":
    case "shuffle":
    case "bomb":
    case "hourglass":
      return t(`items.${action}`);
    case "undo":
    case "redo":
    case "pause":
    case "restart":
    case "fullscreen":
      return t(`buttons.${action}`);
    case "mute":
      return t("settings.mute");
    default:
      return t(`controls.actions.${action}`);
  }
}

export function KeyList(): JSX.Element {
  const { state, t } = useUi();
  const fixed = Object.entries(fixedKeys(state.settings)).filter(([code]) => code !== "NumpadEnter");
  return (
    <dl class="keys">
      {KEY_ACTIONS.map((action) => (
        <div key={action}>
          <dt>{actionName(t, action)}</dt>
          <dd>
            {[
              ...fixed.flatMap(([code, intent]) => (intent === action ? [code] : [])),
              keyFor(state.settings, action),
            ].map((code) => (
              <kbd key={code}>{keyName({ state, t }, code)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** `onNews` gets a sentence about the last change, or an empty string. */
function Binding({ action, onNews }: { action: KeyAction; onNews(news: string): void }): JSX.Element {
  const { state, actions, t } = useUi();
  const { settings } = state;
  const [phase, setPhase] = useState<"idle" | "waiting" | "refused">("idle");
  const nameOfKey = (owner: KeyAction): string => keyName({ state, t }, keyFor(settings, owner));

  function ask(button: HTMLElement): void {
    // Safari does not focus a button that is clicked, and the key would go elsewhere.
    button.focus();
    setPhase("waiting");
    onNews("");
  }

  function bind(code: string): void {
    const holder = actionOn(settings, code);
    const label = keyLabels.get(code);
    if (holder && holder !== action) {
      onNews(
        t("controls.swapped", { key: nameOfKey(holder), other: actionName(t, holder), otherKey: nameOfKey(action) }),
      );
    }
    actions.changeSettings({
      keys: rebound(settings, action, code),
      keyLabels: { ...settings.keyLabels, ...(label && { [code]: label }) },
    });
  }

  function take(event: KeyboardEvent): void {
    if (phase === "idle" || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    // The key that pressed the button may still be held down.
    if (event.repeat) return;
    const bindable = canBind(settings, event.code);
    if (bindable) bind(event.code);
    setPhase(bindable || event.code === "Escape" ? "idle" : "refused");
  }

  return (
    <>
      <button
        type="button"
        class="button glass"
        onClick={(event) => ask(event.currentTarget)}
        onKeyDown={take}
        onBlur={() => setPhase("idle")}
      >
        {actionName(t, action)} <kbd>{phase === "idle" ? nameOfKey(action) : t("controls.waiting")}</kbd>
      </button>
      {phase === "refused" && <p role="alert">{t("controls.refused")}</p>}
    </>
  );
}

export function KeysPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const [news, setNews] = useState("");
  function reset(): void {
    actions.changeSettings({ keys: {}, keyLabels: {}, downArrow: "down" });
    setNews("");
  }
  return (
    <Panel
      title={t("controls.title")}
      size="wide"
      foot={
        <p class="key-news" role="status">
          {news}
        </p>
      }
    >
      <p>{t("controls.line")}</p>
      <div class="keys">
        {KEY_ACTIONS.map((action) => (
          <Binding key={action} action={action} onNews={setNews} />
        ))}
      </div>
      <Choices
        legend={t("controls.downArrow")}
        options={["down", "hint", "shuffle", "pause"] as const}
        value={state.settings.downArrow}
        show={(action) => actionName(t, action)}
        onChoose={(downArrow) => actions.changeSettings({ downArrow })}
      />
      <p class="faint">{t("controls.gamepad")}</p>
      <Button onClick={reset}>{t("controls.reset")}</Button>
    </Panel>
  );
}
