import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { requireStaff } from '../../../domain/actor.ts';
import { confirmPhone, unconfirmPhone } from '../../../features/agents/confirmed-phone.server.ts';
import { setRetired } from '../../../features/agents/edit.server.ts';
import { getAgent, listAgents } from '../../../features/agents/find.server.ts';
import { ManagedAgent } from '../../../features/agents/managed-agent.tsx';
import { retireAgent } from '../../../features/team/leaving.server.ts';
import { TakerField } from '../../../features/team/taker-field.tsx';
import { agentWorkloads, listTakers } from '../../../features/team/workload.server.ts';
import { withHandOver, workloadInWords } from '../../../features/team/workload.ts';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/agents';

const PER_PAGE = 50;

export const loader = page('staff', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: PER_PAGE };
  const { agents, total } = await listAgents(ctx, actor, { ...paging, withRetired: true });
  if (paging.page > 1 && agents.length === 0) throw redirect('/settings/agents');
  return {
    agents,
    workloads: await agentWorkloads(ctx, actor, agents),
    takers: await listTakers(ctx, actor),
    isAdmin: actor.kind === 'admin',
    ownId: requireStaff(actor).agentId,
    paging: { ...paging, total },
  };
});

export const action = actions<Route.ActionArgs>('staff', {
  async retire(input, { context: { ctx, actor } }) {
    const moved = await retireAgent(ctx, actor, input);
    const { name } = await getAgent(ctx, actor, input.id);
    return { toast: withHandOver(`${name} is retired`, moved) };
  },
  async restore(input, { context: { ctx, actor } }) {
    const { name } = await setRetired(ctx, actor, input.id, false);
    return { toast: `${name} is back` };
  },
  async confirmPhone(input, { context: { ctx, actor } }) {
    await confirmPhone(ctx, actor, input);
    return { toast: 'The number is confirmed' };
  },
  async unconfirmPhone(input, { context: { ctx, actor } }) {
    await unconfirmPhone(ctx, actor, input.id);
    return { toast: 'The number is no longer confirmed' };
  },
});

export const clientAction = keepPageOnFault;

export default function ManageAgents({
  loaderData: { agents, workloads, takers, isAdmin, ownId, paging },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading
        title="Manage Agents"
        intro={
          isAdmin
            ? 'Add an agent’s phone number, then confirm it so that visitors can check it.'
            : 'You can edit your own record and those you added.'
        }
      >
        <Link to="/settings/add-agent" className="button outlined">
          <UserPlus /> Add an agent
        </Link>
      </Heading>
      <ul className="grid grid-cols-1 gap-3">
        {agents.map((agent) => {
          const workload = workloads[agent.id];
          const mayChooseAnyone = isAdmin || agent.id === ownId;
          const others = takers.filter(
            (taker) => taker.id !== agent.id && (mayChooseAnyone || taker.isAdmin),
          );
          return (
            <ManagedAgent
              key={agent.id}
              agent={agent}
              isAdmin={isAdmin}
              workload={workload ? workloadInWords(workload) : ''}
              takerField={
                workload && <TakerField workload={workload} takers={others} isOptional={!agent.retired} />
              }
            />
          );
        })}
      </ul>
      <Pagination {...paging} />
    </>
  );
}
