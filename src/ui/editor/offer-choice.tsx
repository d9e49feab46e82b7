// Shows how a text was read, with the other readings beside it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../context.ts";
import { Choices } from "../parts/choices.tsx";
import type { Offer } from "./offers.ts";
import { Thumbnail } from "./thumbnail.tsx";

type Props = { offers: readonly Offer[]; chosen: Offer; onChoose(offer: Offer): void };

export function OfferChoice({ offers, chosen, onChoose }: Props): JSX.Element {
  const { t } = useUi();
  const box = useRef<HTMLDivElement>(null);
  // On a phone the text field and the buttons lie below the board, which is then out of sight.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches(".typing")) box.current?.closest(".panel-body")?.scrollTo(0, 0);
  }, [offers]);

  const nameOf = ({ meaning, part }: Offer): string =>
    part ? t("editor.part", { number: part }) : t(`editor.meanings.${meaning}`);
  const sizeOf = ({ rows }: Offer): string => `${rows.length} × ${rows[0].length}`;
  const show = (offer: Offer): JSX.Element => (
    <>
      <Thumbnail rows={offer.rows} />
      <small>{nameOf(offer)}</small>
      <small>{sizeOf(offer)}</small>
    </>
  );
  return (
    <div ref={box} class="aside offers">
      {offers.length > 1 ? (
        <Choices legend={t("editor.whichReading")} options={offers} value={chosen} show={show} onChoose={onChoose} />
      ) : (
        <p role="status">{t("editor.readAs", { meaning: nameOf(chosen), size: sizeOf(chosen) })}</p>
      )}
      {Boolean(chosen.leftOut?.length) && (
        <p class="faint">{t("editor.leftOut", { lines: chosen.leftOut?.join(" · ") ?? "" })}</p>
      )}
    </div>
  );
}
