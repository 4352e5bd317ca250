/** What code scores. Less is better in each, and each counts turns unless its label says otherwise. */
export const MEASURES = {
  mechanical: 'Any mechanical error',
  waived: 'Waived roll',
  needless: 'Needless roll',
  tool: 'Wrong tool',
  arguments: 'Wrong arguments',
  contradiction: 'Contradicts the state',
  hero: 'Speaks for the hero',
  language: 'Wrong language',
  repetition: 'Repeats itself',
  leak: 'Notes or code as text',
  length: 'Too long or too short',
  standIn: 'The scripted GM stood in',
  stock: 'Stock phrases per 1,000 words',
};
export type Measure = keyof typeof MEASURES;
export const MEASURE_IDS = Object.keys(MEASURES).filter((key): key is Measure => key in MEASURES);
