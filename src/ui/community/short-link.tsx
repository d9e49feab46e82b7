// A link that the server can shorten. Nothing is sent until the player asks.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasServer } from "../../net/server-address.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LinkField } from "../parts/link-field.tsx";
import { useAsking } from "./use-server.tsx";

type Props = { name: string; link: string; onShortened?(short: string): void };

export function ShortenableLink({ name, link, onShortened }: Props): JSX.Element {
  const { t } = useUi();
  const { answer: short, refusal, ask } = useAsking<string>();
  useLayoutEffect(() => void (short && onShortened?.(short)), [short]);
  return (
    <LinkField name={name} link={short ?? link}>
      {hasServer() && !short && (
        <Button onClick={() => ask(({ shorten }) => shorten(link))}>{t("posting.shorten")}</Button>
      )}
      {refusal && (
        <p class="whole-row" role="alert">
          {t(`errors.server.${refusal}`)}
        </p>
      )}
    </LinkField>
  );
}
