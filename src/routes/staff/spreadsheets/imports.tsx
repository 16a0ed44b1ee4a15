import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useStaff } from '../../../features/accounts/profile/staff-context.ts';
import { SALES } from '../../../features/sales/paths.ts';
import { ExportPanel } from '../../../features/spreadsheets/display/export-panel.tsx';
import { ImportList } from '../../../features/spreadsheets/display/import-list.tsx';
import { UploadForm } from '../../../features/spreadsheets/display/upload-form.tsx';
import { readImportFiles } from '../../../features/spreadsheets/import-form.server.ts';
import {
  checkImportSize,
  IMPORT_FILES,
  IMPORT_PATH,
} from '../../../features/spreadsheets/importing/import-files-limits.ts';
import { beginImport, listImports } from '../../../features/spreadsheets/imports.server.ts';
import { FormSection } from '../../../ui/form-section.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/imports';

export const loader = page('staff', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  imports: await listImports(ctx, actor),
}));

export const action = actions<Route.ActionArgs>(
  'staff',
  {
    async begin(input, { context: { ctx, actor } }) {
      return { to: `${IMPORT_PATH}/${await beginImport(ctx, actor, await readImportFiles(input))}` };
    },
  },
  ({ context }) => context.acceptSomeFiles(2, IMPORT_FILES.photos.bytes, checkImportSize),
);

export const clientAction = keepPageOnFault;

export default function Imports({ loaderData: { imports } }: Route.ComponentProps): ReactElement {
  const isAdmin = useStaff()?.role === 'admin';
  return (
    <>
      <Heading
        title={isAdmin ? 'Import and Export' : 'Import'}
        intro="Move properties in from a spreadsheet, with no retyping."
      />
      <div className="grid grid-cols-1 gap-4">
        <UploadForm />
        {isAdmin && <ExportPanel />}
        {isAdmin && (
          <FormSection
            title="Buyers and the ledger"
            hint="Move in the buyers you already have, or export the ledger for your accountant."
          >
            <Link to={`${SALES}/import`} className="button outlined justify-self-start">
              Import or export sales
            </Link>
          </FormSection>
        )}
        {imports.length > 0 && (
          <FormSection title="Earlier imports">
            <ImportList imports={imports} />
          </FormSection>
        )}
      </div>
    </>
  );
}
