import type { ReactElement } from 'react';
import { useShell } from '../../features/site/shell.ts';
import { ExportPanel } from '../../features/transfer/export-panel.tsx';
import { IMPORT_PATH } from '../../features/transfer/import-files-limits.ts';
import { readImportFiles } from '../../features/transfer/import-form.server.ts';
import { ImportList } from '../../features/transfer/import-list.tsx';
import { beginImport, listImports } from '../../features/transfer/imports.server.ts';
import { UploadForm } from '../../features/transfer/upload-form.tsx';
import { FormSection } from '../../ui/form-section.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/imports.ts';
import { Heading } from './heading.tsx';

export const loader = page('staff', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  imports: await listImports(ctx, actor),
}));

export const action = actions<Route.ActionArgs>('staff', {
  async begin(input, { context: { ctx, actor } }) {
    return { to: `${IMPORT_PATH}/${await beginImport(ctx, actor, await readImportFiles(input))}` };
  },
});

export const clientAction = keepPageOnFault;

export default function Imports({ loaderData: { imports } }: Route.ComponentProps): ReactElement {
  const { user } = useShell();
  return (
    <>
      <Heading title="Import and Export" intro="Move properties in from a spreadsheet, with no retyping." />
      <div className="grid grid-cols-1 gap-4">
        <UploadForm />
        {user?.role === 'admin' && <ExportPanel />}
        {imports.length > 0 && (
          <FormSection title="Earlier imports">
            <ImportList imports={imports} />
          </FormSection>
        )}
      </div>
    </>
  );
}
