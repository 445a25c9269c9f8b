import type { ReactNode } from 'react';
import { COMMANDS } from '../actions/commands.ts';
import { SEED_SOURCES, type SeedSource, useEditor } from '../editor.ts';
import { SOURCES } from './sources.ts';

/** Shown over the canvas while the graph has no steps. */
export function EmptyGraphPanel(): ReactNode {
  const editor = useEditor();
  return (
    <section
      aria-label="Graph sources"
      className="card absolute top-3 left-3 z-10 w-72 p-1.5 text-[13px] text-ink shadow-sm"
    >
      <h2 className="px-2 pt-1.5 font-semibold">Draw the procedure</h2>
      <p className="px-2 pb-2 text-muted">
        Double-click the canvas to add a node, and drag from a node's handle to connect it. Or begin from:
      </p>
      {SEED_SOURCES.map((seed) => (
        <SourceButton key={seed} {...SOURCES[seed]} onClick={() => editor.view.setState({ seed })} />
      ))}
      <SourceButton
        icon={COMMANDS.import.icon}
        label="Graph file"
        summary="JSON, Mermaid, Graphviz and more"
        onClick={() => COMMANDS.import.run(editor)}
      />
    </section>
  );
}

type SourceButtonProps = (typeof SOURCES)[SeedSource] & { onClick(): void };

function SourceButton({ icon: Icon, label, summary, onClick }: SourceButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="flex w-full cursor-pointer items-center gap-3 rounded-md px-2 py-1.5 text-left hover:bg-raised"
      onClick={onClick}
    >
      <Icon className="size-4 text-accent" />
      <span>
        <span className="block font-medium">{label}</span>
        <span className="block text-xs text-muted">{summary}</span>
      </span>
    </button>
  );
}
