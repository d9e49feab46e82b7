// A card's picture, painted again whenever its words change. The scene behind them is painted once.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Deal } from "../../model/game.ts";
import { useUi } from "../context.ts";
import type { Card } from "./card.ts";
import { paintCard, SCENE } from "./paint-card.ts";

/** `url` is a data address, since WeChat can't save a picture from any other kind that a page makes. */
export type CardPicture = Readonly<{ canvas: HTMLCanvasElement; url: string; file: File }>;

const JPEG = ["image/jpeg", 0.92] as const;

export function blobOf(canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is empty."))), type, quality),
  );
}

async function pictureOf(scene: Promise<HTMLCanvasElement>, card: Card, qrLink: string): Promise<CardPicture> {
  const canvas = await paintCard(await scene, card, qrLink);
  const file = new File([await blobOf(canvas, ...JPEG)], "lianliankan.jpg", { type: JPEG[0] });
  return { canvas, url: canvas.toDataURL(...JPEG), file };
}

/** null until the first picture is there. */
export function useCardPicture(deal: Deal, card: Card, qrLink: string): CardPicture | "failed" | null {
  const { state, actions } = useUi();
  // The player's photos stay on the device.
  const faceDown = state.settings.photosChosenAt !== null;
  const scene = useMemo(() => actions.paintStill(deal, { ...SCENE, faceDown }), [deal]);
  const [picture, setPicture] = useState<CardPicture | "failed" | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void pictureOf(scene, card, qrLink)
      .catch(() => "failed" as const)
      .then((painted) => wanted && setPicture(painted));
    return () => {
      wanted = false;
    };
  }, [scene, JSON.stringify(card), qrLink]);
  return picture;
}
