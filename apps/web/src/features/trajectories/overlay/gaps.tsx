import type { EpisodeAnalysis } from '@procgraph/api';
import { formatEdgeName, getEdgeKey } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Paged } from '../../../ui/paged.tsx';
import { AddEdgeButton, MatchButtons } from './draft-buttons.tsx';
import { Finding, Traffic } from './finding.tsx';
import { getGhostKey } from './traffic-decorations.ts';

const PAGE_SIZE = 5;

/** Where the graph and the episodes disagree. */
export function Gaps({
  analysis: { unmatched, ghosts, neverTaken },
}: {
  analysis: EpisodeAnalysis;
}): ReactNode {
  return (
    <>
      <Group title="Unmatched actions" emptyText="Every action has a node." items={unmatched}>
        {(each) => (
          <Finding
            key={each.action}
            name={each.action}
            focus={{ action: each.action }}
            aside={<MatchButtons action={each.action} />}
          >
            <Traffic contrast={each} />
          </Finding>
        )}
      </Group>
      <Group title="Not in the graph" emptyText="Every transition between nodes has an edge." items={ghosts}>
        {(each) => (
          <Finding
            key={getGhostKey(each)}
            name={formatEdgeName(each)}
            focus={{ edge: getGhostKey(each) }}
            aside={<AddEdgeButton transition={each} />}
          >
            <Traffic contrast={each} />
          </Finding>
        )}
      </Group>
      <Group title="Never taken" emptyText="Every edge was taken." items={neverTaken}>
        {(each) => (
          <Finding key={getEdgeKey(each)} name={formatEdgeName(each)} focus={{ edge: getEdgeKey(each) }} />
        )}
      </Group>
    </>
  );
}

interface GroupProps<Item> {
  title: string;
  emptyText: string;
  items: readonly Item[];
  children(item: Item): ReactNode;
}

function Group<Item>({ title, emptyText, items, children }: GroupProps<Item>): ReactNode {
  return (
    <section aria-label={title}>
      <h3 className="flex justify-between border-b bg-canvas px-3 py-1 text-xs font-medium text-muted">
        {title} <span className="tabular-nums">{items.length}</span>
      </h3>
      {items.length === 0 && <p className="border-b px-3 py-2 text-xs text-muted">{emptyText}</p>}
      <Paged items={items} size={PAGE_SIZE}>
        {(shown) => <ul>{shown.map(children)}</ul>}
      </Paged>
    </section>
  );
}
