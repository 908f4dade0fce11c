// Files that a page saves.

/** @param {Blob | null} content @param {string} name */
function saveFile(content, name) {
  if (content) Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

/** @param {SVGSVGElement} picture */
async function savePng(picture) {
  const { width, height } = picture.viewBox.baseVal;
  // Twice the size is sharp on phones, which refuse a canvas of over 16 million pixels.
  const scale = Math.min(2, Math.sqrt(16e6 / (width * height)), 16e3 / Math.max(width, height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => saveFile(png, "amidakuji.png"));
}

