import { expect, test } from 'vitest';
import { decodeWholeText } from './decode-text.ts';

const TEXT = 'input\nA café in Zürich\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('%s is decoded, also if a chunk ends inside its first accented character', async (_, bytes) => {
  expect(await decodeWholeText([bytes.subarray(0, 12), bytes.subarray(12)], 't.csv')).toBe(TEXT);
});

test('binary data is rejected', async () => {
  await expect(decodeWholeText([Buffer.from('PK\x03\x04\0\0\xff\x01', 'latin1')], 't.xlsx')).rejects.toThrow(
    't.xlsx is not text',
  );
});

const ASCII_ROWS = 'Please cancel my order,yes\n'.repeat(300);

/** Encodes `text` in a single-byte code page. */
function encodeText(text, encoding) {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...text].map((character) => characters.indexOf(character)));
}

test.each([
  ['Отмените мой заказ', 'windows-1251'],
  ['Ακυρώστε την παραγγελία', 'windows-1253'],
  ['Proszę anulować zamówienie i zwrócić pieniądze na moją kartę', 'windows-1250'],
  ['Prosím, zrušte moji objednávku a vraťte mi peníze', 'windows-1250'],
  ['Lütfen siparişimi iptal edin ve paramı kartıma geri yatırın', 'windows-1254'],
])('%j in %s is decoded, alone or after many ASCII rows', async (text, encoding) => {
  for (const file of [`input\n${text}`, ASCII_ROWS.repeat(3) + text])
    expect(await decodeWholeText([encodeText(file, encoding)], 't.csv')).toBe(file);
});

test('text that is too short to tell two code pages apart is rejected', async () => {
  const bytes = encodeText('id,input,expected\r\n2,Book £20 for me,yes\r\n', 'windows-1252');
  await expect(decodeWholeText([bytes], 't.csv')).rejects.toThrow(
    't.csv could be in Windows-1252 or Windows-1250. Save it as UTF-8.',
  );
});

test.each(['', 'BMW,é', '<meta charset="windows-1252">é', `${ASCII_ROWS.repeat(2100)}é`])(
  'valid UTF-8 is decoded as such, whatever it starts with (%#)',
  async (text) => {
    const bytes = Buffer.from(text);
    expect((await decodeWholeText([bytes.subarray(0, -2), bytes.subarray(-2)], 't.csv')) === text).toBe(true);
  },
);

test.each([
  'Où est ma commande à Montréal ? Elle a déjà été créée.',
  'Où est ma commande ? Je voudrais être remboursé dès que possible.',
  'Größe der Straße ändern',
  '¿Dónde está la piñata?',
  'São Paulo, não há ação',
  'Book “Zürich” – £20 or €25',
  'Malmö',
  '20°C',
  'José',
])('%j in Windows-1252 is decoded', async (text) => {
  expect(await decodeWholeText([encodeText(ASCII_ROWS + text, 'windows-1252')], 't.csv')).toBe(
    ASCII_ROWS + text,
  );
});
