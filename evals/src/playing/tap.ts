import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { addDelta, callDeltaSchema } from '@ai-dm/ai-engine';
import { createParser } from 'eventsource-parser';
import { z } from 'zod';

/** One reply as a model sent it. It has no `finish` if the product stopped reading, or the stream broke. */
export const exchangeSchema = z.strictObject({
  /** What the server called the model. */
  model: z.string().optional(),
  text: z.string(),
  calls: z
    .array(
      z.strictObject({ index: z.int(), id: z.string().nullish(), name: z.string(), arguments: z.string() }),
    )
    .optional(),
  finish: z.string().optional(),
});
export type Exchange = z.infer<typeof exchangeSchema>;

const chunkSchema = z.object({
  model: z.string().nullish(),
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      delta: z
        .object({ content: z.string().nullish(), tool_calls: z.array(callDeltaSchema).nullish() })
        .optional(),
    }),
  ),
});

/** Stands between the API and a provider, and writes down the replies that pass. */
export class Tap {
  url = '';
  private exchanges: Exchange[] = [];
  private readonly upstream: string;
  private readonly server = createServer((request, response) => {
    this.relay(request, response).catch(() => response.destroy());
  });

  constructor(upstream: string) {
    this.upstream = upstream;
  }

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${z.object({ port: z.int() }).parse(this.server.address()).port}`;
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** The replies since the last call. */
  take(): Exchange[] {
    return this.exchanges.splice(0);
  }

  private async relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const left = new AbortController();
    response.on('close', () => {
      left.abort();
    });
    const { authorization } = request.headers;
    const answer = await fetch(this.upstream + (request.url ?? ''), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(authorization ? { authorization } : {}) },
      body: await textOf(request),
      signal: left.signal,
    });
    const passed = [...answer.headers].filter(([name]) => name === 'content-type' || name === 'retry-after');
    response.writeHead(answer.status, Object.fromEntries(passed));
    const exchange: Exchange = { text: '' };
    if (answer.ok) this.exchanges.push(exchange);
    const parser = createParser({
      onEvent({ data }) {
        if (data.startsWith('{')) absorb(exchange, JSON.parse(data));
      },
    });
    for await (const text of answer.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      parser.feed(text);
      response.write(text);
    }
    response.end();
  }
}

function absorb(exchange: Exchange, chunk: unknown): void {
  const { model, choices: [choice] = [] } = chunkSchema.safeParse(chunk).data ?? {};
  if (model) exchange.model = model;
  exchange.text += choice?.delta?.content ?? '';
  if (choice?.finish_reason) exchange.finish = choice.finish_reason;
  for (const delta of choice?.delta?.tool_calls ?? []) addDelta((exchange.calls ??= []), delta);
}
