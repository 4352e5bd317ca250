import { heroLimitsAt, heroLimitsSchema, type HeroLimits } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { codeOf } from '../ui/api-error.ts';
import { useTroubleText } from '../ui/wording.ts';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  set?: Partial<HeroLimits>;
  onChange: (set: Partial<HeroLimits>) => void;
}

/** An empty field shows the usual limit. Coins are typed in gold pieces. */
export function LimitsFields({ baseLevel, set = {}, onChange }: Props & { baseLevel: number }): ReactNode {
  const t = useTranslations('multiverse');
  const limits = heroLimitsAt(baseLevel, set);
  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="font-bold">{t('limitsTitle')}</legend>
      <div className="mt-1 grid max-w-3xl grid-cols-2 gap-3 sm:grid-cols-4">
        {heroLimitsSchema.keyof().options.map((key) => {
          const unit = key === 'coins' ? 100 : 1;
          const schema = heroLimitsSchema.shape[key];
          return (
            <label key={key} className="text-sm">
              {key === 'level' || key === 'coins' ? t(`limits.${key}`) : t(`rarities.${key}`)}
              <input
                type="number"
                className="field text-base"
                min={schema.minValue ?? 0}
                max={(schema.maxValue ?? 0) / unit}
                step={1 / unit}
                placeholder={String(limits[key] / unit)}
                value={set[key] === undefined ? '' : set[key] / unit}
                onChange={({ target }) => {
                  const typed = schema
                    .optional()
                    .safeParse(target.value ? Math.round(target.valueAsNumber * unit) : undefined);
                  if (typed.success) onChange({ ...set, [key]: typed.data });
                }}
              />
            </label>
          );
        })}
      </div>
      <p className="mt-1 max-w-3xl text-sm text-soft">{t('limitsHint')}</p>
    </fieldset>
  );
}

/** For a table that is running. */
export function TableLimitsFields({ campaignId, ...fields }: Props & { campaignId: string }): ReactNode {
  const troubleText = useTroubleText();
  const [baseLevel, setBaseLevel] = useState(0);
  const [code, setCode] = useState('');
  useEffect(() => {
    ask(ROUTES.heroLimits, campaignId).then(
      (answer) => {
        setBaseLevel(answer.baseLevel);
      },
      (error: unknown) => {
        setCode(codeOf(error));
      },
    );
  }, [campaignId]);
  if (baseLevel > 0) return <LimitsFields baseLevel={baseLevel} {...fields} />;
  return (
    code && (
      <p role="alert" className="text-bad">
        {troubleText({ code })}
      </p>
    )
  );
}
