// What `createSound` remembers of the mood until its engine has loaded, and what it asks of an iPhone.
import { expect, onTestFinished, test, vi } from "vitest";
import { createSound } from "../../src/audio/index.ts";
import { CALM } from "../../src/audio/mood.ts";
import { openDevice } from "../../src/audio/playback/device.ts";
import { DEFAULT_SETTINGS } from "../../src/audio/settings.ts";

vi.mock("../../src/audio/playback/device.ts", () => ({ openDevice: vi.fn() }));

const BEHIND = { ...CALM, lead: -1 };
const FESTIVE = { ...CALM, festival: true };

/** Resolves to the list that gathers the pieces and moods given to the engine. */
function wake(sound) {
  const calls = [];
  const note = (value) => calls.push(value);
  return new Promise((resolve) => {
    openDevice.mockResolvedValue({
      engine: { apply() {}, setPiece: note, setMood: note },
      resume: () => resolve(calls),
    });
    sound.wake();
  });
}

test("a mood set before the first gesture holds, and later ones reach the engine", async () => {
  const sound = createSound();
  sound.setPiece("versus");
  sound.setMood(BEHIND);
  const calls = await wake(sound);
  sound.setMood(FESTIVE);
  expect(calls).toEqual(["versus", BEHIND, FESTIVE]);
});

test("setting a piece forgets the mood", async () => {
  const sound = createSound();
  sound.setMood(FESTIVE);
  sound.setPiece("versus");
  expect(await wake(sound)).toEqual(["versus", CALM]);
});

test("the game plays through a simulated silent switch, and leaves other apps' music alone while it is muted", async () => {
  const audioSession = { type: "auto" };
  vi.stubGlobal("navigator", { audioSession });
  onTestFinished(() => vi.unstubAllGlobals());
  const sound = createSound();
  await wake(sound);
  expect(audioSession.type).toBe("playback");
  sound.setVolumes({ ...DEFAULT_SETTINGS.volumes, muted: true });
  expect(audioSession.type).toBe("ambient");
});
