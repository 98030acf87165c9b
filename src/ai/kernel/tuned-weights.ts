// Written by `npm run tune -- policy 12`. `tuned-terms.ts` says what each term counts.

import { Term } from './tuned-terms.js';

// prettier-ignore
export const TUNED_WEIGHTS: Record<number, readonly (readonly number[])[]> = {
  // The boneyard is:        |    empty     |  drawn once  | drawn to fit |
  // The leader's tiles:        1    2   3+    1    2   3+    1    2   3+
  [Term.cost]:             [[  19,   6,  -2,  27,  10,   5,  15,   7,   2]],
  [Term.costByHandSize]:   [[   5,   6,   5,  -2,   3,   0,   9,   5,   1]],
  [Term.hidden]:           [[  -3,  -2,  -3,  -1,  -4,  -7,  -6,  -5, -10]],
  [Term.double]: [
                            [  -5,  -3,   0,   0,   1,   1,   0,   0,   0], // 0 toes hidden, 0 held
                            [   6,   2,   5,   5,   4,   2,   2,   1,  -2], // 0 toes hidden, 1 held
                            [  25,  22,  11,   7,   7,   9,   7,   8,   8], // 0 toes hidden, 2 held
                            [  38,  31,  31,   4,   4,   9,   5,  11,  24], // 0 toes hidden, 3 held
                            [ -10, -10,  -4,  -1,  -1,  -1,  -1,  -2,  -1], // 1 toes hidden, 0 held
                            [   7,   6,   8,   7,   7,  10,  -1,   1,   7], // 1 toes hidden, 1 held
                            [  16,  20,  22,  15,   9,  15,   8,   7,  19], // 1 toes hidden, 2 held
                            [  26,  28,  22,   9,   7,   5,  11,  13,  17], // 1 toes hidden, 3 held
                            [ -18, -15,  -7,  -7, -13,  -7,  -2,  -6,  -2], // 2 toes hidden, 0 held
                            [  -3,  -7,  10,   8,  10,   9,   5,  -3,  14], // 2 toes hidden, 1 held
                            [  -1, -10,  -9,   7,  10,   8,   5,   3,   7], // 2 toes hidden, 2 held
                            [  -2, -12, -32,  -2,  -4, -12,   2,   5, -20], // 2 toes hidden, 3 held
                            [ -13,  -7,   3,  -6,  -8,  -3,   1,   1,   9], // 3 toes hidden, 0 held
                            [  -1,   0,   8,   1,   5,  18,   2,  -2,  14], // 3 toes hidden, 1 held
                            [  -5,  -5,  -6,   1,   1,   1,  -2,  -2,   3], // 3 toes hidden, 2 held
                            [  -1,  -3, -19,   5,   4, -11,   0,  -2,  -9], // 3 toes hidden, 3 held
                            [ -11,  -1,   8,  -9,  -3,   9,   0,   4,  11], // 4 toes hidden, 0 held
                            [   2,   4,   6,  -1,  -1,  12,  -4,   0,   9], // 4 toes hidden, 1 held
                            [  -2,   0,  -1,   1,   2,   4,  -3,  -2,   3], // 4 toes hidden, 2 held
                            [  -4,  -3, -12,  -3,   4,  -3,  -5,   0,  -4], // 4 toes hidden, 3 held
  ],
  [Term.doubleDrawable]: [
                            [   0,   0,   0,  16,  12,  15,  13,  14,  19], // 0 toes hidden, some held
                            [   0,   0,   0,  -1,  -1,   0,   1,   1,   0], // 0 toes hidden, none held
                            [   0,   0,   0,  35,  24,   9,  21,  21,  13], // 1 toes hidden, some held
                            [   0,   0,   0,  -3,  -6,  -2,   2,  -2,  -2], // 1 toes hidden, none held
                            [   0,   0,   0,  23,   2,   1,  25,  10,   3], // 2 toes hidden, some held
                            [   0,   0,   0,  -7,  -6,  -3,   2,  -4,  -2], // 2 toes hidden, none held
                            [   0,   0,   0,  15,   5,  -3,  13,   8,  -5], // 3 toes hidden, some held
                            [   0,   0,   0,   4,  -2,  -2,  11,   5,   0], // 3 toes hidden, none held
                            [   0,   0,   0,   9,   2,  -4,   6,  -1,  -8], // 4 toes hidden, some held
                            [   0,   0,   0,   4,  -3,  -4,   6,   0,  -7], // 4 toes hidden, none held
  ],
  [Term.doubleHidden]:     [[ -27,  -9,   3, -19,   7,  23,  -7,   1,  15]],
  [Term.doubleHandSize]:   [[  17,   2,   1,  21,  -4,  -7,  26,   4, -11]],
  [Term.doubleLeaderSize]: [[  11,  21,   0,  11,  23,  -3,   7,  19,  -1]],
  [Term.doubleAgain]:      [[   3,   3,   7,  -2,  -2,  12,   1,  -3,  32]],
  [Term.deadDrawable]:     [[   0,   0,   0,   3,   2,   3,  12,   4,   7]],
  [Term.deadHandCost]:     [[  -1,  -7, -10,   0,  -8,  -9,   2,  -8, -12]],
  [Term.deadLeaderSize]:   [[   2,   4,   8,  11,   9,  10,   4,   6,   9]],
  [Term.noFollowUp]:       [[  -3,  -5,  -6,  -3,  -6,  -7,  -5, -10, -10]],
  [Term.half]: [
                            [  -5,   2,   4,  -4,   2,   3,  -3,   3,  -8], // double down, 0 kept
                            [  -7,  -2,   1,  -5,  -3,  -1,  -5,  -2, -12], // double down, 1 kept
                            [  -7,  -1,   0,  -4,  -6,  -4,  -4,  -3, -12], // double down, 2 kept
                            [ -16, -29, -30, -17, -25, -30, -12, -36, -82], // double hidden, 0 kept
                            [ -13, -18, -16, -12, -14, -15,  -5, -10, -24], // double hidden, 1 kept
                            [  -7, -12, -11,  -8,  -7, -11,  -4,  -8, -18], // double hidden, 2 kept
                            [ -13, -15, -16, -19, -26, -35,  -9, -10, -22], // double held, 0 kept
                            [ -11, -11, -12, -10, -11, -17,  -7,  -6, -15], // double held, 1 kept
                            [  -8,  -4,  -9, -10,  -7, -13,  -6,  -2, -18], // double held, 2 kept
  ],
  [Term.halfHidden]: [
                            [   3,   6,   8,   3,   5,   9,  -5,   0,   5], // some kept
                            [   0,   0,   5,   3,   5,  11,  -5,  -5,   9], // none kept
  ],
  [Term.opens]: [
                            [   1,   3,   2,   2,   2,  -1,   0,   4,   0], // double down, 0 kept
                            [  -1,  -1,  -2,   0,  -1,  -4,  -5,  -1,  -3], // double down, 1 kept
                            [   0,   0,   0,   0,   0,  -3,  -2,   1,  -5], // double down, 2 kept
                            [  -1,  -3,   1,   6,   1,   2,   1, -13,  -2], // double hidden, 0 kept
                            [   5,   8,   5,  11,   9,   1,   6,   6,   5], // double hidden, 1 kept
                            [   7,   6,   2,  11,   8,  -1,   5,   4,   4], // double hidden, 2 kept
                            [   2,   0,   3,   6,   2,   6,   3,   3,   5], // double held, 0 kept
                            [  -1,   1,   1,   2,   3,   4,   1,   6,   6], // double held, 1 kept
                            [  -2,   1,   1,   0,   7,   3,  -1,   3,   6], // double held, 2 kept
  ],
  [Term.opensHidden]:      [[  -1,  -5,  -2,  -5,  -4,  -1,  -1,  -5,  -1]],
  [Term.opensDouble]: [
                            [  -1,   0,   0,   0,   0,   0,   0,  -2,   0], // double down
                            [  -5,  -5,  -5,  -5,  -5,  -3,  -1,   3,  -5], // double hidden
                            [   5,  15,   7,   7,  16,   7,   3,  18,  -1], // double held
  ],
  [Term.repeatsDouble]: [
                            [   0,   0,  -1,   0,  -1,  -2,  -3,   0,  -1], // double down
                            [   0,   2,   0,  -1,   0,  -1,  -3,   1,   0], // double hidden
                            [  -2,   5,   7,   0,   4,   9,   0,  10,   9], // double held
  ],
};
