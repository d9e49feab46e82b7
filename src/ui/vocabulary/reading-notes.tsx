// What was guessed or left out in reading a word list, with the means to correct a guess.

import type { JSX } from "preact";
import { MAX_WORD_LENGTH } from "../../model/word-pairs.ts";
import { excerpt } from "../../rules/index.ts";
import type { ListChoices, Reading } from "../../vocabulary/read-list.ts";
import { useUi } from "../context.ts";
import { Choices } from "../parts/choices.tsx";
import { Switch } from "../parts/switch.tsx";

const MOST_NOTES = 8;
const MOST_COLUMNS = 8;

export function ReadingNotes({ reading: { leftOut, shared } }: { reading: Reading }): JSX.Element {
  const { t } = useUi();
  // The end of a list that is too long matters most, and must not be among the notes that are cut off.
  const ordered = [...leftOut].sort((a, b) => Number(b.reason === "listFull") - Number(a.reason === "listFull"));
  const notes = [
    ...ordered.map(({ reason, line, text }) =>
      t(`wordList.leftOut.${reason}`, { line, text: excerpt(text), limit: MAX_WORD_LENGTH }),
    ),
    ...shared.map(({ text, lines }) => t("wordList.shared", { text, lines: lines.join(t("errors.choiceSeparator")) })),
  ];
  return (
    <div class="reading-notes" role="status">
      {notes.slice(0, MOST_NOTES).map((note, index) => (
        <p key={index}>{note}</p>
      ))}
      {notes.length > MOST_NOTES && <p>{t("wordList.moreNotes", { count: notes.length - MOST_NOTES })}</p>}
    </div>
  );
}

type Props = { reading: Reading; onChoose(choices: ListChoices): void };

export function ReadingChoices({ reading, onChoose }: Props): JSX.Element {
  const { t } = useUi();
  const { separator, separators, header, columns, chosen } = reading;

  /** Choosing the other side's column swaps the two. */
  function chooseColumn(side: number, column: number): void {
    const other = chosen[1 - side] === column ? chosen[side] : chosen[1 - side];
    onChoose({ columns: side === 0 ? [column, other] : [other, column] });
  }

  return (
    <>
      {separators.length > 1 && (
        <Choices
          legend={t("wordList.separator")}
          options={separators}
          value={separator}
          show={(option) => t(`wordList.separators.${option}`)}
          onChoose={(option) => onChoose({ separator: option })}
        />
      )}
      {columns.length > 2 &&
        chosen.map((column, side) => (
          <Choices
            key={side}
            legend={t(side === 0 ? "wordList.firstColumn" : "wordList.secondColumn")}
            options={[...columns.keys()].slice(0, MOST_COLUMNS)}
            value={column}
            show={(option) => excerpt(columns[option])}
            onChoose={(option) => chooseColumn(side, option)}
          />
        ))}
      <Switch name={t("wordList.header")} on={header} onChange={(on) => onChoose({ header: on })} />
    </>
  );
}
