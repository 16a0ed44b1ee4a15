import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { listSections } from '../../../features/site-setup/edit-section.server.ts';
import { page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/site';

export const loader = page('admin', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  sections: await listSections(ctx, actor),
}));

export default function Site({ loaderData: { sections } }: Route.ComponentProps): ReactElement {
  const groups = [...new Set(sections.map(({ group }) => group))];
  return (
    <>
      <Heading
        title="Site Content"
        intro="The words and pictures that visitors see, and the firm’s settings. A change applies as soon as you save it."
      />
      {groups.map((group) => (
        <section key={group} className="mt-7">
          <h2 className="eyebrow">{group}</h2>
          <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {sections
              .filter((section) => section.group === group)
              .map(({ name, title, summary, todo }) => (
                <li key={name}>
                  <Link
                    to={`/settings/site/${name}`}
                    className="panel flex h-full items-center gap-3 p-4 hover:border-edge"
                  >
                    <span className="min-w-0 flex-1 self-start">
                      <b className="block">{title}</b>
                      <span className="block text-sm text-muted">{summary}</span>
                      {todo && <span className="badge mt-2 bg-brass-pale whitespace-normal">{todo}</span>}
                    </span>
                    <ChevronRight className="text-muted" />
                  </Link>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
