import { STARTER } from '@ai-dm/adventure';
import { readyHeroes } from '@ai-dm/rules';
import { ROUTES, type InputOf, type Lobby, type OutputOf } from '@ai-dm/shared';
import { Controller, Query } from '@nestjs/common';
import { Models } from '../gm/models.ts';
import { parsedBy } from '../http/problems.ts';
import { Route } from '../http/route.ts';
import { openApiDocument } from './open-api.ts';

@Controller()
export class MetaController {
  private document?: OutputOf<'openApi'>;

  constructor(private readonly models: Models) {}

  @Route('health')
  health(): OutputOf<'health'> {
    return { status: 'ok' };
  }

  @Route('openApi')
  openApi(): OutputOf<'openApi'> {
    return (this.document ??= openApiDocument());
  }

  @Route('lobby')
  lobby(@Query(parsedBy(ROUTES.lobby.input)) { language }: InputOf<'lobby'>): Lobby {
    const { id, title, blurb, cover, minutes, level } = STARTER[language];
    return {
      heroes: readyHeroes(language),
      adventures: [{ id, title, blurb, cover, minutes, level }],
      model: this.models.first?.model ?? null,
    };
  }
}
