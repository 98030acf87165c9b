// The parts that every page is made of.

import type { Tile } from 'chickenfoot-dominoes';
import { renderTile } from 'chickenfoot-dominoes/ui';
import { type ComponentProps, type ReactNode, type SyntheticEvent, useEffect } from 'react';
import { useId, useLayoutEffect, useRef } from 'react';
import { goTo, useBack } from './navigation';
import { useLanguage, usePreferences } from './preferences';

const ICONS = {
  tracker: 'M5 20v-7M12 20V4M19 20V9',
  menu: 'M4 6h16M4 12h16M4 18h16',
  home: 'M3 12l9-9 9 9M6 10v10h12V10',
  close: 'M6 6l12 12M18 6 6 18',
};

type IconButtonProps = ComponentProps<'button'> & { icon: keyof typeof ICONS; label: string };

export function IconButton({ icon, label, ...attributes }: IconButtonProps) {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...attributes}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface PageProps {
  readonly title: string;
  readonly isHome?: boolean;
  /** Leaves the way home out, for a form that has its own Cancel. */
  readonly isForm?: boolean;
  readonly children: ReactNode;
}

/** Any page but a table. It starts at its top, with the focus on its title. */
export function Page({ title, isHome, isForm, children }: PageProps) {
  const { text } = useLanguage();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main className="page">
      <header className="line">
        {isHome && <img src="icon.svg" alt="" />}
        {!isHome && !isForm && (
          <IconButton icon="home" label={text.toHome} onClick={() => goTo('home')} />
        )}
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
      </header>
      {children}
    </main>
  );
}

interface DialogProps {
  readonly title: string;
  readonly children?: ReactNode;
  readonly buttons?: ReactNode;
  readonly onClose: () => void;
}

/** Esc and Back close it. It starts with the focus on its text, so that a stray key presses nothing. */
export function Dialog({ title, children, buttons, onClose }: DialogProps) {
  const { words } = useLanguage();
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBack(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.body')?.focus();
    // Closing it before it leaves the page gives the focus back to where it was.
    return () => dialog.close();
  }, []);

  // React passes the event on to a dialog that this one lies over.
  const onCancel = ({ target }: SyntheticEvent) => target === ref.current && onClose();
  return (
    <dialog ref={ref} aria-labelledby={id} onCancel={onCancel}>
      <div className="line">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={words['table.close']()} onClick={onClose} />
      </div>
      <div className="body" tabIndex={0}>
        {children}
      </div>
      {buttons && <div className="buttons">{buttons}</div>}
    </dialog>
  );
}

interface ChoicesProps<Value> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly labelOf: (value: Value) => string;
  readonly value: unknown;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one row of tabs. */
export function Choices<Value>({ legend, values, labelOf, value, onChange }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      {values.map((one) => (
        <label key={String(one)}>
          <input type="radio" name={name} checked={one === value} onChange={() => onChange(one)} />
          <span>{labelOf(one)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Checkbox({ label, ...attributes }: ComponentProps<'input'> & { label: string }) {
  return (
    <label className="check">
      <input type="checkbox" {...attributes} />
      <span>{label}</span>
    </label>
  );
}

export function TilePicture({ tile, upright = false }: { tile: Tile; upright?: boolean }) {
  const { numerals } = usePreferences();
  const { words } = useLanguage();
  // The picture is the library's, and holds nothing that anyone typed.
  const __html = renderTile(tile, { upright, numerals, words });
  return <span className="tile" dangerouslySetInnerHTML={{ __html }} />;
}
