// The choice of a theme, and the way to the player's own photos.

import type { JSX } from "preact";
import { THEME_NAMES, THEMES } from "../../content/themes.ts";
import type { ThemeName } from "../../model/preferences.ts";
import { useUi } from "../context.ts";
import { cssColour } from "../css-colour.ts";
import { Choices } from "../parts/choices.tsx";
import { PathIcon } from "../parts/icon.tsx";

const PHOTO_ICON = "M3 5h18v14H3zM3 17l5.5-6 4.5 5 3-3 5 4M16 9h.1";

const previewOf = (theme: ThemeName): string =>
  new URL(`../../../assets/themes/previews/${theme}.svg`, import.meta.url).href;

const skyOf = (theme: ThemeName): { background: string } => ({
  background: `linear-gradient(${THEMES[theme].scenery.skies[0].map(cssColour).join()})`,
});

/** While the photos are in use, it shows three of them, under the sky of the theme that they are played in. */
function PhotoSwatch(): JSX.Element {
  const { state } = useUi();
  const photos = state.faces.filter((face) => face.photo);
  return (
    <span class="swatch photos" style={skyOf(state.theme)}>
      <span>
        {[0, 1, 2].map((index) => (
          <i key={index}>
            {photos[index] ? (
              <img src={`data:image/svg+xml,${encodeURIComponent(photos[index].svg)}`} alt="" />
            ) : (
              <PathIcon path={PHOTO_ICON} />
            )}
          </i>
        ))}
      </span>
    </span>
  );
}

export function ThemeChoices(): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <Choices<ThemeName | null>
      class="themes"
      legend={t("settings.theme")}
      options={[...THEME_NAMES, null]}
      value={state.loadingTheme ?? (state.settings.photosChosenAt ? null : state.theme)}
      onChoose={(theme) => (theme ? actions.chooseTheme(theme) : actions.open({ name: "photos" }))}
      show={(theme) =>
        theme ? (
          <>
            <span class="swatch" aria-busy={theme === state.loadingTheme} style={skyOf(theme)}>
              <img src={previewOf(theme)} alt="" />
            </span>
            {t(`themes.${theme}`)}
          </>
        ) : (
          <>
            <PhotoSwatch />
            {t("settings.ownPhotos")}
          </>
        )
      }
    />
  );
}
