// A seeded population of careful players who differ as people do: in what they value, in what they
// notice and in how often they slip. It shares no code with Medium or Hard, so that a figure measured
// against it does not rest on Hard knowing its opponent.
//
// The population has two halves. Tune on 'tuning', and report on 'held-out'. Changing anything here
// changes every player, and so every figure that was measured against them.

import {
  createRandom,
  distinctActions,
  halves,
  openEnds,
  scoreHand,
  tracker,
} from 'chickenfoot-dominoes';

export const PLAYERS_A_HALF = 100;
/** A player makes a move at random in up to this share of its choices. */
const HIGHEST_SLIP_RATE = 0.2;
/** The standard deviation of the logarithm of a weight, so most are from half to twice the usual. */
const SPREAD = 0.6;

/** What a careful player usually gives for each feature, in points. */
const USUAL = {
  isDouble: 10,
  toesHeld: 3,
  isDeadFoot: -8,
  numbersKept: 2,
  canFollow: 2,
  opensOwnDouble: 3,
  seatsLacking: 1,
  unseenFits: -0.3,
};

/** Features that Medium does not look at. Each player notices about half of them. */
const SOMETIMES = {
  nextSeatLacks: 3,
  suitLength: 1.5,
  repeatsAnEnd: 2,
  opensUnseenDouble: -3,
  costWhenRoundIsEnding: 1,
};

/** Each player has one of these leanings, which takes the place of the usual weights that it names. */
const LEANINGS = {
  'plays it straight': {},
  'keeps doubles': { isDouble: -6, toesHeld: 2 },
  'chases variety': { numbersKept: 6, canFollow: 4 },
  blocks: { seatsLacking: 4, unseenFits: -1.5, nextSeatLacks: 5 },
  'sheds weight': { isDouble: 3, toesHeld: 1, numbersKept: 0.5, canFollow: 0.5 },
};

function featuresOf(view, known, { tile, end }) {
  const { rules, round, seat } = view;
  const ends = openEnds(view);
  const inner = ends.find(({ id }) => id === end).value;
  const [high, low] = halves(tile);
  const outer = high + low - inner;
  const kept = view.hand.filter((one) => one !== tile);
  const suitLength = kept.filter((one) => halves(one).includes(outer)).length;
  const isDouble = high === low;
  const isNewEnd = !ends.some(({ value }) => value === outer);
  const lacks = (other) => other !== seat && known.lacks[other].includes(outer);
  const isEnding = round.handSizes.some((size, other) => other !== seat && size <= 2);
  const cost = scoreHand([tile], rules).total;
  return {
    cost,
    isDouble,
    toesHeld: isDouble ? Math.min(suitLength, rules.toes) : 0,
    isDeadFoot: isDouble && suitLength + known.unseen[outer] < rules.toes,
    numbersKept: new Set(kept.flatMap(halves)).size,
    canFollow: !isDouble && suitLength > 0,
    opensOwnDouble: isNewEnd && kept.includes(`${outer}-${outer}`),
    seatsLacking: view.names.filter((_, other) => lacks(other)).length,
    unseenFits: known.unseen[outer],
    nextSeatLacks: lacks((seat + 1) % view.names.length),
    suitLength,
    repeatsAnEnd: !isDouble && !isNewEnd,
    opensUnseenDouble: isNewEnd && known.unseenTiles.includes(`${outer}-${outer}`),
    costWhenRoundIsEnding: isEnding ? cost : 0,
  };
}

/** A standard normal number, by the Box-Muller transform. */
function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** What one player of the population values, and how often it slips. */
export function traitsOf(half, index) {
  const random = createRandom(`population ${half} ${index}`);
  const leanings = Object.keys(LEANINGS);
  const leaning = leanings[index % leanings.length];
  const noticed = Object.entries(SOMETIMES).filter(() => random() < 0.5);
  const typical = { ...USUAL, ...Object.fromEntries(noticed), ...LEANINGS[leaning] };
  const weights = { cost: 1 };
  for (const [feature, weight] of Object.entries(typical)) {
    weights[feature] = weight * Math.exp(SPREAD * normal(random));
  }
  return { leaning, weights, slipRate: HIGHEST_SLIP_RATE * random() };
}

/** A strategy with these traits. It never draws or passes by choice. */
export function personWith({ weights, slipRate }) {
  return {
    // Results merge only where the names agree, and each seed seats other people.
    name: 'Person',
    choose(view, random) {
      const actions = distinctActions(view);
      const plays = actions.filter(({ type }) => type === 'play');
      if (plays.length < 2) return actions[0];
      if (random() < slipRate) return plays[Math.floor(random() * plays.length)];
      const known = tracker(view);
      const merits = plays.map((play) => {
        const features = featuresOf(view, known, play);
        const terms = Object.entries(weights).map(([name, weight]) => weight * features[name]);
        return terms.reduce((total, term) => total + term);
      });
      return plays[merits.indexOf(Math.max(...merits))];
    },
  };
}

/** The players from one half of the population who sit down to the games of a seed. */
export function peopleFor(half, seed, count) {
  const random = createRandom(`table ${seed}`);
  return Array.from({ length: count }, () =>
    personWith(traitsOf(half, Math.floor(random() * PLAYERS_A_HALF))),
  );
}
