import type { Candidate } from '@procgraph/api';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Section } from '../../ui/layout.tsx';
import { Empty } from '../../ui/states.tsx';

/** The refiner's exact prompts and replies. */
export function Exchanges({
  candidate: { exchanges, edits, originalEdits },
}: {
  candidate: Candidate;
}): ReactNode {
  const proposedEdits = originalEdits ?? edits;
  if (exchanges.length === 0 && !proposedEdits)
    return <Empty icon={MessagesSquare} title="No proposal yet" />;
  if (exchanges.length === 0) {
    return (
      <Section title="Edit set" description="No model wrote it, so there is no prompt.">
        <CodeBlock label="edit set" wrap code={JSON.stringify(proposedEdits, null, 2)} />
      </Section>
    );
  }
  const texts = exchanges.flatMap(({ prompt, reply }, attempt) => {
    const suffix = exchanges.length > 1 ? ` ${attempt + 1}` : '';
    return [
      { title: `Prompt${suffix}`, text: prompt },
      { title: `Reply${suffix}`, text: reply },
    ];
  });
  return (
    <div className="@container">
      <div className="grid gap-5 @3xl:grid-cols-2">
        {texts.map(({ title, text }) => (
          <Section key={title} title={title}>
            <CodeBlock
              label={title.toLowerCase()}
              wrap
              code={text}
              className="max-h-[max(16rem,100dvh-14rem)]"
            />
          </Section>
        ))}
      </div>
    </div>
  );
}
