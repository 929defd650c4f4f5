import type * as FastPng from "fast-png";
import { bitmap } from "./figures.js";
import type { Picture, Pixels } from "./shape.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const HEADER_BYTES = 24;

export const isPng = (bytes: Uint8Array): boolean =>
  bytes.length > HEADER_BYTES && SIGNATURE.every((byte, index) => bytes[index] === byte);

function decodedPixels(bytes: Uint8Array): Pixels {
  // Loaded here, since a program that draws no bitmap should not wait for it.
  const { decode } = require("fast-png") as typeof FastPng;
  const { width, height, data: samples, depth, channels, palette, transparency } = decode(bytes);
  const rowBits = 8 * Math.ceil((width * depth) / 8);
  const sampleAt = (pixel: number, channel: number): number => {
    if (depth >= 8) return samples[pixel * channels + channel]!;
    const bit = Math.floor(pixel / width) * rowBits + (pixel % width) * depth;
    return (samples[bit >> 3]! >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  };
  const data = new Uint8ClampedArray(4 * width * height);
  const [colours, scale] = [channels < 3 ? [0, 0, 0] : [0, 1, 2], 255 / (2 ** depth - 1)];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const listed = depth <= 8 && channels === 1 ? palette?.[sampleAt(pixel, 0)] : undefined;
    for (let part = 0; part < 3; part++)
      data[4 * pixel + part] = listed?.[part] ?? scale * sampleAt(pixel, colours[part]!);
    const isKeyedOut = !listed && transparency?.every((sample, channel) => sample === sampleAt(pixel, channel));
    data[4 * pixel + 3] =
      listed?.[3] ?? (channels % 2 === 0 ? scale * sampleAt(pixel, channels - 1) : isKeyedOut ? 0 : 255);
  }
  return { width, height, data };
}

/** Only the size is read at once. If the rest proves damaged when it is drawn, `damaged` gives the error to throw. */
export function pngPicture(bytes: Uint8Array, damaged: () => Error): Picture {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return bitmap(header.getUint32(16), header.getUint32(20), () => {
    try {
      return decodedPixels(bytes);
    } catch {
      throw damaged();
    }
  });
}
