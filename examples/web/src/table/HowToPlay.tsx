import { Dialog } from '../controls/Dialog';
import { useLanguage } from '../preferences';

export function HowToPlay({ onClose }: { onClose: () => void }) {
  const { text } = useLanguage();
  return (
    <Dialog title={text.howToPlay} onClose={onClose}>
      <p>{text.aim}</p>
      <h3>{text.controls}</h3>
      <ul className="sentences">
        {text.controlList.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Dialog>
  );
}
