// Paints a result card: the scene with the board above, and the figures, the seal and the QR code below.
// All measures are in the card's pixels.

import { encode } from "uqr";
import logoUrl from "../../../assets/logo.svg";
import type { Card } from "./card.ts";

type Brush = CanvasRenderingContext2D;
type Text = Readonly<{ x: number; y: number; size: number; colour: string; width: number; align?: CanvasTextAlign }>;

export const CARD = { width: 1080, height: 1440 } as const;
export const SCENE = { width: CARD.width, height: 1130, board: { x: 70, y: 210, width: 940, height: 500 } } as const;

/** A longer address makes squares too small to scan once a chat has shrunk the picture. */
export const MAX_QR_CHARACTERS = 400;

const [NIGHT, IVORY, FAINT, GOLD] = ["#10132b", "#fbf3df", "#cfc8c0", "#ffcd6b"];
/** The ink and the carving of each grade's seal, as in results/finale.css. */
const SEAL_COLOURS = [
  ["#f3e6c8", "#b8241f"],
  ["#17785c", "#fff3d6"],
  ["#c9302a", "#fff3d6"],
  ["#f5b72e", "#8c1414"],
];
const MARGIN = 64;
const QR = { right: CARD.width - MARGIN, top: 1046, side: 300 };

function fontOf(size: number): string {
  return `700 ${size}px ${getComputedStyle(document.documentElement).getPropertyValue("--display")}`;
}

/** Text that is wider than `width` is set smaller. */
function write(brush: Brush, text: string, { x, y, size, colour, width, align = "left" }: Text): void {
  brush.font = fontOf(size);
  brush.font = fontOf(size * Math.min(1, width / brush.measureText(text).width));
  brush.textAlign = align;
  brush.fillStyle = colour;
  brush.fillText(text, x, y);
}

/** Darkens the foot of the scene into the ground that the figures stand on, and frames the card. */
function paintGround(brush: Brush): void {
  const fade = brush.createLinearGradient(0, SCENE.height - 170, 0, SCENE.height);
  fade.addColorStop(0, `${NIGHT}00`);
  fade.addColorStop(1, NIGHT);
  brush.fillStyle = fade;
  brush.fillRect(0, 0, CARD.width, CARD.height);
  brush.strokeStyle = `${GOLD}99`;
  for (const [inset, lineWidth] of [
    [20, 3],
    [29, 1],
  ]) {
    brush.lineWidth = lineWidth;
    brush.strokeRect(inset, inset, CARD.width - 2 * inset, CARD.height - 2 * inset);
  }
}

function paintSeal(brush: Brush, { number, carving, name }: NonNullable<Card["grade"]>): void {
  const [ink, cut] = SEAL_COLOURS[number - 1];
  const [x, y, half] = [590, 1160, 72];
  brush.save();
  brush.translate(x, y);
  brush.rotate(-0.12);
  Object.assign(brush, { fillStyle: ink, strokeStyle: ink, lineWidth: 24, lineJoin: "round" });
  brush.fillRect(12 - half, 12 - half, 2 * half - 24, 2 * half - 24);
  brush.strokeRect(12 - half, 12 - half, 2 * half - 24, 2 * half - 24);
  Object.assign(brush, { strokeStyle: cut, lineWidth: 3 });
  brush.strokeRect(9 - half, 9 - half, 2 * half - 18, 2 * half - 18);
  [...carving].forEach((character, index) => {
    write(brush, character, { x: 0, y: 56 * index - 8, size: 56, colour: cut, width: half, align: "center" });
  });
  brush.restore();
  if (name !== carving) write(brush, name, { x, y: y + 116, size: 32, colour: IVORY, width: 190, align: "center" });
}

function paintQrCode(brush: Brush, link: string, caption: string): void {
  const { size, data } = encode(link, { border: 2 });
  const square = Math.floor(QR.side / size);
  const left = QR.right - QR.side;
  const inset = Math.floor((QR.side - square * size) / 2);
  brush.fillStyle = IVORY;
  brush.fillRect(left, QR.top, QR.side, QR.side);
  brush.fillStyle = NIGHT;
  data.forEach((row, y) => {
    row.forEach((dark, x) => {
      if (dark) brush.fillRect(left + inset + x * square, QR.top + inset + y * square, square, square);
    });
  });
  const place = { x: left + QR.side / 2, y: QR.top + QR.side + 40, width: QR.side };
  write(brush, caption, { ...place, size: 27, colour: GOLD, align: "center" });
}

function paintFigures(brush: Brush, { name, mark, figures, grade }: Card): void {
  const width = grade ? 425 : 600;
  write(brush, name, { x: MARGIN, y: 1098, size: 50, colour: IVORY, width });
  Object.assign(brush, { shadowColor: "#ff963c99", shadowBlur: 36 });
  write(brush, mark, { x: MARGIN, y: 1236, size: 140, colour: GOLD, width });
  brush.shadowColor = "transparent";
  figures.forEach(({ name, value }, index) => {
    const x = MARGIN + 215 * index;
    write(brush, name, { x, y: 1312, size: 28, colour: FAINT, width: 195 });
    write(brush, value, { x, y: 1374, size: 58, colour: IVORY, width: 195 });
  });
}

export async function paintCard(scene: HTMLCanvasElement, card: Card, qrLink: string): Promise<HTMLCanvasElement> {
  const logo = Object.assign(new Image(), { src: logoUrl });
  await Promise.all([logo.decode(), document.fonts.load(fontOf(1), JSON.stringify(card))]);
  const canvas = Object.assign(document.createElement("canvas"), CARD);
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("The browser gave no 2D canvas.");
  brush.drawImage(scene, 0, 0);
  paintGround(brush);
  brush.drawImage(logo, MARGIN - 10, 52, 332, 140);
  Object.assign(brush, { shadowColor: NIGHT, shadowBlur: 14 });
  write(brush, card.game, { x: CARD.width / 2, y: 772, size: 56, colour: IVORY, width: 760, align: "center" });
  paintFigures(brush, card);
  if (card.grade) paintSeal(brush, card.grade);
  paintQrCode(brush, qrLink, card.caption);
  return canvas;
}
