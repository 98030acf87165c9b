// Round the hand: what has happened and what to do next, the boneyard, and the tools.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { last } from '../core/base/values.js';
import { classes } from '../ui/svg/markup.js';
import { isSorted, keepOrder } from './hand/order.js';
import { askOrUndo, call, conceal, drawOrPass, nextRound, retry, toggleHint } from './moves.js';
import { Button, Sentence, TilePicture, Tool } from './parts.js';
import { alertOf, notesOf, promptOf } from './prompts.js';
import { hasSeveralPeople, isCallDue, isOnTurn, may, type Scene } from './scene.js';
import type { OnStage } from './stage.js';
import { useHold } from './tap-guard.js';

const SECOND_MS = 1000;
const MOST_TILES_IN_PILE = 3;

/** The seconds that are left for a turn or a call. A `timer` is not read out at each change. */
function Clock({ scene, deadline }: { scene: Scene; deadline: number }) {
  const [, tick] = useState(0);
  const leftMs = Math.max(0, deadline - Date.now());
  useLayoutEffect(() => {
    const timer = leftMs && setTimeout(() => tick(leftMs), leftMs % SECOND_MS || SECOND_MS);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(leftMs / SECOND_MS);
  const label = scene.say('table.secondsLeft', { seconds });
  return (
    <slot name="clock">
      <span class="clock" part="clock" role="timer" aria-label={label}>
        {seconds}
      </span>
    </slot>
  );
}

/** Turns that came in the same view as the latest one. A screen reader would otherwise miss them. */
function useSkippedTurns(scene: Scene): string {
  const heard = useRef<Scene | null>(null);
  // They may name a tile that was drawn, so they go with the hand.
  return useMemo(() => {
    const before = heard.current;
    heard.current = scene;
    if (!before || before.view.step === scene.view.step) return '';
    const told = before.view.round.index === scene.view.round.index ? before.captions.turns : [];
    return scene.captions.turns
      .slice(0, -1)
      .filter((turn, index) => turn !== told[index])
      .join(' ');
  }, [scene.view.step, scene.view.seat]);
}

/** The buttons that go on. They and a screen's come and go in one place, so a change holds them. */
function StatusButtons({ stage }: OnStage) {
  const { scene, screens } = stage;
  const { view, say, snapshot, isBare, hideNextRound } = scene;
  const isHeld = useHold((screens.current ?? '') + (snapshot.call === 'possible' ? 'call' : ''));
  const keeps = may(view, 'play');
  const button = (part: string, label: string, onClick: () => void, isMain = true) => (
    <Button {...{ part, label, onClick, isMain }} aria-disabled={isHeld} />
  );
  return (
    <div class="status-buttons" data-held={isHeld || undefined} hidden={screens.current !== null}>
      {may(view, 'pass') &&
        button('pass', say('table.pass', { keeps }), () => drawOrPass(stage, 'pass'), !keeps)}
      {snapshot.waitingFor?.type === 'failed' && (
        <slot name="retry">{button('retry', say('table.retry'), () => retry(stage))}</slot>
      )}
      {screens.summary === 'closed' &&
        button('summary', say('table.summary'), () => screens.showSummary())}
      {isBare &&
        view.phase === 'round-over' &&
        !hideNextRound &&
        button('next-round', say('table.nextRound'), () => nextRound(stage))}
      <slot name="prompt" />
    </div>
  );
}

export function StatusLine({ stage }: OnStage) {
  const { scene } = stage;
  const { view, say, captions, snapshot } = scene;
  const alert = alertOf(scene);
  const notes = notesOf(scene).join(' ');
  const mayCall = isCallDue(scene) || (snapshot.call === 'possible' && may(view, 'play'));
  const line = (name: string, text: string, isMarked = false) => (
    <p class={classes(name, isMarked && 'marked')} part={name}>
      <Sentence text={text} />
    </p>
  );
  function sort(): void {
    keepOrder(view, null);
    stage.dom.render();
    stage.element.focus();
  }
  return (
    <div class="status">
      <div aria-live="polite">
        <p class="visually-hidden">{useSkippedTurns(scene)}</p>
        {line('news', alert ?? last(captions.turns) ?? '', alert !== null)}
        {line('prompt', promptOf(scene), isOnTurn(view) || isCallDue(scene))}
        {notes && line('note', notes)}
      </div>
      {snapshot.deadline !== null && <Clock scene={scene} deadline={snapshot.deadline} />}
      {!isSorted(view) && <Tool part="sort" label={say('table.sort')} onClick={sort} />}
      <StatusButtons stage={stage} />
      {/* The call is never held: it does no harm, and there is little time for it. */}
      {mayCall && (
        <slot name="call">
          <Button
            class={classes('call', isCallDue(scene) && 'primary')}
            part="call"
            label={say('table.call')}
            onClick={() => call(stage)}
          />
        </slot>
      )}
    </div>
  );
}

/** It is also the button that draws. */
export function Boneyard({ stage }: OnStage) {
  const { view, say } = stage.scene;
  const tiles = view.round.boneyardSize;
  const mayDraw = may(view, 'draw');
  const back = () => <TilePicture tile={null} setting={stage.scene} />;
  return (
    <button
      class="boneyard"
      part="boneyard"
      aria-disabled={!mayDraw}
      data-due={(mayDraw && !may(view, 'play')) || undefined}
      onClick={() => drawOrPass(stage, 'draw')}
    >
      <span class="pile" aria-hidden="true">
        {Array.from({ length: Math.min(tiles, MOST_TILES_IN_PILE) }, back)}
      </span>
      <span class="drawn-tile" aria-hidden="true">
        {back()}
      </span>
      <span>
        <b>{say(mayDraw ? 'table.draw' : 'table.boneyard')}</b>
        <small>{say('table.tilesLeft', { tiles })}</small>
      </span>
    </button>
  );
}

export function SessionTools({ stage }: OnStage) {
  const { scene } = stage;
  const { view, say, snapshot, hint } = scene;
  if (snapshot.kind === 'online' && view.seat === null) return null;
  const tool = (name: 'hint' | 'undo' | 'conceal', use: typeof conceal, isAvailable: boolean) => (
    <Tool
      part={name}
      label={say(`table.${name}`)}
      aria-disabled={!isAvailable}
      aria-pressed={name === 'hint' ? hint !== null : undefined}
      onClick={() => use(stage)}
    />
  );
  return (
    <slot name="session-tools">
      {snapshot.canHint && tool('hint', toggleHint, isOnTurn(view))}
      {snapshot.canUndo && tool('undo', askOrUndo, Boolean(snapshot.undo))}
      {hasSeveralPeople(scene) && tool('conceal', conceal, view.seat !== null)}
    </slot>
  );
}
