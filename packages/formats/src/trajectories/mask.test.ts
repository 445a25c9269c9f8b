import { describe, expect, it } from 'vitest';
import { maskFields, maskSecrets } from './mask.ts';

// Made up, and assembled here so that no scanner takes them for real keys.
const createRandomLookingText = (length) => 'q7Zk2Wm9Xb4T'.repeat(9).slice(0, length);
const createPemBoundary = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

describe('maskSecrets', () => {
  it.each([
    ...['sk-', 'sk-proj-', 'sk-ant-api03-', 'ghp_', 'hf_', 'xoxb-', 'sk_live_', 'lsv2_pt_'].map(
      (prefix) => prefix + createRandomLookingText(40),
    ),
    `shpat_${createRandomLookingText(32)}`,
    `lin_api_${createRandomLookingText(40)}`,
    `dapi${'4f0a'.repeat(8)}`,
    `SG.${createRandomLookingText(22)}.${createRandomLookingText(43)}`,
    `https://hooks.slack.com/services/T${createRandomLookingText(8)}/B${createRandomLookingText(8)}/${createRandomLookingText(24)}`,
    `AIza${createRandomLookingText(35)}`,
    `AKIA${createRandomLookingText(16).toUpperCase()}`,
    `eyJ${createRandomLookingText(20)}.eyJ${createRandomLookingText(30)}.${createRandomLookingText(43)}`,
    `${createPemBoundary('BEGIN')}\n${createRandomLookingText(64)}\n${createRandomLookingText(9)}=\n${createPemBoundary('END')}`,
    `${createPemBoundary('BEGIN')}\n${createRandomLookingText(64)}\n${createRandomLookingText(64)}`,
  ])('masks key %# in prose and after a line break in JSON text', (key) => {
    expect(maskSecrets(`Use ${key}, please.`)).toBe('Use [masked], please.');
    expect(JSON.parse(maskSecrets(JSON.stringify({ note: `Use:\n${key}` })))).toEqual({
      note: 'Use:\n[masked]',
    });
  });

  it.each([
    'Authorization: Bearer $',
    'curl -H "authorization: Basic $"',
    'redis://:$@cache:6379',
    'https://example.com/?api_key=$&page=2',
    'export AWS_SECRET_ACCESS_KEY=$',
    'DEPLOY_TOKEN=$',
    'x-api-key: $',
    '{"clientSecret": "$", "id": 1}',
    '{"token": "$"}',
    "connect(password='$')",
    String.raw`{"body":"{\"apiKey\":\"$\",\"id\":1}"}`,
  ])('masks the secret in %s and nothing else', (template) => {
    const masked = template.replace('$', '[masked]');
    expect(maskSecrets(template.replace('$', createRandomLookingText(24)))).toBe(masked);
    expect(maskSecrets(masked)).toBe(masked);
  });

  it.each([
    'password: "§"',
    'DB_PASSWORD=§\nDB_USER=app',
    'docker run -e MYSQL_PWD=§ db',
    'db:\n  password: §\n  port: 5432',
    '[default]\naws_secret_access_key = §\n',
    'Server=db;Password=§;Database=shop',
    'https://example.com/login?password=§&next=1',
    'curl -s -u ana:§ https://example.com',
    "curl --user 'ana:§' https://example.com",
    'mysql -h db -u root -p§ shop',
    'sshpass -p § ssh db',
    'deploy --password § --verbose',
    "CREATE USER ana IDENTIFIED BY '§';",
    '<password>§</password>',
    "{ :password => '§' }",
    '- name: DB_PASSWORD\n  value: §\n',
    '{"name": "DB_PASSWORD", "value": "§"}',
  ])('masks a short password in %j, also inside JSON', (template) => {
    for (const text of [template, JSON.stringify({ output: `$ cat\n${template}` })]) {
      const expected = text.replace('§', '[masked]');
      for (const password of ['hunter2', 'swordfish'])
        expect(maskSecrets(text.replace('§', password))).toBe(expected);
      expect(maskSecrets(expected)).toBe(expected);
    }
  });

  it.each([
    ['{"password":98127364,"id":1}', '{"password":"[masked]","id":1}'],
    [String.raw`"{\"password\": 98127364}"`, String.raw`"{\"password\": \"[masked]\"}"`],
    ['Cookie: sid=abc; theme=dark\nHost: shop', 'Cookie: [masked]\nHost: shop'],
    ['{"set-cookie": ["sid=abc; Path=/"]}', '{"set-cookie": ["[masked]"]}'],
    ['My password is hunter2, I think', 'My password is [masked], I think'],
  ])('masks %j', (text, expected) => {
    expect(maskSecrets(text)).toBe(expected);
  });

  it('gets through megabytes of unbroken text that opens like a key', () => {
    expect(maskSecrets(`Bearer ${'a1'.repeat(10_000_000)}`).slice(0, 15)).toBe('Bearer [masked]');
  });

  it('masks a whole password that holds a quote or an at sign', () => {
    expect(maskSecrets(JSON.stringify({ password: 'a"b c\\', user: 'u' }))).toBe(
      '{"password":"[masked]","user":"u"}',
    );
    expect(maskSecrets('postgres://app:p@ss@db/main')).toBe('postgres://app:[masked]@db/main');
  });

  it.each([
    `call_${createRandomLookingText(24)} toolu_01${createRandomLookingText(22)} task-${createRandomLookingText(30)} 3f2b8c1e-9d4a-4b7e-8c21-5a6f7e8d9c0b`,
    'The bearer responsible for bearer instruments forgot the password: something.',
    'See sk-learn-tutorial-for-beginners-2024 at https://example.com:8080/@ana or mail a:b@example.com',
    `{"max_tokens": 100, "token": "hello", "next_page_token": "${createRandomLookingText(24)}", "password": ""}`,
    '{"password": {"type": "string"}, "secretary": "Ana"}',
    'api_key=os.environ["KEY"], password=settings.password, OPENAI_API_KEY=$KEY',
    'def login(user: str, password: str):\n    self.password = password\n    secret = load(1)',
    'Chocolate cookie: 3 for $2. mkdir -p out; curl -u ana https://example.com:8080',
    'print("Enter password=" + typed + "!")',
  ])('leaves %s alone', (text) => {
    expect(maskSecrets(text)).toBe(text);
  });
});

describe('maskFields', () => {
  it.each(['sk-', 'lin_api_'])(
    'masks a %s key in every text, and metadata by the name of its field',
    (prefix) => {
      const withSecret = (key, password) => ({
        task: key,
        steps: [{ action: 'a', input: key, observation: key, error: null, thought: key }],
        score: 1,
        output: key,
        metadata: { db: { password, port: 5432 }, list: [key] },
      });
      expect(maskFields(withSecret(prefix + createRandomLookingText(40), 'plain'))).toEqual(
        withSecret('[masked]', '[masked]'),
      );
    },
  );
});
