import { z } from 'zod';

/** Hugging Face stores each list of pairs as a pair of lists. */
const contextColumns = z.object({ title: z.array(z.string()), sentences: z.array(z.array(z.string())) });
const factColumns = z.object({ title: z.array(z.string()), sent_id: z.array(z.number()) });
const viewerPage = z.object({ rows: z.array(z.object({ row: z.unknown() })) });
const columnTable = z.object({ question: z.array(z.string()) }).catchall(z.array(z.unknown()));

/** Gives `context` and `supporting_facts` their original layout of pairs. Any other record is returned unchanged. */
export function convertHotpotQaRecord(record: Record<string, unknown>): Record<string, unknown> {
  if (!('question' in record)) return record;
  const context = contextColumns.safeParse(record.context).data;
  const facts = factColumns.safeParse(record.supporting_facts).data;
  if (!context && !facts) return record;
  return {
    ...record,
    ...(context && { context: context.title.map((title, at) => [title, context.sentences[at] ?? []]) }),
    ...(facts && { supporting_facts: facts.title.map((title, at) => [title, facts.sent_id[at]]) }),
  };
}

/** The questions of a Hugging Face dataset saved column by column, or as a page of its viewer. */
export function getHotpotQaRows(document: Record<string, unknown>): unknown[] | undefined {
  const table = columnTable.safeParse(document).data;
  if (!table) return viewerPage.safeParse(document).data?.rows.map(({ row }) => row);
  const columns = Object.entries(table);
  return table.question.map((_, at) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[at]])));
}
