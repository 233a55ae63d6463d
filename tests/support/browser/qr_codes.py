"""Reading a QR code from the screen, with a decoder that shares no code with the encoder."""

from base64 import b64encode

from tests.support.paths import ROOT

DECODER = ROOT / "node_modules" / "jsqr" / "dist" / "jsQR.js"
DECODE = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""


def scan(within):
    """What the one QR code in this page or element says."""
    code = within.get_by_role("img", name="QR code")
    picture = b64encode(code.screenshot()).decode()
    code.page.evaluate(f"() => {{ {DECODER.read_text(encoding='utf-8')} }}")
    return code.page.evaluate(DECODE, picture)
