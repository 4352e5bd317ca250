import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';

const requestSchema = z.looseObject({
  model: z.string(),
  messages: z.array(
    z.object({ role: z.string(), content: z.union([z.string(), z.array(z.object({ text: z.string() }))]) }),
  ),
  tool_choice: z.string().optional(),
});
export type ModelRequest = z.infer<typeof requestSchema> & { path: string; authorization?: string };

/** One piece of a reply. A promise holds the stream until it settles, so that tests need no timing. */
export type Piece = string | { tool: string; input: unknown } | Promise<unknown>;

export type ModelReply =
  Piece[] | { status: number } | { pieces: Piece[]; end: 'cut' | 'error' | 'no-finish' };

/** A chat completions server on loopback, for the real provider clients to talk to. It plays the replies that it is given. */
export class ModelServer {
  readonly requests: ModelRequest[] = [];
  /** Answers when no reply is queued. */
  fallback: (request: ModelRequest) => ModelReply = () => ({ status: 503 });
  url = '';
  private queue: ModelReply[] = [];
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch(() => response.destroy());
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${z.object({ port: z.int() }).parse(this.server.address()).port}`;
    return this;
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  /** Forgets earlier requests and replies, and plays these next. */
  play(...replies: ModelReply[]): void {
    this.requests.length = 0;
    this.queue = replies;
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = {
      ...requestSchema.parse(await json(incoming)),
      path: incoming.url ?? '',
      authorization: incoming.headers.authorization,
    };
    this.requests.push(request);
    // Many chat templates refuse a system message anywhere but first.
    const reply = request.messages.slice(1).some(({ role }) => role === 'system')
      ? { status: 400 }
      : (this.queue.shift() ?? this.fallback(request));
    if ('status' in reply) {
      response.writeHead(reply.status, { 'Content-Type': 'application/json' }).end(
        JSON.stringify({
          error: { code: reply.status, message: 'Refused by the test server', type: 'test' },
        }),
      );
      return;
    }

    const { pieces, end } = Array.isArray(reply) ? { pieces: reply, end: undefined } : reply;
    const send = (data: object): Promise<unknown> =>
      new Promise((sent) => response.write(`data: ${JSON.stringify(data)}\n\n`, sent));
    const chunk = (delta: object, finish: string | null = null): Promise<unknown> =>
      send({
        id: 'test',
        object: 'chat.completion.chunk',
        created: 0,
        model: request.model,
        choices: [{ index: 0, delta, finish_reason: finish }],
      });
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(': PROCESSING\n\n');

    let calls = 0;
    for (const piece of pieces) {
      if (piece instanceof Promise) await piece;
      else if (typeof piece === 'string') await chunk({ role: 'assistant', content: piece });
      else {
        // Hosts send a call's arguments in fragments.
        const index = calls++;
        const text = JSON.stringify(piece.input);
        await chunk({
          tool_calls: [
            {
              index,
              id: `call-${index}`,
              type: 'function',
              function: { name: piece.tool, arguments: text.slice(0, 1) },
            },
          ],
        });
        await chunk({ tool_calls: [{ index, function: { arguments: text.slice(1) } }] });
      }
    }
    if (end === 'cut') response.destroy();
    else if (end === 'error')
      await send({ error: { code: 502, message: 'The upstream went away', type: 'test' } });
    else if (!end) await chunk({}, calls > 0 ? 'tool_calls' : 'stop');
    response.end(end ? '' : 'data: [DONE]\n\n');
  }
}
