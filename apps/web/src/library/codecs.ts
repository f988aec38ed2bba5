// The digests, compression and picture formats that the C++ library calls on, through
// src/base/javascript.h. Their arguments are views of its memory, which must not be kept.
import { md5 } from "@noble/hashes/legacy.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { convertIndexedToRgb, decode, encode as encodePng } from "fast-png";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { GifReader, GifWriter } from "omggif";
import * as pako from "pako";

interface InflateStep {
  status: "going" | "ended" | "cut off" | "corrupt";
  used: number;
  text: Uint8Array;
}

/** Decompresses one gzip file, at most 64 KiB at a time. */
class Inflater {
  private readonly stream = new pako.ZStream();

  constructor() {
    const gzipWindow = 15 + 16; // Adding 16 asks for gzip's header and checksum.
    pako.zlibInflateInit2(this.stream, gzipWindow);
    this.stream.output = new Uint8Array(1 << 16);
  }

  inflate(input: Uint8Array): InflateStep {
    const { stream } = this;
    const room = stream.output.length;
    Object.assign(stream, {
      input,
      next_in: 0,
      avail_in: input.length,
      next_out: 0,
      avail_out: room,
    });
    const statuses: Partial<Record<number, InflateStep["status"]>> = {
      [pako.Z_OK]: "going",
      [pako.Z_STREAM_END]: "ended",
      [pako.Z_BUF_ERROR]: "cut off",
    };
    const status = statuses[pako.zlibInflate(stream, pako.Z_NO_FLUSH)] ?? "corrupt";
    return { status, used: stream.next_in, text: stream.output.subarray(0, stream.next_out) };
  }
}

/** Encodes a looping GIF, and gives its bytes frame by frame. */
class GifFile {
  private readonly buffer: Uint8Array;
  private readonly writer: GifWriter;

  constructor(width: number, height: number) {
    // A pixel takes at most one code of 12 bits. The rest is room for headers and colours.
    this.buffer = new Uint8Array(2 * width * height + 2048);
    this.writer = new GifWriter(this.buffer, width, height, { loop: 0 });
  }

  add(
    x: number,
    y: number,
    width: number,
    pixels: Uint8Array,
    colours: Uint32Array,
    delay: number,
  ): Uint8Array {
    const keepsEarlierFrames = 1;
    const options = { palette: [...colours], delay, disposal: keepsEarlierFrames };
    const indices = pixels as unknown as number[]; // omggif only reads it by index.
    return this.take(this.writer.addFrame(x, y, width, pixels.length / width, indices, options));
  }

  finish(): Uint8Array {
    return this.take(this.writer.end());
  }

  private take(length: number): Uint8Array {
    this.writer.setOutputBufferPosition(0);
    return this.buffer.subarray(0, length);
  }
}

/** Encodes a picture whose pixels are indices into `colours`. It has a palette if they fit one. */
function png(width: number, inks: Uint16Array, colours: Uint32Array): Uint8Array {
  const palette = [...colours].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const size = { width, height: inks.length / width };
  if (palette.length <= 256)
    return encodePng({ ...size, channels: 1, palette, data: new Uint8Array(inks) });
  const data = new Uint8Array(3 * inks.length);
  inks.forEach((ink, pixel) => data.set(palette[ink] ?? [], 3 * pixel));
  return encodePng({ ...size, channels: 3, data });
}

/** Returns four bytes for each pixel of a PNG file: red, green, blue and alpha. */
function decodePng(file: Uint8Array): Uint8Array {
  const image = decode(file, { checkCrc: true });
  const { width, height, palette, transparency } = image;
  const samples = palette ? convertIndexedToRgb(image) : image.data;
  const depth = palette ? 8 : image.depth;
  const channels = palette ? samples.length / (width * height) : image.channels;
  const rowBits = 8 * Math.ceil((width * depth) / 8);
  const sample = (pixel: number, channel: number): number => {
    if (depth >= 8) return samples[pixel * channels + channel] ?? 0;
    const bit = Math.floor(pixel / width) * rowBits + (pixel % width) * depth;
    return ((samples[bit >> 3] ?? 0) >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  };
  const colourChannels = channels < 3 ? [0, 0, 0] : [0, 1, 2];
  const most = 2 ** depth - 1;
  const pixels = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const values = colourChannels.map((channel) => sample(pixel, channel));
    const isKeyedOut = !palette && transparency?.every((value, i) => value === values[i]);
    values.push(channels % 2 === 0 ? sample(pixel, channels - 1) : isKeyedOut ? 0 : most);
    pixels.set(
      values.map((value) => Math.round((255 * value) / most)),
      4 * pixel,
    );
  }
  return pixels;
}

/** Returns the pixels of a GIF file's first frame, as `decodePng` does. */
function decodeGif(file: Uint8Array): Uint8Array {
  const reader = new GifReader(file);
  const pixels = new Uint8Array(4 * reader.width * reader.height);
  reader.decodeAndBlitFrameRGBA(0, pixels);
  return pixels;
}

function zipMembers(archive: Uint8Array): UnzipFileInfo[] {
  const members: UnzipFileInfo[] = [];
  unzipSync(archive, { filter: (member) => members.push(member) < 0 });
  return members;
}

function unzip(archive: Uint8Array, index: number): Uint8Array | null {
  let seen = 0;
  return Object.values(unzipSync(archive, { filter: () => seen++ === index }))[0] ?? null;
}

/** Makes a decoder give null for a damaged file, as C++ cannot catch what it throws. */
function orNull<Given extends unknown[], Result>(
  decoder: (...given: Given) => Result,
): (...given: Given) => Result | null {
  return (...given) => {
    try {
      return decoder(...given);
    } catch {
      return null;
    }
  };
}

export const codecs = {
  sha256,
  md5Hex: (bytes: Uint8Array): string => bytesToHex(md5(bytes)),
  gzip: pako.gzip,
  inflater: (): Inflater => new Inflater(),
  gifFile: (width: number, height: number): GifFile => new GifFile(width, height),
  png,
  decodePng: orNull(decodePng),
  decodeGif: orNull(decodeGif),
  zipMembers: orNull(zipMembers),
  unzip: orNull(unzip),
};
