import type { ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { Editing, useWasAsked } from '../../ui/editing.tsx';
import { EnterButton } from '../../ui/enter-button.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { SHORT_KINDS } from '../content/sections/setting.ts';
import { ListSetting } from './list-setting.tsx';
import { sectionParts, versionPart } from './section-parts.ts';
import { SettingField, type SettingFieldProps } from './setting-field.tsx';
import type { SectionDraft } from './views.ts';

/** The editor of any section. */
export function SectionForm({ draft }: { draft: SectionDraft }): ReactElement {
  const { title, controls, values, version, agents } = draft;
  const settings = Object.entries(controls).map(([name, control]): SettingFieldProps => ({
    name,
    control,
    saved: values[name],
    agents,
  }));
  const single = settings.filter(({ control }) => !control.list);
  return (
    <>
      {useWasAsked('reset') && (
        <ActionForm intent="reset" className="mb-7">
          <Editing parts={versionPart(version)} />
        </ActionForm>
      )}
      <ActionForm intent="save" encType="multipart/form-data" staysOnPage className="grid grid-cols-1 gap-7">
        <EnterButton />
        {/* Restoring the defaults also clears what was typed. */}
        <Editing key={version ? 'saved' : 'defaults'} parts={sectionParts(draft)} pressed="change">
          {single.length > 0 && (
            <div className="panel grid grid-cols-1 gap-5 max-sm:p-4 sm:grid-cols-2">
              {single.map((setting) => (
                <div
                  key={setting.name}
                  className={
                    SHORT_KINDS.some((kind) => kind === setting.control.kind) ? undefined : 'col-span-full'
                  }
                >
                  <SettingField {...setting} />
                </div>
              ))}
            </div>
          )}
          {settings.map(
            (setting) =>
              setting.control.list && (
                <ListSetting key={setting.name} {...setting} list={setting.control.list} />
              ),
          )}
        </Editing>
        <div className="form-bar">
          {version && (
            <OpenDialog dialog="restore" className="button quiet mr-auto">
              Restore defaults
            </OpenDialog>
          )}
          <SubmitButton busyLabel="Saving..." className="button min-w-32">
            Save
          </SubmitButton>
        </div>
      </ActionForm>
      <ConfirmDialog
        id="restore"
        intent="reset"
        title="Restore defaults"
        question={`Everything you saved in “${title}” will be replaced by the defaults. This cannot be undone.`}
        confirmLabel="Yes, Restore"
        busyLabel="Restoring..."
      >
        <Editing parts={versionPart(version)} />
      </ConfirmDialog>
    </>
  );
}
