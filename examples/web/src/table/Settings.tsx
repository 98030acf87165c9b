import type { ReactNode } from 'react';
import { Choices } from '../controls/Choices';
import { Dialog } from '../controls/Dialog';
import { setPreferences, useLanguage, usePreferences } from '../preferences';
import { type Language, LANGUAGES } from '../text/languages';

const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(([tag, { name }]) => ({
  value: tag as Language,
  label: name,
}));

export function Settings({ children, onClose }: { children?: ReactNode; onClose: () => void }) {
  const { language, sound } = usePreferences();
  const { text } = useLanguage();
  return (
    <Dialog title={text.settings} onClose={onClose}>
      <Choices
        legend={text.language}
        options={LANGUAGE_OPTIONS}
        value={language}
        onChange={(chosen) => setPreferences({ language: chosen })}
      />
      <Choices
        legend={text.sound}
        options={[false, true].map((value) => ({ value, label: value ? text.on : text.off }))}
        value={sound}
        onChange={(chosen) => setPreferences({ sound: chosen })}
      />
      {children}
    </Dialog>
  );
}
