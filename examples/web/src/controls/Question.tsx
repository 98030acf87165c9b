import { useLanguage } from '../preferences';
import { Dialog } from './Dialog';

interface Props {
  readonly title: string;
  /** What would be lost. */
  readonly children: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. Cancel has the focus. */
export function Question({ title, children, yes, onYes, onClose }: Props) {
  const { words } = useLanguage();
  const agree = () => {
    onYes();
    onClose();
  };
  const buttons = (
    <>
      <button onClick={agree}>{yes}</button>
      <button className="primary" onClick={onClose}>
        {words['table.cancel']()}
      </button>
    </>
  );
  return (
    <Dialog title={title} buttons={buttons} onClose={onClose}>
      <p>{children}</p>
    </Dialog>
  );
}
