import { Choices } from './Choices';
import { setPreferences, useLanguage, usePage } from './game/store';
import { type Language, LANGUAGES } from './text/languages';

const OPTIONS = Object.entries(LANGUAGES).map(([tag, { name }]) => ({
  value: tag as Language,
  label: name,
}));

export function LanguageChoice() {
  const { language } = usePage();
  const { text } = useLanguage();
  const choose = (chosen: Language) => setPreferences({ language: chosen });
  return <Choices legend={text.language} options={OPTIONS} value={language} onChange={choose} />;
}
