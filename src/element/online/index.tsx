// What an online table adds to the element: the questions under the bar, two tools, and its own
// screens. It is loaded only once the element is given such a table.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { last } from '../../core/base/values.js';
import { readStored, store } from '../browser.js';
import { nextRound, playAgain } from '../moves.js';
import { Button, type ButtonProps, Sentence, Tool } from '../parts.js';
import { errorOf } from '../prompts.js';
import type { Setting } from '../scene.js';
import { contentOf as plainContentOf, type ScreenContent } from '../screens/screens.js';
import type { OnStage, ScreenName, Stage } from '../stage.js';
import { useHold } from '../tap-guard.js';
import { isBetweenGames, type Visit, visitOf } from './offers.js';
import { roomContentOf } from './room.js';
import { Chat, ChatLine, NOTIFY_KEY } from './sections.js';

interface QuestionProps {
  /** Its part, and the slot that replaces it. */
  readonly name: string;
  readonly text: string;
  readonly buttons?: readonly (ButtonProps | false)[];
}

/** @param place - A question that moves is held again, since it may have moved under a finger. */
function Question({ name, text, buttons = [], place }: QuestionProps & { place: number }) {
  const isHeld = useHold(`${place} ${text}`);
  return (
    <div class={`question ${name}`} part={`question ${name}`} data-held={isHeld || undefined}>
      <slot name={name}>
        <p>
          <Sentence text={text} />
        </p>
        {buttons.map((button) => button && <Button aria-disabled={isHeld} {...button} />)}
      </slot>
    </div>
  );
}

/** What is asked about the other seats: to let a device in, or to go on without someone. */
function questionsOfSeats({ game, say, players, has }: Visit): QuestionProps[] {
  return players.flatMap((name, seat) => {
    const button = (type: 'letIn' | 'turnAway' | 'goOnWithout', part: string) =>
      has(type, seat) && {
        part,
        label: say(`room.${type}`, { name }),
        isMain: type !== 'turnAway',
        onClick: () => game[type](seat),
      };
    if (has('turnAway', seat)) {
      const text = say('room.askedFor', { name, isYours: !has('letIn', seat) });
      const buttons = [button('turnAway', 'turn-away'), button('letIn', 'let-in')];
      return [{ name: 'asked-for', text, buttons }];
    }
    if (!has('goOnWithout', seat)) return [];
    const text = say('table.notReady', { names: [name] });
    return [{ name: 'holding-up', text, buttons: [button('goOnWithout', 'go-on-without')] }];
  });
}

/** Why someone has no tiles in a game that is under way. */
function whyWatching({ snapshot, say, players }: Visit): string {
  const { seat, askingFor, isNext, access } = snapshot;
  if (askingFor !== null) return say('room.asking', { name: players[askingFor]! });
  if (seat !== null) return say('room.watching', { reason: 'next-deal' });
  if (isNext) return say('room.watching', { reason: 'next-game' });
  return access === 'watch' ? say('table.watching') : say('room.watching', { reason: 'under-way' });
}

/** What a computer has done for this person since their own last move, if anything. */
function playedFor({ snapshot, say }: Visit): string | null {
  const events = snapshot.playedForYou;
  const tiles = events.flatMap((event) => (event.type === 'played' ? event.tile : []));
  const draws = events.filter(({ type }) => type === 'drew').length;
  return events.length > 0 ? say('room.playedFor', { tiles, draws }) : null;
}

/** What was done to anyone's seat since this device last looked. A first visit has missed nothing. */
function useUnseenNotices({ snapshot }: Visit) {
  const { notices, link, connection } = snapshot;
  const key = `chickenfoot.seen.${link}`;
  const latest = last(notices)?.number ?? 0;
  const [seen, setSeen] = useState(() => readStored(key));
  function markSeen(): void {
    setSeen(latest);
    store(key, latest);
  }
  const isFirstVisit = typeof seen !== 'number';
  useLayoutEffect(() => void (isFirstVisit && connection === 'open' && markSeen()));
  return { notices: isFirstVisit ? [] : notices.filter(({ number }) => number > seen), markSeen };
}

/** A phone's browser shows a notification only through a service worker. */
async function notify(title: string): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration();
  const options = { tag: 'chickenfoot-turn' };
  if (worker) return worker.showNotification(title, options);
  new Notification(title, options).onclick = () => window.focus();
}

function useTurnNotification({ snapshot: { waitingFor, seat }, say }: Visit): void {
  const isOwnTurn = waitingFor?.type === 'person' && waitingFor.seat === seat;
  useLayoutEffect(() => {
    if (!isOwnTurn || !document.hidden || readStored(NOTIFY_KEY) !== true) return;
    // The person may have taken their permission back.
    notify(say('room.yourTurn')).catch(() => {});
  }, [isOwnTurn]);
}

export function Questions({ setting, stage }: { setting: Setting; stage: Stage | null }) {
  const visit = visitOf(setting);
  const { game, snapshot, say, isolate, has } = visit;
  const { connection, seat, view } = snapshot;
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const { notices, markSeen } = useUnseenNotices(visit);
  useTurnNotification(visit);

  const ok = (onClick: () => void) => ({ part: 'ok', label: say('room.ok'), onClick });
  const okFor = (text: string) => ok(() => setDismissed([...dismissed, text]));
  const toRoom = (label: string) =>
    stage !== null &&
    stage.screens.current !== 'room' && {
      part: 'waiting-room',
      label,
      onClick: () => stage.screens.toggle('room'),
    };

  const questions = questionsOfSeats(visit);
  if (connection !== 'open') {
    questions.unshift({ name: 'connection', text: say('table.connection', { state: connection }) });
  }
  if (has('comeBack')) {
    const text = say('room.standIn', { by: isolate(snapshot.players[seat!]!.standInAskedBy!) });
    const back = { part: 'come-back', label: say('room.comeBack'), onClick: () => game.comeBack() };
    questions.push({ name: 'stand-in', text, buttons: [{ ...back, isMain: true }] });
  } else if (notices.length > 0) {
    const sentences = notices.map(({ type, name, by }) =>
      say('room.notice', { type, name: isolate(name), by: by && isolate(by) }),
    );
    questions.push({ name: 'notice', text: sentences.join(' '), buttons: [ok(markSeen)] });
  }
  const played = playedFor(visit);
  if (played) questions.push({ name: 'played-for-you', text: played, buttons: [okFor(played)] });
  if (snapshot.askingFor !== null || (!isBetweenGames(snapshot) && view!.seat === null)) {
    const buttons = [has('sitDown') && toRoom(say('room.join'))];
    questions.push({ name: 'watching', text: whyWatching(visit), buttons });
  }
  if (seat !== null && snapshot.ownLink && !snapshot.isRemembered) {
    const text = say('room.notKept');
    questions.push({
      name: 'keep-link',
      text,
      buttons: [toRoom(say('room.ownLink')), okFor(text)],
    });
  }
  return (
    <div aria-live="polite">
      {questions
        .filter(({ text }) => !dismissed.includes(text))
        .map((question, place) => (
          <Question {...question} place={place} />
        ))}
    </div>
  );
}

/** The waiting room fills the element until the first game is dealt. */
export function BeforeStart({ setting }: { setting: Setting }) {
  const { body, note, main } = roomContentOf(visitOf(setting));
  return (
    <div class="screen before-start" part="before-start">
      <slot name="before-start">
        <div class="screen-body" tabIndex={0}>
          {body}
        </div>
        <div class="screen-notes" role="status">
          <p>{note && <Sentence text={note} />}</p>
          <p class="alert">{errorOf(setting)}</p>
        </div>
        <div class="screen-buttons" hidden={!main}>
          {main && <Button isMain {...main} />}
        </div>
      </slot>
    </div>
  );
}

/** How long the latest line of chat lies over the board. */
const SAID_MS = 6000;

/** Tells a new line of chat from an old one. A new connection sends the same lines as new objects. */
const latestOf = ({ snapshot }: Visit) => JSON.stringify(snapshot.chat.slice(-2));

export function LatestLine({ stage: { scene } }: OnStage) {
  const visit = visitOf(scene);
  const [first] = useState(latestOf(visit));
  const isFresh = useHold(latestOf(visit), SAID_MS) && latestOf(visit) !== first;
  return (
    <div class="said" aria-live="polite">
      {isFresh && <ChatLine line={last(visit.snapshot.chat)!} />}
    </div>
  );
}

/** The buttons for the chat and the room. */
export function Tools({ stage: { scene, screens } }: OnStage) {
  const visit = visitOf(scene);
  const read = useRef(latestOf(visit));
  if (screens.current === 'chat') read.current = latestOf(visit);
  return (['chat', 'room'] as const).map((name) => (
    <Tool
      part={name}
      label={scene.say(`room.${name}`)}
      aria-haspopup="dialog"
      data-unread={(name === 'chat' && read.current !== latestOf(visit)) || undefined}
      onClick={() => screens.toggle(name)}
    />
  ));
}

export function contentOf(name: ScreenName, stage: Stage): ScreenContent {
  const { scene, screens } = stage;
  const visit = visitOf(scene);
  const { say, has, awaited } = visit;
  if (name === 'room') return roomContentOf(visit, stage);
  if (name === 'chat') return { title: say('room.chat'), body: <Chat visit={visit} /> };
  const content = plainContentOf(name, stage);
  if (name === 'round-end') {
    const ready = {
      part: 'next-round',
      label: say('table.ready'),
      onClick: () => nextRound(stage),
    };
    if (has('ready') && !scene.hideNextRound) return { ...content, main: ready };
    const note = awaited.length > 0 ? say('table.notReady', { names: awaited }) : null;
    return { ...content, main: null, note };
  }
  if (name !== 'game-end') return content;
  const toRoom = () => screens.toggle('room');
  const main = has('playAgain')
    ? {
        part: 'play-again',
        label: say('room.playAgain'),
        onClick: () => playAgain(stage) && toRoom(),
      }
    : { part: 'waiting-room', label: say('room.title'), onClick: toRoom };
  return { ...content, main };
}
