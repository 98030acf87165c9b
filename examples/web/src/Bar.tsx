import { roundCount } from 'chickenfoot-dominoes';
import { useLanguage, usePage } from './game/store';
import { Icon } from './Icon';
import logo from './icon.svg';

export type DialogName = 'scores' | 'rules' | 'newGame' | 'review';

interface Props {
  /** `null` where the panel is always shown. */
  readonly isPanelOpen: boolean | null;
  readonly onPanel: () => void;
  readonly onDialog: (name: DialogName) => void;
}

export function Bar({ isPanelOpen, onPanel, onDialog }: Props) {
  const { snapshot, level, people } = usePage();
  const { text } = useLanguage();
  const { view } = snapshot;
  const opponents = typeof level === 'number' ? text.skill(level) : text.levels[level];
  return (
    <header className="bar">
      <img src={logo} alt="" />
      <div>
        <h1>Chicken Foot</h1>
        <p className="round">
          {text.round(view.round.index + 1, roundCount(view))}
          {people < view.names.length && <span> · {opponents}</span>}
        </p>
      </div>
      <nav aria-label={text.menu}>
        {isPanelOpen !== null && (
          <button aria-expanded={isPanelOpen} onClick={onPanel}>
            <Icon name="tracker" /> <span>{text.tracker}</span>
          </button>
        )}
        {(['scores', 'rules', 'newGame'] as const).map((name) => (
          <button key={name} onClick={() => onDialog(name)}>
            <Icon name={name} /> <span>{text[name]}</span>
          </button>
        ))}
      </nav>
    </header>
  );
}
