import type { Flaw } from '@ai-dm/shared';

export const flaw = (code: Flaw['code'], path: string, reason: string, subject?: string | number): Flaw => ({
  code,
  path,
  reason,
  subject: subject?.toString(),
});
