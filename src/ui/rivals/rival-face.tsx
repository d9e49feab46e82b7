// A rival of the campaign as a character: the portrait, and what the rival says.

import type { JSX } from "preact";
import { MOODS, type Mood } from "../../model/moods.ts";
import { useUi } from "../context.ts";
import "./rival-face.css";

/** `duel` is the number of the rival's duel. */
type Props = { duel: number; mood: Mood };

function pictureOf(duel: number, mood: Mood): string {
  return new URL(`../../../assets/rivals/${duel}-${mood}.svg`, import.meta.url).href;
}

/** A face that `reacts` holds every mood, so that a change never waits for a download. */
export function RivalFace({ duel, mood, reacts }: Props & { reacts?: boolean }): JSX.Element {
  const { t } = useUi();
  const label = t(`campaign.moods.${mood}`, { name: t(`campaign.rivals.${duel}`) });
  return (
    <span class="rival-face" role="img" aria-label={label} data-mood={mood}>
      {(reacts ? MOODS : [mood]).map((each) => (
        <img key={each} src={pictureOf(duel, each)} alt="" draggable={false} data-shown={each === mood} />
      ))}
    </span>
  );
}

export function RivalSpeech({ duel, mood, line }: Props & { line: string }): JSX.Element {
  return (
    <div class="rival-speech">
      <RivalFace duel={duel} mood={mood} />
      <p class="speech">{line}</p>
    </div>
  );
}
