import type { LoggerService } from '@nestjs/common';
import { pino } from 'pino';
import { described } from './logged-error.ts';

/** `createApp` sets the level. */
export const log = pino({
  base: undefined,
  serializers: { err: described },
  formatters: { level: (level) => ({ level }) },
  timestamp: pino.stdTimeFunctions.isoTime,
  hooks: {
    logMethod([first, ...rest], write) {
      // Given no message, pino would take the error's.
      const message = rest[0] ?? 'Something failed.';
      if (typeof first === 'string' && rest.length === 0) write.call(this, first);
      else write.call(this, isFields(first) ? first : { err: first }, message);
    },
  },
});

const isFields = (value: unknown): value is object => value instanceof Object && value.constructor === Object;

/** Nest would print an error whole. */
export const NEST_LOG: LoggerService = {
  log: () => undefined,
  warn: () => undefined,
  error: (error: unknown) => {
    log.error({ err: error }, 'The framework failed.');
  },
};

/** So would Node. */
export function logCrashes(): void {
  process.on('uncaughtException', (error) => {
    log.fatal(error, 'The process failed, and ends.');
    process.exit(1);
  });
}
