import type { Problem } from '@ai-dm/shared';

export class ApiError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

export const codeOf = (error: unknown): string =>
  error instanceof ApiError ? error.problem.code : 'unreachable';
