import { encode } from "uqr";

/** The rows of a QR code, true for dark. It has no margin: a scanner needs a light one around it. */
export function makeQrCode(text: string): boolean[][] {
  return encode(text, { border: 0 }).data;
}
