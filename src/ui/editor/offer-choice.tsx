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
  const show = (offer: Offer): JSX.Element => (
    <>
      <Thumbnail rows={offer.rows} />
      <small>{nameOf(offer)}</small>
      <small>{`${offer.rows.length} × ${offer.rows[0].length}`}</small>
    </>
  );
  return (
    <div ref={box} class="aside offers">
      <Choices
        legend={offers.length > 1 ? t("editor.whichReading") : t("editor.readAs")}
        options={offers}
        value={chosen}
        show={show}
        onChoose={onChoose}
      />
      {Boolean(chosen.leftOut?.length) && (
        <p class="faint">{t("editor.leftOut", { lines: chosen.leftOut?.join(" · ") ?? "" })}</p>
      )}
    </div>
  );
}
