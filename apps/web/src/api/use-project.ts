import {
  type Project,
  type Rollout,
  rolloutsApi,
  type Version,
  type VersionSummary,
  versionsApi,
} from '@procgraph/api';
import type { UseQueryResult } from '@tanstack/react-query';
import { use } from 'react';
import { ProjectContext } from './project-context.ts';
import { useApi } from './use-api.ts';

/** The current project. It is loaded before any of its screens renders. */
export function useProject(): Project {
  const project = use(ProjectContext);
  if (!project) throw new Error('useProject needs a route under /p/$project.');
  return project;
}

/** A version of the current project, with its graph. The query is disabled while `version` is nullish. */
export function useVersion(version: number | null | undefined): UseQueryResult<Version> {
  return useApi(versionsApi.get, version == null ? null : { version });
}

/** The open project's versions without their graphs, newest first. */
export function useVersions(): UseQueryResult<VersionSummary[]> {
  return useApi(versionsApi.list, {});
}

/** The versions as a select's options, such as `v3 · head`. */
export function useVersionOptions(): { value: number; label: string }[] {
  const { head, live } = useProject();
  return (useVersions().data ?? [{ number: head }]).map(({ number }) => ({
    value: number,
    label: [`v${number}`, number === head && 'head', number === live && 'live'].filter(Boolean).join(' · '),
  }));
}

export function useActiveRollout(): Rollout | undefined {
  return useApi(rolloutsApi.list, {}).data?.find(({ status }) => status === 'active');
}
