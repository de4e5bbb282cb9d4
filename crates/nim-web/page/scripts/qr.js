// Shows a link as a QR code that fills the screen.

import { qrCode } from "page/app.js";
import { openDialog } from "page/dialogs.js";
import { byId } from "page/dom.js";

/** A reader needs a white margin of this many squares. */
const MARGIN = 4;

/**
 * @param {string} link
 * @returns {boolean} Whether the link was short enough.
 */
export function showQrCode(link) {
  const rows = qrCode(link)?.split("\n");
  const canvas = byId("qr-picture", HTMLCanvasElement);
  const pen = canvas.getContext("2d");
  if (!rows || !pen) return false;
  // Each square is one pixel, which the styles enlarge without blurring.
  canvas.width = canvas.height = rows.length + 2 * MARGIN;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => [...row].forEach((square, x) => square === "1" && pen.fillRect(x + MARGIN, y + MARGIN, 1, 1)));
  openDialog("qr");
  return true;
}
