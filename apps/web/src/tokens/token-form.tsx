import { LIMITS, SCOPES, type CampaignSummary, type OutputOf, type Scope } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  campaigns: CampaignSummary[];
  onMade: (made: OutputOf<'createToken'>) => void;
  onCancel: () => void;
}

/** Two campaigns may play the same adventure. */
export const titleOf = ({ title, heroes }: CampaignSummary): string =>
  [title, heroes.map(({ name }) => name).join(', ')].filter(Boolean).join(' · ');

export function TokenForm({ campaigns, onMade, onCancel }: Props): ReactNode {
  const t = useTranslations('tokens');
  const { working, alert, work } = useWork();
  const [name, setName] = useState('');
  const [scopes, setScopes] = useState<Scope[]>(['read']);
  const [campaignId, setCampaignId] = useState('');
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        work(async () => {
          onMade(await ask(ROUTES.createToken, '', { name, scopes, campaignId: campaignId || undefined }));
        });
      }}
    >
      <label className="block">
        <span className="text-sm font-bold">{t('name')}</span>
        <input
          required
          autoFocus
          autoComplete="off"
          maxLength={LIMITS.nameCharacters}
          placeholder={t('nameExample')}
          className="field mt-1"
          value={name}
          onChange={({ target }) => {
            setName(target.value);
          }}
        />
      </label>
      <fieldset className="space-y-2">
        <legend className="text-sm font-bold">{t('may')}</legend>
        {SCOPES.map((scope) => (
          <Checkbox
            key={scope}
            label={t(`scopes.${scope}.long`)}
            checked={scopes.includes(scope)}
            onChange={(checked) => {
              setScopes(checked ? [...scopes, scope] : scopes.filter((other) => other !== scope));
            }}
          />
        ))}
      </fieldset>
      {campaigns.length > 0 && (
        <label className="block">
          <span className="text-sm font-bold">{t('campaign')}</span>
          <select
            className="field mt-1"
            value={campaignId}
            onChange={({ target }) => {
              setCampaignId(target.value);
            }}
          >
            <option value="">{t('allCampaigns')}</option>
            {campaigns.map((campaign) => (
              <option key={campaign.id} value={campaign.id}>
                {titleOf(campaign)}
              </option>
            ))}
          </select>
        </label>
      )}
      {alert}
      <div className="flex flex-wrap gap-2">
        <button className="button button-main" disabled={working}>
          {t('make')}
        </button>
        <button type="button" className="button" disabled={working} onClick={onCancel}>
          {t('cancel')}
        </button>
      </div>
    </form>
  );
}
