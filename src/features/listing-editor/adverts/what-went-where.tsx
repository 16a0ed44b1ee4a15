import type { ReactElement, ReactNode } from 'react';
import { plural } from '../../../lib/text.ts';
import type { Filling } from './fill.ts';

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="min-w-0 break-words">
      <h2 className="mb-1 font-bold">{title}</h2>
      {children}
    </section>
  );
}

/** `mover` gives the button that moves the held line at that place to the description. */
export function WhatWentWhere({
  filling: { filled, held },
  mover,
}: {
  filling: Filling;
  mover: (line: string, at: number) => ReactNode;
}): ReactElement {
  const description = filled.find(({ name }) => name === 'description')?.value;
  const fields = filled.filter(({ name, label }) => label && name !== 'description');
  const amenities = filled.filter(({ name }) => name === 'features').map(({ value }) => value);
  return (
    <div className="grid grid-cols-1 gap-4 text-sm">
      {fields.length + amenities.length > 0 && (
        <Part title="Put in the fields">
          <ul className="grid gap-x-5 sm:grid-cols-2">
            {fields.map(({ name, label, value }) => (
              <li key={name}>
                <span className="text-muted">{label}:</span> {value}
              </li>
            ))}
            {amenities.length > 0 && (
              <li>
                <span className="text-muted">Amenities:</span> {amenities.join(', ')}
              </li>
            )}
          </ul>
        </Part>
      )}
      {description && (
        <Part title="Put in the description, which visitors read">
          <p className="whitespace-pre-line">{description}</p>
        </Part>
      )}
      {held.length > 0 && (
        <Part title={`${plural(held.length, 'line')} put in Private notes, which visitors never see`}>
          <ul className="divide-y divide-line">
            {held.map((line, at) => (
              <li key={at} className="flex items-center justify-between gap-x-3">
                <span className="min-w-0 py-2">{line}</span>
                {mover(line, at)}
              </li>
            ))}
          </ul>
        </Part>
      )}
    </div>
  );
}
