const RATE = 16_000;
const HEADER_BYTES = 44;

/** A soft tone, as a WAV file of the kind that the page records: 16 kHz, 16 bits, mono. */
export function tone(seconds: number, audibleSeconds = seconds): Buffer {
  const samples = Math.round(seconds * RATE);
  const file = Buffer.alloc(HEADER_BYTES + samples * 2);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(samples * 2, 40);
  for (let index = 0; index < Math.round(audibleSeconds * RATE); index++)
    file.writeInt16LE(Math.round(2000 * Math.sin(index / 6)), HEADER_BYTES + index * 2);
  return file;
}
