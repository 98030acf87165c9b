import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from 'react';
import { useLanguage } from '../preferences';
import { Icon } from './Icon';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  /** The last button is the main one, and takes the focus. The default is one that closes. */
  readonly buttons?: ReactNode;
  /** Keeps the focus off a main button that a stray key must not press. */
  readonly isRisky?: boolean;
  readonly onClose: () => void;
}

export function Dialog({ title, children, buttons, isRisky = false, onClose }: Props) {
  const { text } = useLanguage();
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>(isRisky ? '.body' : '.buttons > :last-child')?.focus();
    // Closing it before it leaves the page gives the focus back to where it was.
    return () => dialog.close();
  }, [isRisky]);

  // React passes the event on to a dialog that this one lies over.
  const onCancel = ({ target }: SyntheticEvent) => target === ref.current && onClose();
  return (
    <dialog ref={ref} aria-labelledby={id} onCancel={onCancel}>
      <div className="title">
        <h2 id={id}>{title}</h2>
        <button aria-label={text.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div className="body" tabIndex={0}>
        {children}
      </div>
      <div className="buttons">
        {buttons ?? (
          <button className="primary" onClick={onClose}>
            {text.backToGame}
          </button>
        )}
      </div>
    </dialog>
  );
}
