import { pino } from 'pino';

/** `createApp` sets the level. */
export const log = pino({ base: undefined });
