export * from './graph-files.ts';
export { type GraphFile, readEditsFile, readGraph, readPolicy } from './read-graph.ts';
export { writeGraph } from './write-graph.ts';
export { escapeMarkdown } from './write-markdown.ts';
export { writeMermaidDiff } from './write-mermaid-diff.ts';
