// Crops one photo. It is dragged, pinched or scrolled under a window, and the sliders do the same for keys and gamepads.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Photo } from "../../model/photos.ts";
import { adjusted, type Crop, FIRST_CROP, MAX_ZOOM, squareOf, turnedCrop } from "../../photos/crop.ts";
import { type Original, storedOriginal } from "../../photos/photo-store.ts";
import { loadImage, turnedPicture } from "../../photos/pictures.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";

/** The crop is stored once it has stood still for this long, or when the cropper closes. */
const SETTLE_MS = 250;
/** This much scrolling, in pixels, doubles the zoom. */
const SCROLL_PER_DOUBLING = 500;

type Editing = Readonly<{ image: HTMLImageElement; crop: Crop }>;
type Point = Readonly<{ x: number; y: number }>;

function CropWindow({ editing, onCrop }: { editing: Editing; onCrop(crop: Crop): void }): JSX.Element {
  const { image } = editing;
  const frame = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  // Several events can come between two renderings.
  const crop = useRef(editing.crop);
  crop.current = editing.crop;

  function adjust(factor: number, across = 0, down = 0): void {
    crop.current = adjusted(image, crop.current, factor, across, down);
    onCrop(crop.current);
  }

  function follow({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const before = fingers.get(pointerId);
    if (!before || !frame.current) return;
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    const spread = (point: Point): number => (other ? Math.hypot(point.x - other.x, point.y - other.y) || 1 : 1);
    // The point between two fingers moves half as far as one of them.
    const side = frame.current.clientWidth * fingers.size;
    fingers.set(pointerId, { x, y });
    adjust(spread({ x, y }) / spread(before), (before.x - x) / side, (before.y - y) / side);
  }

  const { left, top, side } = squareOf(image, editing.crop);
  const part = (pixels: number): string => `${(100 * pixels) / side}%`;
  return (
    <div
      class="crop-stage"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      }}
      onPointerMove={follow}
      onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
      onWheel={(event) => {
        event.preventDefault();
        adjust(2 ** (-event.deltaY / SCROLL_PER_DOUBLING));
      }}
    >
      <div ref={frame}>
        <img
          src={image.src}
          alt=""
          draggable={false}
          style={{ left: part(-left), top: part(-top), width: part(image.width) }}
        />
      </div>
    </div>
  );
}

type Props = { photo: Photo; number: number; onCropped(original: Original): void; onRemove(): void };

/** Give it the photo's id as its key. */
export function Cropper({ photo, number, onCropped, onRemove }: Props): JSX.Element {
  const { t } = useUi();
  const [editing, setEditing] = useState<Editing | null>(null);
  const unstored = useRef<{ timer: number; store(): void } | null>(null);

  async function open(): Promise<void> {
    // A photo from a backup has no original, so its face is all that there is to crop.
    const { picture, crop } = (await storedOriginal(photo.id).catch(() => null)) ?? {
      picture: photo.face,
      crop: FIRST_CROP,
    };
    setEditing({ image: await loadImage(picture), crop });
  }

  useLayoutEffect(() => {
    void open();
    return (): void => unstored.current?.store();
  }, []);

  function edit(next: Editing): void {
    function store(): void {
      clearTimeout(unstored.current?.timer);
      unstored.current = null;
      onCropped({ picture: next.image.src, crop: next.crop });
    }
    setEditing(next);
    clearTimeout(unstored.current?.timer);
    unstored.current = { timer: window.setTimeout(store, SETTLE_MS), store };
  }

  async function turn(): Promise<void> {
    if (editing) edit({ image: await loadImage(turnedPicture(editing.image)), crop: turnedCrop(editing.crop) });
  }

  function slide(axis: keyof Crop, value: number): void {
    if (!editing) return;
    const { image, crop } = editing;
    edit({ image, crop: axis === "zoom" ? adjusted(image, crop, value / crop.zoom) : { ...crop, [axis]: value } });
  }

  return (
    <fieldset class="cropper" aria-label={t("photos.crop", { number })}>
      {editing ? (
        <CropWindow editing={editing} onCrop={(crop) => edit({ ...editing, crop })} />
      ) : (
        <div class="crop-stage" />
      )}
      <div>
        {(["zoom", "x", "y"] as const).map((axis) => (
          <label key={axis} class="slider">
            {t(`photos.sliders.${axis}`)}
            <input
              type="range"
              min={axis === "zoom" ? 100 : 0}
              max={axis === "zoom" ? 100 * MAX_ZOOM : 100}
              step={axis === "zoom" ? 10 : 5}
              value={Math.round(100 * (editing?.crop ?? FIRST_CROP)[axis])}
              onInput={(event) => slide(axis, event.currentTarget.valueAsNumber / 100)}
            />
          </label>
        ))}
        <div class="row">
          <Button icon="restart" onClick={() => void turn()}>
            {t("photos.turn")}
          </Button>
          <Button icon="close" onClick={onRemove}>
            {t("photos.remove")}
          </Button>
        </div>
      </div>
    </fieldset>
  );
}
