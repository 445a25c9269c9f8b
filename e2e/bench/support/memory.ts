import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** The limits megabytes that a process has had resident. It is NaN without Linux's /proc, or once the process has ended. */
export function getPeakMegabytes(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
  } catch {
    return Number.NaN;
  }
}

/** Lowers the peak to what is resident now. */
export function resetPeak(pid: number | undefined): void {
  if (process.platform === 'linux') writeFileSync(`/proc/${pid}/clear_refs`, '5');
}

/** Resident megabytes of a process and all that it started. */
export function getResidentMegabytes(pid: number): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const parent of family) for (const [id = 0, ppid] of processes) if (ppid === parent) family.add(id);
  return processes.reduce((total, [id = 0, , rss = 0]) => total + (family.has(id) ? rss : 0), 0) / 1024;
}
