// The pages before a game of Versus: its form, the join screen for two people, and a duel's card.
import type { JSX } from "preact";
import { DUELS } from "../../content/campaign/duels.ts";
import { withDevice } from "../../input/devices.ts";
import { keyFor } from "../../input/key-bindings.ts";
import type { Attack } from "../../model/combat.ts";
import { ATTACK_NAMES } from "../../model/combat.ts";
import { computerRank, DEVICES, MAX_PLAYERS } from "../../model/players.ts";
import type { Settings } from "../../model/records.ts";
import { chosenMatch, duelRequest, VERSUS_PLAN } from "../../modes/descriptors/versus.ts";
import { rankToTry } from "../../progress/ladder.ts";
import { useUi } from "../context.ts";
import { keyName } from "../key-name.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Icon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { Switch } from "../parts/switch.tsx";
import { RivalSpeech } from "../rivals/rival-face.tsx";
import { VersusIcon } from "./icons.tsx";
import { Ladder } from "./ladder.tsx";
import { rankTitle } from "./names.ts";
import { ComputerPortrait } from "./portrait.tsx";

const RIVAL_COUNTS = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 1);
const TWO_FINGERS = ["touch", "touch"] as const;
const MOUSE_AND_KEYS = ["mouse", "rightKeys"] as const;

function AttackList({ attacks }: { attacks: readonly Attack[] }): JSX.Element {
  const { t } = useUi();
  return (
    <ul class="attack-list">
      {attacks.map((attack) => (
        <li key={attack} data-attack={attack}>
          <VersusIcon name={attack} />
          <b>{t(`versus.attacks.${attack}`)}</b>
          <small>{t(`versus.effects.${attack}`)}</small>
        </li>
      ))}
    </ul>
  );
}

function StartButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <Button look="primary" preselected onClick={onClick}>
      {useUi().t("buttons.start")}
    </Button>
  );
}

type Form = Settings["versus"];

function useVersusForm(): { form: Form; change(part: Partial<Form>): void; start(part?: Partial<Form>): void } {
  const { state, actions } = useUi();
  const form = state.settings.versus;
  return {
    form,
    change: (part) => actions.changeSettings({ versus: { ...form, ...part } }),
    start: (part) => actions.start(chosenMatch({ ...form, ...part }, actions.freshSeed())),
  };
}

export function VersusPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { form, change, start } = useVersusForm();
  const rank = computerRank(form.opponent);
  const onward = rank ? start : (): void => actions.open({ name: "join" });
  return (
    <Panel title={t("modes.versus.name")} size="wide" foot={<StartButton onClick={onward} />}>
      <Choices
        class="opponents"
        legend={t("versus.opponent")}
        options={["computer", "friend"] as const}
        value={rank ? "computer" : "friend"}
        show={(kind) => (
          <>
            <Icon name={kind === "friend" ? "people" : "computer"} />
            {t(kind === "friend" ? "versus.friend" : "versus.computer")}
          </>
        )}
        onChoose={(kind) =>
          change({ opponent: kind === "friend" ? "human" : (rank ?? rankToTry(state.library.summary.highlights)) })
        }
      />
      {rank && <Ladder chosen={rank} onChoose={(opponent) => change({ opponent })} />}
      <div class="columns">
        {rank && (
          <Choices
            class="rival-counts"
            legend={t("versus.rivalCount")}
            options={RIVAL_COUNTS}
            value={form.rivals}
            show={(count) => (
              <>
                <ComputerPortrait seat={count} />
                {count}
              </>
            )}
            onChoose={(rivals) => change({ rivals })}
          />
        )}
        <Choices
          legend={t("versus.match")}
          options={[1, 3] as const}
          value={form.rounds}
          show={(rounds) => t(`versus.lengths.${rounds}`)}
          onChoose={(rounds) => change({ rounds })}
        />
      </div>
      <Switch
        name={t("versus.attacksOn")}
        line={t("versus.attacksLine")}
        on={state.settings.attacks}
        onChange={(attacks) => actions.changeSettings({ attacks })}
      />
      <AttackList attacks={ATTACK_NAMES} />
    </Panel>
  );
}

export function JoinPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { settings } = state;
  const { form, change, start } = useVersusForm();
  const devices = form.devices ?? (matchMedia("(pointer: coarse)").matches ? TWO_FINGERS : MOUSE_AND_KEYS);
  function join(): void {
    change({ devices });
    start({ devices });
  }
  const key = (action: Parameters<typeof keyFor>[1]): string => keyName({ state, t }, keyFor(settings, action));
  const how = {
    mouse: t("versus.lines.mouse"),
    touch: t("versus.lines.touch"),
    gamepad: t("versus.lines.gamepad"),
    leftKeys: t("versus.keysLine", {
      move: (["up", "left", "down", "right"] as const).map(key).join(" "),
      select: key("select"),
      hint: key("hint"),
      shuffle: key("shuffle"),
    }),
    rightKeys: t("versus.keysLine", {
      move: "↑ ← ↓ →",
      select: keyName({ state, t }, "Enter"),
      hint: `[${keyName({ state, t }, "Comma")}]`,
      shuffle: `[${keyName({ state, t }, "Period")}]`,
    }),
  };
  return (
    <Panel title={t("versus.join")} size="wide" foot={<StartButton onClick={join} />}>
      <div class="columns">
        {devices.map((device, seat) => (
          <div key={seat} class="aside player-setup" data-seat={seat}>
            <Choices
              class="devices"
              legend={t("versus.player", { number: seat + 1 })}
              options={DEVICES}
              value={device}
              show={(option) => (
                <>
                  <VersusIcon name={option} />
                  {t(`versus.devices.${option}`)}
                </>
              )}
              onChoose={(chosen) => change({ devices: withDevice(devices, seat, chosen) })}
            />
            <p class="faint">{how[device]}</p>
            <Switch
              name={t("hud.relaxed")}
              on={seat === 0 ? settings.relaxed : form.relaxed}
              onChange={(relaxed) => (seat === 0 ? actions.changeSettings({ relaxed }) : change({ relaxed }))}
            />
          </div>
        ))}
      </div>
    </Panel>
  );
}

export function DuelPage({ number }: { number: number }): JSX.Element {
  const { state, actions, t } = useUi();
  const { rank, attacks } = DUELS[number - 1];
  const start = (): void => actions.start(duelRequest(number, actions.freshSeed()));
  return (
    <Panel title={t(`campaign.rivals.${number}`)} size="medium" foot={<StartButton onClick={start} />}>
      <p class="centred faint">
        {[t("versus.duel", { number }), rankTitle(t, rank), t("units.seconds", { count: VERSUS_PLAN.time })].join(
          " · ",
        )}
      </p>
      <RivalSpeech duel={number} mood="calm" line={t(`campaign.rivalLines.${number}.greeting`)} />
      <p class="centred">{t("versus.duelLine")}</p>
      {state.settings.attacks && (
        <>
          <AttackList attacks={attacks} />
          <p class="centred faint">{t("versus.attacksLine")}</p>
        </>
      )}
    </Panel>
  );
}
