// Runs in the page. The scene in PixiJS, tuned: one texture a batch, a particle container, no ticker and no events.
import { Container, Particle, ParticleContainer, Rectangle, Sprite, Texture, Ticker, WebGLRenderer } from "pixi.js";
import { FACES, registerBaseline } from "./scene.ts";

registerBaseline(async ({ canvas, backdrop, sheet, tiles, moving, particles, tileSide, particleSide }) => {
  const renderer = new WebGLRenderer();
  const { width, height } = canvas;
  await renderer.init({ canvas, width, height, antialias: false, clearBeforeRender: false, gcActive: false });
  renderer.limits.maxBatchableTextures = 1;
  Ticker.system.stop();

  const { source } = Texture.from(sheet);
  const slots = Array.from(
    { length: FACES + 1 },
    (_, slot) => new Texture({ source, frame: new Rectangle(slot * tileSide, 0, tileSide, tileSide) }),
  );
  const sprites = tiles.map(({ x, y, slot }) => new Sprite({ texture: slots[slot], x, y, anchor: 0.5 }));
  const scale = particleSide / tileSide;
  const look = { texture: slots[FACES], scaleX: scale, scaleY: scale, anchorX: 0.5, anchorY: 0.5 };
  const flying = particles.map(({ colour }) => new Particle({ ...look, tint: colour }));
  const burst = new ParticleContainer({ particles: flying, dynamicProperties: { position: true, rotation: true } });
  burst.update();
  const stage = new Container({ children: [new Sprite(Texture.from(backdrop)), ...sprites, burst] });

  return ({ seconds, flown, fallen, lift }) => {
    for (let index = 0; index < moving; index++) sprites[index].y = tiles[index].y - lift;
    for (let index = 0; index < flying.length; index++) {
      const { x, y, reachX, reachY, spin } = particles[index];
      const particle = flying[index];
      particle.x = x + reachX * flown;
      particle.y = y + reachY * flown + fallen;
      particle.rotation = spin * seconds;
    }
    renderer.render(stage);
  };
});
