import { type SyntheticEvent, useId, useState } from 'react';
import { useLanguage, usePreferences } from '../preferences';

/** Well within what the library takes, and more than a seat can show. */
const LONGEST_NAME = 30;

export function NameForm({ onSit }: { onSit: (name: string) => void }) {
  const { text } = useLanguage();
  const [name, setName] = useState(usePreferences().name);
  const [wasBlank, setWasBlank] = useState(false);
  const id = useId();

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    setWasBlank(name.trim() === '');
    if (name.trim() !== '') onSit(name.trim());
  }

  return (
    <form className="field" onSubmit={submit}>
      <label htmlFor={id}>{text.yourName}</label>
      <div className="line">
        <input
          id={id}
          autoFocus
          autoComplete="given-name"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <button className="primary">{text.sitDown}</button>
      </div>
      <p className="error" role="alert">
        {wasBlank ? text.nameNeeded : ''}
      </p>
    </form>
  );
}
