import type { Settings } from './settings.ts';

/** The settings, as something that Nest can inject. */
export class Config {
  constructor(
    readonly settings: Settings,
    readonly databaseUrl: string,
  ) {}
}
