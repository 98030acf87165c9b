// The form for one round: for each player, tap the tiles that are left or type their points.

import { halves, recordRound, scoreHand, tileSet } from 'chickenfoot-dominoes';
import { renderTile } from 'chickenfoot-dominoes/ui';
import { describeError } from 'chickenfoot-dominoes/words';
import { button, form, h, wholeNumber } from './dom.js';
import { keep } from './store.js';

/** A round's form. A seat has either `tiles`, or `points` as typed. */
export function entryFor(card, round, center) {
  const { entries = [], wentOutOnDouble = false } = card.rounds[round] ?? {};
  const seats = card.names.map((_, seat) =>
    Array.isArray(entries[seat]) ? { tiles: entries[seat] } : { points: `${entries[seat] ?? ''}` },
  );
  return { round, center, seats, wentOutOnDouble, picking: null };
}

function recorded(card, { round, center, seats, wentOutOnDouble }) {
  const entries = seats.map(
    ({ tiles, points }) => tiles ?? (points.trim() ? wholeNumber(points) : null),
  );
  return recordRound(card, entries, { round, center, wentOutOnDouble });
}

/** Every tile of the set, a row to a number. Those that are accounted for cannot be tapped. */
function tilePicker(card, entry, seat, change) {
  const held = entry.seats[seat].tiles ?? [];
  const taken = entry.seats.flatMap(({ tiles = [] }, other) => (other === seat ? [] : tiles));
  const tileButton = (tile) => {
    const isHeld = held.includes(tile);
    const tiles = isHeld ? held.filter((one) => one !== tile) : [...held, tile];
    return button('', () => change(seat, tiles.length ? { tiles } : { points: '' }), {
      id: `tile-${tile}`,
      // The picture is the library's, and holds nothing that anyone typed.
      innerHTML: renderTile(tile),
      ariaPressed: isHeld,
      disabled: !isHeld && (taken.includes(tile) || tile === `${entry.center}-${entry.center}`),
    });
  };
  const rowOf = (number) => tileSet(card.rules.set).filter((tile) => halves(tile)[0] === number);
  const numbers = Array.from({ length: card.rules.set + 1 }, (_, number) => number);
  const rows = numbers.map((number) =>
    h('div', {}, h('b', {}, `${number}`), h('div', {}, rowOf(number).map(tileButton))),
  );
  return h('div', { className: 'picker' }, rows);
}

function seatFields(card, entry, seat, show) {
  const { tiles, points } = entry.seats[seat];
  const name = card.names[seat];
  const change = (at, value) =>
    show({ entry: { ...entry, seats: Object.assign(entry.seats, { [at]: value }) } });
  const [isOut, isPicking] = [tiles?.length === 0, entry.picking === seat];
  const input = h('input', {
    id: `points-${seat}`,
    ariaLabel: `Points for ${name}`,
    inputMode: 'numeric',
    placeholder: 'Points',
    value: tiles ? scoreHand(tiles, card.rules).total : points,
    readOnly: tiles?.length > 0,
    oninput() {
      entry.seats[seat] = { points: input.value };
      out.ariaPressed = false;
      keep({ entry });
    },
  });
  const out = button(
    'Went out',
    () => change(seat, entry.seats[seat].tiles?.length === 0 ? { points: '' } : { tiles: [] }),
    { id: `out-${seat}`, ariaPressed: isOut },
  );
  const pick = () => show({ entry: { ...entry, picking: isPicking ? null : seat } });
  return h(
    'fieldset',
    {},
    h('legend', {}, name),
    h(
      'div',
      { className: 'row' },
      input,
      button('Tiles', pick, { id: `pick-${seat}`, ariaExpanded: isPicking }),
      out,
    ),
    isPicking
      ? tilePicker(card, entry, seat, change)
      : tiles?.length > 0 && h('p', {}, tiles.join(', ')),
  );
}

export function entryForm({ card, entry }, show) {
  const { round, center } = entry;
  const { rules, names } = card;
  const set = (changes) => show({ entry: { ...entry, ...changes } });
  const centers = Array.from({ length: rules.set + 1 }, (_, number) =>
    h('option', { value: number, selected: number === center }, `${number}-${number}`),
  );
  const takeBack = () => {
    if (confirm(`Take back round ${round + 1}?`))
      show({ card: recordRound(card, null, { round }), entry: undefined });
  };
  return form(
    {
      submit: () => show({ card: recorded(card, entry), entry: undefined }),
      explain: describeError,
    },
    [
      h('h1', {}, `Round ${round + 1}: ${center}-${center}`),
      rules.center === 'highest-held' &&
        h(
          'label',
          {},
          'Center',
          h(
            'select',
            { id: 'center', oninput: ({ target }) => set({ center: Number(target.value) }) },
            centers.reverse(),
          ),
        ),
      ...names.map((_, seat) => seatFields(card, entry, seat, show)),
      rules.goOutOnDouble === 'penalty' &&
        h(
          'label',
          { className: 'row' },
          h('input', {
            id: 'double',
            type: 'checkbox',
            checked: entry.wentOutOnDouble,
            oninput: ({ target }) => set({ wentOutOnDouble: target.checked }),
          }),
          'Went out on a double',
        ),
      card.rounds[round] && button('Take this round back', takeBack),
    ],
    [
      button('Cancel', () => show({ entry: undefined })),
      h('button', { className: 'main' }, 'Save'),
    ],
  );
}
