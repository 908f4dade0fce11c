// Files that a page saves.

// The browsers inside chat apps may ignore a download, and say nothing.
const IS_INSIDE_AN_APP = /; wv\)| Line\/|KAKAOTALK|FBAN|FBAV|Instagram|MicroMessenger/i.test(navigator.userAgent);

/** Says whether the file has left the page: shared, downloaded or copied. @param {Blob} content @param {string} name */
async function saveFile(content, name) {
  const files = [new File([content], name, { type: content.type })];
  if ((IS_INSIDE_AN_APP || matchMedia("(pointer: coarse)").matches) && navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error) => error);
    // Any other refusal is the browser's, and not the person's.
    if (!refusal || refusal.name === "AbortError") return !refusal;
  }
  if (IS_INSIDE_AN_APP) return showToKeep(content, name);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
  if (matchMedia("(pointer: coarse)").matches) offerToShow(content, name);
  return true;
}

/** Not every such browser can be told by its name. @param {Blob} content @param {string} name */
function offerToShow(content, name) {
  byId("no-file")?.remove();
  const offer = Object.assign(make("button", say("noFile")), { id: "no-file", className: "plain" });
  offer.addEventListener("click", () => showToKeep(content, name));
  document.body.append(offer);
  setTimeout(() => offer.remove(), 10_000);
}

/** Over the page, until it is closed. Says whether it was copied. @param {Blob} content @param {string} name @returns {Promise<boolean>} */
async function showToKeep(content, name) {
  const [close, copy] = [make("button", say("close")), make("button", say("copyText"))];
  const text = Object.assign(document.createElement("textarea"), { readOnly: true, ariaLabel: name });
  const panel = Object.assign(make("div"), { id: "to-keep", className: "screen" });
  if (content.type.startsWith("image/")) {
    panel.append(make("p", say("keepPicture")), Object.assign(new Image(), { src: await dataUrlOf(content), alt: name }), close);
  } else if (/text|json/.test(content.type)) {
    panel.append(make("p", say("keepText")), Object.assign(text, { value: await content.text() }), copy, close);
  } else {
    panel.append(make("p", say("cannotKeep", name)), close);
  }
  panel.setAttribute("role", "dialog");
  document.body.append(panel);
  close.focus();
  return new Promise((resolve) => {
    let wasCopied = false;
    const leave = () => {
      panel.remove();
      resolve(wasCopied);
    };
    text.addEventListener("copy", () => { wasCopied = text.selectionEnd - text.selectionStart === text.value.length; });
    // These browsers may have no other way to the clipboard.
    copy.addEventListener("click", () => {
      text.focus();
      text.setSelectionRange(0, text.value.length);
      if (document.execCommand("copy")) leave();
    });
    close.addEventListener("click", leave);
  });
}

/** @param {Blob} content @returns {Promise<string>} */
function dataUrlOf(content) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`), onerror: () => reject(reader.error) });
    reader.readAsDataURL(content);
  });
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
  canvas.toBlob((png) => png && saveFile(png, "amidakuji.png"));
}

