import { createGame, previewUndo, stateAt, undo, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut, refusal } from '../../helpers.js';

describe('the state at an earlier action', () => {
  const states = playOut(
    createGame({ players: 3, rules: { rounds: 2, center: 'dealt' }, seed: 3 }),
  );
  const last = states.at(-1);

  it('is the one that the game had', () => {
    states.forEach((state, step) => expect(stateAt(last, step)).toEqual(state));
  });

  it.each([-1, last.step + 1, 0.5, undefined])('is not there at step %s', (step) => {
    expect(refusal(() => stateAt(last, step))).toMatchObject({
      code: 'invalid-argument',
      field: 'step',
    });
  });
});

describe('undo', () => {
  const start = deal(['9-1 9-3', '9-2 7-7', '8-8'], { top: '5-5' });
  const after = (moves) => play(start, moves);

  it('takes back one action', () => {
    expect(undo(after('9-1 9-2'))).toEqual(after('9-1'));
    expect(undo(after('9-1'))).toEqual(start);
  });

  it("goes back to before a seat's last play", () => {
    expect(undo(after('9-1 9-2 draw pass'), { seat: 1 })).toEqual(after('9-1'));
    expect(undo(after('9-1 9-2 draw pass 9-3'), { seat: 0 })).toEqual(after('9-1 9-2 draw pass'));
  });

  it.each([
    ['9-1 9-2', undefined, 1, false],
    ['9-1 9-2', 0, 0, true],
    ['9-1 9-2', 1, 1, false],
    ['9-1 9-2 draw', undefined, 2, true],
    ['9-1 9-2 draw pass', undefined, 3, false],
    ['9-1 9-2 draw pass', 1, 1, true],
    ['9-1 9-2 draw pass 9-3', undefined, 4, true],
    ['9-1 9-2 draw pass 9-3 next', undefined, 5, true],
  ])(
    'after %s, for seat %s, says beforehand what it would do',
    (moves, seat, step, revealsTiles) => {
      expect(previewUndo(after(moves), { seat })).toEqual({ step, revealsTiles });
      expect(previewUndo(viewFor(after(moves), null), { seat })).toEqual({ step, revealsTiles });
    },
  );

  it('may have nothing to take back', () => {
    expect(previewUndo(start)).toBeNull();
    expect(refusal(() => undo(start))).toMatchObject({
      code: 'nothing-to-undo',
      message: expect.stringContaining('No action'),
    });
    expect(refusal(() => undo(after('9-1 9-2 draw'), { seat: 2 })).message).toContain(
      'Seat 2 has laid no tile',
    );
  });

  it('refuses bad options', () => {
    expect(refusal(() => undo(after('9-1'), { seat: 3 })).field).toBe('seat');
    expect(refusal(() => undo(after('9-1'), { steps: 1 })).field).toBe('options.steps');
  });
});
