/** One line of guidance, as the simulated agent weighs it. */
export interface Note {
  /** The weight of the line for the current decision, from its position in the text. */
  prominence: number;
  when: string;
  advice: string;
  avoid: string;
}

const PROMINENCE = { next: 1, later: 0.15, foundInWhole: 0.7, elsewhereInWhole: 0.1 };
const HEADING = /^(?:At the start|At the step .+|After (.+?))( \(you are here\))?:$/;
const NOTE = /^\s*(?:- )?(?:(Later)(?:, |: ))?(?:if (.+?): )?(.*?)(?:Avoid: (.*))?$/i;
/** These lines repeat or introduce the others. */
const FRAMING = /^(Take the one step|If so, |The last call failed|The whole procedure)/;

export function readNotes(guidance: string, lastAction?: string): Note[] {
  const notes: Note[] = [];
  let prominence = PROMINENCE.next;
  for (const line of guidance.split('\n').filter((each) => !FRAMING.test(each))) {
    const [heading, source, isCurrent] = HEADING.exec(line) ?? [];
    if (heading) {
      prominence =
        isCurrent || (source && source === lastAction)
          ? PROMINENCE.foundInWhole
          : PROMINENCE.elsewhereInWhole;
      continue;
    }
    const [, isLater, when = '', advice = '', avoid = ''] = NOTE.exec(line) ?? [];
    notes.push({ prominence: isLater ? PROMINENCE.later : prominence, when, advice, avoid });
  }
  return notes;
}
