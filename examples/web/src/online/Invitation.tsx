import { useRef, useState } from 'react';
import { renderSVG } from 'uqr';
import { useLanguage } from '../preferences';
import { linkTo } from './tables';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** The table's link: to copy, to share, or to scan from across the room. */
export function Invitation({ id }: { id: string }) {
  const { text } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected' | null>(null);
  const link = linkTo(id);

  // A page at http://192.168.… has no `navigator.clipboard`, but the older command works there.
  function copy() {
    field.current!.focus();
    field.current!.select();
    setOutcome(document.execCommand('copy') ? 'copied' : 'selected');
  }

  // It is also refused when the person closes the share sheet, which needs no answer.
  const share = () => navigator.share({ title: 'Chicken Foot', url: link }).catch(() => {});

  const code = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  return (
    <section className="invitation">
      <label className="field">
        <span>{text.sendLink}</span>
        <input ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <img src={code} alt={text.qrCode} />
      <div>
        <button onClick={copy}>{text.copyLink}</button>
        {'share' in navigator && <button onClick={share}>{text.share}</button>}
        <p className="aside" role="status">
          {outcome ? text.link[outcome] : ''}
        </p>
      </div>
      {LOOPBACK.includes(location.hostname) && <p className="aside">{text.onlyThisDevice}</p>}
    </section>
  );
}
