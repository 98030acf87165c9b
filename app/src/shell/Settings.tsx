import type { ReactNode } from 'react';
import { Choices, Dialog } from './controls';
import {
  type Language,
  LANGUAGES,
  setPreferences,
  useLanguage,
  usePreferences,
} from './preferences';

interface Props {
  readonly title?: string;
  /** What a table's menu has before the settings. */
  readonly children?: ReactNode;
  readonly onClose: () => void;
}

export function Settings({ title, children, onClose }: Props) {
  const { language, sound } = usePreferences();
  const { text } = useLanguage();
  return (
    <Dialog title={title ?? text.settings} onClose={onClose}>
      {children}
      <Choices
        legend={text.language}
        values={Object.keys(LANGUAGES) as Language[]}
        labelOf={(tag) => LANGUAGES[tag].name}
        value={language}
        onChange={(chosen) => setPreferences({ language: chosen })}
      />
      <Choices
        legend={text.sound}
        values={[false, true]}
        labelOf={(isOn) => (isOn ? text.on : text.off)}
        value={sound}
        onChange={(chosen) => setPreferences({ sound: chosen })}
      />
      <details>
        <summary>{text.howToPlay}</summary>
        {text.howToPlayLines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
    </Dialog>
  );
}
