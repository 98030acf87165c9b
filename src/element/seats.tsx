// The top of the table: the bar, the seats, and the hand-over that lies on them.

import { totalsOf } from '../core/game/scoring/count-points.js';
import { centersOf } from '../core/rules/rules.js';
import { tileOf } from '../core/tiles/tile.js';
import { classes } from '../ui/svg/markup.js';
import { nameOf } from '../words/say.js';
import { Button, withTileNamesWhole } from './parts.js';
import type { Scene, Setting } from './scene.js';
import type { OnStage, Stage } from './stage.js';
import { useHold } from './tap-guard.js';

/** Showing a hand to the wrong person cannot be undone, so that button waits longest. */
const HAND_OVER_HOLD_MS = 1200;

function RoundAndScreens({ stage: { scene, screens } }: OnStage) {
  const { view, say } = scene;
  const { index, center } = view.round;
  const rounds = centersOf(view.rules).length;
  const round = say('table.round', { round: index + 1, rounds, center: tileOf(center, center) });
  return (
    <>
      <p class="round" part="round">
        {withTileNamesWhole(round)}
      </p>
      {(['scores', 'rules'] as const).map((name) => (
        <Button
          part={name}
          label={say(`table.${name}`)}
          aria-haspopup="dialog"
          onClick={() => screens.toggle(name)}
        />
      ))}
    </>
  );
}

/** The page's own buttons go at its end, so that the page needs no second bar. */
export function Bar({ setting, stage }: { setting: Setting; stage: Stage | null }) {
  return (
    <div class="header" part="header">
      <slot name="header">
        {stage ? <RoundAndScreens stage={stage} /> : <h2>{setting.say('room.title')}</h2>}
      </slot>
      <slot name="header-actions" />
    </div>
  );
}

/** What has to be said of someone at an online table. Between games its seats may have changed. */
function presenceOf({ snapshot, view }: Scene, seat: number) {
  const player = snapshot.players?.find(({ name }) => name === view.names[seat]);
  if (!player || player.skill !== null) return null;
  if (player.isFree) return 'free';
  if (player.hasStandIn) return 'stand-in';
  if (!player.isHere) return 'away';
  return player.isReady && view.phase !== 'playing' ? 'ready' : null;
}

function Seat({ scene, seat, points }: { scene: Scene; seat: number; points: number }) {
  const { view, say, snapshot, isBare } = scene;
  const { names, round, results, phase } = view;
  const isOnTurn = phase === 'playing' && seat === round.turn;
  const isOwn = !isBare && seat === view.seat;
  const presence = presenceOf(scene, seat);
  const tiles = round.handSizes[seat]!;
  const gained = results[round.index]?.scores[seat] ?? null;
  return (
    <li
      data-seat={seat}
      part={classes('seat', isOnTurn && 'on-turn', isOwn && 'own', presence ?? false)}
      aria-current={isOnTurn || undefined}
    >
      <bdi class="name">{nameOf(names, seat, say)}</bdi>
      {isOwn && <span class="own-mark" role="img" aria-label={say('table.yourSeat')} />}
      <span class="count" role="img" aria-label={say('table.handSize', { tiles })}>
        {tiles}
      </span>
      <span class="points" data-points={points}>
        <span>{say('table.points', { points, gained })}</span>
      </span>
      {snapshot.kind === 'online' && (
        <span class="presence" part="presence">
          {presence && say('table.presence', { presence })}
        </span>
      )}
      <slot name={`seat-${seat}`} />
    </li>
  );
}

/** The players in the order of play, each with their number of tiles and their total. */
export function Seats({ stage: { scene } }: OnStage) {
  return (
    <ul class="seats" part="seats" aria-label={scene.say('table.seats')}>
      {totalsOf(scene.view).map((points, seat) => (
        <Seat scene={scene} seat={seat} points={points} />
      ))}
    </ul>
  );
}

/** Tells one hand-over from any other, or is `null` if no one has to take the device. */
export function handOverOf({ snapshot: { waitingFor }, view }: Scene): string | null {
  return waitingFor?.type === 'reveal' ? `hand-over ${waitingFor.seat} ${view.step}` : null;
}

/**
 * The button that shows the next person's hand. It lies on the first row of seats, where nothing is
 * ever tapped to make a move, and is no higher than that row. So no tap that was meant for a move can
 * reach it, at any size or zoom. The focus goes to the box around it, so that no Enter can press it.
 */
export function HandOver({ stage: { scene } }: OnStage) {
  const { game, snapshot, say, names } = scene;
  const isHeld = useHold(handOverOf(scene) ?? '', HAND_OVER_HOLD_MS);
  if (snapshot.waitingFor?.type !== 'reveal') return null;
  const { seat } = snapshot.waitingFor;
  const name = names[seat]!;
  return (
    <div
      class="hand-over"
      part="hand-over"
      role="group"
      tabIndex={-1}
      aria-label={say('table.handOver', { name })}
      data-held={isHeld || undefined}
    >
      <slot name="hand-over">
        <Button
          part="reveal"
          label={say('table.reveal', { name })}
          isMain
          aria-disabled={isHeld}
          onClick={() => game.reveal?.(seat)}
        />
      </slot>
    </div>
  );
}
