import { type Notice, notify } from './game/store';
import { Icon } from './Icon';

function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = 'damaged-chickenfoot-save.txt';
  link.click();
  URL.revokeObjectURL(link.href);
}

export function NoticeBar({ notice: { text, damagedSave } }: { notice: Notice }) {
  return (
    <div className="notice" role="alert">
      <p>{text}</p>
      {damagedSave && <button onClick={() => download(damagedSave)}>Download it</button>}
      <button aria-label="Dismiss" onClick={() => notify(null)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
