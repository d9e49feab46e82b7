// The countdown, and attacks: firing one, being warned of one, parrying it and suffering it.
import { ATTACKS, liftBlindfold } from "#extra/ecs/attacks.ts";
import type { Attack, Strike } from "../../model/combat.ts";
import { isShielded, WARNING_MS } from "../../model/combat.ts";
import { TICK_MS, type World } from "../world.ts";

export const HITS_PER_ATTACK = 3;
const PAIRS_TO_PARRY = 2;
/** The least time from one attack landing to the next. It is twice the longest effect, so nobody can be locked out. */
const RESPITE_MS = 8000;

const lessTick = (ms: number): number => Math.max(0, ms - TICK_MS);

export function countdownSystem(world: World): void {
  const combat = world.components.Combat[world.game];
  if (combat.countdownMs === 0) return;
  const opening = combat.countdownMs === world.rules.countdownMs;
  combat.countdownMs = lessTick(combat.countdownMs);
  if (opening || combat.countdownMs % 1000 === 0)
    world.events.push({ type: "countedDown", secondsLeft: Math.ceil(combat.countdownMs / 1000) });
  if (combat.countdownMs === 0) world.components.Clock[world.game].started = true;
}

export function threatSystem(world: World): void {
  const combat = world.components.Combat[world.game];
  const { threat, blindMs } = combat;
  combat.immuneMs = lessTick(combat.immuneMs);
  combat.lockMs = lessTick(combat.lockMs);
  combat.blindMs = lessTick(blindMs);
  if (blindMs > 0 && combat.blindMs === 0) {
    liftBlindfold(world);
    world.events.push({ type: "blindfoldLifted" });
  }
  if (!threat) return;
  combat.threat = { ...threat, leftMs: lessTick(threat.leftMs) };
  if (combat.threat.leftMs > 0) return;
  Object.assign(combat, { threat: null, immuneMs: RESPITE_MS });
  world.events.push({ type: "attackLanded", attack: threat.attack, from: threat.from });
  ATTACKS[threat.attack](world, threat);
}

export function warningSystem(world: World, { attack, from, pairs }: Strike): void {
  const combat = world.components.Combat[world.game];
  // An obstacle for a full board would add nothing.
  const futile = isShielded(combat) || (attack === "obstacle" && pairs.length === 0);
  if (!futile) combat.threat = { attack, from, pairs, leftMs: WARNING_MS, parry: PAIRS_TO_PARRY };
  world.events.push({ type: futile ? "attackDeflected" : "attackAnnounced", attack, from });
}

/** The board only keeps the choice. The referee checks it when an attack is fired. */
export function aimSystem(world: World, target: number | null): void {
  world.components.Combat[world.game].aim = target;
  world.events.push({ type: "aimChanged", target });
}

export function nextAttack({ rules: { attacks }, components: { Combat }, game }: World): Attack | undefined {
  return attacks.at(Combat[game].fired % attacks.length);
}

/** Runs after a linked pair, which counts towards a parry and towards the next attack. */
export function strikeSystem(world: World): void {
  const combat = world.components.Combat[world.game];
  const { threat } = combat;
  if (threat) combat.threat = threat.parry > 1 ? { ...threat, parry: threat.parry - 1 } : null;
  if (threat && !combat.threat) world.events.push({ type: "attackParried", attack: threat.attack, from: threat.from });
  const attack = nextAttack(world);
  if (!attack || world.components.Combo[world.game].count % HITS_PER_ATTACK !== 0) return;
  combat.fired++;
  world.events.push({ type: "attackFired", attack });
}
