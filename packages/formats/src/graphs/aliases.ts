import { NODE_TYPES, type NodeType, RELATIONS, type Relation } from '@procgraph/core';
import { normalizeName } from '../fields.ts';

const TYPE_ALIASES: Record<NodeType, string[]> = {
  ACTION: ['tool', 'toolcall'],
  SKILL: [],
  REASONING: ['reason', 'thought', 'decision'],
  STATE: ['status', 'terminal', 'start', 'end'],
};

export function parseNodeType(name: string): NodeType | undefined {
  const normalized = normalizeName(name);
  return NODE_TYPES.find(
    (type) => normalizeName(type) === normalized || TYPE_ALIASES[type].includes(normalized),
  );
}

export function parseRelation(name: string): Relation | undefined {
  return RELATIONS.find((relation) => normalizeName(relation) === normalizeName(name));
}

/** The type of a node that declares none: `STATE` for start and end markers, otherwise `ACTION`. */
export function getDefaultType(id: string): NodeType {
  return /^(start|end)$/.test(normalizeName(id)) ? 'STATE' : 'ACTION';
}
