// What is printed on the keys of the player's keyboard. A key's code only names its position on an American one.

type LayoutSource = { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
type KeyPress = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** The characters that keys type, by their codes, as far as they are known in this visit. */
export const keyLabels = new Map<string, string>();

/** Safari and Firefox tell what a key types only when it is pressed. */
export function learnLabel({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyPress): void {
  if (/^\S$/u.test(key) && !(shiftKey || altKey || ctrlKey || metaKey)) keyLabels.set(code, key);
}

/** Only Chromium has the whole layout to give, and it refuses inside another site's frame. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: LayoutSource | null };
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  for (const [code, label] of layout ?? []) keyLabels.set(code, label);
}
