export { barredPacksOf } from './arrival.ts';
export { customsOf, heroLimitsOf, limitsLevelOf } from './customs.ts';
export * from './lives.ts';
export * from './memories.ts';
export { NO_SUCH_LIFE, packed, travellerOf, type Traveller } from './traveller.ts';
