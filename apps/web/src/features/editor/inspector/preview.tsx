import { buildGuidanceContext, estimateTokens, formatCount, isGenerative } from '@procgraph/core';
import { memo, type ReactNode } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { CodeBlock } from '../../../ui/code-block.tsx';
import { useAnalysis } from '../analysis.tsx';
import { PanelSection } from '../controls/panel.tsx';

/** The guidance at `node` in the project's guidance mode, built by the function that serves agents. */
export const Preview = memo(function Preview({ node }: { node: string }): ReactNode {
  const { serving, policy } = useProject();
  const { mode } = serving;
  const { text } = buildGuidanceContext(
    useAnalysis().graph,
    { node, match: 'exact' },
    mode === 'none' ? undefined : mode,
    policy.tools,
  );
  return (
    <PanelSection
      title="What the agent gets here"
      aside={text && `${formatCount(estimateTokens(text), 'token')}, estimated`}
    >
      {text ? (
        <CodeBlock
          code={text}
          label="the guidance"
          wrap
          className="max-h-[max(14rem,50vh-9rem)] [font-kerning:none] [font-variant-ligatures:none] [&_pre]:font-sans"
        />
      ) : (
        <p className="text-muted">
          Nothing: no edge within two hops has a text or leads to a described node.
        </p>
      )}
      {text && isGenerative(mode) && (
        <p className="text-xs text-muted">The guide model turns this text into a few sentences.</p>
      )}
      {mode === 'none' && <p className="text-xs text-muted">Guidance is switched off for live agents.</p>}
    </PanelSection>
  );
});
