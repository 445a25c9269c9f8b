import { buildContextAfterSteps, estimateTokens, formatCount, isGenerative } from '@procgraph/core';
import { type ReactNode, useMemo } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { Notice } from '../../../ui/notice.tsx';
import { getDecisionIndex, type NamedGraph, type Replay } from '../replay.ts';
import { DetailSection } from './detail-section.tsx';
import { GuidanceDiff } from './guidance-diff.tsx';

const TEXT_CLASS = 'text-xs whitespace-pre-wrap wrap-anywhere';

/** The recorded guidance, and the guidance that the displayed graph would give instead. */
export function GuidanceSections({ replay, index }: { replay: Replay; index: number }): ReactNode {
  const { episode, against, baseline, toolNames } = replay;
  const { serving } = useProject();
  const mode = [episode.mode, serving.mode].find((each) => each && each !== 'none') ?? 'local-raw';
  const decisionIndex = getDecisionIndex(replay, index);
  const [text, baselineText] = useMemo(() => {
    const steps = episode.steps.slice(0, decisionIndex);
    const buildText = ({ graph }: NamedGraph): string =>
      buildContextAfterSteps(graph, steps, mode, toolNames).text;
    return [buildText(against), baseline && buildText(baseline)] as const;
  }, [episode, against, baseline, decisionIndex, mode, toolNames]);
  const recorded = episode.steps[decisionIndex]?.guidance;

  const recordedSection = recorded && (
    <DetailSection title="Guidance it was given" note={formatSize(recorded.text)}>
      {recorded.failure && <Notice tone="warn">Guidance failed. {recorded.failure}</Notice>}
      <p className={TEXT_CLASS}>{recorded.text || 'None: the graph had no text here.'}</p>
    </DetailSection>
  );
  if (!baseline && text === recorded?.text) return recordedSection;

  // A diff against an empty text would mark every word.
  const showsDiff = baselineText && baselineText !== text;
  const comparison = baseline && describeComparison(baseline.name, baselineText, text);
  const computedSection = (
    <div className="rounded-lg border border-dashed border-line-strong p-2">
      <DetailSection title={`Guidance from ${against.name}`} note={formatSize(text)}>
        <p className="text-xs text-muted">
          Computed, not recorded. {comparison}
          {isGenerative(mode) && ' The guide model would write its advice from this text.'}
        </p>
        <div className={TEXT_CLASS}>
          {showsDiff ? (
            <GuidanceDiff before={baselineText} after={text} />
          ) : (
            text || 'None: the graph has no text here.'
          )}
        </div>
      </DetailSection>
    </div>
  );
  return baseline ? (
    <>
      {computedSection}
      {recorded?.text !== baselineText && recordedSection}
    </>
  ) : (
    <>
      {recordedSection}
      {computedSection}
    </>
  );
}

function describeComparison(baselineName: string, baselineText: string | undefined, text: string): string {
  if (baselineText === text) return `The same as from ${baselineName}.`;
  return baselineText ? `Changes from ${baselineName} are marked.` : `There is none from ${baselineName}.`;
}

function formatSize(text: string): string {
  return text && `about ${formatCount(estimateTokens(text), 'token')}`;
}
