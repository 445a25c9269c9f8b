// Every repetition is bounded, which keeps the time linear and the regex stack safe on megabytes of base64.

export const MASK = '[masked]';

const KEY_KIND = '(?:api|access|account|private|signing|encryption|master|subscription)[_-]?';
const TOKEN_KIND = '(?:access|refresh|auth|api|session|security|bearer|bot|private)[_-]?';

/** The end of a field name whose value is a secret. */
export const SECRET_NAME = `(?:${[
  `${KEY_KIND}key`,
  'secret(?:[_-]?key(?:[_-]?base)?)?',
  'pass(?:w(?:or)?d|phrase)|(?:db|smtp|mail|mysql|redis|admin|user)_(?:pass|pwd)',
  `${TOKEN_KIND}token`,
].join('|')})`;
/** Matches in every text that has a `SECRET_NAME`, and is several times as fast. */
const SECRET_NAME_HINT = new RegExp(
  `key(?<=${KEY_KIND}key)|token(?<=${TOKEN_KIND}token)|secret|pass(?:w|ph|(?<=_pass))|_pwd`,
  'i',
);

/** Key formats that secretlint lacks, or matches only at their current length. */
const KEY_FORMATS = [
  /sk-[\w-]{20,8192}/, // OpenAI, Anthropic, OpenRouter, Langfuse
  /(?:gsk_|xai-|pplx-|hf_|r8_|npm_|gh[pousr]_)[A-Za-z\d]{30,8192}/,
  /(?:github_pat_|glpat-|lsv2_(?:pt|sk)_|tvly-|nvapi-|xox[abeprs]-|ya29\.|GOCSPX-)[\w-]{20,8192}/,
  /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,8192}/, // Stripe
  /A[KS]IA[A-Z\d]{16}\b/, // AWS
  /AIza[\w-]{35}/, // Google
  /eyJ[\w-]{8,8192}\.[\w-]{8,8192}\.[\w-]{0,8192}/, // JWT
];

const KEY_FORMAT = new RegExp(KEY_FORMATS.map(({ source }) => source).join('|'));
/** Every other rule needs one of these. Most texts have none, and skip the rules. */
const KEYWORD = new RegExp(
  String.raw`pass(?:w|ph|(?<=[_h]pass))|_pwd|secret|key(?<=(?:_|private |${KEY_KIND})key)|token|bearer|auth(?=orization|\W)|sig(?:nature)?\W|cookie|://(?=[^\s:/]{0,256}:)|curl |mysql|redis-cli|docker login|identified by`,
  'i',
);

/** A quote, at any depth of JSON escaping. */
const QUOTE = String.raw`\\{0,7}["']`;
const QUOTED_VALUE = String.raw`(?![\s,)])(?:(?!\k<quote>)(?:[^\\\n]|\\.)){1,4096}(?=\k<quote>)`;
const ASSIGNMENT = String.raw`(?:${QUOTE})?[ \t]{0,32}(?:=>|:=|[:=])[ \t]{0,32}`;
/** Not a variable reference, a placeholder or an earlier mask. */
const BARE_VALUE = String.raw`[\w~+/!@#%^-][^\s"'\x60\\,;&<>()[\]{}]{0,8191}`;
/** A word starts here, or an escaped line break inside JSON text has just ended. */
const WORD_START = String.raw`(?<![\w-](?<!\\[nrt]))`;

/** A type, a keyword or an expression, where source code or a schema has a field named like a secret. */
const CODE_VALUE =
  /^(?:str(?:ing)?|text|int|bytes|bool(?:ean)?|any|true|false|null|nil|none|undefined|required|optional|await|new)$|^[a-z_]+(?:\.[a-z_]\w*)+$/i;
/** What precedes a name in an environment file, YAML, a query, a connection string or a command line. */
const SETTING_PREFIX = /(?:(?:\n|\\n|^)[ \t-]*|[?&;]|--|export )[\w.-]*$/;

interface Match {
  /** The text before the secret, which is kept. */
  prefix: string;
  value: string;
  /** Up to 80 characters on each side of the match. */
  before: string;
  after: string;
}

interface Rule {
  pattern: RegExp;
  /** Returns the replacement for `value`, or false to keep it. */
  mask(match: Match): string | false;
}

const maskAlways = (): string => MASK;
const maskIfRandom = ({ value, after }: Match): string | false =>
  looksRandom(value) && after[0] !== '(' && MASK;

const KEY_FORMAT_RULE = createRule(WORD_START, KEY_FORMAT.source, ({ value }) => !isSlug(value) && MASK, 'g');

/** For secrets that follow a `SECRET_NAME`. */
const NAME_RULES: Rule[] = [
  createRule(`${SECRET_NAME}(?:${ASSIGNMENT}(?:\\[)?| )(?<quote>${QUOTE})`, QUOTED_VALUE, maskQuotedValue),
  createRule(`${SECRET_NAME}${ASSIGNMENT}`, BARE_VALUE, maskBareValue),
  // `{"name": "DB_PASSWORD", "value": "…"}` in Kubernetes and HAR files, and the same in YAML.
  createRule(
    String.raw`${SECRET_NAME}(?:${QUOTE})?,?(?:\s|\\n){0,64}(?:${QUOTE})?value(?:${QUOTE})?: ?(?:${QUOTE})?`,
    BARE_VALUE,
    maskAlways,
  ),
  createRule(`${SECRET_NAME}>`, '[^<>\\n]{1,4096}(?=</)', ({ before }) => /<[\w:-]*$/.test(before) && MASK),
  createRule(`--(?:[a-z]{1,20}-)?${SECRET_NAME} (?:${QUOTE})?(?!-)`, BARE_VALUE, maskAlways),
  createRule('password (?:is:? )?', BARE_VALUE, ({ value }) => isPasswordLike(value) && MASK),
];

/** For secrets that their position in a header, a URL or a command identifies. */
const CONTEXT_RULES: Rule[] = [
  createRule(
    '',
    String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^"-]|-(?!----)){0,16384}-----END [A-Z ]{1,40}-----|(?:(?:\s|\\{1,4}[nr]){1,8}[A-Za-z\d+/=]{16,8192}){1,256})`,
    maskAlways,
    'g',
  ),
  createRule(
    String.raw`bearer |authorization[\\"':= ]{1,12}(?:basic |token |api-?key )?`,
    String.raw`[\w.~+/-]{8,8192}={0,2}`,
    (match) => (/basic $/i.test(match.prefix) ? MASK : maskIfRandom(match)),
  ),
  createRule(String.raw`://[^\s:/@"\\]{0,256}:`, String.raw`[^\s/?#"\\,]{1,256}(?=@[\w[])`, maskAlways),
  createRule(
    String.raw`cookie(?:${QUOTE})?: ?(?:\[?${QUOTE})?|--cookie ${QUOTE}`,
    String.raw`[\w.-]{1,128}=[^\r\n"'\\]{1,8192}`,
    maskAlways,
  ),
  createRule(
    String.raw`curl (?:[^\n|;]{0,512}? )?(?:-u ?|--(?:proxy-)?user[ =])(?:${QUOTE})?[^\s:"'\\]{0,256}:`,
    BARE_VALUE,
    maskAlways,
  ),
  createRule(
    String.raw`(?:sshpass -p ?|redis-cli (?:[^\n|;]{0,256}? )?-a |mysql\w{0,8} (?:[^\n|;]{0,256}? )?(?-i:-p)|docker login (?:[^\n|;]{0,256}? )?-p |identified by (?=${QUOTE}))(?:${QUOTE})?(?!-)`,
    BARE_VALUE,
    maskAlways,
  ),
];

/** Many tokens are no secret (words, page cursors), so the value must look random. */
const TOKEN_RULE = createRule(
  String.raw`(?:token(?<![\w-]token)|auth(?<![\w-]auth)|sig(?<![\w-]sig)|x-amz-signature|(?-i:_TOKEN|_KEY))${ASSIGNMENT}(?:${QUOTE})?`,
  String.raw`[\w.~+/=%-]{16,8192}`,
  (match) => !CODE_VALUE.test(match.value) && maskIfRandom(match),
);

/**
 * Masks known key formats, and values that their context marks as secret: field names, headers, URLs and flags.
 * `runs` is the result of `listLongRuns(text)`.
 */
export function maskByRules(text: string, runs: readonly string[]): string {
  const masked = runs.some((run) => KEY_FORMAT.test(run)) ? applyRule(text, KEY_FORMAT_RULE) : text;
  if (!KEYWORD.test(text)) return masked;
  const nameRules = SECRET_NAME_HINT.test(text) ? NAME_RULES : [];
  return [...CONTEXT_RULES, ...nameRules, TOKEN_RULE].reduce(applyRule, masked);
}

function createRule(prefix: string, value: string, mask: Rule['mask'], flags = 'gi'): Rule {
  return { pattern: new RegExp(`(?<prefix>${prefix})(?<value>${value})`, flags), mask };
}

function applyRule(text: string, { pattern, mask }: Rule): string {
  if (text.search(pattern) < 0) return text;
  return text.replace(pattern, (whole: string, ...args: unknown[]) => {
    const { prefix, value } = args.at(-1) as Match;
    const start = args.at(-3) as number;
    const end = start + whole.length;
    const [before, after] = [text.slice(Math.max(0, start - 80), start), text.slice(end, end + 80)];
    return prefix + (mask({ prefix, value, before, after }) || value);
  });
}

/** With only a space before the quote, as in SQL's `PASSWORD 'x'`, the quote may instead close a string. */
function maskQuotedValue({ prefix, value }: Match): string | false {
  return (/[:=]/.test(prefix) || (isPasswordLike(value) && !value.includes(' '))) && MASK;
}

function maskBareValue({ prefix, value, before, after }: Match): string | false {
  if (CODE_VALUE.test(value) || /^[([]/.test(after) || value.length < 3) return false;
  // A JSON number becomes a string, so that the text stays valid JSON.
  const quote = /\\*["']/.exec(prefix)?.[0];
  if (quote && /^-?\d[\d.]*$/.test(value)) return quote + MASK + quote;
  const isVariable = /^[A-Z_]+=$/.test(prefix);
  const isSetting =
    SETTING_PREFIX.test(before) &&
    /^(?:$|[\r\n;&"']|\\[nr"])/.test(after) &&
    !/_|pass|secret|key|token/i.test(value);
  return (isVariable || isSetting || looksRandom(value)) && MASK;
}

/** `sk-learn-tutorial-for-2024` is a name: a key has a long unbroken run. */
function isSlug(key: string): boolean {
  return /^[a-z\d_-]+$/.test(key) && !/[a-z\d]{16}|[a-f\d]{12}/.test(key);
}

/** "Bearer instruments" holds no secret: a token has a digit or irregular capitals. */
function looksRandom(value: string): boolean {
  return /\d|[a-z][A-Z]{2}/.test(value);
}

function isPasswordLike(value: string): boolean {
  return value.length >= 6 && /\d/.test(value) && /^[a-z]|[a-z]{2}/i.test(value) && !/^\d+-/.test(value);
}
