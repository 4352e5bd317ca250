import { ABILITIES, FORM_CHOICES } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import {
  AddButton,
  CheckField,
  NumberField,
  PicksField,
  RemoveButton,
  SelectField,
  TextField,
} from './fields.tsx';
import { Part, Parts, Row } from './form-layout.tsx';
import { FlawText, useForm, type Option } from './form-context.tsx';
import { AreaFields, OutcomeFields, useWords } from './outcome-fields.tsx';

const FRESH_ATTACK = { bonus: 4, reach: 5, damage: [{ dice: '1d6+2', type: 'slashing' }] };

/** What a Multiattack can name: the other actions, and the monster's spells. */
function useUsable(path: string): Option[] {
  const { at, listAt, choices } = useForm();
  const actions = listAt('actions').flatMap((_, index) => {
    const other = `actions.${index}`;
    const name = at(`${other}.name`);
    const plain = at(`${other}.timing`) === 'action' && listAt(`${other}.makes`).length === 0;
    return other !== path && plain && typeof name === 'string' ? [{ id: name.trim(), name }] : [];
  });
  const spells = listAt('spellcasting.lists').flatMap((_, index) =>
    listAt(`spellcasting.lists.${index}.spells`),
  );
  return [...actions, ...choices.spells.filter(({ id }) => spells.includes(id))];
}

function ActionFields({ path }: { path: string }): ReactNode {
  const { at, listAt, terms, choices } = useForm();
  const words = useWords();
  const usable = useUsable(path);
  const [timing, limit, attack, save] = ['timing', 'limit', 'attack', 'save'].map((key) =>
    at(`${path}.${key}`),
  );
  const routine = [listAt(`${path}.makes`).length, at(`${path}.casts`), at(`${path}.moves`)].some(Boolean);
  const strikes = Boolean(attack ?? save);
  return (
    <Row>
      <TextField path={`${path}.name`} label="name" className="grow basis-48" />
      <SelectField path={`${path}.timing`} label="timing" options={words(FORM_CHOICES.timing)} />
      {timing === 'reaction' && (
        <SelectField
          path={`${path}.trigger`}
          label="trigger"
          options={words(FORM_CHOICES.trigger)}
          optional
        />
      )}
      {timing === 'legendary' && <NumberField path={`${path}.cost`} label="cost" hint={1} />}
      <SelectField path={`${path}.limit`} label="limit" options={words(FORM_CHOICES.limit)} optional />
      {(limit === 'per-day' || limit === 'per-rest') && (
        <NumberField path={`${path}.uses`} label="uses" hint={1} />
      )}
      <div className="basis-full" />
      {(strikes || !routine) && (
        <>
          <Part path={`${path}.attack`} label="attack" fresh={FRESH_ATTACK}>
            <NumberField path={`${path}.attack.bonus`} label="toHit" />
            <NumberField path={`${path}.attack.reach`} label="reach" feet />
            <NumberField path={`${path}.attack.range`} label="range" feet />
            <NumberField path={`${path}.attack.longRange`} label="longRange" feet />
            <OutcomeFields path={`${path}.attack`} of="attack" />
          </Part>
          <Part
            path={`${path}.save`}
            label={attack ? 'saveOnHit' : 'save'}
            fresh={{ ability: 'dex', dc: 12 }}
          >
            <SelectField path={`${path}.save.ability`} label="ability" options={terms(ABILITIES)} />
            <NumberField path={`${path}.save.dc`} label="dc" />
            {!attack && <NumberField path={`${path}.save.range`} label="range" feet />}
            <OutcomeFields path={`${path}.save`} of="save" />
            {(!attack || at(`${path}.save.area`) !== undefined) && <AreaFields path={`${path}.save.area`} />}
          </Part>
        </>
      )}
      {(routine || !strikes) && (
        <>
          <Parts path={`${path}.makes`} label="makes" fresh={{ count: 2, of: [] }}>
            {(part) => (
              <>
                <NumberField path={`${part}.count`} label="count" className="w-24" />
                <PicksField path={`${part}.of`} label="of" options={usable} />
              </>
            )}
          </Parts>
          <Part path={`${path}.casts`} label="casts" fresh={{}}>
            <SelectField path={`${path}.casts.spell`} label="spell" options={choices.spells} />
            <NumberField path={`${path}.casts.level`} label="atLevel" />
          </Part>
          <CheckField path={`${path}.moves`} label="moves" />
        </>
      )}
      <div className="basis-full" />
      <TextField path={`${path}.heals`} label="healsSelf" className="w-52" />
      <TextField path={`${path}.text`} label="text" long />
      <FlawText path={path} />
    </Row>
  );
}

export function Actions(): ReactNode {
  const t = useTranslations('homebrew');
  const { at, listAt, set, flaws } = useForm();
  const words = useWords();
  const [opened, setOpened] = useState<number[]>([]);
  const actions = listAt('actions');
  return (
    <>
      {actions.map((_, index) => {
        const path = `actions.${index}`;
        const name = at(`${path}.name`);
        const title = typeof name === 'string' ? name : t('unnamed');
        const open = opened.includes(index) || flaws.some(({ field }) => `${field}.`.startsWith(`${path}.`));
        return (
          <div key={index} className="relative basis-full">
            <details
              open={open}
              className="rounded-xl border border-rule px-3 open:pb-3"
              onToggle={({ currentTarget }) => {
                const now = currentTarget.open;
                setOpened((before) => [
                  ...before.filter((other) => other !== index),
                  ...(now ? [index] : []),
                ]);
              }}
            >
              <summary className="mr-10 py-2.5 wrap-anywhere">
                <span className="font-story font-bold italic">{title}</span>{' '}
                <span className="text-sm text-soft">
                  {words(FORM_CHOICES.timing).find(({ id }) => id === at(`${path}.timing`))?.name}
                </span>
              </summary>
              {open && <ActionFields path={path} />}
            </details>
            <div className="absolute top-1 right-1">
              <RemoveButton
                what={title}
                onClick={() => {
                  setOpened([]);
                  set(path, undefined);
                }}
              />
            </div>
          </div>
        );
      })}
      <AddButton
        label="action"
        onClick={() => {
          setOpened([...opened, actions.length]);
          set('actions', [...actions, { timing: 'action' }]);
        }}
      />
      <FlawText path="actions" />
    </>
  );
}
