// The sections of an online table's room that are the same for the owner as for anyone: the name
// form, the links, the results and the chat. Each is a part, and a slot of that name replaces it.

import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { limits } from '../../core/base/input.js';
import type { ChatLine as Line } from '../../table/online/index.js';
import { onlineLimits } from '../../table/online/limits.js';
import { nameOf } from '../../words/say.js';
import { readStored, store } from '../browser.js';
import { Button, Sentence } from '../parts.js';
import { SentenceList } from '../screens/screens.js';
import { useHold } from '../tap-guard.js';
import { isBetweenGames, type OnVisit } from './offers.js';

export const NOTIFY_KEY = 'chickenfoot.notify';
/** The name that was last given at any table. */
const NAME_KEY = 'chickenfoot.name';
const PHRASES = ['chicken-foot', 'well-played', 'one-moment', 'good-game'] as const;

export function Section(props: { name: string; title?: string; children: ComponentChildren }) {
  return (
    <section class={props.name} part={props.name}>
      <slot name={props.name}>
        {props.title && <h3>{props.title}</h3>}
        {props.children}
      </slot>
    </section>
  );
}

/** A button for what cannot be undone. It first says what would happen. */
export function AskFirst(
  props: OnVisit & Record<'part' | 'label' | 'warning', string> & { onYes(): void },
) {
  const { visit, part, label, warning } = props;
  const [isAsking, setAsking] = useState(false);
  const isHeld = useHold(isAsking ? part : '');
  const agree = () => (setAsking(false), props.onYes());
  return (
    <div class="line" data-held={isHeld || undefined}>
      <p role="alert" hidden={!isAsking}>
        {isAsking && <Sentence text={warning} />}
      </p>
      <Button
        part={isAsking ? 'close' : part}
        label={isAsking ? visit.say('table.cancel') : label}
        onClick={() => setAsking(!isAsking)}
      />
      {isAsking && <Button part={part} label={label} aria-disabled={isHeld} onClick={agree} />}
    </div>
  );
}

interface TextFormProps {
  readonly part: 'sit' | 'say';
  readonly label: string;
  readonly button: string;
  readonly firstText?: string;
  /** Returns whether to empty the box. */
  readonly onSubmit: (text: string) => boolean;
}

function TextForm({ part, label, button, firstText = '', onSubmit }: TextFormProps) {
  const box = useRef<HTMLInputElement>(null);
  function submit(event: Event): void {
    event.preventDefault();
    if (onSubmit(box.current!.value)) box.current!.value = '';
    // This puts a phone's keyboard away, which would hide a refusal.
    else box.current!.form!.querySelector('button')!.focus();
  }
  const isName = part === 'sit';
  return (
    <form class="line" onSubmit={submit}>
      <input
        ref={box}
        required
        defaultValue={firstText}
        aria-label={label}
        autocomplete={isName ? 'given-name' : 'off'}
        maxLength={isName ? limits.nameLength : onlineLimits.chatLength}
      />
      <Button part={part} label={button} isMain />
    </form>
  );
}

export function NameForm({ visit: { game, snapshot, say } }: OnVisit) {
  const hasSeatNow = isBetweenGames(snapshot) || snapshot.players.some(({ isFree }) => isFree);
  const label = say('room.yourName');
  const [lastName] = useState(() => String(readStored(NAME_KEY, String) ?? ''));
  function sit(name: string): boolean {
    store(NAME_KEY, name);
    game.sitDown(name);
    // The name stays in its box, in case it is refused.
    return false;
  }
  return (
    <Section name="name-form" title={label}>
      <TextForm
        part="sit"
        label={label}
        button={say('room.sit', { hasSeatNow })}
        firstText={lastName}
        onSubmit={sit}
      />
    </Section>
  );
}

/** A link to copy, to share, or to scan from across the room. */
export function Link({ visit: { say }, link, label }: OnVisit & { link: string; label: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const { size, data } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  // A page at http://192.168.… has no `navigator.clipboard`, but the older command works there.
  function copy(): void {
    box.current!.focus();
    box.current!.select();
    setCopied(document.execCommand('copy'));
  }
  // It is also refused when the person closes the share sheet, which needs no answer.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return (
    <div class="link">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say('room.qrCode')}>
        <path d={squares.join('')} />
      </svg>
      <input
        ref={box}
        readOnly
        value={link}
        aria-label={label}
        onFocus={() => box.current!.select()}
      />
      <Button part="copy" label={say('room.copy')} onClick={copy} />
      {'share' in navigator && <Button part="share" label={say('room.share')} onClick={share} />}
      <small role="status">{isCopied !== null && say('room.copied', { isCopied })}</small>
    </div>
  );
}

/** Its QR code opens a hand, so it is drawn only when it is asked for. */
export function OwnLink({ visit, link }: OnVisit & { link: string }) {
  const { say, snapshot } = visit;
  const [isShown, setShown] = useState(false);
  const label = say('room.ownLink');
  return (
    <Section name="own-link">
      <details onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
        <summary class={snapshot.isRemembered ? '' : 'alert'}>{label}</summary>
        <p>{say('room.ownLinkHelp')}</p>
        {isShown && <Link visit={visit} link={link} label={label} />}
      </details>
    </Section>
  );
}

/** The latest game first. */
export function Results({ visit: { snapshot, say, isolate } }: OnVisit) {
  const sentences = snapshot.results.map(({ names, totals, winners }) => {
    const scores = totals.map((total, seat) => ({
      name: isolate(nameOf(names, seat, say)),
      total,
    }));
    return say('room.result', { winners: winners.map((seat) => scores[seat]!.name), scores });
  });
  return (
    <Section name="results" title={say('room.results')}>
      <SentenceList sentences={sentences.reverse()} />
    </Section>
  );
}

export function ChatLine({ line }: { line: Line }) {
  return (
    <p part="chat-line">
      <bdi>{line.name}</bdi> <span dir="auto">{line.text}</span>
    </p>
  );
}

/** The latest line comes first, so that it is next to the box and needs no scrolling. */
export function Chat({ visit: { game, snapshot, say, has } }: OnVisit) {
  const phrases = PHRASES.map((phrase) => say('room.phrase', { phrase }));
  return (
    <>
      {has('say') && (
        <div class="line">
          {phrases.map((text) => (
            <Button part="phrase" label={text} onClick={() => game.say(text)} />
          ))}
        </div>
      )}
      {has('say') && (
        <TextForm
          part="say"
          label={say('room.message')}
          button={say('room.send')}
          onSubmit={game.say}
        />
      )}
      <div class="chat-lines" role="log">
        {snapshot.chat.map((line) => <ChatLine line={line} />).reverse()}
      </div>
    </>
  );
}

export function NotifySwitch({ visit: { say } }: OnVisit) {
  const [wish, setWish] = useState({ isOn: readStored(NOTIFY_KEY) === true, isRefused: false });
  const isOn = wish.isOn && Notification.permission === 'granted';
  async function toggle(): Promise<void> {
    const isGranted = !isOn && (await Notification.requestPermission()) === 'granted';
    store(NOTIFY_KEY, isGranted);
    setWish({ isOn: isGranted, isRefused: !isOn && !isGranted });
  }
  return (
    <Section name="notify">
      <label class="line">
        <input type="checkbox" checked={isOn} onChange={toggle} />
        <p>{say('room.notify')}</p>
      </label>
      <small role="status">{wish.isRefused && say('room.notifyRefused')}</small>
    </Section>
  );
}
