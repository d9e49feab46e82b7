import type { JSX } from "preact";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Without this, choosing the same file again would raise no event.
    input.value = "";
  }
  return (
    <label class="button glass">
      <input type="file" onChange={take} />
      <i class="focus-ring" />
      {label}
    </label>
  );
}
