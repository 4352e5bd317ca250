export { adapt, adaptationSchema } from './adapt.ts';
export { passagesOfNotes } from './notes.ts';
export type { Source as AdaptationSource } from './plan.ts';
export { languageIn as languageOfPassages, selectionOf as adventureIn } from './selection.ts';
