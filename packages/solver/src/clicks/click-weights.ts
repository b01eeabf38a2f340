export type ClickWeights = Readonly<Record<keyof typeof CLICK_WEIGHTS, number>>;

/**
 * The first six price the cells around a chord, and the `plan` ones give its likelihood. The `chord`
 * and `open` ones score the next move. They are fitted to self-play on Expert, and
 * `pnpm tune-clicks` makes a fresh table.
 */
export const CLICK_WEIGHTS = {
  cellSaving: 2.28,
  zeroSaving: -0.26,
  flagCost: 2.23,
  unknownSaving: 2.45,
  unknownFlagCost: 2.48,
  clumping: 0.46,
  planGain: 1.11,
  planGainAlone: 0.21,
  planReady: -1.09,
  planUnready: 0.75,
  planHidden: -0.35,
  planUnknown: -0.45,
  planUnproven: -1.32,
  planNeeded: 0.57,
  planUntouched: -0.6,
  chord: 0.85,
  chordGainAlone: 0.8,
  chordLikelihood: 0.34,
  chordFlags: -0.89,
  chordDead: 0.17,
  chordLive: 1.56,
  chordZero: 0.29,
  chordCentres: 0.56,
  openNeeded: 0.63,
  openZero: 1.59,
  openSureZero: 0.59,
  openAlone: 0.61,
  openUntouched: 2.1,
  openLone: 0.47,
  openLikelihood: 0.25,
  openGain: 0.14,
  openReadyChord: 1.17,
  openClear: 0.15,
  openClearChord: 0.87,
  openDead: -1.11,
  openOutlook: 0.2,
  openUnknown: -0.46,
};
