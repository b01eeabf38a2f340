import type { SignName } from './signs.ts';

/**
 * What each sign adds to the logarithm of the chance to win, fitted to self-play; `pnpm tune` makes
 * a fresh table. The four figures go with the four of `contextOf`: always; by pressure; by the
 * share still unknown; by lateness.
 */
export const WEIGHTS: Readonly<Record<SignName, readonly number[]>> = {
  stuck: [0.0136, -0.0112, -0.0084, -0.0008],
  nextRisk: [-0.1321, 0.0209, -0.3232, 0.4114],
  secondRisk: [-0.1354, -0.0304, -0.0377, -0.0872],
  thirdRisk: [-0.0476, -0.1143, -0.0201, 0.0436],
  nextShortfall: [-0.2944, -0.1684, 0.0621, 0.1267],
  restRisk: [-0.0562, 0.1982, 0.1528, -0.2343],
  oneSafe: [-0.0073, -0.0165, -0.0022, -0.0016],
  twoSafe: [-0.0059, -0.0068, 0.0007, 0.013],
  stallRisk: [-0.2874, -0.1132, -0.0749, 0.1971],
  enclosed: [0.0149, 0.0057, -0.0081, -0.0266],
  doubt: [-0.1123, -0.1205, 0.0161, 0.1391],
  deadSafe: [-0.0063, 0.0001, 0.0036, 0.0077],
  decided: [-0.0094, 0.0152, 0.0147, 0.0065],
  minesFound: [-0.0424, -0.0487, 0.0272, 0.1119],
  reach: [0.0066, 0.0428, 0.0161, -0.0446],
  ownRelief: [0.4929, -0.002, 0.1664, 0.1121],
  otherRelief: [0.9714, 0, 0, 0],
  corner: [-0.0023, 0.007, 0.0047, -0.0027],
  offFrontier: [-0.0, -0.0034, 0.0017, -0.006],
  neighbours: [0.0041, -0.0062, -0.0157, -0.0035],
  risk: [0.3522, -0.0532, -0.167, -0.1836],
};
