import { describeRules, type Rules } from 'chickenfoot-dominoes';
import { Dialog } from './Dialog';

export function HowToPlay({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const done = (
    <button className="primary" onClick={onClose}>
      Back to the game
    </button>
  );
  return (
    <Dialog title="How to play" buttons={done} onClose={onClose}>
      <p>
        Get rid of your tiles. On your turn, lay one on an open end that shows one of its numbers. A
        double lies crosswise and starts a chicken foot, which freezes the rest of the table.
      </p>
      <h3>The rules of this game</h3>
      <ul>
        {describeRules(rules).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <h3>Controls</h3>
      <ul>
        <li>Tap a tile, or drag it to a glowing end. Tap the boneyard to draw.</li>
        <li>Drag the table to move it. Pinch or scroll to zoom.</li>
        <li>
          By keyboard: <kbd>Tab</kbd> and the arrow keys move, <kbd>Enter</kbd> picks a tile or an
          end, and <kbd>Esc</kbd> puts the tile back.
        </li>
      </ul>
    </Dialog>
  );
}
