import type corrections from '../prompts/corrections.json';

/** Why a reply may not be shown. Each has a sentence that tells the model what to do differently. */
export type Fault = keyof typeof corrections;
