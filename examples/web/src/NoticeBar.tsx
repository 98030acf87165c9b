import { download, keptAside } from './game/storage';
import { dismissNotice, type Notice, useLanguage } from './game/store';
import { Icon } from './Icon';

export function NoticeBar({ notice: { kind, save } }: { notice: Notice }) {
  const { text } = useLanguage();
  const isKept = save !== undefined && keptAside().some((kept) => kept.text === save);
  return (
    <div className="notice" role="alert">
      <p>
        {text.notices[kind]} {isKept && text.isKept}
      </p>
      {save && <button onClick={() => download(save)}>{text.downloadIt}</button>}
      <button aria-label={text.dismiss} onClick={dismissNotice}>
        <Icon name="close" />
      </button>
    </div>
  );
}
