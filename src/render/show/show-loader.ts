// Downloads the painter of the Festival and the finale once a game is under way. Play never waits for it.
import { retrying } from "../../download/retrying.ts";
import type { Frame } from "../frame.ts";
import type { ShowPainter } from "./show-painter.ts";

const importPainter = retrying(() => import("./show-painter.ts"));

export class ShowLoader {
  /** null until it has arrived. */
  painter: ShowPainter | null = null;
  readonly #gl: WebGL2RenderingContext;
  readonly #redraw: () => void;
  #loading = false;
  #triedAtPair = 0;

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    this.#gl = gl;
    this.#redraw = redraw;
  }

  /** A download that has failed is tried again at the next pair. */
  follow({ boards }: Frame): void {
    const pairs = boards.length > 0 ? boards[0].hud.tally.pairs : 0;
    if (this.painter || this.#loading || pairs === 0 || pairs === this.#triedAtPair) return;
    this.#triedAtPair = pairs;
    void this.#load();
  }

  async #load(): Promise<void> {
    this.#loading = true;
    const code = await importPainter().catch(() => null);
    this.#loading = false;
    if (code && !this.#gl.isContextLost()) this.painter = new code.ShowPainter(this.#gl, this.#redraw);
  }
}
