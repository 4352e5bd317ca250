import { useId, type ReactNode } from 'react';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

interface ButtonProps {
  command: string;
  input?: object;
  /** What it acts on, for a screen reader, since a list repeats the button's own words. */
  about?: string;
  className?: string;
  children: string;
}

export function CommandButton({
  command,
  input,
  about,
  className = 'button min-h-9 px-3 text-sm',
  children,
}: ButtonProps): ReactNode {
  const { run, working } = useTable();
  return (
    <button
      type="button"
      className={className}
      aria-label={about && `${children}: ${about}`}
      disabled={working}
      onClick={() => {
        run(command, input);
      }}
    >
      {children}
    </button>
  );
}

interface FormProps {
  command: string;
  input: () => object;
  submit: string;
  onDone: () => void;
  children: ReactNode;
}

/** A refusal shows beside the fields, which keep what was typed. */
export function CommandForm({ command, input, submit, onDone, children }: FormProps): ReactNode {
  const { campaignId } = useTable();
  const { working, alert, work } = useWork();
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        work(() => ask(ROUTES.command, [campaignId, command], input()).then(onDone));
      }}
    >
      {children}
      {alert}
      <button className="button button-main w-full" disabled={working}>
        {submit}
      </button>
    </form>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  long?: boolean;
  /** A longer text stays in the field, and is refused when it is sent. */
  most?: number;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, hint, long, most = Infinity, value, onChange }: FieldProps): ReactNode {
  const id = useId();
  const Field = long ? 'textarea' : 'input';
  return (
    <div>
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      <Field
        id={id}
        required
        aria-describedby={`${id}-hint`}
        aria-invalid={value.length > most}
        className={`field mt-1 block ${long ? 'field-sizing-content max-h-[40dvh] min-h-24 font-story text-[1rem]' : ''}`}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
        }}
      />
      <p
        id={`${id}-hint`}
        className="mt-1 flex justify-between gap-3 text-sm leading-snug text-soft empty:hidden"
      >
        {hint}
        {value.length > most && (
          <b className="whitespace-nowrap text-bad">
            {value.length} / {most}
          </b>
        )}
      </p>
    </div>
  );
}
