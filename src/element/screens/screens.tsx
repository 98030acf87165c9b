// The screens that lie over the board. They are not modal: the bar and the tools stay in reach.

import type { ComponentChild } from 'preact';
import { rulesInForce } from '../../words/describe-rules.js';
import { nextRound, playAgain, undo } from '../moves.js';
import { Button, type ButtonProps, Sentence, THEME } from '../parts.js';
import { alertOf, undoneBy } from '../prompts.js';
import type { OnStage, ScreenName, Stage } from '../stage.js';
import { useHold } from '../tap-guard.js';
import { HandsTable, ScoreSheet, Standings } from './score-tables.js';

export interface ScreenContent {
  readonly title: string;
  readonly body: ComponentChild;
  /** A line above the buttons, which is announced when it changes. */
  readonly note?: string | null;
  /** The button that takes the focus. Without one, Close does. */
  readonly main?: ButtonProps | null;
  /** What stands in the place of Close. */
  readonly other?: ButtonProps;
}

const CONFETTI_PIECES = 36;

/** Each piece's place, delay and spin follow from its number. The style sheet lets them fall, once. */
function Confetti() {
  const styleOf = (piece: number) => ({
    left: `${(piece * 37) % 100}%`,
    background: piece % 3 ? THEME.pips[1 + (piece % 9)] : THEME.highlight,
    animationDelay: `${(piece * 53) % 900}ms`,
    '--spin': `${(piece % 5) - 2.5}turn`,
  });
  return (
    <div class="confetti" part="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i style={styleOf(piece)} />
      ))}
    </div>
  );
}

export function SentenceList({ sentences }: { sentences: readonly string[] }) {
  return (
    <ul class="sentences">
      {sentences.map((text) => (
        <li>
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}

function undoQuestion(stage: Stage): ScreenContent {
  const { say, names, snapshot } = stage.scene;
  const { move, events } = undoneBy(stage.scene);
  const tile = move.type === 'played' ? move.tile : null;
  const passesRoundEnd = events.some(({ type }) => type === 'scored');
  const warning = passesRoundEnd
    ? `${say('table.undoQuestion')} ${say('table.undoWarning')}`
    : snapshot.undo!.revealsTiles && say('table.undoSeen');
  return {
    title: say('table.undoMove', { name: names[move.seat]!, move: move.type, tile }),
    body: warning && <p>{warning}</p>,
    other: { part: 'undo-anyway', label: say('table.undoAnyway'), onClick: () => undo(stage) },
    main: { part: 'close', label: say('table.cancel'), onClick: () => stage.screens.close() },
  };
}

/** The screens of any game. An online table adds to them, and has more. */
export function contentOf(name: ScreenName, stage: Stage): ScreenContent {
  const { scene } = stage;
  const { view, say, captions, hideNextRound } = scene;
  // A game that is ended early has no result for the round that was being played.
  const result = view.results[view.round.index];
  switch (name) {
    case 'round-end':
      return {
        title: captions.status,
        body: <HandsTable scene={scene} result={result!} winners={result!.winners} />,
        main: hideNextRound
          ? null
          : { part: 'next-round', label: say('table.nextRound'), onClick: () => nextRound(stage) },
      };
    case 'game-end':
      return {
        title: captions.status,
        body: [
          <Standings scene={scene} />,
          result && <HandsTable scene={scene} result={result} winners={[]} />,
          <ScoreSheet stage={stage} />,
          <Confetti />,
        ],
        main: {
          part: 'play-again',
          label: say('table.playAgain'),
          onClick: () => playAgain(stage),
        },
      };
    case 'scores':
      return { title: say('table.scores'), body: <ScoreSheet stage={stage} /> };
    case 'undo-question':
      return undoQuestion(stage);
    default:
      return {
        title: say('table.rules'),
        body: <SentenceList sentences={rulesInForce(view, say)} />,
      };
  }
}

interface ScreenProps extends OnStage {
  readonly name: ScreenName;
  readonly contentOf: typeof contentOf;
}

/** The slot of the screen's name replaces all of it, and the one that ends in `-actions` adds buttons. */
export function Screen({ stage, name, contentOf }: ScreenProps) {
  const { scene, screens } = stage;
  const isHeld = useHold(name);
  const close = { part: 'close', label: scene.say('table.close'), onClick: () => screens.close() };
  const { title, body, note, main, other = close } = contentOf(name, stage);
  const alert = alertOf(scene);
  return (
    <div
      class={`screen ${name}`}
      part={`screen ${name}-screen`}
      role="dialog"
      tabIndex={-1}
      aria-label={title}
      data-held={isHeld || undefined}
      onKeyDown={({ key }) => key === 'Escape' && screens.close()}
    >
      <slot name={name}>
        <h2 part="screen-title">
          <Sentence text={title} />
        </h2>
        <div class="screen-body" tabIndex={0}>
          {body}
        </div>
        <div class="screen-notes" role="status">
          <p>{note && <Sentence text={note} />}</p>
          <p class="alert">{alert && <Sentence text={alert} />}</p>
        </div>
        <div class="screen-buttons">
          <Button aria-disabled={isHeld} {...other} />
          <slot name={`${name}-actions`} />
          {main && <Button isMain aria-disabled={isHeld} {...main} />}
        </div>
      </slot>
    </div>
  );
}
