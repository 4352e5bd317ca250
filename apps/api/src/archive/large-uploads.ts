import { LIMITS } from '@ai-dm/shared';
import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import type { Request } from 'express';
import { defer, EMPTY, lastValueFrom, type Observable } from 'rxjs';
import { HeavyWork } from '../jobs/heavy-work.ts';
import { Line } from '../jobs/line.ts';

/** An upload is held in memory, so a large one is not read until the one before it is done. */
@Injectable()
export class LargeUploads implements NestInterceptor {
  private readonly line = new Line();

  constructor(private readonly heavy: HeavyWork) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<Request>();
    // A small file can hold a large picture.
    const handle = (): Promise<unknown> =>
      this.heavy.now(() =>
        lastValueFrom<unknown, undefined>(request.socket.destroyed ? EMPTY : next.handle(), {
          defaultValue: undefined,
        }),
      );
    const isSmall = Number(request.headers['content-length']) <= LIMITS.adventureKilobytes * 1024;
    return defer(() => (isSmall ? handle() : this.line.join(handle)));
  }
}
