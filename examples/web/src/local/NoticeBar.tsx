import { Icon } from '../controls/Icon';
import { useLanguage } from '../preferences';
import { download, keptAside } from './storage';
import { type Notice, setNotice } from './store';

export function NoticeBar({ notice: { kind, save } }: { notice: Notice }) {
  const { text } = useLanguage();
  const isKept = save !== undefined && keptAside().some((kept) => kept.text === save);
  return (
    <div className="notice" role="alert">
      <p>{isKept ? `${text.notices[kind]} ${text.isKept}` : text.notices[kind]}</p>
      {save && <button onClick={() => download(save)}>{text.downloadIt}</button>}
      <button aria-label={text.dismiss} onClick={() => setNotice(null)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
