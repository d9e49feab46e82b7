// The player's own photos: choosing them, cropping them, and playing with them in place of a theme's faces.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { laterThan, MAX_PHOTOS, MIN_PHOTOS } from "../../model/photos.ts";
import type { GalleryPhoto } from "../../photos/gallery.ts";
import { MAX_MEGAPIXELS, MAX_PHOTO_MEGABYTES } from "../../photos/pictures.ts";
import { excerpt } from "../../rules/index.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { Cropper } from "./cropper.tsx";
import { type PhotoTrouble, useGallery } from "./use-gallery.ts";
import "../styles/own-tile.css";
import "./photos.css";

const MOST_TROUBLES_SHOWN = 3;

const playable = (photos: readonly GalleryPhoto[]): number => photos.filter(({ twin }) => twin === null).length;

function troubleText(t: Translate, trouble: PhotoTrouble): string {
  const limits = { megabytes: MAX_PHOTO_MEGABYTES, megapixels: MAX_MEGAPIXELS, most: MAX_PHOTOS };
  return t(`photos.troubles.${trouble.reason}`, {
    ...limits,
    ...trouble,
    name: "name" in trouble ? excerpt(trouble.name) : "",
  });
}

function AddTile({ onFiles }: { onFiles(files: File[]): void }): JSX.Element {
  const { t } = useUi();
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onFiles([...(input.files ?? [])]);
    // Without this, choosing the same file again would raise no event.
    input.value = "";
  }
  return (
    <label class="add-photos">
      <input type="file" accept="image/*" multiple onChange={take} />
      <i class="focus-ring" />
      <Icon name="plus" />
      {t("photos.add")}
    </label>
  );
}

export function PhotosPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const chosenAt = useRef(state.settings.photosChosenAt);
  chosenAt.current = state.settings.photosChosenAt;

  function use(on: boolean): void {
    chosenAt.current = on ? laterThan(chosenAt.current) : null;
    actions.changeSettings({ theme: state.settings.theme, photosChosenAt: chosenAt.current });
  }

  const gallery = useGallery((stored) => {
    if (chosenAt.current) use(playable(stored) >= MIN_PHOTOS);
  });
  const photos = gallery.photos ?? [];
  const [chosenId, setChosenId] = useState("");
  const chosen = photos.find(({ photo }) => photo.id === chosenId) ?? photos.at(0);
  const lacking = MIN_PHOTOS - playable(photos);
  const add = (files: File[]): void => gallery.add(files, setChosenId);

  function remove(entry: GalleryPhoto): void {
    const index = photos.indexOf(entry);
    setChosenId((photos[index + 1] ?? photos[index - 1])?.photo.id ?? "");
    gallery.remove(entry.photo.id);
  }

  const foot = (
    <>
      {gallery.troubles.length > 0 && (
        <p role="alert">
          {gallery.troubles.slice(0, MOST_TROUBLES_SHOWN).map((trouble) => `${troubleText(t, trouble)} `)}
          {gallery.troubles.length > MOST_TROUBLES_SHOWN &&
            t("photos.moreTroubles", { count: gallery.troubles.length - MOST_TROUBLES_SHOWN })}
        </p>
      )}
      <p role="status" class="centred">
        {gallery.waiting > 0
          ? t("photos.opening", { count: gallery.waiting })
          : gallery.photos && lacking > 0 && t("photos.needMore", { count: lacking })}
      </p>
      {lacking <= 0 && (
        <Button
          look="primary"
          onClick={() => {
            use(true);
            actions.back();
          }}
        >
          {t("photos.use")}
        </Button>
      )}
    </>
  );

  return (
    <Panel title={t("settings.ownPhotos")} size="wide" class="photos-page" foot={foot}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a drop is a short cut, and the file input does the same. */}
      <div
        class={chosen ? "photo-columns" : "photo-columns empty"}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          add([...(event.dataTransfer?.files ?? [])]);
        }}
      >
        {chosen && (
          <Cropper
            key={chosen.photo.id}
            photo={chosen.photo}
            number={photos.indexOf(chosen) + 1}
            onCropped={(original) => gallery.recrop(chosen.photo, original)}
            onRemove={() => remove(chosen)}
          />
        )}
        <div>
          <div class="photo-tiles">
            {photos.map((entry, index) => (
              <button
                key={entry.photo.id}
                type="button"
                class={entry.twin === null ? "own-tile" : "own-tile twin"}
                aria-label={t("cell.photo", { number: index + 1 })}
                aria-pressed={entry === chosen}
                onClick={() => setChosenId(entry.photo.id)}
              >
                <img src={entry.photo.face} alt="" draggable={false} />
                <small>{index + 1}</small>
              </button>
            ))}
            {photos.length < MAX_PHOTOS && <AddTile onFiles={add} />}
            {Array.from({ length: MIN_PHOTOS - 1 - photos.length }, (_, index) => (
              <i key={index} class="photo-gap" />
            ))}
          </div>
          <div role="status">
            {photos.map(
              ({ photo, twin }, index) =>
                twin !== null && <p key={photo.id}>{t("photos.twin", { number: index + 1, twin: twin + 1 })}</p>,
            )}
          </div>
          <p class="faint">{t("photos.about", { least: MIN_PHOTOS, most: MAX_PHOTOS })}</p>
        </div>
      </div>
    </Panel>
  );
}
