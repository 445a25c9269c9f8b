import { FileText, LayoutTemplate, type LucideIcon, Route, Wrench } from 'lucide-react';
import type { SeedSource } from '../editor.ts';

export const SOURCES: Record<SeedSource, { label: string; summary: string; icon: LucideIcon }> = {
  template: { label: 'Template', summary: 'Support, research, coding and more', icon: LayoutTemplate },
  tools: { label: 'Tool list', summary: 'Tool JSON, or an MCP server', icon: Wrench },
  trajectories: { label: 'Trajectories', summary: 'What your agent already does', icon: Route },
  procedure: { label: 'Written procedure', summary: 'A model turns it into a graph', icon: FileText },
};
