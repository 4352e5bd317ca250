import type { ReactNode } from 'react';
import { type FieldName, useLabel, RemoveButton, AddButton } from './fields.tsx';
import { FlawText, useForm } from './form-context.tsx';

export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex min-w-0 grow flex-wrap items-start gap-x-3 gap-y-2">{children}</div>;
}

interface GroupProps {
  path: string;
  label: FieldName;
  /** What a new one starts as. */
  fresh: object;
}

function Group({ path, title, children }: { path: string; title: string; children: ReactNode }): ReactNode {
  const { set } = useForm();
  return (
    <div role="group" aria-label={title} className="basis-full border-l-2 border-rule pl-3">
      <div className="flex items-center justify-between">
        <span className="font-title font-bold">{title}</span>
        <RemoveButton
          what={title}
          onClick={() => {
            set(path, undefined);
          }}
        />
      </div>
      <Row>{children}</Row>
      <FlawText path={path} />
    </div>
  );
}

/** A part that a form may have. */
export function Part({ path, label, fresh, children }: GroupProps & { children: ReactNode }): ReactNode {
  const { at, set } = useForm();
  const title = useLabel(label);
  return at(path) ? (
    <Group path={path} title={title}>
      {children}
    </Group>
  ) : (
    <AddButton
      label={label}
      onClick={() => {
        set(path, fresh);
      }}
    />
  );
}

/** Parts of which a form may have several. */
export function Parts({
  path,
  label,
  fresh,
  children,
}: GroupProps & { children: (path: string) => ReactNode }): ReactNode {
  const { listAt, set } = useForm();
  const title = useLabel(label);
  const list = listAt(path);
  return (
    <>
      {list.map((_, index) => (
        <Group key={index} path={`${path}.${index}`} title={index > 0 ? `${title} ${index + 1}` : title}>
          {children(`${path}.${index}`)}
        </Group>
      ))}
      <AddButton
        label={label}
        onClick={() => {
          set(path, [...list, fresh]);
        }}
      />
      <FlawText path={path} />
    </>
  );
}

export function Chapter({ title, children }: { title: FieldName; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-3">
      <h2 className="border-b border-accent font-title text-2xl text-accent [font-variant-caps:small-caps]">
        {useLabel(title)}
      </h2>
      <Row>{children}</Row>
    </section>
  );
}
