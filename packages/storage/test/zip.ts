import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

export async function zipOf(files: Record<string, string | Uint8Array>, password?: string) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    zip64: false,
    password,
  });
  for (const [name, data] of Object.entries(files)) {
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(data))));
  }
  return Buffer.from(await zip.close());
}
