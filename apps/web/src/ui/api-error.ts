import {
  HOST_LIMIT,
  PROBLEM_URN,
  problemOf,
  refuse,
  UNREACHABLE,
  type Problem,
  type Refusal,
} from '@ai-dm/shared';

const isProblem = (body: unknown): body is Problem =>
  body instanceof Object && 'type' in body && String(body.type).startsWith(PROBLEM_URN);

export class ApiError extends Error {
  readonly problem: Problem;
  /** Of an error in a page, Next passes only this on to the browser. */
  readonly digest?: string;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
    if (problem.code === 'waking') this.digest = problem.code;
  }

  static of(refusal: Refusal): ApiError {
    return new ApiError(problemOf(refusal));
  }

  /** What the API would answer to such a book or map, without sending it. */
  static tooLarge(megabytes: number): ApiError {
    const problem = { ...problemOf(refuse('file-too-large', '', megabytes)), fault: 'too-large' };
    return new ApiError(problem);
  }

  /** A host before the web app or the API may answer in words of its own. */
  static answered(status: number, body: unknown): ApiError {
    return isProblem(body) ? new ApiError(body) : ApiError.of(status === 413 ? HOST_LIMIT : UNREACHABLE);
  }

  static async from(response: Response): Promise<ApiError> {
    return ApiError.answered(response.status, await response.json().catch(() => null));
  }
}

export const codeOf = (error: unknown): string =>
  error instanceof ApiError ? error.problem.code : 'unreachable';
