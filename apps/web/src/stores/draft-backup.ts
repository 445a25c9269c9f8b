import { type DraftContent, isSameContent, toContent, toDraftChange } from './draft-content.ts';

/** Edits that the server may not have, with the saved content that they are based on. */
export interface Backup {
  content: DraftContent;
  saved: DraftContent;
  /** The last content that was sent, if no response was received. */
  sent: DraftContent | null;
}

export interface Backups {
  /** Stores this tab's edits in the browser; null removes them. False if the storage quota is exceeded. */
  save(backup: Backup | null): boolean;
  /** Returns one backup that existed when this tab opened. The next `save` removes it from storage. */
  claimBackup(): Backup | null;
  /** Removes backups equal to `onServer`, which a later visit would otherwise restore after an undo. */
  discardSaved(onServer: DraftContent): void;
}

export function openBackups(storage: Storage, name: string): Backups {
  const prefix = `procgraph.draft.${name}/`;
  const ownKey = prefix + Math.random().toString(36).slice(2);
  const listKeys = (): string[] => Object.keys(storage).filter((key) => key.startsWith(prefix));
  const readBackup = (key: string): Backup | null => {
    const { content, saved, sent } = JSON.parse(storage.getItem(key) ?? '{}');
    return content
      ? { content: toContent(content), saved: toContent(saved), sent: sent && toContent(sent) }
      : null;
  };
  const existingKeys = listKeys();
  const claimedKeys: string[] = [];
  return {
    save(backup) {
      try {
        if (backup) storage.setItem(ownKey, serializeBackup(backup));
        else storage.removeItem(ownKey);
      } catch {
        return false;
      }
      for (const key of claimedKeys.splice(0)) storage.removeItem(key);
      return true;
    },
    claimBackup() {
      for (let key = existingKeys.pop(); key; key = existingKeys.pop()) {
        const backup = readBackup(key);
        if (!backup) continue;
        claimedKeys.push(key);
        return backup;
      }
      return null;
    },
    discardSaved(onServer) {
      for (const key of listKeys()) {
        const backup = readBackup(key);
        if (backup && isSameContent(backup.content, onServer)) storage.removeItem(key);
      }
    },
  };
}

function serializeBackup({ content, saved, sent }: Backup): string {
  const toJson = (each: DraftContent): object => ({ ...toDraftChange(each), baseGraph: each.base.graph });
  return JSON.stringify({ content: toJson(content), saved: toJson(saved), sent: sent && toJson(sent) });
}
