// What `createSound` remembers of the lead until its engine has loaded, and what it asks of an iPhone.
import { expect, onTestFinished, test, vi } from "vitest";
import { createSound } from "../../src/audio/index.ts";
import { openDevice } from "../../src/audio/playback/device.ts";
import { DEFAULT_SETTINGS } from "../../src/audio/settings.ts";

vi.mock("../../src/audio/playback/device.ts", () => ({ openDevice: vi.fn() }));

/** Resolves to the list that gathers the pieces and leads given to the engine. */
function wake(sound) {
  const calls = [];
  const note = (value) => calls.push(value);
  return new Promise((resolve) => {
    openDevice.mockResolvedValue({
      engine: { apply() {}, setPiece: note, setLead: note },
      resume: () => resolve(calls),
    });
    sound.wake();
  });
}

test("a lead set before the first gesture holds, and later ones reach the engine", async () => {
  const sound = createSound();
  sound.setPiece("versus");
  sound.setLead(-1);
  const calls = await wake(sound);
  sound.setLead(1);
  expect(calls).toEqual(["versus", -1, 1]);
});

test("setting a piece forgets the lead", async () => {
  const sound = createSound();
  sound.setLead(1);
  sound.setPiece("versus");
  expect(await wake(sound)).toEqual(["versus", 0]);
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
