// The forms of a lead's page.
import { requireStaff } from '../../../domain/actor.ts';
import { addNote, updateLead } from '../../../features/leads/inquiries/follow-up/follow-up.server.ts';
import { removeNote } from '../../../features/leads/inquiries/follow-up/remove-note.server.ts';
import { INBOX } from '../../../features/leads/inquiries/inbox/filter.ts';
import { deleteInquiry, markUnread, setSpam } from '../../../features/leads/inquiries/inbox/inbox.server.ts';
import { maySee } from '../../../features/leads/inquiries/inquiry.ts';
import { overruleRealtor } from '../../../features/leads/inquiries/referral/overrule.server.ts';
import { getLead } from '../../../features/leads/inquiries/pipeline.server.ts';
import { STAGES } from '../../../features/leads/inquiries/stages.ts';
import { makeDraft } from '../../../features/owners/draft/make-draft.server.ts';
import { setWish } from '../../../features/requests/wishes.server.ts';
import { addPassenger } from '../../../features/trips/booking/passengers.server.ts';
import { readChoice } from '../../../features/trips/schema.server.ts';
import type { Input } from '../../../lib/fields.ts';
import { pick } from '../../../lib/pick.ts';
import type { Outcome } from '../../handlers.server.ts';
import type { Route } from './+types/inquiry';
import { followUpActions } from './follow-up-actions.server.ts';
import { leadInspectionActions } from './inspection-actions.server.ts';
import { tell } from './tell-action.server.ts';

export const leadActions: Record<string, (input: Input, args: Route.ActionArgs) => Promise<Outcome>> = {
  async unread(_, { params, context: { ctx, actor } }) {
    await markUnread(ctx, actor, params.inquiryId);
    return { to: INBOX, toast: 'Marked as unread' };
  },
  async stage(
    { stage, close_property, allow_second_win = false, edit },
    { params, context: { ctx, actor } },
  ) {
    const lead = await updateLead(ctx, actor, params.inquiryId, {
      stage,
      close_property,
      allow_second_win,
      edit,
    });
    const wasKept = edit !== undefined && lead.stage !== stage;
    return { toast: wasKept ? `This lead has since moved to ${STAGES[lead.stage]}` : 'Stage saved' };
  },
  async assign({ agent_id, edit }, { params, context: { ctx, actor } }) {
    const lead = await updateLead(ctx, actor, params.inquiryId, { agent_id, edit });
    const toast = lead.agent_name ? `Assigned to ${lead.agent_name}` : 'Left unassigned';
    return { to: maySee(actor, lead) ? undefined : INBOX, toast };
  },
  async correct(input, { params, context: { ctx, actor } }) {
    const details = pick(input, 'name', 'email', 'phone', 'whatsapp', 'phone_country', 'was', 'edit');
    await updateLead(ctx, actor, params.inquiryId, details);
    return { toast: 'Details saved' };
  },
  async take({ edit }, { params, context: { ctx, actor } }) {
    const agent_id = requireStaff(actor).agentId ?? 0;
    const lead = await updateLead(ctx, actor, params.inquiryId, { agent_id, edit });
    return { toast: lead.agent_id === agent_id ? 'This lead is yours' : `Left with ${lead.agent_name}` };
  },
  async realtor(input, { params, context: { ctx, actor } }) {
    const lead = await overruleRealtor(ctx, actor, params.inquiryId, input);
    return { toast: `Given to ${lead.realtor_name ?? 'the firm'}` };
  },
  async note(input, { params, context: { ctx, actor } }) {
    await addNote(ctx, actor, params.inquiryId, input);
    return { toast: 'Note added' };
  },
  async remove({ id }, { params, context: { ctx, actor } }) {
    await removeNote(ctx, actor, params.inquiryId, id);
    return { toast: 'Note removed' };
  },
  async spam(_, { params, context: { ctx, actor } }) {
    await setSpam(ctx, actor, params.inquiryId, true);
    return { to: INBOX, toast: 'Moved to Spam' };
  },
  async notSpam(_, { params, context: { ctx, actor } }) {
    await setSpam(ctx, actor, params.inquiryId, false);
    return { toast: 'Moved to the inbox' };
  },
  async delete(_, { params, context: { ctx, actor } }) {
    await deleteInquiry(ctx, actor, params.inquiryId);
    return { to: INBOX, toast: 'Deleted Successfully' };
  },
  ...followUpActions,
  tell,
  async wish(input, { params, context: { ctx, actor } }) {
    return {
      toast: (await setWish(ctx, actor, params.inquiryId, input))
        ? 'Request saved'
        : 'This lead has no request',
    };
  },
  async draft(_, { params, context: { ctx, actor } }) {
    const { id, reference, isNew, editable } = await makeDraft(ctx, actor, params.inquiryId);
    const toast = isNew ? `Saved as the draft ${reference}` : `This offer is already ${reference}`;
    return { to: editable ? `/properties/edit/${id}` : undefined, toast };
  },
  async bookTrip(input, { params, context: { ctx, actor } }) {
    const lead = await getLead(ctx, requireStaff(actor), params.inquiryId);
    const { id, version } = readChoice(input);
    const { telling } = await addPassenger(ctx, actor, id, {
      inquiry_id: lead.id,
      party: input.party,
      version,
    });
    return {
      toast: telling === 'to_tell' ? 'Seats booked; open the trip to send them their link' : 'Seats booked',
    };
  },
  ...leadInspectionActions,
};
