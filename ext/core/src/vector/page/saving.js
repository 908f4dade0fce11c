// Files that a page saves.

/** @param {Blob | null} content @param {string} name */
function saveFile(content, name) {
  if (content) Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

const SAVED_LINE = 28;

/** @param {{picture: SVGSVGElement | undefined, lines: string[]}} content the lines of text stand under the picture */
async function savePng({ picture, lines }) {
  const drawn = picture?.viewBox.baseVal ?? { width: 0, height: 0 };
  const width = Math.max(drawn.width, lines.length ? 380 : 0);
  const height = drawn.height + (lines.length && (lines.length + 1) * SAVED_LINE);
  // Twice the size is sharp on phones, which refuse a canvas of over 16 million pixels.
  const scale = Math.min(2, Math.sqrt(16e6 / (width * height)), 16e3 / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  Object.assign(pen, { fillStyle: "#fff" }).fillRect(0, 0, width, height);
  if (picture) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
    await image.decode();
    pen.drawImage(image, (width - drawn.width) / 2, 0, drawn.width, drawn.height);
  }
  Object.assign(pen, { fillStyle: "#1f2328", font: "18px system-ui, sans-serif" });
  lines.forEach((line, row) => pen.fillText(line, 12, drawn.height + (row + 1) * SAVED_LINE, width - 24));
  canvas.toBlob((png) => saveFile(png, "amidakuji.png"));
}

