// Runs in the page. What both baselines draw: a picture over the whole canvas, tiles that bob, and bursts of particles.

/** `cell` is in device pixels. `moving` is how many of the tiles bob. */
export type Load = { cell: number; cols: number; tiles: number; moving: number; bursts: number; particlesEach: number };

declare global {
  interface Window {
    startBaseline(load: Load): Promise<void>;
    restartBursts(): void;
  }
}

/** In device pixels. `slot` is its picture on the sheet. */
export type Tile = { x: number; y: number; slot: number };
/** It flies from (x, y) by up to (reachX, reachY). `spin` is in radians a second. */
export type Particle = { x: number; y: number; reachX: number; reachY: number; spin: number; colour: number };

export type Scene = {
  canvas: HTMLCanvasElement;
  backdrop: HTMLCanvasElement;
  /** One row of square slots, each as large as a tile. The last holds the particle. */
  sheet: HTMLCanvasElement;
  tiles: Tile[];
  moving: number;
  particles: Particle[];
  /** Sides in device pixels. */
  tileSide: number;
  particleSide: number;
};

/** `flown` is the part of their reach that the particles have covered. `fallen` and the tiles' `lift` are in pixels. */
export type AnimationState = { seconds: number; flown: number; fallen: number; lift: number };

export const FACES = 15;

/** In cells, as in the game: a tile with its shadow, a square with its particles' mean area, and their reach. */
const TILE_SPAN = 1.12;
const PARTICLE_SPAN = 0.245;
const BURST_REACH = 3.8;

function painted(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  return canvas;
}

function sceneOf({ cell, cols, tiles: count, moving, bursts, particlesEach }: Load): Scene {
  const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.style.cssText = "position: fixed; width: 100vw; height: 100vh";
  const backdrop = painted(width, height, (context) => {
    const sky = context.createLinearGradient(0, 0, 0, height);
    sky.addColorStop(0, "navy");
    sky.addColorStop(1, "coral");
    context.fillStyle = sky;
    context.fillRect(0, 0, width, height);
  });
  const side = Math.round(cell * TILE_SPAN);
  const sheet = painted(side * (FACES + 1), side, (context) => {
    for (let slot = 0; slot <= FACES; slot++) {
      context.fillStyle = slot < FACES ? `hsl(${slot * 24} 70% 80%)` : "white";
      context.beginPath();
      context.roundRect((slot + 0.08) * side, 0.08 * side, 0.84 * side, 0.84 * side, side * (slot < FACES ? 0.1 : 0.4));
      context.fill();
    }
  });
  const tiles = Array.from({ length: count }, (_, index) => ({
    x: Math.round(width / 2 + ((index % cols) + 0.5 - cols / 2) * cell),
    y: Math.round(height / 4 + Math.floor(index / cols) * cell),
    slot: index % FACES,
  }));
  const particles = Array.from({ length: bursts * particlesEach }, (_, index): Particle => {
    const { x, y } = tiles[Math.floor(((index % bursts) * count) / bursts)];
    const [heading, reach] = [Math.random() * 2 * Math.PI, (0.25 + 0.75 * Math.random()) * BURST_REACH * cell];
    const [spin, colour] = [14 * (Math.random() - 0.5), 0xff0000 + Math.floor(Math.random() * 0xffff)];
    return { x, y, reachX: Math.cos(heading) * reach, reachY: Math.sin(heading) * reach, spin, colour };
  });
  return { canvas, backdrop, sheet, tiles, moving, particles, tileSide: side, particleSide: cell * PARTICLE_SPAN };
}

/** `build` returns the function that draws a frame. */
export function registerBaseline(build: (scene: Scene) => Promise<(state: AnimationState) => void>): void {
  let startMs = 0;
  window.restartBursts = (): void => {
    startMs = performance.now();
  };
  window.startBaseline = async (load): Promise<void> => {
    const scene = sceneOf(load);
    document.body.append(scene.canvas);
    const draw = await build(scene);
    function frame(): void {
      const seconds = (performance.now() - startMs) / 1000;
      const fallen = seconds * seconds * 0.4 * BURST_REACH * load.cell;
      draw({
        seconds,
        flown: 1 - Math.exp(-6 * seconds),
        fallen,
        lift: Math.round(load.cell * 0.1 * Math.sin(seconds * 7)),
      });
      requestAnimationFrame(frame);
    }
    requestAnimationFrame(frame);
  };
}
