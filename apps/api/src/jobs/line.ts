/** Runs one piece of work at a time, in the order of their coming. */
export class Line {
  private last: Promise<unknown> = Promise.resolve();

  join<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }
}
