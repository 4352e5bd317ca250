import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { Unreadable } from './unreadable.ts';

const MOST_ENTRIES = 20_000;
/** Of the text and its markup. Pictures and fonts are never unpacked. */
const UNPACKED_MEGABYTES = 64;

export const damaged = (): Unreadable =>
  new Unreadable('damaged', 'The file is damaged or incomplete. Download or save it again.');

const tooMuch = (found: string): Unreadable =>
  new Unreadable('unpacks-too-much', `The file unpacks to more than ${found}.`);

/** A ZIP file in memory, which unpacks only what is asked for, and only so much in all. */
export class Archive {
  private readonly zip: ZipFile;
  private readonly entries = new Map<string, Entry>();
  private left = UNPACKED_MEGABYTES * 2 ** 20;

  private constructor(zip: ZipFile) {
    this.zip = zip;
  }

  static async open(bytes: Uint8Array): Promise<Archive> {
    try {
      const archive = new Archive(
        await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)),
      );
      if (archive.zip.entryCount > MOST_ENTRIES) throw tooMuch(`${MOST_ENTRIES} files`);
      for await (const entry of archive.zip.eachEntry()) archive.entries.set(entry.fileName, entry);
      return archive;
    } catch (error) {
      throw error instanceof Unreadable ? error : damaged();
    }
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** yauzl fails as soon as an entry outgrows the size in its header, so that size can be trusted. */
  async read(name: string): Promise<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) throw damaged();
    if (entry.isEncrypted())
      throw new Unreadable('encrypted', 'The file has a password. Save it without one.');
    this.left -= entry.uncompressedSize;
    if (this.left < 0) throw tooMuch(`${UNPACKED_MEGABYTES} MB of text and markup`);
    const data = await this.zip
      .openReadStreamPromise(entry)
      .then(buffer)
      .catch((error: unknown) => {
        throw String(error).includes('too many bytes') ? tooMuch('its directory says') : damaged();
      });
    if (crc32(data) !== entry.crc32) throw damaged();
    return data;
  }
}
