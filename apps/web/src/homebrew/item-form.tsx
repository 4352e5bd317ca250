import { FORM_CHOICES } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckField, NumberField, SelectField, TextField } from './fields.tsx';
import { Chapter, Part, Parts } from './form-layout.tsx';
import { useForm } from './form-context.tsx';
import { BoonFields, DamageFields, FRESH_DAMAGE, useWords } from './outcome-fields.tsx';

export function ItemForm(): ReactNode {
  const t = useTranslations('homebrew');
  const { at, terms, choices } = useForm();
  const words = useWords();
  const kind = at('kind');
  return (
    <>
      <Chapter title="item">
        <TextField path="name" label="name" className="basis-full" />
        <SelectField path="kind" label="kind" options={words(FORM_CHOICES.itemKind)} />
        <SelectField path="rarity" label="rarity" options={terms(FORM_CHOICES.rarity)} />
        <NumberField path="price" label="price" hint={0} />
        <NumberField path="weight" label="weight" />
        <TextField path="description" label="description" hint={t('describe')} long />
        {kind !== 'potion' && <CheckField path="attunement" label="attunement" />}
      </Chapter>
      <Chapter title="effect">
        {(kind === 'weapon' || kind === 'armor') && (
          <>
            <SelectField
              path="base"
              label="base"
              options={kind === 'weapon' ? choices.weapons : choices.armors}
            />
            <NumberField
              path="bonus"
              label={kind === 'weapon' ? 'weaponBonus' : 'armorBonus'}
              className="grow basis-52"
            />
          </>
        )}
        {kind === 'worn' && <SelectField path="slot" label="slot" options={words(FORM_CHOICES.slot)} />}
        {kind === 'potion' && (
          <>
            <TextField path="heals" label="healing" hint="2d4+2" />
            <SelectField path="duration" label="duration" options={words(FORM_CHOICES.duration)} />
          </>
        )}
        <div className="basis-full" />
        {kind === 'weapon' && (
          <Parts path="damage" label="extraDamage" fresh={FRESH_DAMAGE}>
            {(part) => <DamageFields path={part} />}
          </Parts>
        )}
        <BoonFields />
        {(kind !== 'potion' || at('charges') !== undefined) && (
          <Part path="charges" label="charges" fresh={{ max: 3, spells: [{ cost: 1 }] }}>
            <NumberField path="charges.max" label="charges" />
            <TextField path="charges.dawn" label="dawn" className="grow basis-52" />
            <NumberField path="charges.dc" label="dc" />
            <NumberField path="charges.attack" label="toHit" />
            <Parts path="charges.spells" label="spell" fresh={{ cost: 1 }}>
              {(part) => (
                <>
                  <SelectField path={`${part}.spell`} label="spell" options={choices.spells} />
                  <NumberField path={`${part}.cost`} label="charges" />
                  <NumberField path={`${part}.level`} label="atLevel" />
                </>
              )}
            </Parts>
          </Part>
        )}
        <TextField path="text" label="text" long />
      </Chapter>
    </>
  );
}
