import jsQR from "jsqr";

/** Reads the page's QR code from a picture of the screen, as a phone would. */
export async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]), {
        resizeWidth: 240,
      });
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return { pixels: [...context.getImageData(0, 0, width, height).data], width, height };
    },
    [...picture],
  );
  return jsQR(Uint8ClampedArray.from(pixels), width, height).data;
}
