import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Icon } from '../Icon';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  /** The last button is the main one, and takes the focus. */
  readonly buttons: ReactNode;
  readonly onClose: () => void;
}

export function Dialog({ title, children, buttons, onClose }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.buttons > :last-child')?.focus();
    // Closing it before it leaves the page gives the focus back to where it was.
    return () => dialog.close();
  }, []);

  return (
    <dialog ref={ref} aria-labelledby={id} onCancel={onClose}>
      <div className="title">
        <h2 id={id}>{title}</h2>
        <button aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div className="body" tabIndex={0}>
        {children}
      </div>
      <div className="buttons">{buttons}</div>
    </dialog>
  );
}
