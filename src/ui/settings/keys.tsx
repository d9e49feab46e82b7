// The keys: listed for the help, and rebound in Settings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEY_ACTIONS } from "../../content/keys.ts";
import { canBind, fixedKeys, keyFor, rebound } from "../../input/key-bindings.ts";
import type { KeyAction } from "../../model/preferences.ts";
import { useUi } from "../context.ts";
import { keyName } from "../format.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Translate } from "../translate.ts";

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
              <kbd key={code}>{keyName(t, code)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Binding({ action }: { action: KeyAction }): JSX.Element {
  const { state, actions, t } = useUi();
  const [phase, setPhase] = useState<"idle" | "waiting" | "refused">("idle");

  function take(event: KeyboardEvent): void {
    if (phase === "idle" || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    const bindable = canBind(state.settings, event.code);
    if (bindable) actions.changeSettings({ keys: rebound(state.settings, action, event.code) });
    setPhase(bindable || event.code === "Escape" ? "idle" : "refused");
  }

  return (
    <>
      <button
        type="button"
        class="button glass"
        onClick={() => setPhase("waiting")}
        onKeyDown={take}
        onBlur={() => setPhase("idle")}
      >
        {actionName(t, action)}{" "}
        <kbd>{phase === "idle" ? keyName(t, keyFor(state.settings, action)) : t("controls.waiting")}</kbd>
      </button>
      {phase === "refused" && <p role="alert">{t("controls.refused")}</p>}
    </>
  );
}

export function KeysPage(): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <Panel title={t("controls.title")} size="wide">
      <p>{t("controls.line")}</p>
      <div class="keys">
        {KEY_ACTIONS.map((action) => (
          <Binding key={action} action={action} />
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
      <Button onClick={() => actions.changeSettings({ keys: {}, downArrow: "down" })}>{t("controls.reset")}</Button>
    </Panel>
  );
}
