import { describeRules, type Rules } from 'chickenfoot-dominoes';
import { useLanguage } from '../game/store';
import { LanguageChoice } from '../LanguageChoice';
import { Dialog } from './Dialog';

const listOf = (lines: readonly string[]) => (
  <ul>
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

export function HowToPlay({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const { words, text } = useLanguage();
  const done = (
    <button className="primary" onClick={onClose}>
      {text.backToGame}
    </button>
  );
  return (
    <Dialog title={text.howToPlay} buttons={done} onClose={onClose}>
      <LanguageChoice />
      <p>{text.aim}</p>
      <h3>{text.theseRules}</h3>
      {listOf(describeRules(rules, { words }))}
      <h3>{text.controls}</h3>
      {listOf(text.controlList)}
    </Dialog>
  );
}
