// A first game, which explains each thing in a line as it first happens.

import { createGame, eventsSince, type PlayerView } from 'chickenfoot-dominoes';
import { useSnapshot } from 'chickenfoot-dominoes/react';
import type { Session } from 'chickenfoot-dominoes/session';
import { useEffect, useState } from 'react';
import { language, useLanguage } from '../shell/preferences';
import { play } from './store';

/** Whatever the person picks, they fill the center, lay a double, have to draw for its foot, and go out. */
export function startLesson(): void {
  const state = createGame({
    players: [language().text.you, 'Bantam'],
    rules: { set: 6, handSize: 4, rounds: 1 },
    deals: [
      {
        lead: 0,
        hands: [
          ['6-4', '6-2', '4-4', '5-0'],
          ['6-1', '6-3', '5-4', '0-0'],
        ],
        boneyard: [
          '4-2',
          '4-0',
          '1-0',
          '1-1',
          '2-0',
          '2-1',
          '2-2',
          '3-0',
          '3-1',
          '3-2',
          '3-3',
          '4-1',
          '4-3',
          '5-1',
          '5-2',
          '5-3',
          '5-5',
          '6-0',
          '6-5',
        ],
      },
    ],
  });
  play({ state, people: 1, level: 'Medium', pace: 'Slow', kind: 'lesson', call: null });
}

function topicOf(view: PlayerView) {
  const events = eventsSince(view);
  const closed = events.filter(({ type }) => type === 'foot-closed').length;
  if (view.phase !== 'playing') return 'scoring';
  if (closed > 1) return 'goOut';
  if (view.legalActions[0]?.type === 'draw' || events.some(({ type }) => type === 'drew'))
    return 'draw';
  if (events.some(({ type }) => type === 'foot-opened')) return 'foot';
  return closed > 0 ? 'double' : 'center';
}

export function Lesson({ session }: { session: Session }) {
  const { text } = useLanguage();
  const topic = topicOf(useSnapshot(session).view);
  const [hasReadFoot, setReadFoot] = useState(false);
  // That line comes on the computer's turn, which would replace it before it was read.
  const isWaiting = topic === 'foot' && !hasReadFoot;
  useEffect(() => {
    if (!isWaiting) return undefined;
    session.pause();
    return session.resume;
  }, [session, isWaiting]);
  return (
    <aside className="lesson line" aria-label={text.home.lesson.label}>
      <p role="status">{text.lesson[topic]}</p>
      {isWaiting && (
        <button className="primary" onClick={() => setReadFoot(true)}>
          {text.lesson.next}
        </button>
      )}
    </aside>
  );
}
