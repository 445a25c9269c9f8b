import { coding } from './coding.ts';
import { finance } from './finance.ts';
import { incident } from './incident.ts';
import { research } from './research.ts';
import { support } from './support.ts';
import type { Template } from './template.ts';

export type { Template };
export const TEMPLATES: readonly Template[] = [support, research, coding, finance, incident];
