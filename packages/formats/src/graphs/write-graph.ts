import type { Graph } from '@procgraph/core';
import type { ExportFormat } from './graph-files.ts';
import { writeMarkdown } from './write-markdown.ts';
import { writeMermaid } from './write-mermaid.ts';
import { type SkillSubject, writeSkill } from './write-skill.ts';

/** Only a skill uses `project`, for its name and description. */
export async function writeGraph(
  graph: Graph,
  format: ExportFormat,
  project: SkillSubject = { id: '' },
): Promise<string> {
  switch (format) {
    case 'json':
      return `${JSON.stringify(graph, null, 2)}\n`;
    case 'yaml': {
      const { stringify } = await import('yaml');
      // PyYAML reads YAML 1.1, where a bare `no` is not text. Block scalars would lose a text's leading blanks.
      return stringify(graph, {
        compat: 'yaml-1.1',
        aliasDuplicateObjects: false,
        blockQuote: false,
        lineWidth: 0,
      });
    }
    case 'mermaid':
      return writeMermaid(graph);
    case 'markdown':
      return writeMarkdown(graph);
    case 'skill':
      return writeSkill(graph, project);
  }
}
