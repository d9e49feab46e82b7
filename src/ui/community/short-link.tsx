// A link that the server can shorten. Nothing is sent until the player asks.
import type { JSX } from "preact";
import { hasServer } from "../../net/server-address.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LinkField } from "../parts/link-field.tsx";
import { useAsking } from "./use-server.tsx";

export function ShortenableLink({ name, link }: { name: string; link: string }): JSX.Element {
  const { t } = useUi();
  const { answer: short, refusal, ask } = useAsking<string>();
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
