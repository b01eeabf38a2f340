// What each sign adds to the logarithm of the chance to win. `pnpm tune` fits these tables to
// play-outs. The four figures go with the four of `contextOf`: always; by pressure; by the share
// still unknown; by lateness.
import type { WeightTable } from './worth.ts';

/** For the first look at every candidate, and for the move that follows one. */
export const FIRST_LOOK: WeightTable = {
  stuck: [0.0014, -0.0127, -0.0159, 0.0274],
  nextRisk: [-0.4916, -0.0435, -0.2048, -0.0204],
  secondRisk: [-0.022, -0.073, -0.001, -0.1437],
  thirdRisk: [-0.039, -0.0088, -0.0755, 0.0809],
  nextRiskSquared: [1.6224, 0.244, 0.4101, -0.3384],
  nextShortfall: [-0.1225, -0.1967, 0.0188, 0.0833],
  restRisk: [0.0052, 0.2004, 0.1303, -0.2572],
  oneSafe: [-0.0002, -0.0201, -0.0011, -0.0012],
  twoSafe: [-0.003, -0.0065, 0.0004, 0.0035],
  stallRisk: [-0.4482, -0.0479, 0.048, 0.3544],
  enclosed: [0.0156, -0.002, -0.0041, -0.0177],
  doubt: [0.0092, -0.2077, -0.0452, 0.2036],
  deadSafe: [0.0008, -0.0051, -0.0022, 0.0028],
  decided: [-0.0083, 0.013, 0.0103, 0.0048],
  minesFound: [0.0193, -0.0476, -0.0374, 0.0489],
  reach: [-0.0033, 0.0537, 0.0054, -0.0429],
  ownRelief: [0.5624, -0.0963, 0.1117, 0.0736],
  otherRelief: [0.4324, 0.0002, 0.2172, 0.3085],
  corner: [0.003, -0.002, 0.0047, -0.0047],
  offFrontier: [-0.0004, -0.0067, 0.0008, -0.0006],
  neighbours: [-0.0057, -0.0114, 0.006, 0.007],
  risk: [0.4954, 0.0469, -0.1829, -0.2445],
};

/** For the second look, at close calls. */
export const SECOND_LOOK: WeightTable = {
  stuck: [-0.0229, -0.0147, -0.0186, 0.0419],
  nextRisk: [-0.7647, -0.1179, -0.1559, -0.1104],
  secondRisk: [-0.0143, -0.0668, 0.0993, -0.2641],
  thirdRisk: [-0.0599, 0.0408, -0.1688, 0.1639],
  nextRiskSquared: [3.2671, 0.1316, 0.1467, -0.0429],
  nextShortfall: [-0.0899, -0.2564, -0.0305, 0.0571],
  restRisk: [0.0816, 0.2086, 0.155, -0.3772],
  oneSafe: [0.0026, -0.0256, -0.0054, 0.0007],
  twoSafe: [-0.0074, -0.0082, 0.0008, 0.0075],
  stallRisk: [-0.6494, -0.0517, 0.0774, 0.5369],
  enclosed: [0.0226, -0.0036, -0.0051, -0.0228],
  doubt: [0.0298, -0.2015, -0.0647, 0.198],
  deadSafe: [-0.0004, -0.0027, -0.0018, 0.003],
  decided: [-0.0123, 0.0175, 0.0148, 0.0055],
  minesFound: [0.041, -0.0608, -0.0673, 0.0576],
  reach: [0.0001, 0.052, 0.0059, -0.0598],
  guessTried: [0.0101, -0.0023, -0.0057, 0.0197],
  safeTried: [0.0057, -0.011, -0.0132, 0],
  guessSurprise: [1.1888, 0.0232, -0.0701, -0.6982],
  safeSurprise: [1.0877, -0.0633, 0.0947, -0.0907],
  ownRelief: [0.8124, -0.1784, 0.0784, -0.0124],
  otherRelief: [0.5537, -0.0411, 0.2957, 0.4637],
  corner: [0.0093, -0.0055, 0.0007, -0.0053],
  offFrontier: [0.001, -0.0069, 0.0005, 0.0004],
  neighbours: [-0.0064, -0.0157, 0.004, 0.0193],
  risk: [0.3296, 0.0789, -0.1776, -0.2502],
};
