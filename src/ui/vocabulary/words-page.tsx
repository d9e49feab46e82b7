// Word pairs: a pasted list beside the tiles that it makes. In a room, the host chooses the room's words here.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listText, MIN_WORD_PAIRS } from "../../model/word-pairs.ts";
import { linkQuery } from "../../modes/address-text.ts";
import { wordsRequest } from "../../modes/descriptors/words.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { MAX_GAME_FACES, MAX_TIME_SECONDS } from "../../rules/index.ts";
import { type ListChoices, MAX_PASTE_LENGTH, readList } from "../../vocabulary/read-list.ts";
import { useUi } from "../context.ts";
import { problemMessage } from "../errors.ts";
import { startMode } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Panel } from "../parts/panel.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { tryRead } from "../try-read.ts";
import { useRetainedState } from "../use-retained-state.ts";
import { ReadingChoices, ReadingNotes } from "./reading-notes.tsx";
import { WordTiles } from "./word-tiles.tsx";
import "../styles/own-tile.css";
import "./words.css";

/** A list that no board can hold is dealt this many pairs at a time, which a phone still shows large. */
const PAIRS_OF_A_LONG_LIST = 20;

export function WordsPage(): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { room, settings } = state;
  const stored = room?.view.options.words?.list ?? settings.words.words;
  // A stored list has been read once already, so it has no header.
  const [typed, setTyped] = useRetainedState<{ text: string; choices: ListChoices }>("words", room?.view.code ?? "", {
    text: stored,
    choices: stored ? { header: false } : {},
  });
  const [numbers, setNumbers] = useState({ pairs: settings.words.pairs, time: settings.words.time });
  // Until something is typed, the example in the empty field is the list.
  const example = t("wordList.example");
  const isExample = typed.text.trim() === "";
  const tooLong = typed.text.length > MAX_PASTE_LENGTH;
  const reading = useMemo(
    () => (isExample ? readList(example) : readList(tooLong ? "" : typed.text, typed.choices)),
    [typed, example],
  );
  const count = reading.pairs.length;
  const most = Math.max(MIN_WORD_PAIRS, Math.min(count, MAX_GAME_FACES));
  const usualPairs = count > MAX_GAME_FACES ? PAIRS_OF_A_LONG_LIST : count;
  const fields = { words: listText(reading.pairs), pairs: numbers.pairs || `${usualPairs}`, time: numbers.time };
  const { value: request, problem } = tryRead(() => (count < MIN_WORD_PAIRS ? null : wordsRequest(fields, "")));
  const fault = tooLong
    ? t("wordList.pasteTooLong", { limit: MAX_PASTE_LENGTH })
    : count < MIN_WORD_PAIRS
      ? t("wordList.tooFew")
      : problem && problemMessage(t, problem);

  // The list is stored when the page is left, by whichever way.
  const keep = useRef(() => {});
  keep.current = (): void => {
    if (request && !isExample) actions.changeSettings({ words: { ...fields, ...numbers } });
  };
  useLayoutEffect(() => (): void => keep.current(), []);

  function type(text: string, replacesAll: boolean): void {
    setTyped({ text, choices: replacesAll ? {} : typed.choices });
    if (replacesAll) setNumbers({ ...numbers, pairs: "" });
  }

  function play(): void {
    if (!request) return;
    if (room) {
      actions.tellRoom({ type: "options", options: { ...room.view.options, words: request.set } });
      actions.back();
    } else startMode(ui, request.mode, { words: fields });
  }

  const foot = (
    <>
      {fault && <p role="alert">{fault}</p>}
      {request && !room && (
        <CopyButton text={actions.linkTo(linkQuery(gameInfo(request).link))} label={t("wordList.copyLink")} />
      )}
      <Button look="primary" preselected onClick={play}>
        {room ? t("wordList.useInRoom") : t("buttons.start")}
      </Button>
    </>
  );

  return (
    <Panel title={t("modes.words.name")} size="full" class="words-page" foot={foot}>
      <div class="word-columns">
        <div>
          <label>
            <b>{t("wordList.list")}</b> <small>{t("wordList.listLine")}</small>
            <textarea
              value={typed.text}
              placeholder={example}
              spellcheck={false}
              autocapitalize="off"
              autocomplete="off"
              onInput={({ currentTarget: { value } }) =>
                type(value, isExample || value.split("\n", 1)[0] !== typed.text.split("\n", 1)[0])
              }
              onBlur={() => keep.current()}
            />
          </label>
          <ReadingNotes reading={reading} />
          {!isExample && (
            <ReadingChoices
              reading={reading}
              onChoose={(choices) => setTyped({ ...typed, choices: { ...typed.choices, ...choices } })}
            />
          )}
        </div>
        <div>
          <h3>{isExample ? t("wordList.exampleTitle") : t("wordList.count", { count })}</h3>
          <WordTiles pairs={reading.pairs} label={t("wordList.count", { count })} />
          <div class="fields">
            <Stepper
              label={t("wordList.pairs")}
              value={numbers.pairs}
              fallback={usualPairs}
              range={[MIN_WORD_PAIRS, most, 1]}
              onChange={(pairs) => setNumbers({ ...numbers, pairs })}
            />
            {!room && (
              <Stepper
                label={t("boardForm.time")}
                value={numbers.time}
                fallback={0}
                placeholder={t("boardForm.noClock")}
                range={[0, MAX_TIME_SECONDS, 30]}
                onChange={(time) => setNumbers({ ...numbers, time })}
              />
            )}
            {request && request.set.pairs < count && (
              <p class="faint">{t("wordList.someOf", { pairs: request.set.pairs, count })}</p>
            )}
          </div>
        </div>
      </div>
    </Panel>
  );
}
