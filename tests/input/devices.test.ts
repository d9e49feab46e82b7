import { expect, test } from "vitest";
import { seatOf, withDevice } from "../../src/input/devices.ts";
import { DEVICES } from "../../src/model/players.ts";

const people = (devices) => ({ count: 2, devices });

test("whatever two devices are chosen, each plays its own board and not the other", () => {
  for (const first of DEVICES) {
    for (const second of DEVICES) {
      const devices = withDevice([first, first === "mouse" ? "touch" : "mouse"], 1, second);
      expect(devices[1]).toBe(second);
      for (const seat of [0, 1]) {
        expect(seatOf(people(devices), devices[seat], seat)).toBe(seat);
        if (devices[0] !== devices[1]) expect(seatOf(people(devices), devices[seat], 1 - seat)).not.toBe(1 - seat);
      }
    }
  }
});

test("from a link, a pointer plays either board and each half of the keyboard has its own", () => {
  const seats = (who) => DEVICES.map((device) => [0, 1].map((which) => seatOf(who, device, which)).join());
  expect(seats(people(null))).toEqual(["0,1", "0,1", "0,0", "1,1", "1,0"]);
  expect(seats({ count: 1, devices: null })).toEqual(["0,", "0,", "0,0", "0,0", "0,0"]);
});
