// The installed app's icons, as files under public/.

export type Icon = Readonly<{
  path: string;
  side: number;
  /** The tile's side, as a part of the icon's. Below 1, it lies on an opaque ground. */
  tile: number;
}>;

export const NIGHT = "#10132b";

export const PLAIN_ICONS: readonly Icon[] = [
  { path: "icons/icon-192.png", side: 192, tile: 1 },
  { path: "icons/icon-512.png", side: 512, tile: 1 },
];

/** A launcher may cut away all but the central circle, 80% of the side across. */
export const MASKABLE_ICON: Icon = { path: "icons/maskable-512.png", side: 512, tile: 0.62 };

/** iOS rounds the corners itself, and turns transparency black. */
export const APPLE_ICON: Icon = { path: "icons/apple-touch-180.png", side: 180, tile: 0.76 };
