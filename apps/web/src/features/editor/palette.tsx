import { getEdgeKey } from '@procgraph/core';
import { Command } from 'cmdk';
import { type LucideIcon, MoveRight, Square } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { Kbd } from '../../ui/badge.tsx';
import { ALL_COMMANDS, COMMANDS } from './actions/commands.ts';
import { revealElement } from './actions/drawing.ts';
import { formatChord } from './actions/keys.ts';
import { useEditor } from './editor.ts';
import { getEdgeTexts, getExcerpt, getNodeTexts, matchesQuery } from './graph/search.ts';

const MAX_RESULT_COUNT = 30;

interface Entry {
  id: string;
  icon: LucideIcon;
  /** The name, followed by the other searchable texts. */
  texts: readonly string[];
  chord?: string;
  run(): unknown;
}

export function Palette({ onClose }: { onClose(): void }): ReactNode {
  const editor = useEditor();
  const [query, setQuery] = useState('');
  const chosen = useRef<Entry>(null);
  const { nodes, edges } = editor.draft.content.graph;
  const groups: Record<string, Entry[]> = {
    Commands: ALL_COMMANDS.filter((command) => command !== COMMANDS.palette).map(
      ({ label, icon, keys, run }) => ({
        id: label,
        icon,
        texts: [label],
        chord: keys?.[0],
        run: () => run(editor),
      }),
    ),
    Nodes: nodes.map((node, index) => ({
      id: `node ${index}`,
      icon: Square,
      texts: getNodeTexts(node),
      run: () => revealElement(editor, { kind: 'node', key: node.id }),
    })),
    Edges: edges.map((edge, index) => ({
      id: `edge ${index}`,
      icon: MoveRight,
      texts: getEdgeTexts(edge),
      run: () => revealElement(editor, { kind: 'edge', key: getEdgeKey(edge) }),
    })),
  };
  const chooseEntry = (entry: Entry): void => {
    chosen.current = entry;
    onClose();
  };

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Radix.Content
          aria-describedby={undefined}
          // A command can move the focus only after the palette has released it.
          onCloseAutoFocus={() => chosen.current?.run()}
          className="popover fixed top-[14vh] left-1/2 w-full max-w-xl -translate-x-1/2 overflow-hidden"
        >
          <Radix.Title className="sr-only">{COMMANDS.palette.label}</Radix.Title>
          <Command label={COMMANDS.palette.label} shouldFilter={false} vimBindings={false} loop>
            <Command.Input
              value={query}
              onValueChange={setQuery}
              placeholder="Search commands, nodes and edge texts"
              className="h-11 w-full border-b px-4 text-sm outline-none placeholder:text-muted"
            />
            <Command.List className="max-h-[min(24rem,60vh)] scroll-py-1 overflow-auto p-1">
              <Command.Empty className="p-6 text-center text-muted">Nothing matches.</Command.Empty>
              {Object.entries(groups).map(([heading, entries]) => {
                const hits = searchEntries(entries, query);
                return (
                  hits.length > 0 && (
                    <Command.Group
                      key={heading}
                      heading={<p className="px-3 pt-2 pb-1 text-xs text-muted">{heading}</p>}
                    >
                      {hits.map((entry) => (
                        <Item
                          key={entry.id}
                          entry={entry}
                          query={query}
                          onSelect={() => chooseEntry(entry)}
                        />
                      ))}
                    </Command.Group>
                  )
                );
              })}
            </Command.List>
          </Command>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The entries that match `query`, with name matches first. */
function searchEntries(entries: readonly Entry[], query: string): Entry[] {
  const getRank = ({ texts }: Entry): number => (matchesQuery(texts.slice(0, 1), query) ? 0 : 1);
  return entries
    .filter(({ texts }) => matchesQuery(texts, query))
    .sort((a, b) => getRank(a) - getRank(b))
    .slice(0, MAX_RESULT_COUNT);
}

function Item({ entry, query, onSelect }: { entry: Entry; query: string; onSelect(): void }): ReactNode {
  const {
    id,
    icon: Icon,
    texts: [name, ...rest],
    chord,
  } = entry;
  return (
    <Command.Item
      value={id}
      onSelect={onSelect}
      className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-3 data-[selected=true]:bg-raised"
    >
      <Icon className="text-muted" />
      <span className="max-w-[70%] shrink-0 truncate">{name}</span>
      <span className="min-w-0 grow truncate text-muted">{getExcerpt(rest, query)}</span>
      {chord && <Kbd>{formatChord(chord)}</Kbd>}
    </Command.Item>
  );
}
