/* eslint-disable @typescript-eslint/no-unsafe-type-assertion, @typescript-eslint/no-unnecessary-type-parameters -- see below */

/**
 * Gives its type to JSON that our own API has sent, unchecked, so that a page needs no schemas.
 * The API's handlers have the same types. Nothing from storage, an address or another player's browser may come here.
 */
export const trusted = <Value>(json: unknown): Value => json as Value;
