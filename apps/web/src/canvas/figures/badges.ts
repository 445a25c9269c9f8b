import {
  ArrowDown,
  ArrowUp,
  CircleX,
  Lock,
  type LucideIcon,
  Minus,
  Pencil,
  Plus,
  ShieldCheck,
  TriangleAlert,
} from 'lucide-react';
import type { ElementStyle } from './element-style.ts';

/** The icon and name that accompany each color. */
export const BADGES = {
  added: { icon: Plus, name: 'Added' },
  removed: { icon: Minus, name: 'Removed' },
  changed: { icon: Pencil, name: 'Changed' },
  error: { icon: CircleX, name: 'Has an error' },
  warning: { icon: TriangleAlert, name: 'Has a warning' },
  good: { icon: ArrowUp, name: 'Scores higher' },
  bad: { icon: ArrowDown, name: 'Scores lower' },
  checkpoint: { icon: ShieldCheck, name: 'Checkpoint' },
  locked: { icon: Lock, name: 'Locked' },
} satisfies Record<string, { icon: LucideIcon; name: string }>;

export type BadgeKind = keyof typeof BADGES;

/** In order of importance. */
export function getBadgeKinds({ change, problem, tone, checkpoint, locked }: ElementStyle): BadgeKind[] {
  const kinds: (BadgeKind | false | undefined)[] = [
    change,
    problem,
    (tone === 'good' || tone === 'bad') && tone,
    checkpoint && 'checkpoint',
    locked && 'locked',
  ];
  return kinds.filter((kind) => typeof kind === 'string');
}
