export const EXPORT_FORMATS = ['json', 'yaml', 'mermaid', 'markdown', 'skill'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface FileKind {
  name: string;
  /** The first extension is used for export. */
  extensions: [string, ...string[]];
  type: string;
  /** The name that a file of this format must have. */
  fileName?: string;
}

export const GRAPH_FILES: Record<ExportFormat, FileKind> = {
  json: { name: 'JSON', extensions: ['.json'], type: 'application/json' },
  yaml: { name: 'YAML', extensions: ['.yaml', '.yml'], type: 'application/yaml' },
  mermaid: { name: 'Mermaid', extensions: ['.mmd', '.mermaid'], type: 'text/plain' },
  markdown: { name: 'Markdown playbook', extensions: ['.md', '.markdown'], type: 'text/markdown' },
  skill: { name: 'Agent skill', extensions: ['.md'], type: 'text/markdown', fileName: 'SKILL.md' },
};

export function getFormatByExtension(name: string): ExportFormat | undefined {
  const lowerCaseName = name.toLowerCase();
  if (/(?:^|[/\\])skill\.md$/.test(lowerCaseName)) return 'skill';
  return EXPORT_FORMATS.find((format) =>
    GRAPH_FILES[format].extensions.some((end) => lowerCaseName.endsWith(end)),
  );
}
