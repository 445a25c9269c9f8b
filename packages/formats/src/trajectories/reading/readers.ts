import type { FragmentReader, ListReader, RecordReader } from '../format.ts';
import { jaegerReader } from '../otlp/jaeger.ts';
import { langfuseObservationReader, langfuseTraceReader } from '../otlp/langfuse.ts';
import { otlpReader } from '../otlp/trace.ts';
import { aiSdkReader } from '../records/ai-sdk.ts';
import { atifReader } from '../records/atif.ts';
import { chatReader, messageListReader } from '../records/chat.ts';
import { claudeCodeReader } from '../records/claude-code.ts';
import { codexCliDocumentReader, codexCliReader } from '../records/codex-cli.ts';
import { codexExecReader } from '../records/codex-exec.ts';
import { geminiCliLogReader, geminiCliReader, geminiCliStreamReader } from '../records/gemini-cli.ts';
import { googleAdkEvalReader, googleAdkEventsReader, googleAdkReader } from '../records/google-adk.ts';
import { inspectReader } from '../records/inspect.ts';
import { openAiResponsesReader } from '../records/openai-responses.ts';
import { openHandsEventsReader, openHandsReader } from '../records/openhands.ts';
import { procgraphReader } from '../records/procgraph.ts';
import { reactReader } from '../records/react.ts';
import { smolagentsReader, smolagentsStepsReader } from '../records/smolagents.ts';
import { miniSweAgentReader, sweAgentReader } from '../records/swe-agent.ts';
import { tauBenchReader } from '../records/tau-bench.ts';
import { tau2BenchReader } from '../records/tau2-bench.ts';
import { langSmithReader } from '../traces/langsmith.ts';

/** Ordered from most to least specific, because many formats have a `messages` or `input` field. */
export const READERS: (RecordReader | FragmentReader)[] = [
  procgraphReader,
  otlpReader,
  jaegerReader,
  atifReader,
  tauBenchReader,
  tau2BenchReader,
  reactReader,
  inspectReader,
  miniSweAgentReader,
  openHandsReader,
  geminiCliReader,
  googleAdkReader,
  googleAdkEvalReader,
  codexCliDocumentReader,
  smolagentsReader,
  langfuseTraceReader,
  langfuseObservationReader,
  langSmithReader,
  aiSdkReader,
  chatReader,
  sweAgentReader,
  openAiResponsesReader,
  claudeCodeReader,
];

/** Tried when no reader above recognises a line, or the first item of a list. */
export const LIST_READERS: ListReader[] = [
  codexCliReader,
  codexExecReader,
  geminiCliStreamReader,
  openHandsEventsReader,
  googleAdkEventsReader,
  smolagentsStepsReader,
  geminiCliLogReader,
  messageListReader,
];
