import type { Catalog, connectApi, ResponseOf } from '@procgraph/api';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Section } from '../../ui/layout.tsx';
import { ConfigRow } from './config-row.tsx';
import { TestDialog } from './test-dialog.tsx';

const SAMPLE_CONFIG = `agents:
  mine: {command: [python3, agent.py], model: local}`;

interface AgentsProps {
  agents: Catalog['agents'];
  problems: ResponseOf<typeof connectApi.agentProblems>;
}

export function Agents({ agents, problems }: AgentsProps): ReactNode {
  const [tested, setTested] = useState<Catalog['agents'][number] | null>(null);
  return (
    <Section title="Agents" description="that runs can start">
      <ul aria-label="Agents" className="card divide-y">
        {agents.map((agent) => {
          const { name, kind, environment, model, simulated } = agent;
          const problem = problems.find((each) => each.agent === name)?.problem;
          return (
            <ConfigRow
              key={name}
              name={name}
              detail={
                simulated
                  ? 'simulated, with no language model'
                  : [environment ?? kind, model].filter(Boolean).join(' · ')
              }
              problem={problem}
              action={
                <Button
                  aria-label={`Test the agent ${name}`}
                  disabled={Boolean(problem)}
                  onClick={() => setTested(agent)}
                >
                  Test
                </Button>
              }
            />
          );
        })}
        {agents.every(({ simulated }) => simulated) && (
          <li className="flex flex-col gap-2 p-3">
            <p className="text-muted">
              Add your own to procgraph.yaml. The Command tab has a complete example.
            </p>
            <CodeBlock label="the sample agent" code={SAMPLE_CONFIG} />
          </li>
        )}
      </ul>
      {tested !== null && <TestDialog agent={tested} onClose={() => setTested(null)} />}
    </Section>
  );
}
